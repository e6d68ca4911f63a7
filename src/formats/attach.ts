import { InputError } from '../common/errors';
import { normalizeText } from '../common/text';
import { entryName, ownCells } from '../puzzle/entries';
import type { EntryId, Puzzle } from '../puzzle/puzzle';
import type { ParsedClue } from './core/parsed';
import { splitEnumerations, withEnumeration } from './core/printed-enumerations';
import { checkFileSize } from './core/limits';
import { laterParts, linkClues } from './core/links';
import { type PlacedClue, splitLabel } from './core/placement';
import { define } from './crossroads/compile';
import { isCrossroads, parseCrossroads } from './crossroads/parse';
import { filledLines } from './core/text-grid';
import { describeLeftOut, parseClueLists } from './text/clue-lists';
import { sortLines } from './text/headings';
import { withTabs } from './text/spreadsheet';

export interface AttachedClues {
  puzzle: Puzzle;
  /** How many entries got a clue. The others keep the one they had. */
  attached: number;
  /** Names the lines that were not used. */
  warning?: string;
}

function asClue({ entries }: Puzzle, id: EntryId): ParsedClue {
  const { label, list, translations } = entries[id];
  return { label, list, translations, ...withEnumeration(entries[id]), continued: laterParts(entries, id) };
}

function withClues(puzzle: Puzzle, clues: ParsedClue[]): AttachedClues {
  const byName = new Map(clues.map((clue) => [entryName(clue), clue]));
  const placed = puzzle.entries.map((entry, id): PlacedClue => {
    const old = asClue(puzzle, id);
    const given = byName.get(entryName(entry)) ?? old;
    // Text brings no emphasis or links, so a clue that is given again unchanged keeps its own.
    const clue = given.clue === old.clue ? { ...old, translations: given.translations } : given;
    return { ...clue, cells: ownCells(puzzle, id) };
  });
  return { puzzle: { ...puzzle, entries: splitEnumerations(linkClues(placed)) }, attached: clues.length };
}

/** Puts Across and Down lists, or Crossroads definitions, on a puzzle's entries, which keep their ids. */
export function attachClues(puzzle: Puzzle, pasted: string): AttachedClues {
  checkFileSize(pasted.length, 'The text');
  const text = normalizeText(pasted);
  if (isCrossroads(text)) {
    const defined = define(puzzle, parseCrossroads(text).sets, puzzle.language);
    const clues = defined.entries.map((_, id) => asClue(defined, id));
    return withClues({ ...puzzle, language: defined.language }, clues);
  }
  const lists = sortLines(withTabs(text));
  const { clues, leftOut } = parseClueLists(lists, puzzle);
  if (clues.length === 0) {
    throw new InputError(
      'No clues for this grid were found. Put “Across” or “Down” on a line above each list.',
    );
  }
  const unused = [...leftOut, ...filledLines(lists?.above)];
  return {
    ...withClues(puzzle, clues.map(splitLabel)),
    ...(unused.length > 0 && { warning: describeLeftOut(unused) }),
  };
}
