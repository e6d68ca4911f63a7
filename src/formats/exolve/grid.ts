import { InputError } from '../../common/errors';
import { findSlots, type Slot } from '../../puzzle/numbering';
import type { Cell, CellId, Grid } from '../../puzzle/puzzle';
import { cellAt, positionOf } from '../core/cells';
import { checkClueLength } from '../core/limits';
import { readTextGrid } from '../core/text-grid';
import { type Section, sectionsNamed, valueOf } from './sections';

/** One character, or several where squares are parted by spaces; then its decorators. "&" escapes. */
const SINGLE = /(?:&\S|\S)[\s|_+@!~*]*/gu;
const SEVERAL = /(?:\.|(?:&\S|[^\s|_+@!~*.])+)[\s|_+@!~*]*/gu;
/** The number of a drawing in a square, or of its shape. */
const ORNAMENT = /\{[\d,]+\}|\[\d+\]/g;
const PARTS = /^((?:&\S|[^\s|_+@!~*])*)(.*)/u;

/** "c3r1" and "r1c3" are the square that a chess player calls "c1". Rows count from the bottom. */
export function parsePlace(grid: Grid, place: string): CellId | undefined {
  const chess = /^([a-z])(\d+)$/.exec(place);
  const row = chess?.[2] ?? /r(\d+)/.exec(place)?.[1];
  const col = chess ? parseInt(chess[1], 36) - 9 : /c(\d+)/.exec(place)?.[1];
  return row && col ? cellAt(grid, grid.rows - Number(row), Number(col) - 1) : undefined;
}

export function makePlace(grid: Grid, id: CellId): string {
  const { row, col } = positionOf(grid, id);
  return `r${grid.rows - row}c${col + 1}`;
}

/** Standard numbering, but for the squares that "~" passes over, and reversals such as "a5-e5". */
function addNumbers(grid: Grid, skips: boolean[], reversals: string[]): Slot[] {
  const reversed = new Set(
    reversals.map((ends) =>
      ends
        .split('-')
        .map((end) => parsePlace(grid, end))
        .join(),
    ),
  );
  const slots = findSlots(grid).map((slot) =>
    reversed.delete(`${slot.cells[0]},${slot.cells.at(-1)}`)
      ? { ...slot, cells: slot.cells.toReversed() }
      : slot,
  );
  if (reversed.size > 0) throw new InputError('A reversal does not name the two ends of an entry.');
  const starts = new Set(slots.map(({ cells }) => cells[0]));
  let number = 0;
  grid.cells.forEach((cell, id) => {
    if (starts.has(id) && !skips[id]) cell.label = String(++number);
  });
  return slots.map((slot) => ({ ...slot, label: grid.cells[slot.cells[0]].label ?? '' }));
}

/** A colour is given to squares, or to whole entries such as "12a". */
function addShading(grid: Grid, lights: Slot[], targets: string[]): void {
  const entries = new Map(lights.map(({ label, list, cells }) => [label + list[0], cells]));
  for (const target of targets) {
    const name = target.replace(/^([AD])(\d+)$/, '$2$1').toLowerCase();
    for (const id of entries.get(name) ?? [parsePlace(grid, target) ?? -1]) {
      if (grid.cells[id]) grid.cells[id].shaded = true;
    }
  }
}

export function readGrid(sections: Section[]): { grid: Grid; lights: Slot[]; solution: string[] } {
  const options = valueOf(sections, 'option');
  const codesPerLetter = Number(valueOf(sections, 'language').split(/\s+/)[2]);
  const square = options.includes('rebus-cells') || codesPerLetter > 1 ? SEVERAL : SINGLE;
  const lines = sectionsNamed(sections, 'grid').flatMap((section) => section.lines);
  lines.forEach(checkClueLength);
  const { rows, cols, marks } = readTextGrid(lines, (line) => line.replace(ORNAMENT, '').match(square) ?? []);
  const [width, height] = [valueOf(sections, 'width'), valueOf(sections, 'height')].map((size) =>
    parseInt(size, 10),
  );
  if ((width && width !== cols) || (height && height !== rows)) {
    throw new InputError(`The grid is ${cols}×${rows}, not the ${width}×${height} that the file states.`);
  }
  const squares = marks
    .map((mark) => PARTS.exec(mark) ?? [])
    .map(([, text = '', decorators = '']) => ({ text, decorators }));
  const hasSolution = squares.some(
    ({ text, decorators }) => !/^[0.]$/.test(text) && !decorators.includes('!'),
  );
  if (!hasSolution && squares.some(({ decorators }) => decorators.includes('*'))) {
    throw new InputError(
      'This is a diagramless without a solution, so the file does not say where its blocks are.',
    );
  }
  const zeroIsLetter = hasSolution && /allow-digits|allow-chars:\S*0/.test(options);
  const solution = squares.map(({ text }) =>
    text === '?' || (text === '0' && !zeroIsLetter) ? '' : text.replace(/&(.)/gu, '$1'),
  );
  const cells = squares.map(({ text, decorators }, id): Cell => ({
    kind: text === '.' ? 'block' : 'open',
    barRight: /[|+]/.test(decorators),
    barBelow: /[_+]/.test(decorators),
    circled: decorators.includes('@'),
    given: decorators.includes('!') ? solution[id] : undefined,
  }));
  const grid = { rows, cols, cells };
  const lights = addNumbers(
    grid,
    squares.map(({ decorators }) => decorators.includes('~')),
    valueOf(sections, 'reversals').match(/\S+/g) ?? [],
  );
  addShading(
    grid,
    lights,
    sectionsNamed(sections, 'colour', 'color').flatMap(({ value }) => value.split(/\s+/).slice(1)),
  );
  return { grid, lights, solution: hasSolution ? solution : [] };
}
