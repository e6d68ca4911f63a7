import { persisted } from '../../state/persisted';
import type { Sources } from './analysis';

export interface Draft extends Sources {
  /** The saved game that the source was taken from; "" for one that was written from scratch. */
  gameId: string;
}

function parseDraft(value: unknown): Draft | null {
  const { schema, defs, gameId } = (value ?? {}) as Partial<Record<keyof Draft, unknown>>;
  const isDraft = typeof schema === 'string' && typeof defs === 'string' && typeof gameId === 'string';
  return isDraft ? { schema, defs, gameId } : null;
}

/** The source as it was last typed, mistakes and all, so that leaving the view loses nothing. */
export const sourceDraft = persisted({ key: 'source-draft', version: 1, initial: null, parse: parseDraft });
