import type { ReactNode } from 'react';
import { Page } from '../kit';

export function ConstructView(): ReactNode {
  return <Page title="Construct" />;
}
