import type { ReactNode } from 'react';
import { ClueLibrarySettings } from './ClueLibrarySettings';
import { OnlineSettings } from './OnlineSettings';

export function SourceSettings(): ReactNode {
  return (
    <>
      <ClueLibrarySettings />
      <OnlineSettings />
    </>
  );
}
