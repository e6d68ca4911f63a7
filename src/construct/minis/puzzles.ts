import { makeRandom } from '../../common/random';
import { blankGrid } from '../../puzzle/edit-grid';
import { makePuzzle } from '../../puzzle/numbering';
import type { Puzzle } from '../../puzzle/puzzle';
import { chooseClues } from '../clues/choose';
import type { ClueBook } from '../clues/clue-book';
import { MACHINE_AUTHOR } from '../machine-author';
import { patternOf } from '../fill/problem';
import type { MiniRun } from './breed';

const NOT_A_WORD = 'Not a word: use the crossings';
const NO_CLUE = 'A word that has no fair clue: use the crossings';
const NOTES =
  'Machine-made: bred by a genetic algorithm, with clues from a model-written glossary and from WordNet.';

/** A line that is not a word says so in its clue, and its squares are shaded. */
export function bredPuzzle({ size, letters, lines }: MiniRun, book: ClueBook): Puzzle {
  const invalid = new Set(lines.filter(({ valid }) => !valid).map(({ text }) => text));
  const puzzle = makePuzzle(blankGrid(size, size));
  if (size === 1) {
    puzzle.cells[0].label = '1';
    puzzle.entries.push({ label: '1', list: 'across', cells: [0], clue: '' });
  }
  const answers = puzzle.entries.map(({ cells }) => patternOf(cells, letters));
  const clues = chooseClues(answers, book, { level: 'easy' }, makeRandom(0));
  for (const [at, entry] of puzzle.entries.entries()) {
    entry.clue = invalid.has(answers[at]) ? NOT_A_WORD : (clues[at] ?? NO_CLUE);
    if (invalid.has(answers[at])) for (const cell of entry.cells) puzzle.cells[cell].shaded = true;
  }
  return {
    ...puzzle,
    title: `Bred ${size}×${size} mini`,
    author: MACHINE_AUTHOR,
    notes: NOTES,
    solution: letters,
  };
}
