import type { ReactNode } from 'react';

export function AssistantPanel(): ReactNode {
  return null;
}
