// How surprising a grid's trick squares are, as a log: for where they lie, how they are read, and what they hold.
import type { Knowledge } from '../../knowledge/knowledge';
import { type CellId, DIRECTIONS } from '../../puzzle/puzzle';
import type { SolverInput } from '../input';
import { isTrickText, printSquare, readSquare } from '../square-text';
import { TextPrior } from './text-prior';
import type { Squares } from './trick';

const HAVING_ANY = 8;
const SQUARE = { plain: 4, starred: 2, marked: 0.5 };
/** What a square saves by facing another across the centre, by lying in an entry that does, or by being next to one. */
const PLACED = { opposite: 2.5, oppositeEntry: 1.2, adjacent: 2.5, besideTwin: 5 };
const LEAST_THEME_ENTRY = 7;
/** What a theme saves by accounting for every marked square. */
const EVERY_MARK = 4;
/** Any wrong crossing can be excused by reading it two ways, and any odd entry by a text that it alone reads. */
const TWO_WAY = { any: 9, square: 1, furtherOneSidedText: 4 };
/** A theme keeps to one sort of square, so this is charged for each that is not of the commonest sort. */
const ODD_ONE_OUT = 12;

/** What a square's text brings with it, wherever it lies. */
interface Reading {
  sort: 'twoWay' | 'rebus' | 'empty';
  /** What its entries read, once if they read the same. */
  texts: string[];
  /** The text that one entry reads, if the other reads a single letter. */
  oneSided?: string;
  refund: number;
  /** Where the theme has nothing like it. */
  firstCost: number;
}

export class SquarePrior {
  readonly texts: TextPrior;
  private readonly typed: [CellId, string][];
  private readonly starred: Set<CellId>;
  private readonly marked: Set<CellId>;
  /** By square: those beside it in an entry, and those of the long entries that mirror its own. */
  private readonly neighbours: CellId[][];
  private readonly mirrored: CellId[][];
  private readonly readings = new Map<string, Reading>();

  constructor(
    private readonly input: SolverInput,
    fixed: string[],
    knowledge: Knowledge,
  ) {
    this.texts = new TextPrior(input.title ?? '', knowledge);
    this.typed = [...fixed.entries()].filter(([, text]) => isTrickText(text));
    this.starred = new Set(input.entries.flatMap(({ clue, cells }) => (clue.startsWith('*') ? cells : [])));
    this.marked = new Set(input.marked);
    this.neighbours = input.letters.map(() => []);
    this.mirrored = input.letters.map(() => []);
    for (const { cells } of input.entries) {
      const mirror = cells.length >= LEAST_THEME_ENTRY ? cells.map((cell) => this.opposite(cell)) : [];
      cells.forEach((cell, at) => {
        this.neighbours[cell].push(...cells.slice(Math.max(0, at - 1), at), ...cells.slice(at + 1, at + 2));
        this.mirrored[cell].push(...mirror.filter((other) => other !== cell));
      });
    }
  }

  /** Typed squares count too, since they show what the theme is. */
  costOf(found: Squares): number {
    const squares = this.typed.length > 0 ? new Map([...this.typed, ...found]) : found;
    if (squares.size === 0) return 0;
    const texts: string[] = [];
    const sorts = { twoWay: 0, rebus: 0, empty: 0 };
    const oneSided: string[] = [];
    let cost = HAVING_ANY;
    for (const cell of squares.keys()) {
      const reading = this.readingOf(squares.get(cell) ?? '');
      sorts[reading.sort]++;
      if (reading.oneSided && !oneSided.includes(reading.oneSided)) oneSided.push(reading.oneSided);
      for (const text of reading.texts) texts.push(text);
      cost += SQUARE.plain - this.savingAt(cell, squares) - reading.refund;
    }
    if (this.marked.size > 1 && this.input.marked.every((cell) => squares.has(cell))) cost -= EVERY_MARK;
    if (sorts.twoWay > 0) cost += TWO_WAY.any + TWO_WAY.square * sorts.twoWay;
    cost += TWO_WAY.furtherOneSidedText * Math.max(0, oneSided.length - 1);
    cost += ODD_ONE_OUT * (squares.size - Math.max(sorts.twoWay, sorts.rebus, sorts.empty));
    return cost + this.texts.costOf(texts);
  }

  /** Quickly, about what one more square of a text saves, beside the texts that are `held`. */
  roughWorthOf(text: string | undefined, held?: Set<string>): number {
    if (!text) return 0;
    const { refund, firstCost } = this.readingOf(text);
    return refund - SQUARE.starred - (held?.has(text) ? 0 : firstCost);
  }

  /** How much likelier a trick is in one square than in just any, given the others. */
  savingAt(cell: CellId, squares: Squares): number {
    const most = SQUARE.plain - SQUARE.marked;
    let placed = 0;
    for (const other of this.neighbours[cell]) {
      if (!squares.has(other)) continue;
      if (squares.get(other) === squares.get(cell)) return PLACED.besideTwin;
      placed = PLACED.adjacent;
    }
    if (this.marked.has(cell)) return most;
    if (cell !== this.opposite(cell) && squares.has(this.opposite(cell)))
      placed = Math.max(placed, PLACED.opposite);
    for (const other of this.mirrored[cell])
      if (placed < PLACED.oppositeEntry && squares.has(other)) placed = PLACED.oppositeEntry;
    return Math.min(most, placed + (this.starred.has(cell) ? SQUARE.plain - SQUARE.starred : 0));
  }

  private readingOf(text: string): Reading {
    let reading = this.readings.get(text);
    if (!reading) this.readings.set(text, (reading = this.read(text)));
    return reading;
  }

  private read(text: string): Reading {
    const [across, down] = DIRECTIONS.map((way) => readSquare(text, way));
    const texts = [...new Set([across, down])];
    return {
      sort: across !== down ? 'twoWay' : across ? 'rebus' : 'empty',
      texts,
      oneSided: (across.length === 1) === (down.length === 1) ? undefined : printSquare(text),
      refund: this.texts.refundFor(across) + this.texts.refundFor(down),
      firstCost: texts.reduce((sum, own) => sum + this.texts.firstCostOf(own), 0),
    };
  }

  private opposite(cell: CellId): CellId {
    return this.input.letters.length - 1 - cell;
  }
}
