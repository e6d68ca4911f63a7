import { InputError } from '../../common/errors';
import type { Cell, Grid } from '../../puzzle/puzzle';
import { addBar, isShade, SIDES } from '../core/cells';
import type { Ipuz, IpuzAnswer, IpuzSquare, IpuzStyle } from './schema';

const isBlock = (ipuz: Ipuz, value: unknown): boolean => String(value) === (ipuz.block ?? '#');
const isEmpty = (ipuz: Ipuz, value: unknown): boolean => String(value) === (ipuz.empty ?? '0');

/** The squares of one of the file's grids in reading order. Short rows are allowed; long ones are not. */
function flatten<Value>({ dimensions }: Ipuz, rows: Value[][], field: string): (Value | undefined)[] {
  const { width, height } = dimensions;
  if (rows.length > height || rows.some((row) => row.length > width)) {
    throw new InputError(`The “${field}” grid is larger than the ${width}×${height} that the file states.`);
  }
  return Array.from({ length: width * height }, (_, id) => rows[Math.floor(id / width)]?.[id % width]);
}

function styleOf(ipuz: Ipuz, square: IpuzSquare | undefined): Partial<IpuzStyle> {
  const style = typeof square === 'object' ? square?.style : undefined;
  return (typeof style === 'string' ? ipuz.styles?.[style] : style) ?? {};
}

function readCell(ipuz: Ipuz, square: IpuzSquare | undefined, answer: IpuzAnswer | undefined): Cell {
  if (square === null || square === undefined) return { kind: 'void' };
  const { cell, value } = typeof square === 'object' ? square : { cell: square, value: undefined };
  if (cell === null) return { kind: 'void' };
  // A diagramless may show its blocks in the solution alone.
  if (isBlock(ipuz, cell) || isBlock(ipuz, answer)) return { kind: 'block' };
  const { shapebg, highlight, color } = styleOf(ipuz, square);
  const unnumbered = cell === undefined || cell === 0 || isEmpty(ipuz, cell);
  return {
    kind: 'open',
    label: unnumbered ? undefined : String(cell),
    circled: !!shapebg,
    shaded: highlight || isShade(color),
    given: value,
  };
}

export function readGrid(ipuz: Ipuz): Grid {
  const squares = flatten(ipuz, ipuz.puzzle, 'puzzle');
  const answers = flatten(ipuz, ipuz.solution ?? [], 'solution');
  const cells = squares.map((square, id) => readCell(ipuz, square, answers[id]));
  // Numbers on squares that prove to be blocks are those of a blank sheet, not of the puzzle.
  const isMisnumbered = squares.some(
    (square, id) => cells[id].kind === 'block' && readCell(ipuz, square, null).label,
  );
  if (isMisnumbered) for (const cell of cells) delete cell.label;
  const grid = { rows: ipuz.dimensions.height, cols: ipuz.dimensions.width, cells };
  const numbers = new Set(cells.map(({ label }) => label));
  squares.forEach((square, id) => {
    const { barred = '', mark = {} } = styleOf(ipuz, square);
    for (const side of SIDES) if (barred.toLowerCase().includes(side[0])) addBar(grid, id, side);
    // A mark that repeats a clue's number would draw that clue to its square.
    cells[id].label ||= Object.values(mark).find((text) => text && !numbers.has(text));
  });
  return grid;
}

function answerTexts(ipuz: Ipuz, answer: IpuzAnswer | undefined, cell: Cell): string[] {
  if (answer === null || answer === undefined) return [];
  if (Array.isArray(answer)) return answer.map(String);
  if (typeof answer === 'object')
    return [answer.value ?? [], answer.Across ?? [], answer.Down ?? []].flat().map(String);
  // Crossword Compiler repeats the clue numbers where a square has no letter yet.
  const isLabel = typeof answer === 'number' && String(answer) === cell.label;
  return isLabel || isEmpty(ipuz, answer) || isBlock(ipuz, answer) ? [] : [String(answer)];
}

/** By square: its text, and then any others that are right too. */
export function readLetters(ipuz: Ipuz, grid: Grid, field: 'solution' | 'saved'): string[][] {
  return flatten(ipuz, ipuz[field] ?? [], field).map((answer, id) =>
    answerTexts(ipuz, answer, grid.cells[id]),
  );
}
