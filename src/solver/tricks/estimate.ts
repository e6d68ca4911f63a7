// Guesses how well an entry would read under any trick squares, far more cheaply than solving it again.
// Invariant: positions are those of the plain board, on which every free square is one letter.
import { type LetterTable, patternTable, sumAlong } from '../../experts/letter-table';
import { answerAt, type Shelf } from '../../knowledge/lexicon';
import type { Direction } from '../../puzzle/puzzle';
import { ALPHABET_SIZE, letterName } from '../../text/letters';
import type { Attempt } from '../attempt';
import type { Board, LetterSlot } from '../board';
import type { Problem } from '../converge';
import type { EntryBelief } from '../entry-belief';
import { readSquare, wayOf } from '../square-text';
import type { Fluency } from './fluency';
import { findListed, type Listed, NO_LOGS, type ShelfLogs } from './shelf-logs';
import type { Skimmer } from './skimmer';
import type { Suspects } from './suspects';
import type { Squares, SquareTexts } from './trick';

const SHORTEST_ANSWER = 2;
const JUDGED = 3;
/** So few listed answers fit an entry this long that its clue is read only if one does, at least this well. */
export const LONG = { squares: 8, leastFit: -5.5 };
/** The share of the credit that an entry gets for a better answer that its crossings have ruled out. */
const HINDSIGHT = 0.5;

export interface Fit {
  answer: string;
  /** Its log probability, plus the log evidence for the letters in its ordinary squares. */
  score: number;
}

/** An entry with some trick squares in it, letter by letter. */
export interface Layout extends LetterSlot {
  logEvidence: LetterTable;
  /** The letters that the grid has now, around the trick squares. */
  answer: string;
}

/** The trick squares that a grid has beyond those typed in the plain one. */
export function foundSquares({ propagation }: Attempt, plain: Attempt): Squares {
  const typed = plain.propagation.board.fixed;
  return new Map([...propagation.board.fixed.entries()].filter(([cell, text]) => text !== typed[cell]));
}

export class Estimator {
  /** The trick squares of the grid that the estimates start from. */
  readonly squares: Squares;
  /** The plain board. */
  readonly board: Board;
  private readonly bare = new Map<number, Layout>();
  /** One that awaits the skimmer is made again once that has caught up. */
  private readonly fits = new Map<string, Fit & { awaits?: boolean }>();

  constructor(
    private readonly problem: Problem,
    readonly plain: Suspects,
    readonly present: Suspects,
    readonly skimmer: Skimmer,
    private readonly fluencyOf: Fluency,
  ) {
    this.board = plain.attempt.propagation.board;
    this.squares = foundSquares(present.attempt, plain.attempt);
  }

  wayOf(slot: number): Direction {
    return wayOf(this.problem.input.entries[this.board.slots[slot].entry]);
  }

  layOut(slot: number, squares: SquareTexts): Layout {
    const bare = this.bareLayoutOf(slot);
    if (!bare.cells.some((cell) => squares.get(cell))) return bare;
    const readings = bare.cells.map((cell) => this.readingOf(slot, squares.get(cell)));
    const splice = (text: string): string => readings.map((reading, at) => reading ?? text[at]).join('');
    const pattern = splice(bare.pattern);
    const cells = bare.cells.flatMap((cell, at) => Array<number>(readings[at]?.length ?? 1).fill(cell));
    const logEvidence = patternTable(pattern);
    let place = 0;
    readings.forEach((reading, at) => {
      if (reading === undefined) logEvidence.set(rowOf(bare.logEvidence, at), place * ALPHABET_SIZE);
      place += reading?.length ?? 1;
    });
    return { entry: bare.entry, cells, pattern, logEvidence, answer: splice(bare.answer) };
  }

  /** The letter that the crossing entry would have in one of a slot's squares. */
  crossingLetter(slot: number, cell: number): string {
    const { cells } = this.bareLayoutOf(slot);
    const row = rowOf(this.plain.attempt.propagation.logEvidence(slot), cells.indexOf(cell));
    return letterName(row.indexOf(Math.max(...row)));
  }

  /** A slot's best answer. Until the skimmer has caught up, it may overlook the listed ones. */
  fit(slot: number, squares: SquareTexts): Fit {
    const key = this.keyOf(slot, squares);
    const known = this.fits.get(key);
    if (known && !(known.awaits && this.readAt(slot, known.answer.length))) return known;
    const layout = this.layOut(slot, squares);
    if (layout.answer.length < SHORTEST_ANSWER) return { answer: layout.answer, score: -Infinity };
    const belief = this.beliefFor(slot, layout.answer.length);
    const logProbability = belief?.logProbability(layout.answer) ?? this.guessUnlisted(slot, layout.answer);
    let fit = { answer: layout.answer, score: logProbability + sumAlong(layout.logEvidence, layout.answer) };
    const listed = this.fitListed(slot, layout, fit.score, belief);
    const isPresent = !this.isChanged(slot, squares);
    const standing = fit.score;
    for (const other of listed ?? []) if (other.score > fit.score) fit = other;
    if (isPresent) fit = { answer: layout.answer, score: standing + HINDSIGHT * (fit.score - standing) };
    this.fits.set(key, listed ? fit : { ...fit, awaits: true });
    return fit;
  }

