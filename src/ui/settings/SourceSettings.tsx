import type { ReactNode } from 'react';

export function SourceSettings(): ReactNode {
  return null;
}
