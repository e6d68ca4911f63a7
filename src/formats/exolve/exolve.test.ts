import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lossesOf, readPuzzle, WRITERS } from '..';
import { arbitraryFile } from '../testing/arbitraries';
import { cellsWhere, describeEntries, readText, RING_ENTRIES } from '../testing/samples';

const exolve = (grid: string, rest: string): string =>
  `exolve-begin\nexolve-grid:\n${grid}\n${rest}\nexolve-end`;
const RING = exolve(
  'CAT\nA.O # A comment\nBOW',
  'exolve-across:\n1 Café ~{mouser}~ (3) Hidden (in a word)\n3. Archer’s need (3)* BOW\nexolve-down:\n1 Taxi (3) [CAB] (3)\n2 Haul [] A note',
);

it('leaves out annotations, and finds the puzzle in a web page', () => {
  const page = `<html><script>\nif (line == 'exolve-begin') go();\ncreateExolve(\`\n${RING}\`);</script></html>`;
  for (const text of [RING, page]) expect(describeEntries(readText(text).puzzle)).toEqual(RING_ENTRIES);
});

it('reads decorators, rebuses, colours and skipped numbers', () => {
  const { puzzle } = readText(
    exolve('ONE~ &@|B@\nC_ . D!\nE F G', 'exolve-option: rebus-cells\nexolve-colour: pink 2a r3c2'),
  );
  expect(puzzle.solution).toEqual(['ONE', '@', 'B', 'C', '', 'D', 'E', 'F', 'G']);
  expect(
    (['barRight', 'barBelow', 'circled', 'shaded'] as const).map((mark) => cellsWhere(puzzle, mark)),
  ).toEqual([[1], [3], [2], [1, 6, 7, 8]]);
  expect([puzzle.cells[0].label, puzzle.cells[2].label, puzzle.cells[5].given]).toEqual([
    undefined,
    '1',
    'D',
  ]);
});

it('reads links, clues with their own squares, and lines that are no clues', () => {
  const clues =
    'exolve-across:\nAll are nouns.\n3, 2d Long (6)\nexolve-nodir: Bends\n#a2 #a3 #b3 [P] Turn (3)\n[Q] Anywhere (3)';
  const { puzzle } = readText(exolve('CAT\nA.O\nBOW', clues));
  expect(describeEntries(puzzle)).toEqual(
    expect.arrayContaining(['3-Across Long = BOWTOW', 'P-Bends Turn = ACA']),
  );
  expect(puzzle.notes).toBe('All are nouns.\n\nBends\nQ Anywhere (3)');
  expect(describeEntries(readPuzzle(WRITERS.exolve.write({ puzzle })).puzzle)).toEqual(
    describeEntries(puzzle),
  );
});

it('reads reversals, which move the numbers', () => {
  const clues = 'exolve-reversals: a1-c1\nexolve-across:\n1 Pet\n3b Back\nexolve-down:\nD1 Taxi\n2 Haul';
  const { puzzle } = readText(exolve('CAT\nA.O\nBOW', clues));
  expect(describeEntries(puzzle)).toEqual([
    '1-Across Pet = CAT',
    '3-Across Back = WOB',
    '1-Down Taxi = CAB',
    '2-Down Haul = TOW',
  ]);
});

it('does not take a jigsaw’s label for a square’s number, nor lose a number under a label', () => {
  const clues = 'exolve-across:\n[3] Pet (3)\n#a3 [A] Mouser\nexolve-down:\n1 Taxi';
  const { puzzle } = readText(exolve('C{1}AT\nA.O\nBOW', clues));
  expect(describeEntries(puzzle)).toEqual(
    expect.arrayContaining(['A-Across Mouser = CAT', '1-Down Taxi = CAB']),
  );
  expect(puzzle.notes).toBe('Across\n3 Pet (3)');
});

it.each([
  [RING + RING, /holds 2 Exolve puzzles/],
  [RING.replace('exolve-end', ''), /cut short/],
  [exolve('00', 'exolve-width: 3\nexolve-height: 1'), /2×1, not the 3×1/],
  [exolve('00', 'exolve-3d: 2'), /three-dimensional/],
  [exolve('0*0*', ''), /diagramless/],
])('refuses what it cannot read rightly (%#)', (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

it('reads back what it wrote, but for voids, progress and “#” as a letter', () => {
  const property = fc.property(arbitraryFile({ rich: true }), ({ puzzle: drawn }) => {
    const cells = drawn.cells.map((cell) => (cell.kind === 'void' ? { kind: 'block' as const } : cell));
    const solution = drawn.solution?.map((text, id) => cells[id].given ?? text.replace('#', '.'));
    const puzzle = { ...drawn, cells, ...(solution && { solution }) };
    expect(readPuzzle(WRITERS.exolve.write({ puzzle }))).toEqual({ puzzle });
    expect(lossesOf(WRITERS.exolve, { puzzle })).toEqual([]);
  });
  fc.assert(property, { seed: 18, numRuns: 60 });
});
