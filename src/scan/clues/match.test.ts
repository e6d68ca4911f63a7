import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPackFile } from '../../cli/files';
import { once } from '../../common/once';
import { loadLexicon } from '../../knowledge/lexicon';
import { findSlots, gridFromRows } from '../../puzzle/numbering';
import { mendEnumeration } from './smudged-enumeration';
import { gatherClues, matchClues } from './match';
import { withSoftHyphens } from './hyphens';
import type { TextLine } from './read-text';
import { checkSpelling } from './spelling';
import { mendClue } from './wording';

// Across: 1, 5, 6, 7, 8. Down: 1, 2, 3, 4, 5.
const slots = findSlots(gridFromRows(['#....', '.....', '.....', '.....', '....#']));

/** Lines as typed here, ten units to a character, with their indents. */
function column(left: number, ...texts: string[]): TextLine[] {
  return texts.map((text, row) => {
    const words = [...text.matchAll(/\S+/g)].map((word) => ({
      text: word[0],
      left: left + 10 * word.index,
      confidence: 90,
    }));
    const baseline = 20 * (row + 1);
    const box = { left, top: baseline - 10, right: left + 10 * text.length, bottom: baseline };
    return { words, left: words[0].left, baseline, size: 10, box, cutOff: false };
  });
}

function match(...columns: TextLine[][]): Record<string, string> {
  const clues = matchClues(columns.flat(), slots);
  return Object.fromEntries(
    slots.flatMap(({ label, list }, at) => (clues[at] ? [[label + list[0], clues[at].text]] : [])),
  );
}

describe('matching lines to entries', () => {
  it('reads two lists side by side', () => {
    const across = column(0, 'ACROSS', '1 Calf meat', '5 Grace under', '  pressure');
    const down = column(400, 'DOWN', '1 Alto or bass', '2 Two cubed');
    expect(match(down, across)).toEqual({
      '1a': 'Calf meat',
      '5a': 'Grace under pressure',
      '1d': 'Alto or bass',
      '2d': 'Two cubed',
    });
  });

  it('tells the lists apart by their numbers when there are no headings', () => {
    expect(match(column(0, '1 Alto', '2 Cube', '3 Embers'))).toEqual({
      '1d': 'Alto',
      '2d': 'Cube',
      '3d': 'Embers',
    });
  });

  it('keeps a wrapped line that starts with a figure', () => {
    const clues = match(column(0, 'Across', '1 One of the', '  5 Great Lakes', '5 Poise', '6 Lamp'));
    expect(clues).toEqual({ '1a': 'One of the 5 Great Lakes', '5a': 'Poise', '6a': 'Lamp' });
  });

  it('corrects misread numbers, and doubts those that it had to guess', () => {
    const clues = matchClues(column(0, 'Across', '1 Meat', 'S Poise', '9 Lamp', '7 Pains', '8 Webs'), slots);
    expect(clues.slice(1, 3)).toMatchObject([{ text: 'Poise' }, { text: 'Lamp', doubt: 'number' }]);
  });

  it('follows a clue into the next column', () => {
    const clues = match(
      column(0, 'Across', '1 Meat', '5 Grace under'),
      column(400, '  pressure', '6 Lamp', '7 Pains'),
    );
    expect(clues['5a']).toBe('Grace under pressure');
  });

  it('follows the last Across clue into the next column, above the heading', () => {
    const clues = match(
      column(0, 'Across', '7 Pains', '8 What spiders'),
      column(400, 'spin', 'DOWN', '1 Alto', '2 Cube'),
    );
    expect(clues['8a']).toBe('What spiders spin');
  });

  it('keeps a last line that is only a reference', () => {
    const clues = match(
      column(0, 'Across', '1. Meat from a', '(5-Across)', '5. See', '2-Down', '6. Lamp', '7. Pains'),
    );
    expect(clues).toMatchObject({ '1a': 'Meat from a (5-Across)', '5a': 'See 2-Down', '6a': 'Lamp' });
  });

  it('doubts a clue that has words beside it which no clue took', () => {
    const lines = [
      ...column(0, 'Across', '1 Meat from a very young cow', '5 Grace', '6 Lamp'),
      column(150, '_', '_', 'note')[2],
    ];
    expect(
      matchClues(lines, slots)
        .slice(0, 3)
        .map((clue) => clue?.doubt),
    ).toEqual([undefined, 'cut off', undefined]);
  });

  it('keeps the later parts of a linked clue apart from its text', () => {
    const [first] = matchClues(column(0, 'Across', '1,8 Both ends (4,4)', '5 Poise (5)'), slots);
    expect(first).toMatchObject({ text: 'Both ends (4,4)', linked: ',8' });
  });

  it('does not take what follows the last Across clue for the first Down clues', () => {
    const across = column(0, 'Across', '6 Lamp', '7 Pains', '8 Webs', 'l Share this', '9 Comments');
    const down = column(400, 'Down', 'X/ Alto or bass', '2 Two cubed', '3 Embers', '4 Fewer');
    expect(match(across, down)).toMatchObject({ '1d': 'Alto or bass', '2d': 'Two cubed' });
  });

  it('reads clues that run on in a paragraph, with a number at the end of a line', () => {
    const lines = column(0, 'ACROSS: 1 Calf meat 5 Grace under', 'pressure 6 See 5 7 Pains 8', 'Webs');
    expect(match(lines)).toEqual({
      '1a': 'Calf meat',
      '5a': 'Grace under pressure',
      '6a': 'See 5',
      '7a': 'Pains',
      '8a': 'Webs',
    });
  });

  it('keeps a wrapped line that hangs far in from its number', () => {
    expect(match(column(0, 'Across', '1.    Meat from a', '      calf', '5.    Poise'))['1a']).toBe(
      'Meat from a calf',
    );
  });

  it('leaves out the answers that a manuscript prints beside its clues', () => {
    const clues = match(column(0, 'Across', '1 Meat VEAL', '5 Grace POISE', '6 Lamp on TV LIGHT'));
    expect(Object.values(clues)).toEqual(['Meat', 'Grace', 'Lamp on TV']);
  });

  it('doubts a clue whose line shows a speck that its text lacks', () => {
    const lines = column(
      0,
      'Across',
      '1 Meat',
      '5 Voila',
      '6 Lamp',
      '7 Ache',
      '8 Webs',
      'Down',
      '1 Alto',
      '2 Cube',
    );
    for (const word of lines.flatMap(({ words }) => words)) word.confidence = 92;
    const doubts = [1, 2].map(
      (specks) => matchClues(lines.with(2, { ...lines[2], specks }), slots)[1]?.doubt,
    );
    expect(doubts).toEqual([undefined, 'text']);
  });

  it('ignores stray figures', () => {
    expect(match(column(0, '5 minutes ago', 'Share this puzzle'))).toEqual({});
  });

  it('prefers the picture that shows a clue whole', () => {
    const first = column(0, 'Across', '1 Meat', '5 Grace un');
    first[2].cutOff = true;
    const clues = gatherClues([first, column(0, '5 Grace under pressure', '6 Lamp')], slots);
    expect(clues.slice(0, 3)).toMatchObject([
      { picture: 0 },
      { text: 'Grace under pressure', picture: 1 },
      { text: 'Lamp' },
    ]);
  });

  it('gives one result per entry, whatever the text', () => {
    const line = fc
      .tuple(fc.constantFrom('1', '5.', '2d)', 'Down', '(4)', '___'), fc.string())
      .map((parts) => parts.join(' '));
    const property = fc.property(
      fc.array(line),
      (texts) => matchClues(column(0, ...texts), slots).length === slots.length,
    );
    fc.assert(property, { seed: 1 });
  });
});

