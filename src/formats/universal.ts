// Universal Uclick's two feeds, which hold the same fields as XML and as JSON.
import { z } from 'zod';
import { decodeBytes } from '../common/decode';
import { InputError } from '../common/errors';
import { type Cell, DIRECTIONS } from '../puzzle/puzzle';
import { assemble } from './core/assemble';
import { integer, optionalText } from './core/fields';
import type { PuzzleFile, Reader } from './core/format';
import { checkGridSize } from './core/limits';
import { htmlToText, parseHtml } from './core/markup';
import { type ParsedClue, quote } from './core/parsed';
import { checkJson } from './core/source';
import { filledLines } from './core/text-grid';
import { child, children, hasRoot, parseTree } from './core/xml-tree';

const FORMAT = 'Universal';
const BLOCK = '-';

const fields = z.object({
  Title: optionalText,
  Author: optionalText,
  Copyright: optionalText,
  Width: integer,
  Height: integer,
  AllAnswer: z.string(),
});
const clueFields = z.object({ AcrossClue: z.string(), DownClue: z.string() });

/** Text is percent-encoded here and there, beside percent signs that stand for themselves. */
const decodePercents = (text = ''): string =>
  text.replace(/(?:%[\dA-F]{2})+/g, (codes) =>
    decodeBytes(Uint8Array.from(codes.slice(1).split('%'), (code) => parseInt(code, 16))),
  );

function makeClue(list: string, number: string, text: string): ParsedClue {
  if (!/^\d+$/.test(number)) throw new InputError(`The clue ${quote(text)} has no number.`);
  return { list, label: String(Number(number)), ...parseHtml(decodePercents(text)) };
}

function readUniversal(values: unknown, clues: ParsedClue[]): PuzzleFile {
  const file = checkJson(fields, values, FORMAT);
  checkGridSize(file.Height, file.Width);
  const solution = [...file.AllAnswer.replace(/\s/g, '')];
  const cells = solution.map((mark): Cell => ({ kind: mark === BLOCK ? 'block' : 'open' }));
  return assemble({
    title: htmlToText(decodePercents(file.Title)),
    author: htmlToText(decodePercents(file.Author)).replace(/^by /i, ''),
    copyright: htmlToText(decodePercents(file.Copyright)),
    grid: { rows: file.Height, cols: file.Width, cells },
    clues,
    solution,
  });
}

export const universalXmlReader: Reader = {
  recognises: ({ text }) => hasRoot(text, 'crossword') && /<AllAnswer\b/i.test(text),
  read({ text }) {
    const root = parseTree(text);
    const values = Object.keys(fields.shape).map((key) => [
      key,
      child(root, key.toLowerCase())?.attributes.v,
    ]);
    const clues = DIRECTIONS.flatMap((list) =>
      children(child(root, list)).map(({ attributes: { cn = '', c = '', a } }) => ({
        ...makeClue(list, cn, c),
        answers: a ? [a] : undefined,
      })),
    );
    return readUniversal(Object.fromEntries(values), clues);
  },
};

/** Lines such as "01|Clue", and perhaps a last one that says "end". */
const readList = (list: string, text: string): ParsedClue[] =>
  filledLines(text.split('\n'))
    .filter((line) => line !== 'end')
    .map((line) => makeClue(list, line.split('|', 1)[0], line.slice(line.indexOf('|') + 1)));

export const universalJsonReader: Reader = {
  recognises: ({ json }) => !!json && 'AllAnswer' in json,
  read({ json }) {
    const { AcrossClue, DownClue } = checkJson(clueFields, json, FORMAT);
    return readUniversal(json, [...readList('across', AcrossClue), ...readList('down', DownClue)]);
  },
};
