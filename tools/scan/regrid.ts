// Other kinds of grid for an American puzzle's clues, which are dealt out in turn.
import { makePuzzle } from '../../src/puzzle/numbering';
import type { Cell } from '../../src/puzzle/puzzle';
import { range } from '../../src/scan/stats';
import type { SolvedPuzzle } from '../puzzle-sets';
import type { Chance } from './chance';

function withBlocks(source: SolvedPuzzle, blocks: boolean[]): SolvedPuzzle {
  const cells = blocks.map((isBlock): Cell => ({ kind: isBlock ? 'block' : 'open' }));
  const puzzle = makePuzzle({ rows: source.rows, cols: source.cols, cells });
  const entries = puzzle.entries.map((entry, id) => ({
    ...entry,
    clue: source.entries[id % source.entries.length].clue,
    enumeration: String(entry.cells.length),
  }));
  return { ...source, ...puzzle, entries, solution: source.solution.map((letter) => letter || 'E') };
}

/** A British lattice of the same size, with enumerations. */
export function asLattice(source: SolvedPuzzle, chance: Chance): SolvedPuzzle {
  const { rows, cols } = source;
  const parity = chance.pick([1, 1, 0]);
  const oddSides = (id: number): number =>
    Number((id % cols) % 2 === parity) + Number(Math.floor(id / cols) % 2 === parity);
  const extra = range(rows * cols).map((id) => oddSides(id) === 1 && chance.odds(0.07));
  return withBlocks(
    source,
    extra.map((isExtra, id) => oddSides(id) === 2 || isExtra || extra[extra.length - 1 - id]),
  );
}

/** Words that each cross an earlier one and touch no other, with no empty rows or columns around them. */
export function asCrissCross(source: SolvedPuzzle, chance: Chance): SolvedPuzzle {
  const [SIDE, ROOM, WORDS] = [17, 40, 16];
  const open = new Set(range(7).map((at) => (ROOM * (ROOM + 1)) / 2 + at));
  const spans = (ids: number[]): number[][] =>
    [ids.map((id) => id % ROOM), ids.map((id) => Math.floor(id / ROOM))].map((places) => [
      Math.min(...places),
      Math.max(...places) - Math.min(...places) + 1,
    ]);
  for (let words = 1, tries = 0; words < WORDS && tries < 5000; tries++) {
    const [step, aside] = chance.pick([
      [1, ROOM],
      [ROOM, 1],
    ]);
    const length = chance.whole(4, 9);
    const start = chance.pick([...open]) - step * chance.whole(0, length - 1);
    const word = range(length).map((at) => start + at * step);
    const isClear =
      !open.has(start - step) &&
      !open.has(start + length * step) &&
      word.every((id) =>
        open.has(id) ? !open.has(id + step) : !open.has(id - aside) && !open.has(id + aside),
      );
    if (!isClear || spans([...open, ...word]).some(([, span]) => span > SIDE)) continue;
    for (const id of word) open.add(id);
    words++;
  }
  const [[left, cols], [top, rows]] = spans([...open]);
  const blocks = range(rows * cols).map(
    (id) => !open.has((top + Math.floor(id / cols)) * ROOM + left + (id % cols)),
  );
  return withBlocks({ ...source, rows, cols, solution: blocks.map(() => '') }, blocks);
}
