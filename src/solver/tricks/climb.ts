// Finds the set of trick squares that is worth most by estimate, by adding and removing a few at a time.
import type { Job } from '../../common/job';
import { oncePer } from '../../common/once';
import { topIndexes } from '../../common/top';
import type { CellId } from '../../puzzle/puzzle';
import type { SolveProgress } from '../result';
import type { Estimator } from './estimate';
import type { SquarePrior } from './square-prior';
import type { Squares, SquareTexts } from './trick';

/** So many of the best moves are each tried as the first. */
const SEEDS = 6;
/** The first squares bear the whole theme's cost, so a climb may take so many steps that gain nothing. */
const PATIENCE = 2;
/** Of the moves that gain most in their entries, so many are weighed against the whole theme at each step. */
const WEIGHED = 24;

/** New texts by square, with "" to make one ordinary. */
export type Move = ReadonlyMap<CellId, string>;

export interface Hypothesis {
  squares: Squares;
  /** By how much its grid should beat the one that the estimates start from, costs included. */
  gain: number;
}

export const keyOf = (squares: Move): string => [...squares].sort(([a], [b]) => a - b).join(' ');

export function withMove(squares: Squares, move: Move): Squares {
  const next = new Map<CellId, string>();
  // Copying by `forEach` allocates no pair for each square.
  const put = (text: string, cell: CellId): unknown => (text ? next.set(cell, text) : next.delete(cell));
  squares.forEach(put);
  move.forEach(put);
  return next;
}

function isMade(move: Move, squares: Squares): boolean {
  for (const cell of move.keys()) if ((squares.get(cell) ?? '') !== move.get(cell)) return false;
  return true;
}

const removalsFrom = (squares: Squares): Move[] => [...squares.keys()].map((cell) => new Map([[cell, '']]));

interface Step extends Hypothesis {
  move: Move;
}

/** The moves on offer, and what the entries through each would gain by it. */
interface Offers {
  moves: Move[];
  gains: Float64Array;
}

export class Climber {
  private readonly slotsOf = oncePer((move: Move) => [
    ...new Set([...move.keys()].flatMap((cell) => this.estimator.board.through[cell])),
  ]);

  constructor(
    private readonly estimator: Estimator,
    private readonly prior: SquarePrior,
    private readonly job: Job<SolveProgress>,
  ) {}

  /** The best hypothesis, then those that other first moves led to. */
  async climb(moves: Move[]): Promise<Hypothesis[]> {
    const start = { squares: this.estimator.squares, gain: 0 };
    const gains = Float64Array.from(moves, (move) => this.gainOf(start.squares, move));
    const found = [start];
    for (const seed of this.stepsFrom(start, { moves, gains }, removalsFrom(start.squares))) {
      if (found.length > SEEDS) break;
      if (!found.some(({ squares }) => isMade(seed.move, squares)))
        found.push(await this.climbFrom(seed, { moves, gains: gains.slice() }));
    }
    return found.sort((a, b) => b.gain - a.gain);
  }

  /** What the entries through a move's squares gain by it. */
  gainOf(squares: Squares, move: Move): number {
    const { estimator } = this;
    const next: SquareTexts = { get: (cell) => (move.get(cell) ?? squares.get(cell)) || undefined };
    let gain = 0;
    for (const slot of this.slotsOf(move))
      gain += estimator.fit(slot, next).score - estimator.fit(slot, squares).score;
    return gain;
  }

  /** The gains are those of the moves before the seed, and are kept up to date. */
  private async climbFrom(seed: Step, offers: Offers): Promise<Hypothesis> {
    const visited = new Set([keyOf(this.estimator.squares), keyOf(seed.squares)]);
    let [best, here] = [seed, seed];
    for (let idle = 0; idle <= PATIENCE;) {
      this.reweigh(offers, here);
      const removals = idle === 0 && here.squares.size > 1 ? removalsFrom(here.squares) : [];
      const next = this.stepsFrom(here, offers, removals).find(({ squares }) => !visited.has(keyOf(squares)));
      if (!next) break;
      visited.add(keyOf((here = next).squares));
      if (here.gain > best.gain) [best, idle] = [here, 0];
      else idle++;
      await this.job.checkpoint();
    }
    return best;
  }

  /** Only the moves that share an entry with a step have a new gain after it. */
  private reweigh({ moves, gains }: Offers, { move, squares }: Step): void {
    const touched = this.slotsOf(move);
    const isTouched = (slot: number): boolean => touched.includes(slot);
    for (let at = 0; at < moves.length; at++)
      if (this.slotsOf(moves[at]).some(isTouched)) gains[at] = this.gainOf(squares, moves[at]);
  }

  /** Best first. */
  private stepsFrom({ squares, gain }: Hypothesis, offers: Offers, removals: Move[]): Step[] {
    const cost = this.prior.costOf(squares);
    const stepBy = (move: Move, own: number): Step => {
      const next = withMove(squares, move);
      return { move, squares: next, gain: gain + own + cost - this.prior.costOf(next) };
    };
    return [
      ...this.mostPromising(squares, offers).map((at) => stepBy(offers.moves[at], offers.gains[at])),
      ...removals.map((move) => stepBy(move, this.gainOf(squares, move))),
    ].sort((a, b) => b.gain - a.gain);
  }

  private mostPromising(squares: Squares, { moves, gains }: Offers): number[] {
    const held = new Set(squares.values());
    const promises = gains.slice();
    moves.forEach((move, at) => {
      if (isMade(move, squares)) promises[at] = -Infinity;
      for (const cell of move.keys())
        promises[at] +=
          this.prior.roughWorthOf(move.get(cell), held) - this.prior.roughWorthOf(squares.get(cell), held);
    });
    return topIndexes(promises, WEIGHED);
  }
}
