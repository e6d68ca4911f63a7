import { z } from 'zod';
import { InputError } from '../../common/errors';
import type { CellId, Grid } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import { addBar, cellAt, filledCells, isShade, SIDES } from '../core/cells';
import { integer, label, optional, optionalText } from '../core/fields';
import type { PuzzleFile, Reader } from '../core/format';
import { checkGridSize } from '../core/limits';
import { htmlToText, parseHtml } from '../core/markup';
import { type ParsedClue, quote } from '../core/parsed';
import { checkJson } from '../core/source';

const BLOCK = '\0';
const OTHER_GAMES = /code ?word|sudoku|word ?search|jigsaw|quiz/i;

const flag = optional(z.boolean());
const place = z.object({ x: integer, y: integer });

const word = place.extend({
  acrossNotDown: flag,
  clueNum: label,
  word: optionalText,
  clue: z.object({ clue: optionalText }).optional(),
  nBoxes: optional(integer),
  wordLens: optional(z.array(integer)),
  boxesForWord: optional(z.array(place)),
});

/** Every grid in it is a list of columns. */
const schema = z.object({
  title: optionalText,
  author: optionalText,
  copyright: optionalText,
  description: optionalText,
  w: integer,
  h: integer,
  box: z.array(z.array(label.nullable())),
  preRevealIdxs: optional(z.array(z.array(flag))),
  boxToPlacedWordsIdxs: optional(z.array(z.array(z.unknown()))),
  backgroundShapeBoxes: optional(z.array(z.array(integer))),
  cellInfos: optional(
    z.array(
      place.extend({
        isCircled: flag,
        isVoid: flag,
        bgColor: optionalText,
        fgColor: optionalText,
        topWall: flag,
        rightWall: flag,
        bottomWall: flag,
        leftWall: flag,
      }),
    ),
  ),
  wordLengthsEnabled: flag,
  placedWords: z.array(word),
});

type AmuseFile = z.infer<typeof schema>;
type Word = z.infer<typeof word>;

function readSquares(file: AmuseFile): { grid: Grid; solution: string[] } {
  const { w: cols, h: rows, box } = file;
  checkGridSize(rows, cols);
  if (box.length !== cols || box.some((column) => column.length !== rows)) {
    throw new InputError(`The “box” grid is not the ${cols}×${rows} that the file states.`);
  }
  const grid = { rows, cols, cells: filledCells(rows * cols, 'block') };
  const solution = grid.cells.map((cell, id) => {
    const [x, y] = [id % cols, Math.floor(id / cols)];
    const text = box[x][y] ?? BLOCK;
    const isGiven = file.preRevealIdxs?.[x]?.[y];
    // A letter in no word, or in its square's own colour, hides in a block until the puzzle is solved.
    const isHidden = file.boxToPlacedWordsIdxs?.[x]?.[y] === null && !isGiven;
    if (text !== BLOCK && !isHidden) cell.kind = 'open';
    if (isGiven) cell.given = text;
    return text;
  });
  for (const info of file.cellInfos ?? []) {
    const id = cellAt(grid, info.y, info.x);
    if (id < 0) continue;
    if (info.bgColor && info.bgColor === info.fgColor) grid.cells[id].kind = 'block';
    if (info.isVoid) grid.cells[id].kind = 'void';
    Object.assign(grid.cells[id], { circled: info.isCircled, shaded: isShade(info.bgColor) });
    for (const side of SIDES) if (info[`${side}Wall`]) addBar(grid, id, side);
  }
  for (const [x, y] of file.backgroundShapeBoxes ?? []) {
    const cell = grid.cells[cellAt(grid, y, x)];
    if (cell) cell.circled = true;
  }
  return { grid, solution };
}

/** A straight answer is found by its number, since the lengths that files state are not always true. */
const bentPath = (grid: Grid, { boxesForWord }: Word): CellId[] | undefined =>
  boxesForWord?.length ? boxesForWord.map(({ x, y }) => cellAt(grid, y, x)) : undefined;

function readAmuseLabs(json: Record<string, unknown>): PuzzleFile {
  const game = String(json.puzzleType).replaceAll('_', ' ').toLowerCase();
  if (OTHER_GAMES.test(game)) {
    throw new InputError(`This Amuse Labs file holds a puzzle of the kind ${quote(game)}, not a crossword.`);
  }
  const file = checkJson(schema, json, 'Amuse Labs');
  const { grid, solution } = readSquares(file);
  const words = file.placedWords.filter(({ clueNum }) => clueNum !== '0');
  for (const { x, y, clueNum } of words) {
    const start = grid.cells[cellAt(grid, y, x)];
    if (start) start.label = clueNum;
  }
  const readClue = (placed: Word): ParsedClue => ({
    label: placed.clueNum,
    list: placed.acrossNotDown ? 'across' : 'down',
    ...parseHtml(placed.clue?.clue ?? ''),
    cells: bentPath(grid, placed),
    answers: placed.word ? [placed.word] : undefined,
    enumeration: file.wordLengthsEnabled ? placed.wordLens?.join() || placed.nBoxes?.toString() : undefined,
  });
  return assemble({
    title: htmlToText(file.title),
    author: htmlToText(file.author),
    copyright: htmlToText(file.copyright),
    notes: htmlToText(file.description),
    grid,
    clues: words.map(readClue),
    solution,
  });
}

export const amuseLabsReader: Reader = {
  recognises: ({ json }) => Array.isArray(json?.box) && ('placedWords' in json || 'puzzleType' in json),
  read: ({ json = {} }) => readAmuseLabs(json),
};
