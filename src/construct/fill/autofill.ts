import type { Job } from '../../common/job';
import { makeRandom, type Random } from '../../common/random';
import { entryName } from '../../puzzle/entries';
import type { Slot } from '../../puzzle/numbering';
import type { CellId } from '../../puzzle/puzzle';
import { attemptFill } from './attempt';
import { findCore, hottestSlots } from './blame';
import { Ordering } from './ordering';
import { Polisher } from './polish';
import {
  cellsOf,
  completeWords,
  emptyTargets,
  type FillProblem,
  makeNetwork,
  patternOf,
  readLetters,
  slotsAtStake,
} from './problem';
import { Search, STEPS_PER_CHECKPOINT, type Verdict } from './search';
import type { WordIndex } from './word-table';

export interface FillOptions {
  seed: number;
  seconds: number;
}

export interface FillProgress {
  stage: 'searching' | 'polishing';
  letters: string[];
  /** The share of the squares to fill that hold a letter. */
  filled: number;
}

export interface FillFailure {
  /** `impossible` is a proof; after a `timeout` a fill may yet exist. */
  status: 'impossible' | 'timeout';
  reason: string;
  /** The squares of the entries to blame. */
  culprits: CellId[];
}

export type FillResult = { status: 'filled'; letters: string[] } | FillFailure;

/** Polishing ends after this many rounds in a row without gain. */
const POLISH_PATIENCE = 120;
const MAX_POLISH_ROUNDS = 700;
/** Leaves time for the last round to end before the deadline. */
const POLISH_MARGIN_MS = 200;
const TIER_STEPS_PER_SQUARE = 12;
/** With less time left than this, all of it goes to the whole list. */
const TIER_MS = 900;
const BLAME_MS = 1000;
const NAMES_SHOWN = 5;

function listNames(slots: Slot[]): string {
  const names = slots.slice(0, NAMES_SHOWN).map(entryName);
  if (slots.length > NAMES_SHOWN) names.push(`${slots.length - NAMES_SHOWN} more`);
  return new Intl.ListFormat('en-GB').format(names);
}

function impossible(core: Slot[] | undefined, suspects: Slot[], letters: string[]): FillFailure {
  let cause = `the trouble is around ${listNames(suspects)}`;
  if (core?.length === 1) cause = `no word fits ${listNames(core)} (${patternOf(core[0].cells, letters)})`;
  else if (core) cause = `${listNames(core)} cannot be filled together`;
  return { status: 'impossible', reason: `No fill exists: ${cause}.`, culprits: cellsOf(core ?? suspects) };
}

function timedOut(suspects: Slot[], seconds: number): FillFailure {
  const where = suspects.length > 0 ? ` The hardest part is around ${listNames(suspects)}.` : '';
  const reason = `Out of time after ${seconds} s; a fill may still be possible.${where}`;
  return { status: 'timeout', reason, culprits: cellsOf(suspects) };
}

async function polish(polisher: Polisher, deadline: number, job: Job<FillProgress>): Promise<string[]> {
  let stale = 0;
  for (let round = 0; round < MAX_POLISH_ROUNDS && stale < POLISH_PATIENCE; round++) {
    if (polisher.isFlawless || job.elapsed() > deadline - POLISH_MARGIN_MS) break;
    stale = polisher.improve() ? 0 : stale + 1;
    job.report({ stage: 'polishing', letters: polisher.letters, filled: 1 });
    await job.checkpoint();
  }
  return polisher.letters;
}

/** A short search with the clean words alone, and then with the sound ones. Polishing seldom gets rid of all others. */
async function fillWithBetterWords(
  problem: FillProblem,
  index: WordIndex,
  random: Random,
  deadline: number,
  job: Job<FillProgress>,
): Promise<string[] | undefined> {
  const effort = { steps: TIER_STEPS_PER_SQUARE * emptyTargets(problem).length, polishRounds: 0 };
  for (const tier of index.tiers.slice(0, -1)) {
    if (deadline - job.elapsed() < TIER_MS) break;
    const { letters } = await attemptFill(problem, tier, effort, random, job);
    if (letters) return letters;
  }
  return undefined;
}

/** Fills the problem's empty squares. Unless time runs out, the same seed gives the same fill. */
export async function autofill(
  problem: FillProblem,
  index: WordIndex,
  { seed, seconds }: FillOptions,
  job: Job<FillProgress>,
): Promise<FillResult> {
  const deadline = job.elapsed() + seconds * 1000;
  const slots = slotsAtStake(problem);
  const targets = emptyTargets(problem);
  const network = makeNetwork(problem, slots, index);
  const explain = async (suspects: Slot[]): Promise<FillFailure> => {
    const core = await findCore({ problem, slots, index }, suspects, job.elapsed() + BLAME_MS, job);
    return impossible(core, suspects, problem.letters);
  };
  if (!network.propagate()) return explain([slots[network.conflict.slot]]);

  const random = makeRandom(seed);
  let first = await fillWithBetterWords(problem, index, random, deadline, job);
  if (!first) {
    const ordering = new Ordering(network, random);
    const search = new Search(network, ordering, targets);
    let verdict: Verdict;
    while ((verdict = search.run(STEPS_PER_CHECKPOINT)) === 'undecided') {
      if (job.elapsed() >= deadline) return timedOut(hottestSlots(slots, ordering.blame), seconds);
      const letters = readLetters(network, problem.letters, targets);
      const filled = targets.filter((cell) => letters[cell]).length / targets.length;
      job.report({ stage: 'searching', letters, filled });
      await job.checkpoint();
    }
    if (verdict === 'impossible') return explain(hottestSlots(slots, ordering.blame));
    first = readLetters(network, problem.letters, targets);
    search.abandon();
  }
  const polisher = new Polisher(network, targets, completeWords(problem), index.roots, random, first);
  return { status: 'filled', letters: await polish(polisher, deadline, job) };
}
