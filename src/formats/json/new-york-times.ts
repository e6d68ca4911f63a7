import { z } from 'zod';
import type { Cell } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import { type ParsedClue, listNamed } from '../core/parsed';
import { integer, label, optional, optionalText } from '../core/fields';
import type { PuzzleFile, Reader } from '../core/format';
import { htmlToText, parseHtml } from '../core/markup';
import { plainText } from '../core/rich-text';
import { checkJson } from '../core/source';

const CELL_TYPE = { block: 0, circled: 2, shaded: 3, invisible: 4 };

const cell = z.object({
  type: optional(integer),
  answer: optionalText,
  moreAnswers: optional(z.object({ valid: z.array(label) })),
  label: optionalText,
  clues: z.unknown().optional(),
});

const board = z.object({
  dimensions: z.object({ width: integer, height: integer }),
  cells: z.array(cell),
  clueLists: optional(z.array(z.object({ name: z.string(), clues: z.array(integer) }))),
  clues: z.array(
    z.object({
      label: label.default(''),
      direction: optionalText,
      cells: optional(z.array(integer)),
      text: z.array(z.object({ plain: optionalText, formatted: optionalText })),
    }),
  ),
});

const schema = z.object({
  title: optionalText,
  publicationDate: optionalText,
  constructors: optional(z.array(z.string())),
  copyright: optionalText,
  notes: optional(z.array(z.object({ text: optionalText }))),
  body: z.tuple([board], z.unknown()),
});

function readCell({ type, answer, label: number, clues }: z.infer<typeof cell>): Cell {
  if (type === CELL_TYPE.invisible && !answer) return { kind: 'void' };
  if (type === CELL_TYPE.block || (type ?? answer ?? clues) === undefined) return { kind: 'block' };
  return {
    kind: 'open',
    label: number,
    circled: type === CELL_TYPE.circled,
    shaded: type === CELL_TYPE.shaded,
  };
}

function readClues({ clues, clueLists = [] }: z.infer<typeof board>): ParsedClue[] {
  const headings = new Map(clueLists.flatMap((list) => list.clues.map((index) => [index, list.name])));
  return clues.map(({ label: number, direction, cells, text: [text] }, index) => ({
    label: number,
    list: listNamed(headings.get(index) ?? direction ?? ''),
    cells,
    ...(text?.formatted ? parseHtml(text.formatted) : plainText(text?.plain ?? '')),
  }));
}

function readNewYorkTimes(json: unknown): PuzzleFile {
  const file = checkJson(schema, json, 'New York Times');
  const [{ dimensions, cells }] = file.body;
  return assemble({
    title: file.title || ['New York Times', file.publicationDate].filter(Boolean).join(', '),
    author: file.constructors?.join(', '),
    copyright: file.copyright,
    notes: file.notes?.map((note) => htmlToText(note.text)).join('\n\n'),
    grid: { rows: dimensions.height, cols: dimensions.width, cells: cells.map(readCell) },
    clues: readClues(file.body[0]),
    solution: cells.map(({ answer }) => answer ?? ''),
    // A rebus square takes its first letter anyway.
    alternatives: cells.map(({ answer, moreAnswers }) =>
      moreAnswers?.valid.filter((text) => text !== answer?.[0]),
    ),
  });
}

export const newYorkTimesReader: Reader = {
  recognises: ({ json }) => Array.isArray(json?.body),
  read: ({ json }) => readNewYorkTimes(json),
};
