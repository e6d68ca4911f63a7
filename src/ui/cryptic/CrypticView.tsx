import type { ReactNode } from 'react';
import { Page } from '../kit';

export function CrypticView(): ReactNode {
  return <Page title="Cryptic" />;
}
