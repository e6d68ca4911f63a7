import fc from 'fast-check';
import { expect, it } from 'vitest';
import { entryName, referencesIn } from './entries';
import { findSlots, gridFromRows, makePuzzle } from './numbering';

it('numbers squares that start an entry, across before down', () => {
  const { entries } = makePuzzle(gridFromRows(['#..', '...', '..#']));
  expect(entries.map(entryName)).toEqual(['1-Across', '3-Across', '4-Across', '1-Down', '2-Down', '3-Down']);
  expect(entries[5].cells).toEqual([3, 6]);
});

it('ends entries at bars and voids', () => {
  const grid = gridFromRows(['.......']);
  grid.cells[1].barRight = true;
  grid.cells[4].kind = 'void';
  expect(findSlots(grid).map(({ cells }) => cells)).toEqual([
    [0, 1],
    [2, 3],
    [5, 6],
  ]);
});

it('covers each pair of open neighbours exactly once', () => {
  const grids = fc.integer({ min: 1, max: 6 }).chain((cols) =>
    fc.array(fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 6,
    }),
  );
  fc.assert(
    fc.property(grids, (rows) => {
      const columns = [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(''));
      const neighbours = [...rows, ...columns].flatMap((line) => line.match(/\.(?=\.)/g) ?? []).length;
      const covered = findSlots(gridFromRows(rows)).reduce((sum, { cells }) => sum + cells.length - 1, 0);
      expect(covered).toBe(neighbours);
    }),
    { seed: 2 },
  );
});

it.each([
  ['Slippery 1-Across', ['1-Across']],
  ['With 2- and 3-Down, a toast', ['2-Down', '3-Down']],
  ['See 4 across', ['4-Across']],
  ['Like 9-Down, or 3 cheers', []],
])('finds the entries that %j names', (clue, names) => {
  const { entries } = makePuzzle(gridFromRows(['#..', '...', '..#']));
  expect(referencesIn(clue, entries).map((id) => entryName(entries[id]))).toEqual(names);
});
