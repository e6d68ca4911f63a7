// How well a layout of blocks and bars explains what is printed in the squares. Scores are log-odds, each
// bounded so that no single misreading can overrule the picture.
import { findSlots } from '../../puzzle/numbering';
import { type Grid, isOpen } from '../../puzzle/puzzle';
import { clamp, range, sum } from '../stats';
import type { Marks, NumberMark } from './marks';

const NUMBER_WEIGHT = 2.5;
const MATCHING_VALUE = 0.5;
const LETTER_IN_BLOCK = 4;
const SQUARE_IN_NO_ENTRY = 2;
/** The cost of each pair of squares that breaks a symmetry. Past the limit a grid is simply asymmetric. */
const BROKEN_PAIR = 1.5;
export const MAX_BROKEN_PAIRS = 4;

/** The number that standard numbering gives each square that starts an entry. */
export function numberingOf(grid: Grid): Map<number, number> {
  return new Map(findSlots(grid).map(({ cells, label }) => [cells[0], Number(label)]));
}

export const isNumbered = (marks: NumberMark[]): boolean =>
  marks.filter(({ numbered }) => numbered > 0.9).length >= Math.max(3, 0.05 * marks.length);

/** The squares whose partner is of the other kind, under the symmetry that fits best. */
export function findAsymmetries({ rows, cols, cells }: Grid): number[] {
  const partners = [
    (col: number, row: number) => (rows - 1 - row) * cols + cols - 1 - col,
    (col: number, row: number) => row * cols + cols - 1 - col,
    (col: number, row: number) => (rows - 1 - row) * cols + col,
    ...(rows === cols ? [(col: number, row: number) => col * cols + row] : []),
  ];
  return partners
    .map((partner) =>
      range(cells.length).filter(
        (id) => cells[id].kind !== cells[partner(id % cols, Math.floor(id / cols))].kind,
      ),
    )
    .reduce((fewest, squares) => (squares.length < fewest.length ? squares : fewest));
}

export function scoreNumbers(grid: Grid, marks: NumberMark[]): number {
  if (!isNumbered(marks)) return 0;
  const numbering = numberingOf(grid);
  return sum(
    [...numbering].map(([id, expected]) => {
      const { numbered, number } = marks[id];
      const presence = clamp(Math.log(numbered / (1 - numbered)), -NUMBER_WEIGHT, NUMBER_WEIGHT);
      return presence + (number === expected ? MATCHING_VALUE : 0);
    }),
  );
}

export function scoreLayout(grid: Grid, marks: Marks[]): number {
  const inEntries = new Set(findSlots(grid).flatMap(({ cells }) => cells));
  const misfits = grid.cells.map((cell, id) => {
    if (!isOpen(cell)) return LETTER_IN_BLOCK * marks[id].letterChance ** 2;
    return inEntries.has(id) ? 0 : SQUARE_IN_NO_ENTRY;
  });
  const brokenPairs = Math.min(MAX_BROKEN_PAIRS, findAsymmetries(grid).length / 2);
  return scoreNumbers(grid, marks) - sum(misfits) - BROKEN_PAIR * brokenPairs;
}
