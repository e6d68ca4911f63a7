import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSlots, gridFromRows } from '../../puzzle/numbering';
import { findDetails } from '../clues/details';
import { gatherClues } from '../clues/match';
import type { TextLine } from '../clues/read-text';
import { flatMesh } from '../grid/mesh';
import { blankGray, type Gray, WHITE } from '../image/gray';
import type { GridReading } from '../squares/read-grid';
import { tidyRuns, type TypedRun } from './runs';
import { isPdf } from './signature';
import { sortPages } from './survey';
import { typedLines } from './typed-lines';
import { typedSquares } from './typed-squares';

const LAYOUT = ['#....', '.....', '.....', '.....', '....#'];
// Across: 1, 5, 6, 7, 8. Down: 1, 2, 3, 4, 5.
const slots = findSlots(gridFromRows(LAYOUT));
const corner = (x: number, y: number) => ({ x, y });
const mesh = flatMesh([corner(0, 0), corner(200, 0), corner(200, 200), corner(0, 200)], 5, 5);

const run = (text: string, left: number, baseline: number, em = 10): TypedRun => ({
  text,
  left,
  right: left + 0.5 * em * text.length,
  baseline,
  em,
});
const column = (left: number, top: number, ...texts: string[]): TypedRun[] =>
  texts.map((text, row) => run(text, left, top + 12 * row));

function page(number: number, runs: TypedRun[], gray: Gray = blankGray(400, 300, WHITE)): TextLine[] {
  return typedLines({ number, runs, gray, picture: gray }, undefined)!;
}

function cluesOf(...pages: TextLine[][]): Record<string, string> {
  const clues = gatherClues(pages, slots);
  return Object.fromEntries(
    slots.flatMap(({ label, list }, at) => (clues[at] ? [[label + list[0], clues[at].text]] : [])),
  );
}

