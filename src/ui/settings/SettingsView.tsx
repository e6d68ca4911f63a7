import type { ReactNode } from 'react';
import { Page } from '../kit';
import { ExpertSettings } from './ExpertSettings';
import { SourceSettings } from './SourceSettings';

export function SettingsView(): ReactNode {
  return (
    <Page title="Settings" width="narrow">
      <ExpertSettings />
      <SourceSettings />
    </Page>
  );
}
