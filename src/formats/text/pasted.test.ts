import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIRECTIONS, isOpen } from '../../puzzle/puzzle';
import { attachClues } from '../attach';
import { inRows } from '../core/cells';
import { plainPuzzle } from '../testing/arbitraries';
import { describeEntries, readText, RING_ENTRIES } from '../testing/samples';

const [GRID, EMPTY] = ['CAT\nA#O\nBOW\n', '...\n.#.\n...\n'];
const CLUES = 'Across\n1. Pet\n3. Knot\nDown\n1. Taxi\n2. Haul\n';
const PETS = ['1-Across Pet = CAT', '3-Across Knot = BOW', '1-Down Taxi = CAB', '2-Down Haul = TOW'];

it.each(
  Object.entries({
    'a title that could be a row': `FUN\n\n${GRID}\n${CLUES}`,
    'a blank line in the grid': `CAT\n\nA#O\nBOW\n${CLUES}`,
    'a pattern, then its solution': `${EMPTY}\n${GRID}\n${CLUES}`,
    'rows that a phone capitalised': `Cat\nA#o\nBow\n${CLUES}`,
    'labelled grids': `GRID\n${EMPTY}SOLUTION\n${GRID}CLUES\n${CLUES}`,
    'the solution last': `${EMPTY}${CLUES}\nSolution:\n${GRID}`,
    'a spreadsheet': `\tC\tA\tT\n\tA\t\tO\n\tB\tO\tW\n\t\t\t\n${CLUES.replaceAll('. ', '\t')}`,
    CSV: 'C,A,T\nA,,O\nB,O,W\n,,\nAcross,,\n1,Pet,\n3,"Knot",\nDown,,\n1,Taxi,\n2,Haul,',
    'columns parted by tabs': `${GRID}Across\t\tDown\n1\tPet\t1\tTaxi\n3\tKnot\t2\tHaul`,
    'columns parted by spaces': `${GRID}ACROSS     DOWN\n1  Pet     1  Taxi\n3  Knot    2  Haul`,
    'columns run together': `${GRID}Across Down\n1. Pet 1. Taxi\n3. Knot 2. Haul`,
    'Spanish headings': GRID + CLUES.replace('Across', 'Horizontales').replace('Down', 'Verticales'),
    'a letter for the number 1': GRID + CLUES.replace('1. Pet', 'l. Pet'),
    'a repeated heading': GRID + CLUES.replace('2.', 'Down\n2.'),
  }),
)('reads %s', (_, text) => {
  const { puzzle, warnings } = readText(text);
  expect([describeEntries(puzzle), warnings]).toEqual([PETS, undefined]);
});

it.each([
  ['Pet', 'It gets\ndown'],
  ['Pet', 'Watership\nDown'],
  ['Knot', 'Watership\nDown'],
  ['Pet', 'Wearer of a\n(3-Across)'],
  ['Taxi', 'Came\nacross.'],
])('does not take the end of a wrapped clue for a heading or a number (%#)', (clue, wrapped) => {
  const { puzzle } = readText(GRID + CLUES.replace(clue, wrapped));
  expect(describeEntries(puzzle)).toEqual(PETS.map((line) => line.replace(clue, wrapped.replace('\n', ' '))));
});

it('names and keeps the lines that belong to no clue, and names entries without one', () => {
  const text = `${CLUES.replace('1. Pet', 'Pet')}\nPage 2`;
  const { puzzle, warnings } = readText(GRID + text);
  expect([puzzle.notes, puzzle.entries[3].clue]).toEqual(['Pet\nPage 2', 'Haul']);
  expect(warnings?.join()).toMatch(/“Pet” and 1 more belong to no clue.*no clue for 1-Across/);
  expect(attachClues(puzzle, `Monday\n${CLUES}`).warning).toMatch(/“Monday” belongs to no clue/);
});

