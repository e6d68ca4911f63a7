import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { encodeText } from '../../common/text';
import { ClueFiles } from './files';

function read(name: string, content: string | Uint8Array, chunkSize = 1000) {
  const bytes = typeof content === 'string' ? encodeText(content) : content;
  const result = { rows: [] as string[], skipped: [] as string[], failures: [] as string[] };
  const push = new ClueFiles({
    row: ({ answer, clue }) => result.rows.push(`${answer}=${clue}`),
    skip: (reason, place) => result.skipped.push(`${reason} at ${place()}`),
    failure: (file, message) => result.failures.push(`${file}: ${message}`),
  }).open(name);
  for (let at = 0; at < bytes.length; at += chunkSize)
    push(bytes.subarray(at, at + chunkSize), at + chunkSize >= bytes.length);
  return result;
}

const XD = 'pubid\tyear\tanswer\tclue\nab\t2020\tOWL\t"Who?" asker\nab\t2021\tMOCHA\tCafé order, maybe\n';
const CSV = 'Clue,Answer\n"""Who?"" asker",owl\n"Café order, maybe",Mocha\n';
const ROWS = ['OWL="Who?" asker', 'MOCHA=Café order, maybe'];

describe('clue lists', () => {
  it.each<[string, string, string | Uint8Array]>([
    ['the xd corpus, whose quotation marks are text', 'clues.tsv', XD],
    ['a spreadsheet’s CSV', 'list.csv', CSV],
    ['a spreadsheet’s TSV', 'list.txt', 'clue\tanswer\n"""Who?"" asker"\tOWL\nCafé order, maybe\tMOCHA'],
    ['semicolons under a title', 'a.csv', 'My clues\n\nword;clue\nOWL;"Who?" asker\nMOCHA;Café order, maybe'],
    ['a bare comma in a last clue', 'a.csv', 'answer,clue\nOWL,"Who?" asker\nMOCHA,Café order, maybe'],
    ['a field over two lines', 'a.csv', CSV.replace('Café ', 'Café\n')],
    ['no header', 'a.tsv', 'OWL\t"Who?" asker\nMOCHA\tCafé order, maybe\n'],
    ['a byte order mark and CRLF', 'a.csv', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
    ['UTF-16', 'a.csv', Buffer.from(`\uFEFF${CSV}`, 'utf16le')],
    ['Windows-1252', 'a.csv', Buffer.from(CSV, 'latin1')],
    ['gzip', 'clues.tsv.gz', gzipSync(encodeText(XD))],
    ['a zip', 'xd.zip', zipSync({ xd: { 'clues.tsv': encodeText(XD), '.DS_Store': encodeText('x') } })],
  ])('reads %s', (_, name, content) => {
    expect(read(name, content)).toEqual({ rows: ROWS, skipped: [], failures: [] });
  });

  it('skips bad rows, each with its reason and line, and keeps their neighbours', () => {
    const lines = [
      'clue,answer',
      'Short',
      'Droid,R2D2',
      ',OWL',
      'Bird,',
      '"Open quote,EMU',
      'See 4-Down,ELK',
      'Pet,CAT',
    ];
    expect(read('a.csv', lines.join('\n'))).toEqual({
      rows: ['EMU="Open quote', 'CAT=Pet'],
      skipped: [
        'columns at a.csv, line 2',
        'symbols at a.csv, line 3',
        'noClue at a.csv, line 4',
        'noAnswer at a.csv, line 5',
        'crossReference at a.csv, line 7',
      ],
      failures: [],
    });
  });

  it('takes the clues of puzzles in an archive, and names the file that is not one', () => {
    const puzzle = readFileSync('public/samples/mini.ipuz');
    const { rows, failures } = read(
      'all.zip',
      zipSync({ 'a.ipuz': puzzle, 'notes.txt': encodeText('Hello') }),
    );
    expect(rows).toHaveLength(10);
    expect(rows[0]).toMatch(/^VEAL=./);
    expect(failures).toEqual([expect.stringMatching(/^notes\.txt: /)]);
  });

  it.each<[string, string | Uint8Array, RegExp]>([
    ['a.csv', 'name,price\ntea,3\n', /no header that names/],
    ['a.zip', zipSync({ 'a.tsv': encodeText(XD) }).subarray(0, 60), /cut short/],
    ['a.tsv.gz', gzipSync(encodeText(XD)).subarray(0, 40), /cut short/],
    ['a.tsv', `clue\tanswer\n${'x'.repeat(1_100_000)}`, /line of more than/],
  ])('says why it cannot read %s', (name, content, message) => {
    expect(read(name, content, 50_000).failures).toEqual([expect.stringMatching(message)]);
  });

  it('reads what a CSV writer wrote, wherever the chunks are cut', () => {
    const row = fc.record({
      clue: fc.stringMatching(/^[aé€",;]{1,8}x$/),
      answer: fc.stringMatching(/^[A-Z]{2,9}$/),
    });
    const lists = fc.array(row, { minLength: 1 });
    const property = fc.property(lists, fc.integer({ min: 500, max: 9000 }), (list, chunkSize) => {
      const rows = Array.from({ length: 4000 }, (_, at) => list[at % list.length]);
      const expected = rows.map(({ clue, answer }) => `${answer}=${clue}`);
      expect(read('a.csv', Papa.unparse(rows), chunkSize).rows.join('\n')).toBe(expected.join('\n'));
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});
