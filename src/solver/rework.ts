// A second look at the part of a full grid that reads as nonsense. Propagation can lock on to a wrong answer
// early, and changing one answer at a time cannot undo a whole corner that was built on it.
import type { Job } from '../common/job';
import { type Fill, fill } from './fill';
import type { Propagation } from './propagate';
import type { SolveProgress } from './result';

/** An answer is nonsense below this log probability, less something for each letter. */
const NONSENSE = -9;
const NONSENSE_PER_LETTER = -1;
const HOPELESS = { entries: 20, share: 0.5 };
/** The region reaches this many crossings out from the nonsense. */
const RINGS = 2;
/** How far the crossings are trusted in each phase. Starting low lets the clues speak before anything locks. */
const TRUST = [0.5, 0.7, 0.85, 1];
const SWEEPS_PER_PHASE = 4;

export function nonsenseIn({ beliefs }: Propagation, answers: string[]): number[] {
  return [...answers.keys()].filter(
    (slot) =>
      beliefs[slot].logProbability(answers[slot]) < NONSENSE + NONSENSE_PER_LETTER * answers[slot].length,
  );
}

/** A grid that is mostly nonsense has no sound part to build on, so a second look would only cost time. */
export const isHopeless = (propagation: Propagation, answers: string[]): boolean =>
  nonsenseIn(propagation, answers).length > Math.max(HOPELESS.entries, HOPELESS.share * answers.length);

export function regionAround(
  { crossings }: Propagation,
  slots: Iterable<number>,
  rings: number,
): Set<number> {
  const region = new Set(slots);
  for (let ring = 0; ring < rings; ring++)
    for (const slot of [...region]) for (const place of crossings[slot].flat()) region.add(place.slot);
  return region;
}

/** Splits the slots whose answers differ into groups that share no changed square. */
function groupChanges({ crossings }: Propagation, old: string[], fresh: string[]): number[][] {
  const left = new Set([...old.keys()].filter((slot) => old[slot] !== fresh[slot]));
  const groups: number[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const slot of group) {
      left.delete(slot);
      crossings[slot].forEach((places, at) => {
        if (old[slot][at] !== fresh[slot][at]) for (const place of places) group.add(place.slot);
      });
    }
    groups.push([...group]);
  }
  return groups;
}

/** Forgets what a region believed, and fills it again between the answers that stay. */
export async function refill(
  propagation: Propagation,
  answers: string[],
  region: Set<number>,
  job: Job<SolveProgress>,
): Promise<Fill> {
  const kept = answers.map((answer, slot) => (region.has(slot) ? '' : answer));
  propagation.commit(kept);
  for (const slot of region) propagation.beliefs[slot].forget();
  for (const [phase, trust] of TRUST.entries()) {
    propagation.trust = trust;
    for (const slot of region) {
      propagation.listen(slot);
      if (phase === 0) propagation.beliefs[slot].begin();
      else propagation.beliefs[slot].search(true);
      await job.checkpoint();
    }
    if (phase === 0) for (const slot of region) propagation.beliefs[slot].update(0);
    for (let sweep = 0; sweep < SWEEPS_PER_PHASE; sweep++) propagation.sweep(region);
  }
  return fill(propagation, job, kept);
}

/** Fills the region around some slots afresh. Each group of changes can be taken or left on its own. */
export async function rework(
  propagation: Propagation,
  answers: string[],
  slots: number[],
  job: Job<SolveProgress>,
): Promise<{ slot: number; answer: string }[][]> {
  const { answers: fresh } = await refill(propagation, answers, regionAround(propagation, slots, RINGS), job);
  return groupChanges(propagation, answers, fresh).map((group) =>
    group.map((slot) => ({ slot, answer: fresh[slot] })),
  );
}
