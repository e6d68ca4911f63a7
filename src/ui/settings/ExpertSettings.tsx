import type { ReactNode } from 'react';

export function ExpertSettings(): ReactNode {
  return null;
}
