import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainPuzzle } from './testing/arbitraries';
import { FEEDS } from './testing/feeds';
import { cellsWhere, describeEntries, readJson, readText, RING_TEXT } from './testing/samples';

const ring = { ...readText(RING_TEXT).puzzle, title: 'Ring' };

it.each(Object.entries(FEEDS))('reads any plain puzzle from %s', (_, write) => {
  const property = fc.property(plainPuzzle, (puzzle) => {
    const { title, rows, cols, cells, entries, solution } = puzzle;
    const read = readText(write(puzzle)).puzzle;
    expect(read).toEqual({ ...read, title, rows, cols, cells, entries, solution });
  });
  fc.assert(property, { seed: 18, numRuns: 40 });
});

it('reads CrossFire’s circles, rebuses and empty squares', () => {
  const extras = '<CIRCLES>1,8</CIRCLES><REBUSES><REBUS input="@" letters="tea"/></REBUSES><WORDS>';
  const { puzzle } = readText(FEEDS.crossFire(ring).replace('CAT', '-A@').replace('<WORDS>', extras));
  expect([puzzle.solution?.slice(0, 3), cellsWhere(puzzle, 'circled')]).toEqual([
    ['', 'A', 'TEA'],
    [1, 8],
  ]);
});

it('reads Amuse Labs’ marks by column and row, and refuses its other games', () => {
  const file = JSON.parse(FEEDS.amuseLabs(ring)) as object;
  const cellInfos = [
    { x: 1, y: 1, isVoid: true },
    { x: 2, y: 0, isCircled: true },
    { x: 1, y: 2, bgColor: '#ccc', leftWall: true },
  ];
  const { puzzle } = readJson({ ...file, cellInfos, preRevealIdxs: [[false, true]] });
  expect([puzzle.cells[4].kind, puzzle.cells[3].given]).toEqual(['void', 'A']);
  expect((['circled', 'shaded', 'barRight'] as const).map((mark) => cellsWhere(puzzle, mark))).toEqual([
    [2],
    [7],
    [6],
  ]);
  expect(() => readJson({ ...file, puzzleType: 'WORD_SEARCH' })).toThrow(/“word search”, not a crossword/);
});

it('takes a letter that Amuse Labs hides until the end for a block', () => {
  const file = JSON.parse(FEEDS.amuseLabs(ring)) as { box: string[][] };
  file.box[1][1] = 'X';
  const hidings = [
    { boxToPlacedWordsIdxs: [[], [[0], null]] },
    { cellInfos: [{ x: 1, y: 1, bgColor: '#000', fgColor: '#000' }] },
  ];
  for (const hiding of hidings) expect(readJson({ ...file, ...hiding }).puzzle.cells).toEqual(ring.cells);
});

it('keeps the apostrophe that a feed gives as a control code', () => {
  const { puzzle } = readText(FEEDS.universalJson(ring).replace('Taxi', 'It\\u0092s hailed'));
  expect(describeEntries(puzzle)).toContain('1-Down It’s hailed = CAB');
});

it('keeps a percent sign that encodes nothing in Universal’s clues', () => {
  const { puzzle } = readText(FEEDS.universalXml(ring).replace('Taxi', '100% caf%E9'));
  expect(describeEntries(puzzle)).toContain('1-Down 100% café = CAB');
});

it('reads Newsday’s marks and notes, and refuses a missing clue', () => {
  const text = FEEDS.newsday(ring);
  const { puzzle } = readText(
    text.replace('CAT', '%C^AT,E,A').replace('A. S', '<NOTEPAD>Hint</NOTEPAD>A. S'),
  );
  expect([puzzle.solution?.[2], puzzle.notes, puzzle.author]).toEqual(['TEA', 'Hint', 'A. Setter']);
  expect([cellsWhere(puzzle, 'circled'), cellsWhere(puzzle, 'shaded')]).toEqual([[0], [1]]);
  expect(() => readText(text.replace('Taxi', ''))).toThrow(/states 3 columns and 4 clues, but has 3 and 3/);
});
