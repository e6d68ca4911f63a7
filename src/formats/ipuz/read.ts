import { InputError } from '../../common/errors';
import { findSlots } from '../../puzzle/numbering';
import { type CellId, type Grid, isOpen, isDirection } from '../../puzzle/puzzle';
import { parseEnumeration } from '../../text/enumeration';
import { assemble } from '../core/assemble';
import { cellAt } from '../core/cells';
import { ARROWWORD, type ParsedClue, listNamed, quote } from '../core/parsed';
import type { PuzzleFile, Reader } from '../core/format';
import { checkGridSize } from '../core/limits';
import { htmlToText, parseHtml } from '../core/markup';
import { checkJson } from '../core/source';
import { anyHeading } from '../text/headings';
import { readGrid, readLetters } from './grid';
import { EXTENSION, type Ipuz, type IpuzClue, ipuzSchema } from './schema';

const CODEWORD = 'This is a codeword, not a crossword.';

function checkKind(kinds: string[]): void {
  if (kinds.some((kind) => /\/code(d|word)\b/i.test(kind))) throw new InputError(CODEWORD);
  const names = kinds.flatMap((kind) => /ipuz\.org\/([\w/]+)/i.exec(kind)?.[1].toLowerCase() ?? []);
  if (names.some((name) => name.endsWith('arrowword'))) throw new InputError(ARROWWORD);
  // The last three are the kinds that libipuz adds.
  if (names.length === 0 || names.some((name) => /^(?:crossword|cryptic|barred|filippine)/.test(name)))
    return;
  if (names.includes('acrostic')) throw new InputError('This is an acrostic, not a crossword.');
  throw new InputError(`This ipuz file holds a puzzle of the kind ${quote(names[0])}, not a crossword.`);
}

/** A list is named "Direction", or "Direction:Heading to show". */
function listOf(key: string): string {
  const [direction, ...heading] = key.split(':');
  const list = anyHeading(direction) ?? listNamed(direction);
  return isDirection(list) || heading.length === 0 ? list : listNamed(htmlToText(heading.join(':')));
}

type Placer = (pair: [number, number]) => CellId;

/** Programs count coordinates from 0 or 1, and some put the row first: take the way that suits the grid best. */
function findPlacer(ipuz: Ipuz, grid: Grid): Placer {
  const clues = Object.values(ipuz.clues ?? {}).flat();
  const misfits = (place: Placer): number =>
    clues.filter(({ number, cells = [] }) => {
      const squares = cells.map((pair) => grid.cells[place(pair)]);
      return !squares.every(isOpen) || squares[0]?.label !== number;
    }).length;
  const hasZero = clues.some(({ cells = [] }) => cells.some((pair) => pair.includes(0)));
  const origins = hasZero ? [0] : [1, 0];
  const placers = [
    ...origins.map(
      (origin): Placer =>
        ([x, y]) =>
          cellAt(grid, y - origin, x - origin),
    ),
    ...origins.map(
      (origin): Placer =>
        ([y, x]) =>
          cellAt(grid, y - origin, x - origin),
    ),
  ];
  return placers.reduce((best, place) => (misfits(place) < misfits(best) ? place : best));
}

function readClues(ipuz: Ipuz, grid: Grid, keys: string[]): ParsedClue[] {
  const place = findPlacer(ipuz, grid);
  const slots = findSlots(grid);
  const readClue = (list: string, clue: IpuzClue): ParsedClue => ({
    list,
    label: clue.number ?? clue.numbers?.join(',') ?? clue.label ?? '',
    ...parseHtml(clue.clue ?? ''),
    enumeration: ipuz.showenumerations === false ? undefined : parseEnumeration(clue.enumeration ?? ''),
    cells: clue.cells?.length ? clue.cells.map(place) : undefined,
    answers: clue.answer ? [clue.answer] : undefined,
    continued: clue.continued?.map(({ direction, number = '' }) => {
      return { label: number, list: direction && listOf(direction) };
    }),
    translations: clue[EXTENSION]?.translations,
  });
  return keys.flatMap((key) => {
    const list = listOf(key);
    const clues = (ipuz.clues?.[key] ?? []).map((clue) => readClue(list, clue));
    const own = slots.filter((slot) => slot.list === list);
    const inOrder = clues.length === own.length && clues.every(({ label, cells }) => !label && !cells);
    return inOrder ? clues.map((clue, at) => ({ ...clue, ...own[at] })) : clues;
  });
}

function readIpuz(json: Record<string, unknown>): PuzzleFile {
  const kinds = [json.kind].flat().filter((kind) => typeof kind === 'string');
  checkKind(kinds);
  const ipuz = checkJson(ipuzSchema, json, 'ipuz');
  checkGridSize(ipuz.dimensions.height, ipuz.dimensions.width);
  const grid = readGrid(ipuz);
  const keys = Object.keys(ipuz.clues ?? {});
  const labels = grid.cells.filter(isOpen).map((cell) => cell.label);
  const hasClues = Object.values(ipuz.clues ?? {}).flat().length > 0;
  if (!hasClues && labels.every(Boolean) && new Set(labels).size < labels.length)
    throw new InputError(CODEWORD);
  const fakeKeys = keys.filter((key) => ipuz.fakeclues || ipuz.fakecluegroups?.includes(key));
  const realKeys = keys.filter((key) => !fakeKeys.includes(key));
  const extras = ipuz[EXTENSION];
  const options = readLetters(ipuz, grid, 'solution');
  return assemble({
    title: htmlToText(ipuz.title),
    author: htmlToText(ipuz.author),
    copyright: htmlToText(ipuz.copyright),
    notes: [...new Set([ipuz.intro, ipuz.notes])].map(htmlToText).join('\n\n'),
    grid,
    clues: readClues(ipuz, grid, realKeys),
    looseClues: readClues(ipuz, grid, fakeKeys),
    solution: options.map(([text]) => text),
    alternatives: options,
    letters: readLetters(ipuz, grid, 'saved').map(([text]) => text),
    seconds: extras?.seconds,
    style: kinds.some((kind) => /cryptic/i.test(kind)) ? 'cryptic' : extras?.style,
    language: extras?.language,
  });
}

export const ipuzReader: Reader = {
  recognises: ({ json }) => !!json && (/ipuz/i.test(String(json.version)) || Array.isArray(json.puzzle)),
  read: ({ json = {} }) => readIpuz(json),
};
