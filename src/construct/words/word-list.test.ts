import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../common/errors';
import { parseFillGrid } from '../pattern-text';
import { parseWordList } from '../../formats/word-list';

describe('word lists', () => {
  it.each([
    ['CAT;60', 'CAT', 60],
    ['  ice cream ; 55 \r\n', 'ICECREAM', 55],
    ['Café-au-lait;40;a drink', 'CAFEAULAIT', 40],
    ["# mine\n// too\n\nit's;30 # weak", 'ITS', 30],
    ['cat', 'CAT', 50],
    ['CAT;', 'CAT', 50],
    ['Word,Score\n"CAT","60"', 'CAT', 60],
    ['CAT,10\nCAT,60,Mouser; pet', 'CAT', 60],
    ['CAT\t12,5', 'CAT', 12.5],
    ['sea cat 7', 'SEACAT', 7],
    ['CAT;10\nCAT;20', 'CAT', 20],
  ])('reads %j', (text, word, score) => {
    expect(parseWordList(text)).toEqual({ words: new Map([[word, score]]), skipped: [] });
  });

  it.each([',', ', ', ';', '\t', '|', ': ', ' - ', ' '])(
    'never joins a clue to its word across %j',
    (separator) => {
      const text = ['CAT_Mouser', 'BOW_Knot, of a kind'].join('\n').replaceAll('_', separator);
      expect(Object.fromEntries(parseWordList(text).words)).toEqual({ CAT: 50, BOW: 50 });
    },
  );

  it('finds the word and the score among other columns, and keeps a phrase whole', () => {
    const { words } = parseWordList(
      'Word,Clue,Score\nCAT,Mouser,60\n"yes, dear",40\nBOW,Knot,3e1\noh, my,20',
    );
    expect(Object.fromEntries(words)).toEqual({ CAT: 60, YESDEAR: 40, BOW: 30, OHMY: 20 });
  });

  it('takes the second column where clues come first, and reports a title', () => {
    const { words, skipped } = parseWordList('My best words\nMouser;CAT\nKnot;BOW');
    expect([[...words.keys()], skipped]).toEqual([['CAT', 'BOW'], [1]]);
  });

  it.each([
    ['a total', 'CAT,60\nBOW,45\nTOTAL,105', [3]],
    ['an average', 'CAT,60\nBOW,45\n\nAverage,52.5', [4]],
    ['a row above the header', 'Entries,\nWord,Score\nCAT,60\nBOW,45', [1]],
    ['a second header', 'Word,Score\ntext,\nCAT,60\nBOW,45', [2]],
    ['the header again', 'Word,Score\nCAT,60\nWord,Score\nBOW,45', []],
    ['a remark', 'CAT;60\nBOW;45\nSaved from my phone', [3]],
    ['failed formulas', 'CAT;60\nBOW;45\n#N/A;10\nTOW;#REF!', [3, 4]],
    ['a note of two lines', 'CAT,60,"purrs\nand sleeps"\nBOW,45', []],
    ['scores first', '60,CAT\n45,BOW', []],
    ['an empty column', ',CAT,60\n,BOW,45', []],
    ['named lengths', 'Length,Word,Uses,Score\n3,CAT,9,60\n3,BOW,2,45', []],
    ['row numbers', ',word,score\n0,CAT,60\n1,BOW,45', []],
    ['unnamed lengths', 'CAT,3,10\nBOW,3,45\nCAT,3,60', []],
  ])('reads a spreadsheet with %s', (_, text, skipped) => {
    expect(parseWordList(text)).toEqual({ words: new Map(Object.entries({ CAT: 60, BOW: 45 })), skipped });
  });

  it('keeps TOTAL and WORD where they are words', () => {
    expect([...parseWordList('CAT;60\nBOW;45\nTOTAL;50').words.keys()]).toContain('TOTAL');
    expect([...parseWordList('WORD\nCAT\nBOW').words.keys()]).toEqual(['WORD', 'CAT', 'BOW']);
    expect([...parseWordList('Word\nCAT\nBOW').words.keys()]).toEqual(['CAT', 'BOW']);
  });

  it('reports the lines that it skips', () => {
    expect(parseWordList('R2D2;50\nCAT;50\nDOG;high').skipped).toEqual([1, 3]);
  });

  it('gives plain words or a clear refusal for any text', () => {
    const property = fc.property(fc.string({ unit: fc.constantFrom(...'aÉ1;, #\n"\0') }), (text) => {
      let entries: [string, number][];
      try {
        entries = [...parseWordList(text).words];
      } catch (error) {
        return error instanceof InputError;
      }
      return entries.every(([word, score]) => /^[A-Z]+$/.test(word) && Number.isFinite(score));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('patterns', () => {
  it.each(['\t', ',', ';'])(
    'takes a spreadsheet’s blank cells, parted by %j, for empty squares',
    (separator) => {
      const text = '___#\n___\n_a__\n#___\n'.replaceAll('_', separator);
      expect(parseFillGrid(text)).toEqual(parseFillGrid('...#\n....\n.A..\n#...'));
    },
  );

  it.each([
    ',,,#,\n,A,,,\n,,,,\n#,,,,',
    ',,,#\n,A,,\n,,,\n#,,,\n,,,\n,,,',
    ',,,,\n,,,,\n,,,,#\n,,A,,\n,,,,\n,#,,,',
    'sep=;\n;;;#\n;A;;\n;;;\n#;;;',
  ])('tells the margins of %j from its squares', (text) => {
    expect(parseFillGrid(text)).toEqual(parseFillGrid('...#\n.A..\n....\n#...'));
  });

  it('keeps blank rows that make the grid square or symmetric', () => {
    expect(parseFillGrid('C,A,T\nA,#,O\n,,')).toEqual(parseFillGrid('CAT\nA#O\n...'));
    expect(parseFillGrid(',,,,\n,,#,,\n,,,,').grid).toMatchObject({ rows: 3, cols: 5 });
  });

  it('keeps letters, whatever their case and spacing', () => {
    expect(parseFillGrid('a . #\r\n. _ B\r\n\r\n')).toMatchObject({
      grid: { rows: 2, cols: 3 },
      letters: ['A', '', '', '', '', 'B'],
    });
  });

  it.each([
    ['', /empty/],
    ['...\n..', /Line 2 has 2 squares/],
    ['#,,,\n,A,,\n,,B,', /The last column is blank/],
    ['#,,\n,A,\n,,B\n,,', /Line 4 is blank/],
    ['Mini,,,\n,,,#\n,,,\n#,,,', /Line 1, “Mini,,,”, is not a row/],
    ['..*', /Line 1 has "\*"/],
    ['.'.repeat(51), /limit of 50/],
  ])('refuses %j', (text, message) => {
    expect(() => parseFillGrid(text)).toThrow(message);
  });
});
