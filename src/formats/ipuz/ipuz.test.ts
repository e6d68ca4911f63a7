import { describe, expect, it } from 'vitest';
import { lossesOf, type PuzzleFile, readPuzzle, writeIpuz, WRITERS } from '..';
import { cellsWhere, describeEntries, readJson, readText, RING_ENTRIES, RING_ROWS } from '../testing/samples';

const RING = {
  version: 'http://ipuz.org/v2',
  kind: ['http://ipuz.org/crossword#1'],
  dimensions: { width: 3, height: 3 },
  puzzle: [
    [1, 0, 2],
    [0, '#', 0],
    [3, 0, 0],
  ],
  solution: RING_ROWS.map((row) => [...row]),
  clues: {
    Across: [[1, 'Caf&eacute; mouser'], { number: '3', clue: 'Archer&#8217;s need' }],
    'Down:Going down': ['Taxi', 'Haul'],
  },
};

const entriesWith = (clues: object): string[] => describeEntries(readJson({ ...RING, clues }).puzzle);

describe('reading ipuz', () => {
  it('reads every form of clue, bare or in a wrapper', () => {
    expect(describeEntries(readJson(RING).puzzle)).toEqual(RING_ENTRIES);
    expect(readText(`ipuz(${JSON.stringify(RING)});`)).toEqual(readJson(RING));
  });

  it('reads voids, styles, bars and given letters', () => {
    const { puzzle } = readJson({
      ...RING,
      empty: ':',
      styles: { ring: { shapebg: 'circle' } },
      puzzle: [
        [{ cell: 1, style: 'ring' }, { cell: ':', style: { color: 'FFFFFF' } }, 2],
        [{ cell: ':', value: 'a' }, null, { style: { highlight: true } }],
        [3, ':', { cell: ':', style: { barred: 'TL' } }],
      ],
    });
    expect([puzzle.cells[4].kind, puzzle.cells[3].given, puzzle.cells[1].label]).toEqual([
      'void',
      'A',
      undefined,
    ]);
    const marks = (['circled', 'shaded', 'barRight', 'barBelow'] as const).map((mark) =>
      cellsWhere(puzzle, mark),
    );
    expect(marks).toEqual([[0], [5], [7], [5]]);
  });

  it.each([0, 1])('reads lists of their own with cells counted from %i', (origin) => {
    const cells = [
      [2, 0],
      [2, 1],
      [2, 2],
      [1, 2],
    ].map(([x, y]) => [x + origin, y + origin]);
    expect(entriesWith({ Bends: [{ number: 2, clue: 'Turn', cells }] })).toEqual(['2-Bends Turn = TOWO']);
  });

  it('finds an answer that is labelled by both its ends', () => {
    expect(entriesWith({ Down: [['1-3', 'Taxi']] })).toContain('1-3-Down Taxi = CAB');
  });

  it('joins continued entries', () => {
    const Across = [
      {
        number: 3,
        clue: 'Long',
        continued: [
          { direction: 'Down', number: '2' },
          { direction: 'Across', number: 1 },
        ],
      },
    ];
    expect(entriesWith({ Across })).toEqual([
      '1-Across See 3 = CAT',
      '3-Across Long = BOWTOWCAT',
      '1-Down  = CAB',
      '2-Down See 3 = TOW',
    ]);
  });

  it('does not take clue numbers in the solution for letters', () => {
    expect(readJson({ ...RING, solution: RING.puzzle }).puzzle.solution).toBeUndefined();
  });

  it('moves clues that have no place to the notes', () => {
    const { puzzle } = readJson({
      ...RING,
      clues: {
        Down: [
          {
            number: '•',
            clue: 'Haul',
            cells: [
              [1, 1],
              [1, 2],
              [1, 3],
            ],
          },
        ],
      },
      fakecluegroups: ['Down'],
    });
    expect(describeEntries(puzzle)).toContain('1-Down  = CAB');
    expect(puzzle.notes).toBe('Down\n• Haul');
  });

  it('keeps simple emphasis, and any other tag as text', () => {
    const { puzzle } = readJson({
      ...RING,
      clues: { Across: [[1, '<span class="a">A <EM>b</EM></span> <script>c</script>']] },
    });
    expect(puzzle.entries[0]).toMatchObject({
      clue: 'A b <script>c</script>',
      emphasis: [{ style: 'italic', start: 2, end: 3 }],
    });
  });

  it.each([
    [{ kind: ['http://ipuz.org/acrostic#1'] }, /an acrostic/],
    [{ kind: ['http://ipuz.org/sudoku#1'] }, /“sudoku”, not a crossword/],
    [{ dimensions: undefined }, /“dimensions” field/],
    [{ dimensions: { width: 2, height: 3 } }, /larger than the 2×3/],
    [{ clues: { Across: [[9, 'Lost']] } }, /clue for 9-Across, but the grid has no such entry/],
  ])('refuses %j', (change, message) => {
    expect(() => readJson({ ...RING, ...change })).toThrow(message);
  });
});

