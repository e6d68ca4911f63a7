// Large-neighbourhood search: clear the squares around a weak word, refill them, and keep the result if the
// grid as a whole is better. Invariant: `letters` is always a valid fill.
import { letterAt } from '../../text/letters';
import { type Random, randomBelow } from '../../common/random';
import type { CellId } from '../../puzzle/puzzle';
import { pickWeighted } from '../choice';
import type { Roots } from '../words/roots';
import type { SlotId } from './domains';
import type { Network } from './network';
import { Ordering } from './ordering';
import { isComplete, patternOf, readLetters } from './problem';
import { Search } from './search';
import { CLEAN_SCORE } from './word-table';

/** A word this many points worse is about 2.7 times as dull, so one bad word outweighs several middling ones. */
const COST_SCALE = 16;
const MAX_SHORTFALL = 100;
/** The cost of each point of doubt: an editor queries a doubtful word, and lets a dull one pass. */
const DOUBT_COST = 1.5;
/** A second form of a word already in the grid is worse than any weak word. */
const REPEAT_COST = 40;
/** How many slots one round may clear. */
const SMALLEST_PATCH = 3;
const LARGEST_PATCH = 32;
const STEPS_PER_ROUND = 100;
/** More than the search's own, so that rounds on the same patch differ. */
const NOISE = 0.4;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export class Polisher {
  private readonly ordering: Ordering;
  /** The slots that the fill completes. */
  private readonly slots: SlotId[];
  /** By place in `slots`: 0 for a word as good as any of its length. */
  private costs: number[];

  /** The network must be back in its state before the search. */
  constructor(
    private readonly network: Network,
    private readonly targets: CellId[],
    private readonly themeWords: string[],
    private readonly roots: Roots,
    private readonly random: Random,
    public letters: string[],
  ) {
    this.ordering = new Ordering(network, random, NOISE);
    this.slots = [...network.slots.keys()].filter((slot) => isComplete(network.slots[slot], letters));
    this.costs = this.costsOf(letters);
  }

  get isFlawless(): boolean {
    return sum(this.costs) === 0;
  }

  /** One round. True if it improved the fill. */
  improve(): boolean {
    const weak = this.slots[pickWeighted(this.random, this.costs)];
    const depth = this.network.depth;
    this.network.save();
    const refilled = this.refillAround(weak);
    this.network.restore(depth);
    // Looking for repeats is slow, and can only add to the cost.
    if (!refilled || sum(this.ownCostsOf(refilled)) >= sum(this.costs)) return false;
    const costs = this.costsOf(refilled);
    if (sum(costs) >= sum(this.costs)) return false;
    this.letters = refilled;
    this.costs = costs;
    return true;
  }

  private refillAround(weak: SlotId): string[] | undefined {
    const { network } = this;
    const patch = this.patchAround(weak);
    const cleared = new Set(patch.flatMap((slot) => network.slots[slot]));
    for (const cell of this.targets) {
      if (!cleared.has(cell)) network.keepLetters(cell, 1 << letterAt(this.letters[cell], 0));
    }
    network.removeWord(weak, this.wordIn(weak, this.letters));
    if (!network.propagate()) return undefined;
    const weakScore = this.scoreIn(weak, this.letters);
    for (const slot of this.slots) {
      const floor = Math.min(weakScore, this.scoreIn(slot, this.letters), CLEAN_SCORE);
      const { scores, worstScore } = network.domains.tables[slot];
      if (network.domains.sizes[slot] > 1 && floor > worstScore)
        network.keepWords(slot, (word) => scores[word] >= floor);
    }
    if (!network.propagate()) return undefined;
    const verdict = new Search(network, this.ordering, this.targets).run(STEPS_PER_ROUND);
    return verdict === 'filled' ? readLetters(network, this.letters, this.targets) : undefined;
  }

  /** A random number of slots, spreading out from one through its crossings. */
  private patchAround(centre: SlotId): SlotId[] {
    const { slots, passages } = this.network;
    const size = SMALLEST_PATCH + randomBelow(this.random, LARGEST_PATCH - SMALLEST_PATCH + 1);
    const patch = new Set([centre]);
    for (const slot of patch) {
      const crossings = slots[slot].flatMap((cell) => passages[cell].map((passage) => passage.slot));
      while (crossings.length > 0 && patch.size < size) {
        patch.add(crossings.splice(randomBelow(this.random, crossings.length), 1)[0]);
      }
    }
    return [...patch];
  }

  private costsOf(letters: string[]): number[] {
    const words = this.slots.map((slot) => patternOf(this.network.slots[slot], letters));
    const repeated = new Set(this.roots.findRepeats([...words, ...this.themeWords]).flat());
    return this.ownCostsOf(letters).map((cost, place) => cost + (repeated.has(place) ? REPEAT_COST : 0));
  }

  private ownCostsOf(letters: string[]): number[] {
    return this.slots.map((slot) => {
      const { bestScore } = this.network.domains.tables[slot];
      const score = Math.max(this.scoreIn(slot, letters), bestScore - MAX_SHORTFALL);
      const dullness = Math.expm1((bestScore - score) / COST_SCALE);
      const doubt = Math.max(0, Math.min(CLEAN_SCORE, bestScore) - score);
      return dullness + DOUBT_COST * doubt;
    });
  }

  private wordIn(slot: SlotId, letters: string[]): number {
    return this.network.domains.tables[slot].idOf(patternOf(this.network.slots[slot], letters));
  }

  private scoreIn(slot: SlotId, letters: string[]): number {
    return this.network.domains.tables[slot].scores[this.wordIn(slot, letters)];
  }
}
