// Backtracking search with restarts. Each restart allows more failures than the last, so in the end the search
// either fills the squares or proves that nothing does.
import type { CellId } from '../../puzzle/puzzle';
import type { Network } from './network';
import type { Ordering } from './ordering';

export type Verdict = 'filled' | 'impossible' | 'undecided';

/** A few hundredths of a second. */
export const STEPS_PER_CHECKPOINT = 100;
/** Failures before the first restart: enough to clear a corner of an ordinary grid. */
const FIRST_RESTART = 300;
const RESTART_GROWTH = 1.1;

/** Starts from a propagated network, and leaves a fill in it. Call `abandon` to get the start back. */
export class Search {
  steps = 0;
  private failures = 0;
  private restartInterval = FIRST_RESTART;
  private nextRestart = FIRST_RESTART;
  private readonly startDepth: number;
  private readonly decisions: { cell: CellId; letter: number }[] = [];

  constructor(
    private readonly network: Network,
    private readonly ordering: Ordering,
    private readonly targets: CellId[],
  ) {
    this.startDepth = network.depth;
    network.save();
  }

  /** Tries at most this many more letters. An undecided search can be run on. */
  run(steps: number): Verdict {
    const { network, ordering } = this;
    for (const end = this.steps + steps; this.steps < end; this.steps++) {
      if (this.failures >= this.nextRestart) this.restart();
      const cell = ordering.chooseCell(this.targets);
      if (cell === undefined) return 'filled';
      const letter = ordering.chooseLetter(cell);
      this.decisions.push({ cell, letter });
      network.save();
      network.keepLetters(cell, 1 << letter);
      if (!this.propagateOrBacktrack()) return 'impossible';
    }
    return 'undecided';
  }

  abandon(): void {
    this.network.restore(this.startDepth);
  }

  /** Reverses decisions until the network is consistent. False if none is left to reverse. */
  private propagateOrBacktrack(): boolean {
    while (!this.network.propagate()) {
      this.failures++;
      this.ordering.learnFromConflict();
      const last = this.decisions.pop();
      if (!last) return false;
      this.network.restore();
      this.network.keepLetters(last.cell, ~(1 << last.letter));
    }
    return true;
  }

  /** Keeps the blame, and the letters ruled out before any decision. */
  private restart(): void {
    this.network.restore(this.startDepth + 1);
    this.decisions.length = 0;
    this.restartInterval *= RESTART_GROWTH;
    this.nextRestart = this.failures + this.restartInterval;
  }
}
