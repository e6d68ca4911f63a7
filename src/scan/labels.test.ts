import { expect, it } from 'vitest';
import { gridFromRows } from '../puzzle/numbering';
import { slotsOf } from './labels';

/** The across labels of an open grid, 3 wide and 5 high, given what is printed in the squares that start entries. */
function acrossLabels(numbers: (number | undefined)[]): string[] {
  const grid = gridFromRows(Array(5).fill('...'));
  const starts = [0, 1, 2, 3, 6, 9, 12];
  const cells = grid.cells.map((cell, id) => ({ ...cell, letter: '', printed: numbers[starts.indexOf(id)] }));
  return slotsOf({ ...grid, cells }).flatMap(({ list, label }) => (list === 'across' ? label : []));
}

it('keeps standard numbering despite a misread number', () => {
  expect(acrossLabels([1, 2, 3, 4, 50, 6, 7])).toEqual(['1', '4', '5', '6', '7']);
});

it('follows the printed numbers of a grid that is cut off at the right', () => {
  expect(acrossLabels([1, 2, 3, 14, 17, undefined, 23])).toEqual(['1', '14', '17', '18', '23']);
});
