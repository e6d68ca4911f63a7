// How hard a pattern will be to fill, estimated without a search.
// The log of the expected number of fills is the sum, over entries, of the log of the words that match, less a
// constant for each crossing. Shared out among the squares, that is their freedom. A grid is as hard as its
// tightest corner, so the strain adds up the squared shortfall of freedom in every small window.
import type { CellId } from '../../puzzle/puzzle';
import type { WordIndex } from '../fill/word-table';
import type { Runs, Shape } from './runs';

/** Half of -log(the chance that two words' letters agree), as each crossing is charged to both. */
const CROSSING_COST = 1.39;
/** The freedom of a square in a corner that fills at once and cleanly. */
const AMPLE_FREEDOM = 0.9;
const WINDOW = 4;
const WINDOW_WEIGHT = 0.003;
/** An entry with few words is a risk whatever its neighbours: this much for none, a tenth of it for five. */
const SCARCITY = 30;
const BLAME = 5;

export class Strain {
  /** By run: the shortfall of each of its empty squares, and its scarcity. NaN until it is first met. */
  private readonly shortfalls: Float32Array;
  private readonly scarcities: Float32Array;
  private readonly bySquare: Float32Array;
  private readonly sums: Float32Array;
  private readonly isEmpty: Uint8Array;
  private readonly lengths: number;

  constructor(
    private readonly shape: Shape,
    private readonly letters: string[],
    private readonly index: WordIndex,
    private readonly isChecked: (cell: CellId) => boolean,
  ) {
    const { rows, cols } = shape;
    this.lengths = Math.max(rows, cols) + 1;
    this.shortfalls = new Float32Array(2 * rows * cols * this.lengths).fill(NaN);
    this.scarcities = new Float32Array(this.shortfalls.length);
    this.bySquare = new Float32Array(rows * cols);
    this.sums = new Float32Array((rows + 1) * (cols + 1));
    this.isEmpty = Uint8Array.from(letters, (letter) => Number(!letter));
  }

  measure({ found, end }: Runs): number {
    const { bySquare, shortfalls, isEmpty } = this;
    bySquare.fill(0);
    let scarcity = 0;
    for (let at = 0; at < end; at += 3) {
      const start = found[at];
      const stride = found[at + 1];
      const length = found[at + 2];
      if (length === 1) continue;
      const key = this.keyOf(start, stride, length);
      if (Number.isNaN(shortfalls[key])) this.weigh(key, start, stride, length);
      scarcity += this.scarcities[key];
      for (let cell = start, left = length; left > 0; left--, cell += stride)
        bySquare[cell] += shortfalls[key] * isEmpty[cell];
    }
    return scarcity + WINDOW_WEIGHT * this.sumWindows();
  }

  /** Holds it against an entry that a fill has failed there, which the estimate did not foresee. */
  blame(cells: CellId[]): void {
    this.scarcities[this.keyOf(cells[0], cells[1] - cells[0], cells.length)] += BLAME;
  }

  private keyOf(start: CellId, stride: number, length: number): number {
    return (2 * start + Number(stride > 1)) * this.lengths + length;
  }

  private weigh(key: number, start: CellId, stride: number, length: number): void {
    const cells = Array.from({ length }, (_, at) => start + at * stride);
    const empty = cells.filter((cell) => this.isEmpty[cell]);
    this.shortfalls[key] = 0;
    if (empty.length === 0) return;
    const matches = this.index.table(length).countMatches(cells.map((cell) => this.letters[cell]));
    const freedom = Math.log(matches + 0.1) - CROSSING_COST * empty.filter(this.isChecked).length;
    this.shortfalls[key] = AMPLE_FREEDOM / 2 - freedom / empty.length;
    this.scarcities[key] = SCARCITY / (1 + 2 * matches);
  }

  /** With a summed-area table. */
  private sumWindows(): number {
    const { bySquare, sums } = this;
    const { rows, cols } = this.shape;
    const width = cols + 1;
    let total = 0;
    for (let row = 1; row <= rows; row++) {
      const top = Math.max(0, row - WINDOW) * width;
      for (let col = 1, inRow = 0; col <= cols; col++) {
        inRow += bySquare[(row - 1) * cols + col - 1];
        const here = (sums[row * width + col] = sums[(row - 1) * width + col] + inRow);
        if (row < WINDOW - 1 || col < WINDOW - 1) continue;
        const left = Math.max(0, col - WINDOW);
        const shortfall = here - sums[top + col] - sums[row * width + left] + sums[top + left];
        if (shortfall > 0) total += shortfall * shortfall;
      }
    }
    return total;
  }
}
