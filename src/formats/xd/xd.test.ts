import { describe, expect, it } from 'vitest';
import { cellsWhere, describeEntries, readText, RING_ENTRIES, RING_TEXT, withClue } from '../testing/samples';
import { readPuzzle, WRITERS } from '..';

const CLUES = 'A1. Café mouser ~ CAT\nA3. Archer’s need ~ BOW\n\nD1. Taxi ~ CAB\nD2. Haul ~ TOW';

describe('reading xd', () => {
  it('reads the classic dialect, with special and rebus squares', () => {
    const { puzzle } = readText(
      `Title: Ring\nSpecial: shaded\nRebus: 1=TEN,2=TWO\n\n\ncA1\nA#O\n2O.\n\n\n${CLUES}\n\n\nA note.`,
    );
    expect(puzzle).toMatchObject({
      title: 'Ring',
      notes: 'A note.',
      solution: ['C', 'A', 'TEN', 'A', '', 'O', 'TWO', 'O', ''],
    });
    expect(cellsWhere(puzzle, 'shaded')).toEqual([0]);
  });

  it('reads Puzzmo’s dialect, with its sections in any order', () => {
    const { puzzle } = readText(
      `## Clues\n${CLUES.replace('Taxi', '{@Taxi|somewhere@}')}\nD2 ^Hint: Pull\n<!-- a\ncomment -->\n## Grid\nCAT\nA.O\nBOW\n` +
        '## Design\n<style>O { background: circle }</style>\nO..\n.#.\n..O\n## Start\n...\nA..\n...\n## Metadata\ndescription: N/A',
    );
    expect(describeEntries(puzzle)).toEqual(RING_ENTRIES);
    expect([cellsWhere(puzzle, 'circled'), puzzle.cells[3].given, puzzle.notes]).toEqual([[0, 8], 'A', '']);
  });

  it('finds bars from the answers when they are not drawn', () => {
    const { puzzle } = readText(`## Metadata\nform: barred\n## Grid\nCAT\nAXO\nBOW\n## Clues\n${CLUES}`);
    expect(describeEntries(puzzle)).toEqual(RING_ENTRIES);
    expect([cellsWhere(puzzle, 'barRight'), cellsWhere(puzzle, 'barBelow')]).toEqual([
      [3, 4],
      [1, 4],
    ]);
  });

  it('reads nested markup, and leaves an unclosed mark alone', () => {
    const { puzzle } = readText('AB\n\n\nA1. {*a {/b/}*} {-c ~ d ~ AB');
    expect(puzzle.entries[0]).toMatchObject({
      clue: 'a b {-c ~ d',
      emphasis: [
        { style: 'bold', start: 0, end: 3 },
        { style: 'italic', start: 2, end: 3 },
      ],
    });
  });

  it('refuses a clue whose number starts no entry', () => {
    expect(() => readText(`CAT\nA#O\nBOW\n\n\n${CLUES.replace('A3', 'A2')}`)).toThrow(/clue for 2-Across/);
  });

  it('names a row of the wrong length, and a line that is not a clue', () => {
    expect(() => readText(`CAT\nA#\nBOW\n\n\n${CLUES}`)).toThrow(/Row 2 of the grid, “A#”, has 2 squares/);
    expect(() => readText(`CAT\nA#O\nBOW\n\n\n${CLUES.replace('A3.', 'A3')}`)).toThrow(/Expected a clue/);
  });
});

describe('the rest of the xd specification', () => {
  it('reads uniclues, other groups, line breaks and a square as a block', () => {
    const clues = '1. Pet\\ride ~ CAT/CAB\n2. Haul ~ TOW\nB3. Upwards ~ BAC\nB2. Lost ~ NONE';
    const { puzzle } = readText(`Cluegroup: B=Back words\n\n\nCAT\nA■O\nBOW\n\n\n${clues}`);
    expect(describeEntries(puzzle)).toEqual([
      '1-Across Pet ride = CAT',
      '3-Across  = BOW',
      '1-Down Pet ride = CAB',
      '2-Down Haul = TOW',
      '3-Back words Upwards = BAC',
    ]);
    expect(puzzle.notes).toBe('Back words\n2 Lost');
  });

  it('writes circles as lower case, rebuses too', () => {
    const file = readText(`Special: circle\nRebus: z=TEN\n\n\ncAz\nA#O\nBOW\n\n\n${CLUES}`);
    expect(new TextDecoder().decode(WRITERS.xd.write(file))).toMatch(
      /Special: circle\nRebus: .*a=TEN\n[^]*\ncAa\n/,
    );
  });

  it('keeps notes that look like its own syntax', () => {
    const puzzle = { ...readText(RING_TEXT).puzzle, notes: '## Grid\nA1. x ~ y\n\\A1\n<!-- z' };
    expect(readPuzzle(WRITERS.xd.write({ puzzle })).puzzle).toEqual(puzzle);
  });
});

describe('version 4 of xd', () => {
  const read = (headers: string, rest = '', clues = CLUES) =>
    readText(`## Metadata\n${headers}\n## Grid\n1AT\nA.O\nBOW\n## Clues\n${clues}\n${rest}`);

  it.each(['1=C|H', '1=C 1=H', '2=A|B,1=C|H', '1=|C|H'])('takes both letters of the rebus %s', (rebus) => {
    const file = read(`Rebus: ${rebus}`, '', CLUES.replace('~ CAT', '~ CAT ~ HAT'));
    expect(describeEntries(file.puzzle)).toEqual(RING_ENTRIES);
    expect([file.puzzle.alternatives, file.warnings]).toEqual([{ 0: ['H'] }, undefined]);
    expect(readPuzzle(WRITERS.xd.write(file))).toEqual(file);
  });

  it('takes the letters of a starred square from the answers, and leaves a question mark unknown', () => {
    const { puzzle } = readText('## Grid\n*AT\nA.?\nBOW\n## Clues\nA1. Pet ~ CAT\nA1 ^alt: HAT');
    expect([puzzle.solution?.[0], puzzle.alternatives, puzzle.solution?.[5]]).toEqual([
      'C',
      { 0: ['H'] },
      '',
    ]);
  });

  it('reads a design without a style tag, and a section of bars', () => {
    const design = `O, S { background: circle; background-image: url('a}b') }\nS { background: shaded }\nO..\n...\n..S`;
    const { puzzle } = read('Rebus: 1=C', `## Design\n${design}\n## Bars\n..|\n...\n-..`);
    const marks = (['circled', 'shaded', 'barRight', 'barBelow'] as const).map((mark) =>
      cellsWhere(puzzle, mark),
    );
    expect(marks).toEqual([[0, 8], [8], [1], [3]]);
  });

  it.each([
    [String.raw`About {\~\} or {\{*\}{\\}next`, 'About ~ or {* next'],
    ['{!A tabby | src: cat.png!}, {![cat.png|A tom]!}', '[Picture: A tabby], [Picture: A tom]'],
    ['See {@{*this*} | href: there@}', 'See this'],
  ])('reads the markup %s', (markup, clue) => {
    const { puzzle } = read('Title: {/Cats/}\nRebus: 1=C', '', `A1. ${markup} ~ CAT (3 letters)`);
    expect([puzzle.title, puzzle.entries[0].clue]).toEqual(['Cats', clue]);
  });

  it('writes a clue that ends like an answer', () => {
    const puzzle = withClue(readText(RING_TEXT).puzzle, 'Tom ~ AB ~ CD');
    expect(readPuzzle(WRITERS.xd.write({ puzzle })).puzzle).toEqual(puzzle);
  });
});

it('warns of answers that are not in their squares, and of a file that is cut short', () => {
  expect(readText('CAT\nA#O\nBOW\n\n\nA1. Archer’s need ~ BOW\nA3. Mouser ~ CAT').warnings).toEqual([
    'There is no clue for 1-Down and 1 more.',
    'The file answers 1-Across with “BOW”, but its grid has “CAT” there. In all, 2 answers differ.',
  ]);
});
