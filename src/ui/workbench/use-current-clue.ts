import { useMemo } from 'react';
import { signpostsAt } from '../../assist/theme/signposts';
import { referencesIn } from '../../puzzle/entries';
import type { EntryId } from '../../puzzle/puzzle';
import { useThemeLadder } from '../../state/assistant/theme';
import { selectClue, useGame } from '../../state/game';

/** Always the same array, so that going from one plain clue to the next redraws no other square. */
const NONE: EntryId[] = [];

/** The entry that holds the current clue, and the entries that the clue names or, as the revealer, is about. */
export function useCurrentClue(): { head?: EntryId; referenced: EntryId[] } {
  const puzzle = useGame((game) => game.puzzle);
  const head = useGame(selectClue);
  const found = useThemeLadder((ladder) => ladder.found?.theme?.entries);
  return useMemo(() => {
    if (head === undefined) return { referenced: NONE };
    const { entries } = puzzle;
    const signposts = signpostsAt(puzzle, head);
    const themed = signposts ? (found ?? signposts.entries) : [];
    const isElsewhere = (id: EntryId): boolean => id < entries.length && (entries[id].partOf ?? id) !== head;
    const referenced = [...referencesIn(entries[head].clue, entries), ...themed].filter(isElsewhere);
    return { head, referenced: referenced.length > 0 ? referenced : NONE };
  }, [puzzle, head, found]);
}
