// The merger's training data: groups of strings, of which one is the answer.
import type { Distribution } from '../../src/clues/distribution';
import { patternTable } from '../../src/experts/letter-table';
import { EntryBelief } from '../../src/solver/entry-belief';
import { logSum } from '../../src/common/log-math';
import { type Random, randomBelow } from '../../src/common/random';
import type { Knowledge } from '../../src/knowledge/knowledge';
import { answerAt } from '../../src/knowledge/lexicon';
import type { Assessment } from '../../src/clues/merger/assess';

const PROPOSALS_PER_EXPERT = 4;
const TAIL_SAMPLES = 20;
/** The tail is sampled from a flattened distribution, to reach as deep as crossings do. */
const TAIL_POWER = 0.5;
/** How many near-miss groups an answer gets; most teach nothing unless the answer is rare or unlisted. */
const NEAR_MISS_RATE = { usual: 0.4, hard: 5, unlisted: 12 };
const MOST_GAPS = 3;
const RIVALS = 20;
const HARD_LOG_PROBABILITY = -9;

export interface Group {
  /** The answer comes first, unless it is unlisted and the group is open. `logCount` is how many strings one stands for. */
  members: { answer: string; logCount: number }[];
  /** An open group spans the whole shelf, and has one more member that stands for all unlisted strings. */
  open: boolean;
  weight: number;
}

function sampleTail({ logs }: Assessment, random: Random): { index: number; logCount: number }[] {
  const flattened = logs.map((log) => log * TAIL_POWER);
  const logTotal = logSum(flattened);
  const samples = [];
  let due = random() / TAIL_SAMPLES;
  for (let index = 0; index < logs.length; index++) {
    const share = Math.exp(flattened[index] - logTotal);
    if ((due -= share) > 0) continue;
    samples.push({ index, logCount: -Math.log(Math.min(1, share * TAIL_SAMPLES)) });
    while (due <= 0) due += 1 / TAIL_SAMPLES;
  }
  return samples;
}

/** The answer against the whole shelf: the favourites in full, and a sample of the rest. */
export function shelfGroup(
  assessment: Assessment,
  truth: string,
  { lexicon }: Knowledge,
  random: Random,
): Group {
  const proposed = Object.values(assessment.opinions).flatMap(({ proposals }) =>
    proposals.slice(0, PROPOSALS_PER_EXPERT).map(({ answer }) => answer),
  );
  const whole = new Set(
    [truth, ...assessment.favourites, ...proposed].filter((answer) => lexicon.has(answer)),
  );
  const shelf = lexicon.shelf(truth.length);
  const tail = sampleTail(assessment, random).map(({ index, logCount }) => ({
    answer: answerAt(shelf, index),
    logCount,
  }));
  const members = [
    ...[...whole].map((answer) => ({ answer, logCount: 0 })),
    ...tail.filter(({ answer }) => !whole.has(answer)),
  ];
  return { members, open: true, weight: 1 };
}

/** The answer against the rivals that the solver finds when a few of its squares are in doubt. */
export function nearMissGroups(
  distribution: Distribution,
  truth: string,
  knowledge: Knowledge,
  random: Random,
): Group[] {
  const isHard = distribution.logProbability(truth) < HARD_LOG_PROBABILITY;
  const rate = NEAR_MISS_RATE[!knowledge.lexicon.has(truth) ? 'unlisted' : isHard ? 'hard' : 'usual'];
  const belief = new EntryBelief(distribution, [], knowledge);
  return Array.from({ length: Math.floor(rate + random()) }, () => {
    const letters = [...truth];
    const gaps = 1 + randomBelow(random, MOST_GAPS);
    let at = randomBelow(random, truth.length);
    for (let gap = 0; gap < gaps; gap++) {
      letters[at] = '?';
      // Doubtful squares lie together as often as not.
      at = random() < 0.5 ? (at + 1) % truth.length : randomBelow(random, truth.length);
    }
    const rivals = belief.explore(patternTable(letters.join(''))).slice(0, RIVALS);
    const answers = new Set([truth, ...rivals.map(({ answer }) => answer)]);
    return {
      members: [...answers].map((answer) => ({ answer, logCount: 0 })),
      open: false,
      weight: 1 / rate,
    };
  });
}
