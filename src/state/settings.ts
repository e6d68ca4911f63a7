import * as z from 'zod';
import { DEFAULT_HABITS } from '../puzzle/keys';
import { persisted } from './persisted';

/** A setting that is missing or unknown falls back alone, without the rest. */
const schema = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  space: z.enum(['turn', 'clear']).catch(DEFAULT_HABITS.space),
  skipFilled: z.boolean().catch(DEFAULT_HABITS.skipFilled),
  atWordEnd: z.enum(['stay', 'firstGap', 'nextClue']).catch(DEFAULT_HABITS.atWordEnd),
  tabMovesClue: z.boolean().catch(true),
  showTimer: z.boolean().catch(true),
});

export type Settings = z.infer<typeof schema>;

const settings = persisted<Settings>({
  key: 'settings',
  version: 1,
  initial: schema.parse({}),
  parse: (stored) => schema.parse(stored),
});

export const useSettings = (): Settings => settings.useStore((state) => state.value);

export const getSettings = (): Settings => settings.useStore.getState().value;

export function changeSettings(changes: Partial<Settings>): void {
  void settings.update((current) => ({ ...current, ...changes }));
}
