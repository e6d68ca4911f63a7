// Filling by a budget of steps rather than of time, so that a seed gives the same result on any machine.
import type { Job } from '../../common/job';
import type { Random } from '../../common/random';
import type { Slot } from '../../puzzle/numbering';
import { hottestSlots } from './blame';
import { Ordering } from './ordering';
import { Polisher } from './polish';
import {
  completeWords,
  emptyTargets,
  type FillProblem,
  makeNetwork,
  readLetters,
  slotsAtStake,
} from './problem';
import { Search, STEPS_PER_CHECKPOINT, type Verdict } from './search';
import type { WordIndex } from './word-table';

export interface Effort {
  steps: number;
  polishRounds: number;
  noise?: number;
}

export interface Attempt {
  letters?: string[];
  /** If no fill was found: the slots where the search failed, the worst first. */
  culprits: Slot[];
}

const ROUNDS_PER_CHECKPOINT = 10;

export async function attemptFill(
  problem: FillProblem,
  index: WordIndex,
  { steps, polishRounds, noise }: Effort,
  random: Random,
  job: Pick<Job, 'checkpoint'>,
): Promise<Attempt> {
  const targets = emptyTargets(problem);
  const slots = slotsAtStake(problem);
  const network = makeNetwork(problem, slots, index);
  if (!network.propagate())
    return { culprits: network.passages[network.conflict.cell].map(({ slot }) => slots[slot]) };
  const ordering = new Ordering(network, random, noise);
  const search = new Search(network, ordering, targets);
  let verdict: Verdict = 'undecided';
  while (verdict === 'undecided' && search.steps < steps) {
    await job.checkpoint();
    verdict = search.run(STEPS_PER_CHECKPOINT);
  }
  if (verdict !== 'filled') return { culprits: hottestSlots(slots, ordering.blame) };
  const first = readLetters(network, problem.letters, targets);
  search.abandon();
  const polisher = new Polisher(network, targets, completeWords(problem), index.roots, random, first);
  for (let round = 0; round < polishRounds && !polisher.isFlawless; round++) {
    if (round % ROUNDS_PER_CHECKPOINT === 0) await job.checkpoint();
    polisher.improve();
  }
  return { letters: polisher.letters, culprits: [] };
}
