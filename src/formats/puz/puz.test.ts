import { describe, expect, it } from 'vitest';
import { readPuzzle } from '..';
import { cellsWhere, describeEntries, readText, RING_ENTRIES, RING_TEXT, withClue } from '../testing/samples';
import { writePuz } from './write';

const STRINGS = 'Ring\0Me\0\0Caf\xe9 mouser\0Taxi\0Haul\0Archer\x92s need\0\0';

/** A file put together by hand, so that the reader is not tested only against our writer. */
function handMade({
  before = '',
  version = '1.3\0',
  state = 0,
  clues = 4,
  grids = 'CATA.OBOW----.----',
  after = '',
} = {}) {
  const header = Buffer.alloc(0x34);
  header.write('ACROSS&DOWN', 2);
  header.write(version, 0x18);
  header.set([3, 3], 0x2c);
  header.writeUInt16LE(clues, 0x2e);
  header.writeUInt16LE(state, 0x32);
  return Buffer.concat([Buffer.from(before), header, Buffer.from(grids + STRINGS + after, 'latin1')]);
}

const section = (name: string, data: string): string =>
  `${name}${String.fromCharCode(data.length)}\0\0\0${data}\0`;

describe('reading .puz', () => {
  it.each([
    ['a plain file', {}],
    ['bytes before the header', { before: '\r\n<!-- x -->' }],
    ['version 1.2c', { version: '1.2c' }],
    ['no version', { version: '' }],
    ['a diagramless', { grids: 'CATA:OBOW----:----' }],
    ['a clue count with its bytes swapped', { clues: 0x0400 }],
    ['GRBS without RTBL', { after: section('GRBS', '\x02\0\0\0\0\0\0\0\0') }],
  ])('reads %s', (_, options) => {
    const { puzzle, progress } = readPuzzle(handMade(options));
    expect(describeEntries(puzzle)).toEqual(RING_ENTRIES);
    expect([puzzle.title, puzzle.author, progress]).toEqual(['Ring', 'Me', undefined]);
  });

  it.each([{ state: 4 }, { state: 2 }, { grids: 'XXXX.XXXX----.----' }])(
    'has no solution for %j',
    (options) => {
      const { solution, locked } = readPuzzle(handMade(options)).puzzle;
      expect([solution, !!locked]).toEqual([undefined, options.state === 4]);
    },
  );

  it('reads sections in any order, and only one bit of GEXT as a circle', () => {
    const after = [
      section('RUSR', '\0\0TEA\0\0\0\0\0\0\0'),
      section('GEXT', '\x40\xc0\x80\x10\0\0\0\0\0'),
      section('RTBL', ' 4:TEN;'),
      section('LTIM', '83,1'),
      section('GRBS', '\0\0\x05\0\0\0\0\0\0'),
    ].join('');
    const { puzzle, progress } = readPuzzle(handMade({ grids: 'CATA.OBOWK-T-.----', after }));
    expect(puzzle.solution?.[2]).toBe('TEN');
    expect(cellsWhere(puzzle, 'circled')).toEqual([1, 2]);
    expect(progress).toEqual({ letters: ['K', '', 'TEA', '', '', '', '', '', ''], seconds: 83 });
  });

  it('says what is wrong with a bad file', () => {
    expect(() => readPuzzle(handMade().subarray(0, 60))).toThrow(/cut short, in its grid/);
    expect(() => readPuzzle(handMade().subarray(0, 95))).toThrow(/cut short, in its clues/);
    expect(() => readPuzzle(handMade({ clues: 5 }))).toThrow(/5 clues, but its grid has 4 entries/);
  });
});

describe('writing .puz', () => {
  const sum = (bytes: Iterable<number>, start = 0): number =>
    [...bytes].reduce((total, byte) => ((total & 1 ? total / 2 + 0x8000 : total / 2) + byte) & 0xffff, start);
  const { puzzle } = readText(`Ring\nby Me\n${RING_TEXT}`);

  it('writes every checksum as the format defines it', () => {
    const file = Buffer.from(writePuz({ puzzle, progress: { letters: [], seconds: 7 } }));
    const text = Buffer.from('Ring\0Me\0Caf\xe9 mouserTaxiHaulArcher\x92s need', 'latin1');
    const parts = [file.subarray(0x2c, 0x34), Buffer.from('CATA.OBOW'), Buffer.from('----.----'), text];
    expect(file.readUInt16LE(0)).toBe(sum(Buffer.concat(parts)));
    expect(file.readUInt16LE(0x0e)).toBe(sum(parts[0]));
    const unmasked = [...file.subarray(0x10, 0x18)].map((byte, at) => byte ^ 'ICHEATED'.charCodeAt(at));
    expect(parts.map((_, at) => unmasked[at] + 256 * unmasked[at + 4])).toEqual(
      parts.map((part) => sum(part)),
    );
    expect(file.readUInt16LE(file.indexOf('LTIM') + 6)).toBe(sum(Buffer.from('7,1')));
  });

  it('moves to version 2 only for text that Windows-1252 lacks', () => {
    const version = (clue: string) =>
      Buffer.from(writePuz({ puzzle: withClue(puzzle, clue) })).toString('latin1', 0x18, 0x1b);
    expect([version('“Café”'), version('Ω')]).toEqual(['1.3', '2.0']);
  });
});

it('passes over the clues of one-square runs, keeping any words in the notes', () => {
  const body = [
    'CATA.OBOW----.----',
    '',
    '',
    'Mouser',
    'Taxi',
    '',
    'Haul',
    'None',
    '',
    'Weapon',
    '',
    '',
    '',
  ].join('\0');
  const bytes = Buffer.from(`\0\0ACROSS&DOWN\0${'\0'.repeat(30)}\x03\x03\x08\0\x01\0\0\0${body}`, 'latin1');
  const { puzzle } = readPuzzle(bytes);
  expect(puzzle.entries.map(({ clue }) => clue)).toEqual(['Mouser', 'Weapon', 'Taxi', 'Haul']);
  expect(puzzle.notes).toBe('Across\nRow 2, column 1: None');
});