describe('a text layer', () => {
  it('is kept as it was typed', () => {
    const runs = column(10, 20, 'Across', '1 “l” or |, in 0ld ‘code’..', '5 Caf´e', '6 Lamp');
    expect(cluesOf(page(1, runs))).toMatchObject({ '1a': '“l” or |, in 0ld ‘code’..', '5a': 'Café' });
  });

  it('follows a clue over the page, past a footer and a header, and whichever page holds the grid', () => {
    const first = page(1, [
      ...column(10, 20, 'Across', '1 Meat', '5 Poise', '6 Lamp with a'),
      run('Page 1', 10, 290),
    ]);
    const second = page(2, [
      run('Sunday puzzle', 10, 10),
      ...column(10, 50, 'genie', '7 Pains', '8 Webs', 'Down', '1 Alto'),
    ]);
    expect(cluesOf(second, first)).toMatchObject({ '6a': 'Lamp with a genie', '7a': 'Pains', '1d': 'Alto' });
    expect(
      gatherClues([second, first], slots)
        .map((clue) => clue?.picture)
        .slice(0, 4),
    ).toEqual([1, 1, 1, 0]);
  });

  it('follows each of two lists that run side by side over the page', () => {
    const first = page(1, [
      ...column(10, 20, 'Across', '1 Meat', '5 Grace under'),
      ...column(200, 20, 'Down', '1 Alto', '2 Two'),
    ]);
    const second = page(2, [
      ...column(10, 20, 'fire', '6 Lamp', '7 Pains'),
      ...column(200, 20, 'cubed', '3 Ash', '4 Less'),
    ]);
    expect(cluesOf(first, second)).toMatchObject({ '5a': 'Grace under fire', '2d': 'Two cubed' });
  });

  it('keeps apart two lists that are set row by row, close together', () => {
    const across = column(10, 20, 'Across', '1 Calf meat', '5 Composure', '6 Oil light');
    const down = column(76, 20, 'Down', '1 Alto', '2 Cube', '3 Embers');
    expect(
      cluesOf(
        page(
          1,
          across.flatMap((left, row) => [left, down[row]]),
        ),
      ),
    ).toMatchObject({
      '5a': 'Composure',
      '2d': 'Cube',
    });
  });

  it('joins numbers that were set apart from their clues', () => {
    const runs = [...column(30, 20, 'Meat', 'Poise', 'Lamp'), ...column(10, 20, '1.', '5.', '6.')];
    expect(cluesOf(page(1, runs))).toEqual({ '1a': 'Meat', '5a': 'Poise', '6a': 'Lamp' });
  });

  it('finds a blank that is drawn as a rule', () => {
    const gray = blankGray(400, 300, WHITE);
    gray.data.fill(0, 21 * 400 + 44, 21 * 400 + 64);
    const runs = [run('1 Calf', 10, 20), run('pie', 68, 20), ...column(10, 32, '5 Poise', '6 Lamp')];
    expect(cluesOf(page(1, runs, gray))['1a']).toBe('Calf ___ pie');
  });

  it('is passed over when the clues are a picture, or its fonts have no characters', () => {
    const gray = blankGray(400, 300, WHITE);
    gray.data.fill(0, 100 * 400, 110 * 400);
    expect(page(1, [run('Printed from the web', 10, 10)], gray)).toBeUndefined();
    expect(tidyRuns(column(10, 20, '\u0001\u0002', '\u0003!'))).toEqual([]);
  });

  it('gives the title, author, copyright and instructions', () => {
    const runs = [
      run('Small Hours', 10, 20, 18),
      run('by Crosslight', 10, 36),
      ...column(10, 52, 'Each answer must lose a letter', 'before entry.'),
      ...column(10, 100, 'Across', '1 Meat', '5 Poise', '6 Lamp'),
      run('© 2026', 10, 280),
    ];
    expect(findDetails([page(1, runs)])).toEqual({
      title: 'Small Hours',
      author: 'Crosslight',
      copyright: '© 2026',
      notes: 'Each answer must lose a letter before entry.',
    });
  });

  it('gives the squares their numbers and letters, rebuses too', () => {
    const runs = [
      run('1', 42, 10),
      run('2', 82, 10),
      run('3', 122, 10),
      run('V', 54, 32, 24),
      run('ONE', 88, 30, 14),
    ];
    expect(typedSquares(runs, mesh).slice(0, 3)).toEqual([
      { corner: { numbered: 0 } },
      { corner: { numbered: 1, number: 1 }, letter: 'V' },
      { corner: { numbered: 1, number: 2 }, letter: 'ONE' },
    ]);
  });

  it('loses no character, wherever its runs lie', () => {
    const runs = fc.array(fc.tuple(fc.stringMatching(/^[a-z\d]{1,6}$/), fc.nat(350), fc.nat(280)));
    const sorted = (texts: string[]): string => [...texts.join('')].sort().join('');
    const property = fc.property(runs, (parts) => {
      const words = page(
        1,
        parts.map((part) => run(...part)),
      ).flatMap((line) => line.words);
      expect(sorted(words.map(({ text }) => text))).toBe(sorted(parts.map(([text]) => text)));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('sorting pages', () => {
  const grid = (rows: string[], letter = ''): GridReading => ({
    ...gridFromRows(rows),
    cells: gridFromRows(rows).cells.map((cell) => ({ ...cell, letter: cell.kind === 'open' ? letter : '' })),
    mesh,
    turnsToUpright: 0,
  });
  const text = page(1, column(10, 20, 'Across', '1 Meat'));
  const sort = (...readings: (GridReading | undefined)[]) =>
    sortPages(readings.map((reading, at) => ({ page: at + 1, turns: 0, reading, text })));
  const other = LAYOUT.toReversed();

  it('takes the blank grid as the puzzle, and the filled one as its solution', () => {
    const { pages, solution } = sort(grid(LAYOUT, 'A'), undefined, grid(LAYOUT));
    expect(pages.map(({ page }) => page)).toEqual([3, 2]);
    expect(solution?.slice(0, 2)).toEqual(['', 'A']);
  });

  it('does not take the solution of another puzzle', () => {
    expect(sort(grid(LAYOUT), grid(other, 'A')).solution).toBeUndefined();
  });

  it('stops at the next puzzle, but looks past it for the solution', () => {
    const { pages, nextPuzzle, solution } = sort(grid(LAYOUT), grid(other), undefined, grid(LAYOUT, 'A'));
    expect([pages.length, nextPuzzle, solution?.[1]]).toEqual([1, 2, 'A']);
  });
});

it.each([
  ['%PDF-1.7\n', true],
  ['\uFEFF%PDF-1.4', true],
  ['Content-Type: application/pdf\r\n\r\n%PDF-1.4', true],
  ['1. What starts with %PDF-1', false],
])('tells whether %j is a PDF', (head, expected) => {
  expect(isPdf(new TextEncoder().encode(head))).toBe(expected);
});
