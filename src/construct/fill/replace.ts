// Gets rid of one faulty entry, changing as little around it as will do.
import type { Job } from '../../common/job';
import { makeRandom } from '../../common/random';
import type { CellId } from '../../puzzle/puzzle';
import { findFaults } from '../words/faults';
import { attemptFill } from './attempt';
import { type FillProblem, patternOf } from './problem';
import type { ChosenEntry } from './survey';
import type { WordIndex } from './word-table';

/** How far from the entry, in squares, each try may change letters. */
const REACHES = [0, 1, 2, 2, 3, 3, 4, 6];
const EFFORT = { steps: 1500, polishRounds: 80 };

/** The grid's letters without that entry and with fewer faults, if a short search finds such. */
export async function replaceEntry(
  problem: FillProblem,
  { cells: entry, locked = [] }: ChosenEntry,
  index: WordIndex,
  seed: number,
  job: Pick<Job, 'checkpoint'>,
): Promise<string[] | undefined> {
  const { rows, cols } = problem.grid;
  const squares = entry.filter((cell) => cell < rows * cols);
  const distance = (a: CellId, b: CellId): number =>
    Math.max(Math.abs((a % cols) - (b % cols)), Math.abs(Math.floor(a / cols) - Math.floor(b / cols)));
  const countFaults = (letters: string[]): number =>
    findFaults({ ...problem, letters }, index, locked).length;
  const banned = [...(problem.banned ?? []), patternOf(entry, problem.letters)];
  const random = makeRandom(seed);
  for (const reach of REACHES) {
    const region = [...problem.letters.keys()].filter(
      (cell) => problem.letters[cell] && !locked[cell] && squares.some((own) => distance(own, cell) <= reach),
    );
    const letters = problem.letters.map((letter, cell) => (region.includes(cell) ? '' : letter));
    const { letters: filled } = await attemptFill(
      { ...problem, letters, region, banned },
      index,
      EFFORT,
      random,
      job,
    );
    if (filled && countFaults(filled) < countFaults(problem.letters)) return filled;
  }
  return undefined;
}