  /** How well some letters read as an unlisted answer to a slot's clue, of any length. */
  guessUnlisted(slot: number, answer: string): number {
    const { answers, propagation } = this.present.attempt;
    const { fluencyOf } = this;
    const belief = propagation.beliefs[slot];
    const level = this.problem.knowledge.lexicon.has(answers[slot])
      ? Math.log(belief.distribution.phraseMass + belief.distribution.spellingMass)
      : belief.logProbability(answers[slot]) - fluencyOf(answers[slot]);
    return level + fluencyOf(answer);
  }

  /** Those that may score over a floor. Nothing while the clue waits to be skimmed. */
  private fitListed(
    slot: number,
    { logEvidence }: Layout,
    floor: number,
    belief?: EntryBelief,
  ): Fit[] | undefined {
    if (!belief && !this.isWorthReading(logEvidence)) return [];
    const logs = this.readAt(slot, logEvidence.length / ALPHABET_SIZE);
    const wanted = belief ? { limit: JUDGED, floor: -Infinity } : { limit: 1, floor };
    return (
      logs &&
      this.scan(logs, logEvidence, wanted).map(({ index, score }) => {
        const answer = answerAt(this.shelfFor(logEvidence), index);
        return {
          answer,
          score: belief ? belief.logProbability(answer) + sumAlong(logEvidence, answer) : score,
        };
      })
    );
  }

  shelfFor(logEvidence: LetterTable): Shelf {
    return this.problem.knowledge.lexicon.shelf(logEvidence.length / ALPHABET_SIZE);
  }

  /** The best listed answers. */
  scan(logs: ShelfLogs, logEvidence: LetterTable, wanted: { limit: number; floor: number }): Listed[] {
    return findListed(this.shelfFor(logEvidence), logs, logEvidence, wanted, this.problem.knowledge.kernel);
  }

  /** What a slot's clue says of the listed answers of a length. Nothing until the skimmer has caught up. */
  readAt(slot: number, length: number): ShelfLogs | undefined {
    const { entry } = this.board.slots[slot];
    return this.beliefFor(slot, length)?.distribution.logs ?? this.skimmer.logsFor({ entry, length });
  }

  /** Whether a listed answer might fit. */
  isWorthReading(logEvidence: LetterTable): boolean {
    const shelf = this.shelfFor(logEvidence);
    if (shelf.size === 0 || shelf.length < LONG.squares) return shelf.size > 0;
    return this.scan(NO_LOGS, logEvidence, { limit: 1, floor: LONG.leastFit }).length > 0;
  }

  /** Whether an entry reads otherwise with these squares than in the present grid. */
  isChanged(slot: number, squares: SquareTexts): boolean {
    return this.board.slots[slot].cells.some((cell) => squares.get(cell) !== this.squares.get(cell));
  }

  /** A belief that has read the slot's clue at a length, if either grid has one. */
  private beliefFor(slot: number, length: number): EntryBelief | undefined {
    return [this.present, this.plain]
      .map(({ attempt }) => attempt.propagation.beliefs[slot])
      .find(({ distribution }) => distribution.shelf.length === length);
  }

  private readingOf(slot: number, text: string | undefined): string | undefined {
    return text && readSquare(text, this.wayOf(slot));
  }

  keyOf(slot: number, squares: SquareTexts): string {
    let key = `${slot}`;
    for (const cell of this.board.slots[slot].cells) {
      const text = squares.get(cell);
      if (text) key += ` ${cell}${this.readingOf(slot, text)}`;
    }
    return key;
  }

  /** What the present grid has in a slot's ordinary squares, and what the plain grid had in the others. */
  private bareLayoutOf(slot: number): Layout {
    let layout = this.bare.get(slot);
    if (layout) return layout;
    const { plain, present } = this;
    const own = plain.attempt.propagation.board.slots[slot];
    const { cells } = present.attempt.propagation.board.slots[slot];
    const logEvidence = new Float64Array(own.cells.length * ALPHABET_SIZE);
    const letters = own.cells.map((cell, at) => {
      const isAsPlain = own.pattern[at] !== '?' || this.squares.has(cell);
      const [grid, place] = isAsPlain ? [plain, at] : [present, cells.indexOf(cell)];
      logEvidence.set(rowOf(grid.evidenceFor(slot), place), at * ALPHABET_SIZE);
      return grid.attempt.answers[slot][place];
    });
    layout = { ...own, logEvidence, answer: letters.join('') };
    this.bare.set(slot, layout);
    return layout;
  }
}

const rowOf = (table: LetterTable, at: number): LetterTable =>
  table.subarray(at * ALPHABET_SIZE, (at + 1) * ALPHABET_SIZE);
