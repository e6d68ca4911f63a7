import type { ReactNode } from 'react';
import { Page } from '../kit';

export function MinisView(): ReactNode {
  return <Page title="Minis" />;
}
