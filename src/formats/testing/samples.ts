import { encodeText } from '../../common/text';
import { entryName } from '../../puzzle/entries';
import type { Puzzle } from '../../puzzle/puzzle';
import type { PuzzleFile } from '../core/format';
import { readPuzzle } from '../open';

export const readText = (text: string): PuzzleFile => readPuzzle(encodeText(text));

export const readJson = (json: object): PuzzleFile => readText(JSON.stringify(json));

/** Each entry as a line such as "1-Across Feline = CAT", with dots for unknown letters. */
export const describeEntries = ({ entries, solution }: Puzzle): string[] =>
  entries.map((entry) => {
    const answer = entry.cells.map((id) => solution?.[id] || '.').join('');
    return `${entryName(entry)} ${entry.clue} = ${answer}`;
  });

export const cellsWhere = (puzzle: Puzzle, mark: 'circled' | 'shaded' | 'barRight' | 'barBelow'): number[] =>
  puzzle.cells.flatMap((cell, id) => (cell[mark] ? [id] : []));

export const RING_ROWS = ['CAT', 'A#O', 'BOW'];

export const RING_TEXT = `CAT
A#O
BOW
Across
1. Café mouser
3. Archer’s need
Down
1. Taxi
2. Haul
`;

/** What every reader should make of the ring. */
export const RING_ENTRIES = [
  '1-Across Café mouser = CAT',
  '3-Across Archer’s need = BOW',
  '1-Down Taxi = CAB',
  '2-Down Haul = TOW',
];

/** A clue that would run, or break the file, if any format took it for anything but text. */
export const HOSTILE_CLUE = `<script>alert("x")</script> & 'q' \\n \\ ]]> &amp; <!-- */ ~ end`;

export function withClue(puzzle: Puzzle, clue: string): Puzzle {
  return { ...puzzle, entries: puzzle.entries.with(0, { ...puzzle.entries[0], clue }) };
}