it.each([
  ['Pale ale (8)', 6, 'Pale ale (6)'],
  ['Pale ale (43)', 7, 'Pale ale (4,3)'],
  ['Pale ale 4.3', 7, 'Pale ale (4,3)'],
  ['Pale ale m', 7, 'Pale ale (7)'],
  ['Pale ale [6] BITTER', 6, 'Pale ale (6)'],
  ['Pale ale (4,5)', 4, 'Pale ale (4,5)'],
  ['Pale ale (slang)', 6, 'Pale ale (slang)'],
  ['Pale ale', 6, 'Pale ale'],
])('mends the enumeration of %j for %i letters', (text, length, mended) => {
  expect(mendEnumeration(text, length)).toBe(mended);
});

it.each([
  ['Opposite of (1 9-Across)', 'Opposite of (19-Across)'],
  ['With 51 -down, a film of 1 984', 'With 51-down, a film of 1984'],
  ['Count 1 2 3', 'Count 1 2 3'],
  ['Ohio\' s "Glass City" , say', 'Ohio\'s "Glass City", say'],
  ["Word with hot' or cold'", "Word with 'hot' or 'cold'"],
  ["Bees' buzzin' and 'the end'", "Bees' buzzin' and 'the end'"],
  ['"Not so!', '"Not so!"'],
  ['Hit of 19717?', 'Hit of 1971?'],
  ['Used up, with "out', 'Used up, with "out"'],
  ['"ls it so? T\'ll see"', '"Is it so? I\'ll see"'],
  ['Part of the U.S.SR. or of a Ph.D.', 'Part of the U.S.S.R. or of a Ph.D.'],
])('mends %j', (read, mended) => {
  expect(mendClue(read)).toBe(mended);
});

describe('with the lexicon', () => {
  const getLexicon = once(() => loadLexicon(readPackFile));
  async function read(confidence: number, ...texts: string[]) {
    const lines = column(0, 'Across', ...texts);
    for (const word of lines.flatMap(({ words }) => words)) word.confidence = confidence;
    return matchClues(checkSpelling(await withSoftHyphens(lines, getLexicon), await getLexicon()), slots);
  }

  it('drops a hyphen that breaks a word, and keeps one that joins two', async () => {
    const clues = await read(96, '1 Meat from a butch-', 'ery', '5 Cool and self-', 'assured');
    expect(clues.slice(0, 2)).toMatchObject([
      { text: 'Meat from a butchery' },
      { text: 'Cool and self-assured' },
    ]);
  });

  it('keeps every hyphen on a page that shows no sign of breaking words', async () => {
    expect((await read(96, '1 Stage make-', 'up', '5 Poise'))[0]?.text).toBe('Stage make-up');
  });

  it('mends slips and doubts them, but trusts known words', async () => {
    const clues = await read(85, '1 Meat frorn a calf', '5 Grace ofthe dancer', '6 Lamp');
    expect(clues.slice(0, 3).map((clue) => [clue?.text, clue?.doubt])).toEqual([
      ['Meat from a calf', 'text'],
      ['Grace of the dancer', 'text'],
      ['Lamp', undefined],
    ]);
  });

  it('doubts a little-used word that looks like a common one, and leaves it', async () => {
    const [clue] = await read(90, '1 Casino bettor', '5 Poise');
    expect(clue).toMatchObject({ text: 'Casino bettor', doubt: 'text' });
  });

  it('leaves an unknown word that was read clearly', async () => {
    expect((await read(96, '1 Tbey, to a typist', '5 Poise'))[0]?.text).toBe('Tbey, to a typist');
  });
});