it.each([
  [`<puzzle>\n<grid>\n${GRID}</grid>\n<across>\n</across></puzzle>`, /This XML is not/],
  ['title: Pets\ngrid: |\n  CAT\n  A#O\n  BOW\nacross:\n  - Pet', /YAML/],
  [`\\begin{Puzzle}\n${GRID}`, /LaTeX/],
  ['CAT;50\nDOG;50\nEEL;40\n', /word list/],
  ['Shopping\nmilk\neggs\n----\n----\nCall Sam', /not a crossword/],
  ['a.txt\nb.txt\nc.txt', /not a crossword/],
  ['#one\n#two\n#six', /not a crossword/],
  ['Title: Monday\nAuthor: Me\n\nmilk\neggs', /not a crossword/],
  ['Seating\nA1. Sam\nA2. Kim', /not a crossword/],
  [`Level one\n${EMPTY}Walk east.\nOpen the door.\nTake the key.\nGo home.`, /not a crossword/],
  [`${GRID}Mendatar\n1. Pet\n3. Knot\nMenurun\n1. Taxi`, /no headings/],
  [`${GRID}\nDOG\nI#U\nMAN\n${CLUES}`, /has 2 grids/],
  [`${GRID}Across Down\n1 Pet 1 Taxi`, /side by side/],
])('says what else it seems to be (%#)', (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

it('reads any puzzle, however its squares and lines are parted', () => {
  const style = fc.record({
    square: fc.constantFrom('', ' ', '\t', ','),
    line: fc.constantFrom('\n', '\n\n'),
    stop: fc.constantFrom('. ', ' ', '\t', ') '),
    solved: fc.boolean(),
  });
  const property = fc.property(plainPuzzle, style, (puzzle, { square, line, stop, solved }) => {
    const marks = puzzle.cells.map((cell, id) => (!isOpen(cell) ? '#' : solved ? puzzle.solution![id] : '.'));
    const lists = DIRECTIONS.flatMap((name) => [
      name,
      ...puzzle.entries.filter(({ list }) => list === name).map(({ label, clue }) => label + stop + clue),
    ]);
    const read = readText(
      ['My puzzle', ...inRows(puzzle, marks).map((row) => row.join(square)), ...lists].join(line),
    );
    expect([read.puzzle.title, read.puzzle.cells, read.puzzle.entries, read.puzzle.solution]).toEqual([
      'My puzzle',
      puzzle.cells,
      puzzle.entries,
      solved ? puzzle.solution : undefined,
    ]);
  });
  fc.assert(property, { seed: 18, numRuns: 80 });
});

it.each([
  ['every field quoted', (row: string[]) => row.map((field) => `"${field}"`).join(',')],
  ['spaces after the commas', (row: string[]) => row.join(', ')],
  ['semicolons', (row: string[]) => row.join(';')],
])('reads a sheet saved as CSV with %s', (_, writeRow) => {
  const rows = 'Pets||/C|A|T/A|#|O/B|O|W/Across||/1|Café mouser|/3|Archer’s need|/Down||/1|Taxi|/2|Haul|';
  const { puzzle } = readText(
    rows
      .split('/')
      .map((row) => writeRow(row.split('|')))
      .join('\n'),
  );
  expect([puzzle.title, ...describeEntries(puzzle)]).toEqual(['Pets', ...RING_ENTRIES]);
});

it.each(['CLUE\tWORD', 'CLUE (WORD)', 'CLUE - WORD', 'WORD: CLUE', 'WORD\tCLUE'])(
  'takes the solution from lines such as %j',
  (shape) => {
    const lines = RING_ENTRIES.map((entry) =>
      entry.replace(/(\d)-\w+ (.*) = (.*)/, `$1. ${shape.replace('CLUE', '$$2').replace('WORD', '$$3')}`),
    );
    const text = ['...', '.#.', '...', 'Across', ...lines.toSpliced(2, 0, 'Down')].join('\n');
    expect(describeEntries(readText(text).puzzle)).toEqual(RING_ENTRIES);
  },
);
