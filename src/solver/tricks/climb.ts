// Finds the set of trick squares that is worth most by estimate, by adding and removing a few at a time.
import type { Job } from '../../common/job';
import type { CellId } from '../../puzzle/puzzle';
import type { SolveProgress } from '../result';
import type { Estimator } from './estimate';
import type { SquarePrior } from './square-prior';
import type { Squares } from './trick';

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
  const next = new Map(squares);
  for (const [cell, text] of move)
    if (text) next.set(cell, text);
    else next.delete(cell);
  return next;
}

const isMade = (move: Move, squares: Squares): boolean =>
  [...move].every(([cell, text]) => (squares.get(cell) ?? '') === text);

const removalsFrom = (squares: Squares): Move[] => [...squares.keys()].map((cell) => new Map([[cell, '']]));

interface Step extends Hypothesis {
  move: Move;
}

export class Climber {
  constructor(
    private readonly estimator: Estimator,
    private readonly prior: SquarePrior,
    private readonly job: Job<SolveProgress>,
  ) {}

  /** The best hypothesis, then those that other first moves led to. */
  async climb(moves: Move[]): Promise<Hypothesis[]> {
    const start = { squares: this.estimator.squares, gain: 0 };
    const gains = new Map(moves.map((move) => [move, this.gainOf(start.squares, move)]));
    const found = [start];
    for (const seed of this.stepsFrom(start, gains, removalsFrom(start.squares))) {
      if (found.length > SEEDS) break;
      if (!found.some(({ squares }) => isMade(seed.move, squares)))
        found.push(await this.climbFrom(seed, new Map(gains)));
    }
    return found.sort((a, b) => b.gain - a.gain);
  }

  /** What the entries through a move's squares gain by it. */
  gainOf(squares: Squares, move: Move): number {
    const { estimator } = this;
    const next = withMove(squares, move);
    let gain = 0;
    for (const slot of this.slotsOf(move))
      gain += estimator.fit(slot, next).score - estimator.fit(slot, squares).score;
    return gain;
  }

  private slotsOf(move: Move): Set<number> {
    return new Set([...move.keys()].flatMap((cell) => this.estimator.board.through[cell]));
  }

  /** `gains` are those of the moves before the seed, and are kept up to date. */
  private async climbFrom(seed: Step, gains: Map<Move, number>): Promise<Hypothesis> {
    const { slots } = this.estimator.board;
    const visited = new Set([keyOf(this.estimator.squares), keyOf(seed.squares)]);
    let [best, here] = [seed, seed];
    for (let idle = 0; idle <= PATIENCE;) {
      const touched = new Set([...this.slotsOf(here.move)].flatMap((slot) => slots[slot].cells));
      for (const move of gains.keys())
        if ([...move.keys()].some((cell) => touched.has(cell)))
          gains.set(move, this.gainOf(here.squares, move));
      const removals = idle === 0 && here.squares.size > 1 ? removalsFrom(here.squares) : [];
      const next = this.stepsFrom(here, gains, removals).find(({ squares }) => !visited.has(keyOf(squares)));
      if (!next) break;
      visited.add(keyOf((here = next).squares));
      if (here.gain > best.gain) [best, idle] = [here, 0];
      else idle++;
      await this.job.checkpoint();
    }
    return best;
  }

  /** Best first. */
  private stepsFrom({ squares, gain }: Hypothesis, gains: Map<Move, number>, removals: Move[]): Step[] {
    const held = new Set(squares.values());
    const promising = [...gains]
      .filter(([move]) => !isMade(move, squares))
      .map(([move, own]) => {
        let promise = own;
        for (const [cell, text] of move)
          if (text !== squares.get(cell))
            promise += this.prior.roughWorthOf(text, held) - this.prior.roughWorthOf(squares.get(cell), held);
        return { move, own, promise };
      })
      .sort((a, b) => b.promise - a.promise)
      .slice(0, WEIGHED);
    const cost = this.prior.costOf(squares);
    return [...promising, ...removals.map((move) => ({ move, own: this.gainOf(squares, move) }))]
      .map(({ move, own }) => {
        const next = withMove(squares, move);
        return { move, squares: next, gain: gain + own + cost - this.prior.costOf(next) };
      })
      .sort((a, b) => b.gain - a.gain);
  }
}
