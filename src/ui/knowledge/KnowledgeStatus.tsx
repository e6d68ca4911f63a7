import type { ReactNode } from 'react';

export function KnowledgeStatus(): ReactNode {
  return null;
}
