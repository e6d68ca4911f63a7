import type { ExpertId } from '../experts/catalog';
import {
  DEFAULT_EXPERT_SETTINGS,
  EXPERT_SETTINGS_VERSION,
  type ExpertSetting,
  type ExpertSettings,
  parseExpertSettings,
} from '../storage/expert-settings';
import { persisted } from './persisted';

export const expertSettings = persisted<ExpertSettings>({
  key: 'experts',
  version: EXPERT_SETTINGS_VERSION,
  initial: DEFAULT_EXPERT_SETTINGS,
  parse: parseExpertSettings,
});

export function changeExpert(id: ExpertId, change: Partial<ExpertSetting>): void {
  void expertSettings.update((current) => ({ ...current, [id]: { ...current[id], ...change } }));
}

export const replaceExpertSettings = (settings: ExpertSettings): void =>
  void expertSettings.update(() => settings);
