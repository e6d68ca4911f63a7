// The block, with its symmetric partner, that most helps a grid in progress.
import type { Job } from '../../common/job';
import { makeRandom } from '../../common/random';
import { partnerOf, type Symmetry } from '../../puzzle/features';
import { findSlots, type Slot } from '../../puzzle/numbering';
import type { CellId, Puzzle } from '../../puzzle/puzzle';
import { problemOf } from '../draft/problem';
import { attemptFill } from '../fill/attempt';
import { cellsOf, completeWords } from '../fill/problem';
import type { WordIndex } from '../fill/word-table';
import { averageScore } from '../words/faults';
import { SHORTEST_ENTRY } from './plan';
import { blocksOf, countParts, Runs } from './runs';
import { Strain } from './strain';

export interface BlockPair {
  cells: CellId[];
  /** The grid's word count with them. */
  words: number;
  /** The average score of a quick fill with them, and without; absent where none was found. */
  score?: number;
  scoreBefore?: number;
}

const PAIRS_TRIED = 6;
const EFFORT = { steps: 600, polishRounds: 60 };

const countShort = (slots: Slot[]): number =>
  slots.filter(({ cells }) => cells.length < SHORTEST_ENTRY).length;

function checkedCells(slots: Slot[]): Set<CellId> {
  const across = new Set(cellsOf(slots.filter(({ list }) => list === 'across')));
  return new Set(cellsOf(slots.filter(({ list }) => list === 'down')).filter((cell) => across.has(cell)));
}

function withBlocks(puzzle: Puzzle, pair: CellId[]): Puzzle {
  return { ...puzzle, cells: puzzle.cells.map((cell, id) => (pair.includes(id) ? { kind: 'block' } : cell)) };
}

/** The pairs of empty squares that break no rule that the grid keeps, the least strain first. */
function rankPairs(puzzle: Puzzle, symmetry: Symmetry, index: WordIndex): BlockPair[] {
  const letters = problemOf(puzzle).letters.slice(0, puzzle.cells.length);
  const slots = findSlots(puzzle);
  const [checked, covered] = [checkedCells(slots), cellsOf(slots)];
  const strain = new Strain(puzzle, letters, index, (cell) => checked.has(cell));
  const runs = new Runs(puzzle);
  const parts = countParts(puzzle, blocksOf(puzzle));
  const ranked = covered.flatMap((cell) => {
    const cells = [...new Set([cell, partnerOf(puzzle, cell, symmetry)])];
    if (cells.some((one) => one < cell || letters[one] || !covered.includes(one))) return [];
    const changed = withBlocks(puzzle, cells);
    const [after, blocks] = [findSlots(changed), blocksOf(changed)];
    const keepsRules =
      countShort(after) <= countShort(slots) &&
      cellsOf(after).length === covered.length - cells.length &&
      checkedCells(after).size === checked.size - cells.filter((one) => checked.has(one)).length &&
      countParts(puzzle, blocks) <= parts;
    if (!keepsRules) return [];
    runs.scan(blocks);
    return [{ cells, words: after.length, strain: strain.measure(runs) }];
  });
  return ranked.sort((a, b) => a.strain - b.strain).map(({ cells, words }) => ({ cells, words }));
}

/** Of the most promising pairs, the one with the best quick fill, or else the most promising. */
export async function suggestBlockPair(
  puzzle: Puzzle,
  { symmetry, banned }: { symmetry: Symmetry; banned?: string[] },
  index: WordIndex,
  job: Pick<Job, 'checkpoint'>,
): Promise<BlockPair | undefined> {
  async function scoreWith(cells: CellId[]): Promise<number | undefined> {
    const problem = { ...problemOf(withBlocks(puzzle, cells)), banned };
    const { letters } = await attemptFill(problem, index, EFFORT, makeRandom(1), job);
    return letters && averageScore(completeWords({ ...problem, letters }), index);
  }
  const pairs = rankPairs(puzzle, symmetry, index).slice(0, PAIRS_TRIED);
  for (const pair of pairs) pair.score = await scoreWith(pair.cells);
  const best = pairs.sort((a, b) => (b.score ?? 0) - (a.score ?? 0)).at(0);
  return best && { ...best, scoreBefore: await scoreWith([]) };
}
