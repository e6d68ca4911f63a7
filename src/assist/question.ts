import type { SolverEntry } from '../clues/distribution';
import { entryName, referencesIn } from '../puzzle/entries';
import type { EntryId } from '../puzzle/puzzle';
import type { Theme } from './theme/link';

/** Another entry that a clue names. */
export interface NamedEntry {
  /** Such as "17-Across". */
  name: string;
  clue: string;
  answer: string;
}

/** A clue with an answer that is to be explained or hinted at. */
export interface AssistQuestion {
  clue: string;
  /** As the grid holds it. */
  answer: string;
  /** Whether the answer is the puzzle's own or all but certain, so that what the clue says is true of it. */
  isTrusted: boolean;
  /** The entries that the clue names, if the grid shows all of their answers. */
  named?: NamedEntry[];
  isThemeEntry?: boolean;
  /** It lies where a theme would, though none has been borne out. */
  mayBeThemeEntry?: boolean;
  /** What this answer plays on, as part of the theme. */
  themeNote?: string;
}

/** A puzzle's clues, and the letters that may be shown. */
export interface FilledGrid {
  entries: SolverEntry[];
  letters: readonly string[];
  theme?: Theme;
}

/** The solver's confidence from which its answer is trusted. */
export const TRUSTED_FROM = 0.9;

/** "" unless every square is filled. */
export function answerIn({ entries, letters }: FilledGrid, entry: EntryId): string {
  const texts = entries[entry].cells.map((cell) => letters[cell]);
  return texts.every(Boolean) ? texts.join('') : '';
}

export function questionAt(
  grid: FilledGrid,
  entry: EntryId,
  answer: string,
  isTrusted = true,
): AssistQuestion {
  const { entries, theme } = grid;
  const { clue } = entries[entry];
  const named = referencesIn(clue, entries)
    .filter((id) => id !== entry)
    .map((id) => ({ name: entryName(entries[id]), clue: entries[id].clue, answer: answerIn(grid, id) }));
  const mayBeThemeEntry = theme?.entries.includes(entry);
  const isThemeEntry = theme?.isSure && mayBeThemeEntry;
  const themeNote = isThemeEntry ? theme.notes[answer] : undefined;
  return {
    clue,
    answer,
    isTrusted,
    isThemeEntry,
    mayBeThemeEntry,
    themeNote,
    named: named.every((other) => other.answer) ? named : [],
  };
}
