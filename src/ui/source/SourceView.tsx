import type { ReactNode } from 'react';
import { Page } from '../kit';

export function SourceView(): ReactNode {
  return <Page title="Source" />;
}
