import type { ReactNode } from 'react';
import { Page } from '../kit';

export function LookupView(): ReactNode {
  return <Page title="Look up" />;
}
