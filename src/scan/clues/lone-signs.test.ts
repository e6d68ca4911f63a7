import { expect, it } from 'vitest';
import { findLoneSigns } from './lone-signs';

const line = { left: 100, top: 100, right: 400, bottom: 122 };
const mark = (left: number, width: number, top = 142) => ({
  left,
  top,
  right: left + width,
  bottom: top + 3,
});
const dots = (count: number, top?: number) =>
  Array.from({ length: count }, (_, at) => mark(140 + 7 * at, 3, top));

it.each([
  ['an ellipsis', dots(3), ['...']],
  ['a blank', [mark(140, 40)], ['___']],
  ['no dotted rule', dots(30), []],
  ['no rule between clues', [mark(100, 300)], []],
  ['nothing that the line holds', dots(3, 116), []],
])('finds %s under a line', (_, marks, texts) => {
  expect(findLoneSigns(marks, [line], 17).map(({ text }) => text)).toEqual(texts);
});
