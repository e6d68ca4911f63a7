// Answers that are written backwards or upwards.
import type { Job } from '../../common/job';
import { ALPHABET_SIZE } from '../../text/letters';
import { type LetterTable, sumAlong } from '../../experts/letter-table';
import type { Knowledge } from '../../knowledge/knowledge';
import { topIndexes } from '../../common/top';
import { answerAt } from '../../knowledge/lexicon';
import { scanShelf } from '../contenders';
import { EntryBelief } from '../entry-belief';
import type { SolveProgress } from '../result';
import type { Disguise, EntryHypothesis } from './disguise';
import type { Suspects } from './suspects';

const COST = { any: 14, entry: 2.5 };
/** An entry speaks for the trick if it gains this much, and so many must. */
const CLEAR_GAIN = 7;
const LEAST_ENTRIES = 2;
const FITTING = 10;
const FAVOURITES = 20;
/** Under the hypothesis, any entry less likely than this may be reversed too. */
const DOUBTFUL = -5;

const reverse = (text: string): string => [...text].reverse().join('');

function reverseTable(table: LetterTable): LetterTable {
  const reversed = new Float64Array(table.length);
  for (let at = 0; at < table.length; at += ALPHABET_SIZE)
    reversed.set(table.subarray(at, at + ALPHABET_SIZE), table.length - ALPHABET_SIZE - at);
  return reversed;
}

export async function findReversals(
  suspects: Suspects,
  knowledge: Knowledge,
  job: Job<SolveProgress>,
): Promise<EntryHypothesis | undefined> {
  const { answers, propagation } = suspects.attempt;
  let witnesses = 0;
  for (const slot of suspects.slots) {
    const score = suspects.scoreOf(slot);
    const { shelf, logs } = propagation.beliefs[slot].distribution;
    const backwards = reverseTable(suspects.evidenceFor(slot));
    const best = scanShelf(shelf, logs, backwards, knowledge.kernel, 1).at(0);
    if (best !== undefined && logs[best] + sumAlong(backwards, answerAt(shelf, best)) > score + CLEAR_GAIN)
      witnesses++;
    await job.checkpoint();
  }
  if (witnesses < LEAST_ENTRIES) return undefined;

  const disguises = new Map<number, Map<string, Disguise>>();
  for (const slot of answers.keys()) {
    if (suspects.logProbabilityOf(slot) > DOUBTFUL) continue;
    const { distribution } = propagation.beliefs[slot];
    const backwards = reverseTable(suspects.evidenceFor(slot));
    const fitting = new EntryBelief(distribution, [], knowledge).explore(backwards).slice(0, FITTING);
    const originals = [
      ...fitting.map(({ answer }) => answer),
      ...topIndexes(distribution.logs, FAVOURITES).map((index) => answerAt(distribution.shelf, index)),
    ].filter((original) => original !== reverse(original));
    const disguiseOf = (original: string): [string, Disguise] => [
      reverse(original),
      { original, logProbability: distribution.logProbability(original) - COST.entry },
    ];
    disguises.set(slot, new Map(originals.map(disguiseOf)));
    await job.checkpoint();
  }
  return { cost: COST.any, disguises };
}
