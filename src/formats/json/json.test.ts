import { describe, expect, it } from 'vitest';
import { cellsWhere, describeEntries, readJson, readText, RING_ENTRIES } from '../testing/samples';

const SQUARES = [...'CATA.OBOW'];

describe('XWord Info', () => {
  const file = {
    size: { rows: 3, cols: 3 },
    grid: SQUARES,
    circles: [0, 1, 0, 0, 0, 0, 0, 0, 0],
    clues: { across: ['1. Caf&eacute; mouser', '3. Archer’s need'], down: ['1. Taxi', '2. Haul'] },
  };

  it('reads circles, or shading in their place', () => {
    expect(describeEntries(readJson(file).puzzle)).toEqual(RING_ENTRIES);
    expect(cellsWhere(readJson(file).puzzle, 'circled')).toEqual([1]);
    expect(cellsWhere(readJson({ ...file, shadecircles: 'true' }).puzzle, 'shaded')).toEqual([1]);
  });

  it.each(['', ' ', '-', '?', 'X', null])('reads the flat shape, with %j for an unknown letter', (blank) => {
    const grid = SQUARES.map((text) => (text === '.' ? text : blank));
    const { puzzle } = readJson({
      rows: 3,
      cols: 3,
      grid,
      across: { 1: 'Pet', 3: 'Knot' },
      down: { 2: 'Haul' },
    });
    expect(describeEntries(puzzle)).toEqual([
      '1-Across Pet = ...',
      '3-Across Knot = ...',
      '1-Down  = ...',
      '2-Down Haul = ...',
    ]);
  });

  it('refuses a grid of the wrong size', () => {
    expect(() => readJson({ ...file, grid: SQUARES.slice(1) })).toThrow('A 3×3 grid has 9 squares, not 8.');
  });
});

it('reads the New York Times, preferring formatted clues', () => {
  const cells = SQUARES.map((answer, id) =>
    answer === '.'
      ? {}
      : { answer, type: [2, 3][id] ?? 1, moreAnswers: { valid: id === 0 ? ['C', 'H'] : [] } },
  );
  const clues = [
    {
      label: '1',
      direction: 'Across',
      cells: [0, 1, 2],
      text: [{ plain: 'x', formatted: '<i>Café</i> mouser' }],
    },
    { label: '3', direction: 'Across', cells: [6, 7, 8], text: [{ plain: 'Archer’s need' }] },
    { label: '1', direction: 'Down', cells: [0, 3, 6], text: [{ plain: 'Taxi' }] },
    { label: '2', direction: 'Down', cells: [2, 5, 8], text: [{ plain: 'Haul' }] },
  ];
  const { puzzle } = readJson({
    constructors: ['Me'],
    body: [{ dimensions: { width: 3, height: 3 }, cells, clues }],
  });
  expect(describeEntries(puzzle)).toEqual(RING_ENTRIES);
  expect(puzzle.alternatives).toEqual({ 0: ['H'] });
  expect([cellsWhere(puzzle, 'circled'), cellsWhere(puzzle, 'shaded'), puzzle.author]).toEqual([
    [0],
    [1],
    'Me',
  ]);
});

describe('the Guardian', () => {
  const entry = (id: string, [x, y]: number[], solution: string, clue: string, group = [id]) => {
    const [number, direction] = id.split('-');
    return {
      number: Number(number),
      direction,
      position: { x, y },
      length: solution.length,
      solution,
      clue,
      group,
    };
  };
  const file = {
    crosswordType: 'prize',
    dimensions: { rows: 3, cols: 4 },
    entries: [
      entry('1-across', [0, 0], 'CAST', '<b>All</b> together (4, 4, 3)', ['1-across', '1-down']),
      entry('3-across', [0, 2], 'BLOW', 'See 1 Across', ['1-across', '3-across']),
      entry('1-down', [0, 0], 'CAB', 'See 1 Across', ['1-across', '1-down']),
      entry('2-down', [3, 0], 'TOW', 'Haul (3)'),
    ],
  };

  it('orders the parts of groups that disagree by the enumeration', () => {
    const { puzzle } = readJson(file);
    expect(describeEntries(puzzle)[0]).toBe('1-Across All together = CASTBLOWCAB');
    expect(puzzle.entries.map(({ partOf }) => partOf)).toEqual([undefined, 0, 0, undefined]);
    expect([puzzle.entries[0].enumeration, puzzle.style]).toEqual(['4,4,3', 'cryptic']);
  });

  it('reads a puzzle without its solution, inside the data of a page', () => {
    const text = JSON.stringify({ data: file }, (key, value) => (key === 'solution' ? undefined : value));
    expect(readText(text).puzzle).toEqual({ ...readJson(file).puzzle, solution: undefined });
  });
});
