import type { ReactNode } from 'react';
import { Page } from '../kit';

export function ScanView(): ReactNode {
  return <Page title="Scan" />;
}
