import { InputError } from '../common/errors';
import { languagesOf } from '../puzzle/edit-clues';
import { ownCells } from '../puzzle/entries';
import type { Cell, Entry, Puzzle } from '../puzzle/puzzle';
import { withEnumeration } from './core/printed-enumerations';
import type { PuzzleFile, Writer } from './core/format';
import { oneLine } from './core/rich-text';
import { readPuzzle } from './open';

/** What a file says about one aspect of a puzzle, as facts that can be looked for in a copy. */
type Facts = (file: PuzzleFile) => string[];

const ofText =
  (field: 'title' | 'author' | 'copyright' | 'notes'): Facts =>
  ({ puzzle }) =>
    [oneLine(puzzle[field])].filter(Boolean);

const byCell = (values: unknown[] = []): string[] =>
  values.flatMap((value, id) => (value ? [`${id} ${value}`] : []));

const ofCells =
  (read: (cell: Cell) => unknown): Facts =>
  ({ puzzle }) =>
    byCell(puzzle.cells.map(read));

const ofEntries =
  (read: (entry: Entry, puzzle: Puzzle) => unknown): Facts =>
  ({ puzzle }) =>
    puzzle.entries.flatMap((entry, id) => {
      const value = read(entry, puzzle);
      return value ? [`${ownCells(puzzle, id).join()} ${JSON.stringify(value)}`] : [];
    });

const typedLetters: Facts = ({ puzzle, progress }) =>
  byCell(progress?.letters.map((text, id) => !puzzle.cells[id].given && text));

/** Each is named as it reads after “leaves out”. */
const ASPECTS: Record<string, Facts> = {
  'the exact title': ofText('title'),
  'the author': ofText('author'),
  'the copyright line': ofText('copyright'),
  'the notes': ofText('notes'),
  'the shape of the grid (missing squares become blocks)': ofCells((cell) => cell.kind === 'void'),
  bars: ofCells(({ barRight, barBelow }) => (barRight || barBelow) && `${!!barRight} ${!!barBelow}`),
  circles: ofCells((cell) => cell.circled),
  shading: ofCells((cell) => cell.shaded),
  'given letters': ofCells((cell) => cell.given),
  'the puzzle’s own numbering': ofCells((cell) => cell.label),
  'the links between entries': ofEntries(
    ({ partOf }, { entries }) => partOf !== undefined && entries[partOf].cells,
  ),
  'emphasis in clues': ofEntries((entry) => entry.emphasis?.length),
  'clues in other languages': ({ puzzle }) => languagesOf(puzzle).filter((code) => code !== puzzle.language),
  'the solution': ({ puzzle }) => byCell(puzzle.solution),
  'the other letters that some squares accept': ({ puzzle }) =>
    Object.entries(puzzle.alternatives ?? {}).map(String),
  'the locked solution': ({ puzzle }) => (puzzle.locked ? ['locked'] : []),
  'the letters filled in so far': typedLetters,
  'the timer': ({ progress }) =>
    progress && progress.seconds >= 1 ? [String(Math.round(progress.seconds))] : [],
};

const CLUES = ofEntries((entry) => oneLine(withEnumeration(entry).clue));

function countLost(facts: Facts, original: PuzzleFile, copy: PuzzleFile): number {
  const kept = new Set(facts(copy));
  return facts(original).filter((fact) => !kept.has(fact)).length;
}

/** What a format would drop from this puzzle, found by writing the file and reading it back. */
export function lossesOf(writer: Writer, file: PuzzleFile): string[] {
  let copy: PuzzleFile;
  try {
    copy = readPuzzle((writer.writePair ?? writer.write)(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [`enough that the file would not open again (${error.message})`];
  }
  const clues = countLost(CLUES, file, copy);
  return [
    ...(clues > 0 ? [`${clues} of the ${CLUES(file).length} clues`] : []),
    ...Object.keys(ASPECTS).filter((aspect) => countLost(ASPECTS[aspect], file, copy) > 0),
  ];
}
