import type { CellId, Grid } from '../../puzzle/puzzle';
import { positionOf, SHADE } from '../core/cells';
import { element, escapeText } from '../core/xml';
import { rounded } from './options';
import { textWidth } from './wrap';

/** The side of a square, in the units that the other lengths here are in. */
export const SQUARE = 32;
const THIN_LINE = 0.8;
export const THICK_LINE = 3;
const FRAME_LINE = 2;
const LABEL = { size: 9.5, x: 2, y: 9.5 };
const LETTER = { size: 19, middle: 19, room: SQUARE - 4 };
/** From the middle of a capital to its baseline, as a share of the font size. */
const HALF_CAPITAL = 0.36;

function drawLetters(text: string, x: number, y: number): string {
  const size = Math.min(LETTER.size, LETTER.room / textWidth(text));
  const place = { x: x + SQUARE / 2, y: rounded(y + LETTER.middle + HALF_CAPITAL * size) };
  return element('text', { ...place, 'font-size': rounded(size), 'text-anchor': 'middle' }, escapeText(text));
}

/** A square's parts, by the layer that each belongs to. */
function drawSquare(
  grid: Grid,
  id: CellId,
  letter: string | undefined,
): Record<'shapes' | 'bars' | 'texts', string> {
  const { kind, label, circled, shaded, barRight, barBelow, given } = grid.cells[id];
  const { row, col } = positionOf(grid, id);
  const [x, y, half] = [col * SQUARE, row * SQUARE, SQUARE / 2];
  const fill = kind === 'block' ? '#000' : shaded ? `#${SHADE}` : '#fff';
  const text = kind === 'open' && (given ?? letter);
  const join = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('');
  return {
    shapes: join(
      kind !== 'void' && element('rect', { x, y, width: SQUARE, height: SQUARE, fill }),
      circled &&
        element('circle', { cx: x + half, cy: y + half, r: half - THIN_LINE, fill: 'none', stroke: '#777' }),
    ),
    bars: join(barRight && `M${x + SQUARE} ${y}v${SQUARE}`, barBelow && `M${x} ${y + SQUARE}h${SQUARE}`),
    texts: join(
      label &&
        element('text', { x: x + LABEL.x, y: y + LABEL.y, 'font-size': LABEL.size }, escapeText(label)),
      text && drawLetters(text, x, y),
    ),
  };
}

/** The grid as SVG elements, with its top left corner at the origin. */
export function drawGrid(grid: Grid, letters: readonly string[] = []): string[] {
  const squares = grid.cells.map((_, id) => drawSquare(grid, id, letters[id]));
  const bars = squares.map((square) => square.bars).join('');
  const isRectangle = grid.cells.every((cell) => cell.kind !== 'void');
  const frame = {
    width: grid.cols * SQUARE,
    height: grid.rows * SQUARE,
    fill: 'none',
    'stroke-width': FRAME_LINE,
  };
  return [
    element('g', { stroke: '#000', 'stroke-width': THIN_LINE }, [
      ...squares.map((square) => square.shapes),
      bars && element('path', { d: bars, 'stroke-width': THICK_LINE, 'stroke-linecap': 'square' }),
      isRectangle ? element('rect', frame) : '',
    ]),
    ...squares.map((square) => square.texts),
  ];
}
