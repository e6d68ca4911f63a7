import { create } from 'zustand';
import { onNewSubject } from './subject';

export type AssistantTab = 'hints' | 'candidates' | 'steps';

interface Panel {
  tab: AssistantTab;
  showHeat: boolean;
}

export const usePanel = create<Panel>(() => ({ tab: 'hints', showHeat: false }));

export const showTab = (tab: AssistantTab): void => usePanel.setState({ tab });

export const toggleHeat = (): void => usePanel.setState(({ showHeat }) => ({ showHeat: !showHeat }));

// Candidates are spoilers, so each puzzle begins without them.
onNewSubject(() => showTab('hints'));
