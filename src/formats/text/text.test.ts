import { describe, expect, it } from 'vitest';
import { gridFromRows, makePuzzle } from '../../puzzle/numbering';
import { attachClues } from '../attach';
import {
  cellsWhere,
  describeEntries,
  readText,
  RING_ENTRIES,
  RING_ROWS,
  RING_TEXT,
} from '../testing/samples';

const blank = makePuzzle(gridFromRows(RING_ROWS));
const cluesIn = (text: string): string[] =>
  attachClues(blank, text).puzzle.entries.map((entry) => entry.clue);

describe('pasted text', () => {
  it('takes a full grid as the solution, and the lines above it as credits', () => {
    const { puzzle } = readText(`Pets\nBy Me\n${RING_TEXT}`);
    expect(describeEntries(puzzle)).toEqual(RING_ENTRIES);
    expect([puzzle.title, puzzle.author]).toEqual(['Pets', 'Me']);
  });

  it.each([
    '...\n.#.\n...',
    '. . .\n. # .\n. . .',
    '…\n.#.\n…',
    '___\n_■_\n___',
    '...\n.X.\n...',
    'Fun\n...\n.#.\n...',
  ])('reads the grid %j', (grid) => expect(readText(grid).puzzle.cells).toEqual(blank.cells));

  it('takes some letters as progress, and finds a grid under its clues', () => {
    expect(readText('ca.\n.#.\n...').progress?.letters.join('')).toBe('CA');
    expect(describeEntries(readText('Down\n2 Haul\n...\n.#.\n...').puzzle)).toContain('2-Down Haul = ...');
  });

  it('names a row of the wrong length', () => {
    expect(() => readText('...\n.#\n...')).toThrow(/Row 2 of the grid/);
  });
});

describe('attachClues', () => {
  it.each([
    'ACROSS\n1 Pet\n3 Knot\nDOWN\n1 Taxi\n2 Haul',
    'A title\n**Down:**\n1) Taxi\n2) Haul\n\nAcross clues\n1.Pet\n3:\tKnot',
    'Across\n1\nPet\n3\nKnot\nDown\n1\nTaxi\n2\nHaul',
    'Across\n1A Pet\n3a. Knot\nDown\n1D - Taxi\n2d Haul',
    '1A. Pet\n1 Down: Taxi\n2d Haul\n3-Across Knot',
    'Across: 1. Pet 3. Knot\nDown: 1. Taxi 2. Haul',
    'Across\nPet\nKnot\nDown\nTaxi\nHaul',
  ])('reads %j', (text) => {
    expect(cluesIn(text)).toEqual(['Pet', 'Knot', 'Taxi', 'Haul']);
  });

  it('joins wrapped lines, even those that start with a number', () => {
    expect(cluesIn('Across\n1 Born in\n1984\n3 With\n1-Down, a ride').slice(0, 2)).toEqual([
      'Born in 1984',
      'With 1-Down, a ride',
    ]);
  });

  it('does not take a clue’s own words for its number', () => {
    expect(cluesIn('Across\n1 July\n3rd, say\n3 Down: Abbr.').slice(0, 2)).toEqual([
      'July 3rd, say',
      'Down: Abbr.',
    ]);
  });

  it('waits for the real clue when a wrapped line starts with its number', () => {
    const grid = makePuzzle(gridFromRows(['..', '..', '..']));
    const { entries } = attachClues(grid, 'Across\n1 Takes\n4 winks\n3 Ode\n4 Ace').puzzle;
    expect(entries.slice(0, 3).map(({ clue }) => clue)).toEqual(['Takes 4 winks', 'Ode', 'Ace']);
  });

  it('takes lengths for an enumeration, but not a year or another number', () => {
    const { entries } = attachClues(
      blank,
      'Across\n1 Pet (1-2)\n3 Film (1984)\nDown\n1 Record (61)\n2 Haul',
    ).puzzle;
    expect(entries.map(({ clue, enumeration }) => [clue, enumeration]).slice(0, 3)).toEqual([
      ['Pet', '1-2'],
      ['Film (1984)', undefined],
      ['Record (61)', undefined],
    ]);
  });

  it('links the entries that a number lists', () => {
    const { entries } = attachClues(blank, 'Across\n3, 2 Long (6)\nDown\n2 See 3').puzzle;
    expect([entries[1].cells, entries[3].partOf]).toEqual([[6, 7, 8, 2, 5, 8], 1]);
  });

  it('keeps the clues that it is not given, and the solution', () => {
    const { puzzle, attached } = attachClues(readText(RING_TEXT).puzzle, 'Down\n2. Pull');
    expect([attached, ...describeEntries(puzzle)]).toEqual([
      1,
      ...RING_ENTRIES.slice(0, 3),
      '2-Down Pull = TOW',
    ]);
  });

  it.each([
    ['1 Pet', /Put “Across” or “Down”/],
    ['Across\n1. Pet\n2. Knot', /clue for 2-Across, but the grid has no such entry/],
    ['Across\n1 Pet\n2 Knot\n4 Lost\n5 Gone', /clue for 2-Across, but the grid has no such entry/],
    ['Across\n1. Pet\n1. Knot', /two clues for 1-Across/],
    ['Across\nPet\nKnot\nSpare', /2 across entries, but 3 clues/],
  ])('refuses %j', (text, message) => {
    expect(() => attachClues(blank, text)).toThrow(message);
  });
});

describe('Across Lite text', () => {
  const text =
    '<across puzzle v2>\n<TITLE>\nRing\n<SIZE>\n3x2\n<GRID>\nc1T\nA..\n<REBUS>\nMARK;\n1:OA:O\n<ACROSS>\nJacket\n<DOWN>\nState\n';

  it('reads marks and rebuses', () => {
    const { puzzle } = readText(text);
    expect(describeEntries(puzzle)).toEqual(['1-Across Jacket = COAT', '1-Down State = CA']);
    expect(cellsWhere(puzzle, 'circled')).toEqual([0]);
  });

  it('refuses a wrong size and a missing clue', () => {
    expect(() => readText(text.replace('3x2', '2x3'))).toThrow(/3 wide and 2 high/);
    expect(() => readText(text.replace('State', ''))).toThrow(/1 down entries, but 0 clues/);
  });
});