describe('unusual ipuz files', () => {
  const squaresWritten = (file: PuzzleFile): number =>
    new TextDecoder().decode(writeIpuz(file)).split('"cells"').length - 1;

  it('puts fake clues on no entry', () => {
    const { puzzle } = readJson({ ...RING, fakeclues: true });
    expect(puzzle.entries.map(({ clue }) => clue)).toEqual(['', '', '', '']);
    expect(puzzle.notes).toContain('1 Taxi');
  });

  it('refuses a codeword, by its kind or by its numbers', () => {
    const kind = [...RING.kind, 'http://crosswordnexus.com/ipuz/coded#1'];
    expect(() => readJson({ ...RING, kind })).toThrow(/codeword/);
    expect(() =>
      readJson({
        ...RING,
        clues: {},
        puzzle: [
          [4, 9, 2],
          [9, '#', 7],
          [5, 7, 3],
        ],
      }),
    ).toThrow(/codeword/);
  });

  it('numbers a diagramless from its solution', () => {
    const { puzzle } = readJson({
      ...RING,
      puzzle: [
        [1, 2, 3],
        [4, 5, 0],
        [6, 0, 0],
      ],
    });
    expect(describeEntries(puzzle)).toEqual(RING_ENTRIES);
  });

  it('runs Across from the right in a grid numbered so, and then writes every clue’s squares', () => {
    const file = readJson({
      ...RING,
      puzzle: [
        [2, 0, 1],
        [0, '#', 0],
        [0, 0, 3],
      ],
    });
    expect(file.puzzle.entries.map(({ cells }) => cells.join(''))).toEqual(['210', '876', '258', '036']);
    expect([squaresWritten(file), squaresWritten(readJson(RING))]).toEqual([4, 0]);
  });

  it('gives a picture’s description', () => {
    const Down = [
      [1, '<img src="data:image/png;base64,AAAA" alt="a taxi"/>'],
      [2, '<img src="b.png">'],
    ];
    const { entries } = readJson({ ...RING, clues: { Down } }).puzzle;
    expect(entries.slice(2).map(({ clue }) => clue)).toEqual(['[Picture: a taxi]', '[Picture]']);
  });
});

describe('ipuz as other programs write it', () => {
  it.each([[['C', 'H']], [{ value: ['C', 'H'] }], [{ Across: 'C', Down: 'H' }]])(
    'accepts both letters of %j',
    (first) => {
      const file = readJson({ ...RING, solution: [[first, 'A', 'T'], ...RING.solution.slice(1)] });
      expect([file.puzzle.solution?.[0], file.puzzle.alternatives]).toEqual(['C', { 0: ['H'] }]);
      expect(readPuzzle(writeIpuz(file))).toEqual(file);
      expect(lossesOf(WRITERS.puz, file)).toEqual(['the other letters that some squares accept']);
    },
  );

  it('takes no empty style for a circle, and no mark for a clue’s number', () => {
    const marked = { cell: 0, style: { shapebg: '', mark: { TR: '3' } } };
    const { puzzle } = readJson({ ...RING, puzzle: [[1, marked, 2], ...RING.puzzle.slice(1)] });
    expect([describeEntries(puzzle), cellsWhere(puzzle, 'circled')]).toEqual([RING_ENTRIES, []]);
  });

  it('reads coordinates that put the row first', () => {
    const cells = [1, 2, 3].map((col) => [3, col]);
    expect(entriesWith({ Across: [{ number: 3, clue: 'Knot', cells }] })).toContain('3-Across Knot = BOW');
  });

  it('reads lists that are named in another language', () => {
    expect(entriesWith({ Horizontales: RING.clues.Across, Verticales: ['Taxi', 'Haul'] })).toEqual(
      RING_ENTRIES,
    );
  });

  it('takes the solution from the answers, and warns of clues that have no place', () => {
    const clues = { Across: [{ number: 1, clue: 'Pet', answer: 'cat' }, [3, 'Knot']], Slant: [[1, 'Moo']] };
    const { puzzle, warnings } = readJson({ ...RING, solution: undefined, clues });
    expect(puzzle.solution?.join('')).toBe('CAT');
    expect(warnings?.[0]).toMatch(/no place in the grid for the clue “Moo”/);
  });

  it('refuses an arrowword, and opens libipuz’s barred kind', () => {
    const read = (kind: string) => readJson({ ...RING, kind: [kind] });
    expect(() => read('http://ipuz.org/crossword/arrowword#1')).toThrow(/arrowword/);
    expect(read('https://libipuz.org/barred#1').puzzle.entries).toHaveLength(4);
  });
});
