import { windows1252toString as decodeWindows1252 } from '@exodus/bytes/single-byte.js';
import { InputError } from '../../common/errors';
import { decodeBytes } from '../../common/decode';
import type { Slot } from '../../puzzle/numbering';
import type { Cell, CellId, Grid } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import { positionOf } from '../core/cells';
import type { PuzzleFile, Reader } from '../core/format';
import { checkGridSize } from '../core/limits';
import { plainText } from '../core/rich-text';
import {
  BLOCK,
  CIRCLED,
  DIAGRAMLESS_BLOCK,
  EMPTY,
  HEADER,
  MAGIC,
  runsInFileOrder,
  SECTION_HEADER_BYTES,
  slotsInFileOrder,
  SOLUTION_ABSENT,
  SOLUTION_SCRAMBLED,
} from './layout';

/** How far into a file its header is looked for. Some sites put a few bytes in front. */
const MAX_PREAMBLE = 4096;
const NO_BYTES = new Uint8Array();

type Decode = (bytes: Uint8Array) => string;
type Sections = Map<string, Uint8Array>;

const findMagic = (bytes: Uint8Array): number =>
  decodeWindows1252(bytes.subarray(0, MAX_PREAMBLE)).indexOf(`${MAGIC}\0`, HEADER.magic);

const uint16 = (bytes: Uint8Array, at: number): number => bytes[at] | (bytes[at + 1] << 8);

/** Up to `count` zero-terminated strings, and the bytes after them. */
function takeStrings(bytes: Uint8Array, count: number, decode: Decode): [string[], Uint8Array] {
  const strings: string[] = [];
  let at = 0;
  while (strings.length < count) {
    const end = bytes.indexOf(0, at);
    if (end < 0) break;
    strings.push(decode(bytes.subarray(at, end)));
    at = end + 1;
  }
  return [strings, bytes.subarray(at)];
}

function readSections(bytes: Uint8Array): Sections {
  const sections: Sections = new Map();
  for (let at = 0; at + SECTION_HEADER_BYTES <= bytes.length;) {
    const name = String.fromCharCode(...bytes.subarray(at, at + 4));
    if (!/^[A-Z]{4}$/.test(name)) break;
    const start = at + SECTION_HEADER_BYTES;
    const end = start + uint16(bytes, at + 4);
    if (end > bytes.length) throw new InputError(`The .puz file is cut short, in its ${name} section.`);
    sections.set(name, bytes.subarray(start, end));
    at = end + 1;
  }
  return sections;
}

/** The solution's rebus text by cell. GRBS holds one more than each key of the table in RTBL. */
function readRebuses(sections: Sections, decode: Decode): (string | undefined)[] {
  const rows = decode(sections.get('RTBL') ?? NO_BYTES).matchAll(/(\d{1,3}):([^;]*)/g);
  const table = new Map(Array.from(rows, ([, key, text]) => [Number(key) + 1, text]));
  return Array.from(sections.get('GRBS') ?? NO_BYTES, (key) => table.get(key));
}

const withRebuses = (marks: string[], rebuses: (string | undefined)[]): string[] =>
  marks.map((mark, id) => rebuses[id] || (mark === EMPTY ? '' : mark));

/** Some programs write the clue count with its bytes the wrong way round. */
function findCluedRuns(file: Uint8Array, grid: Grid): Slot[] {
  const stated = uint16(file, HEADER.clueCount);
  const swapped = (file[HEADER.clueCount] << 8) | file[HEADER.clueCount + 1];
  const slots = slotsInFileOrder(grid);
  const runs = [slots, runsInFileOrder(grid)].find(({ length }) => length === stated || length === swapped);
  if (runs) return runs;
  throw new InputError(`The .puz file has ${stated} clues, but its grid has ${slots.length} entries.`);
}

function placeName(grid: Grid, id: CellId): string {
  const { row, col } = positionOf(grid, id);
  return `Row ${row + 1}, column ${col + 1}:`;
}

function readPuz(bytes: Uint8Array): PuzzleFile {
  const file = bytes.subarray(findMagic(bytes) - HEADER.magic);
  if (file.length < HEADER.end) throw new InputError('The .puz file is cut short, in its header.');
  const [rows, cols] = [file[HEADER.rows], file[HEADER.cols]];
  checkGridSize(rows, cols);
  const area = rows * cols;
  const body = file.subarray(HEADER.end);
  if (body.length < 2 * area) throw new InputError('The .puz file is cut short, in its grid.');
  const answers = [...decodeWindows1252(body.subarray(0, area))];
  const typed = [...decodeWindows1252(body.subarray(area, 2 * area))];
  const cells = answers.map((mark): Cell => ({
    kind: [BLOCK, DIAGRAMLESS_BLOCK].includes(mark) ? 'block' : 'open',
  }));
  const grid: Grid = { rows, cols, cells };
  const slots = findCluedRuns(file, grid);

  // Version 2 is UTF-8 and earlier ones Windows-1252, but writers mix them up, so each string is judged.
  const decode = decodeBytes;
  const [[title, author, copyright], afterCredits] = takeStrings(body.subarray(2 * area), 3, decode);
  const [clues, afterClues] = takeStrings(afterCredits, slots.length, decode);
  if (clues.length < slots.length) throw new InputError('The .puz file is cut short, in its clues.');
  const [[notes], afterNotes] = takeStrings(afterClues, 1, decode);
  const sections = readSections(afterNotes);
  cells.forEach((cell, id) => (cell.circled = ((sections.get('GEXT')?.[id] ?? 0) & CIRCLED) !== 0));

  const [typedRebuses] = takeStrings(sections.get('RUSR') ?? NO_BYTES, area, decode);
  const hidden = uint16(file, HEADER.solutionState) & (SOLUTION_ABSENT | SOLUTION_SCRAMBLED);
  // In a diagramless, the blocks that a player has drawn stand among the letters.
  const letters = typed.map((mark) => (mark === BLOCK || mark === DIAGRAMLESS_BLOCK ? EMPTY : mark));
  const found = slots.map((slot, at) => ({ ...slot, ...plainText(clues[at]) }));
  return assemble({
    title,
    author,
    copyright,
    notes,
    grid,
    clues: found.filter(({ label }) => label),
    looseClues: found
      .filter(({ label, clue }) => !label && clue)
      .map((clue) => ({ ...clue, label: placeName(grid, clue.cells[0]) })),
    solution: hidden ? undefined : withRebuses(answers, readRebuses(sections, decode)),
    locked: (hidden & SOLUTION_SCRAMBLED) !== 0,
    letters: withRebuses(letters, typedRebuses),
    seconds: parseInt(decode(sections.get('LTIM') ?? NO_BYTES), 10),
  });
}

export const puzReader: Reader = {
  recognises: ({ bytes }) => findMagic(bytes) >= 0,
  read: ({ bytes }) => readPuz(bytes),
};
