// One pass from clues to a full grid: over the whole puzzle, or again over the part that a change touches.
import { type Job, unreported } from '../common/job';
import type { Distribution } from '../clues/distribution';
import { letterAt } from '../text/letters';
import { lettersOf, makeBoard } from './board';
import { converge, type Problem, startPropagation } from './converge';
import { EntryBelief } from './entry-belief';
import { type Fill, fill } from './fill';
import { Propagation } from './propagate';
import { repair } from './repair';
import type { SolveProgress } from './result';
import { nonsenseIn, refill, regionAround } from './rework';
import { Recorder } from './trace/recorder';
import type { Trace } from './trace/trace';

const SETTLING_SWEEPS = 4;
/** An answer one or two crossings from a change, and less likely than this, may have been bent to fit the old grid. */
const BENT = [-2.5, -7];

export interface Attempt extends Fill {
  /** The beliefs as they ended, from which the candidates' chances with crossings come. */
  propagation: Propagation;
  letters: string[];
}

/** What a second attempt does differently. */
export interface GridChange {
  fixed: string[];
  /** New readings of clues, by slot. */
  distributions?: Map<number, Distribution>;
  /** The answers that the change is meant to bring, by slot. */
  expected?: Map<number, string>;
}

/** Lets the beliefs take in the answers that the fill and the repair came upon. */
async function settle(
  propagation: Propagation,
  { answers, steps }: Fill,
  slots: Set<number>,
  job: Job<SolveProgress>,
): Promise<Attempt> {
  for (const slot of slots) {
    propagation.beliefs[slot].admit(answers[slot]);
    propagation.listen(slot);
    propagation.beliefs[slot].search(false);
    await job.checkpoint();
  }
  for (let sweep = 0; sweep < SETTLING_SWEEPS; sweep++) propagation.sweep(slots);
  return { answers, steps, propagation, letters: lettersOf(propagation.board, answers) };
}

export async function attempt(
  problem: Problem,
  fixed: string[],
  job: Job<SolveProgress>,
  traced = false,
): Promise<Attempt & { trace?: Trace }> {
  const board = makeBoard(problem.input.entries, fixed);
  const propagation = await startPropagation(problem, board, job);
  const recorder = traced ? new Recorder(propagation) : undefined;
  await converge(problem, propagation, job, recorder);
  const { confidence } = propagation.snapshot();
  const filled = await fill(propagation, job, [], recorder);
  job.report({ stage: 'repair', letters: lettersOf(board, filled.answers), confidence });
  const repaired = await repair(propagation, filled, { confidence }, job);
  const settled = await settle(propagation, repaired, new Set(board.slots.keys()), job);
  recorder?.noteEnd(settled.steps.length);
  return { ...settled, trace: recorder?.trace };
}

/** Solves again only the entries that a change touches, and those near them. `earlier` stays usable. */
export async function reattempt(
  { input, reader, knowledge }: Problem,
  earlier: Attempt,
  { fixed, distributions = new Map(), expected = new Map() }: GridChange,
  job: Job<SolveProgress>,
): Promise<Attempt> {
  const old = earlier.propagation;
  const board = makeBoard(input.entries, fixed);
  const slots = [...board.slots.keys()];
  const touched = slots.filter(
    (slot) => distributions.has(slot) || board.slots[slot].pattern !== old.board.slots[slot].pattern,
  );
  const region = new Set(touched);
  for (const [ring, logProbability] of BENT.entries())
    for (const slot of regionAround(old, touched, ring + 1))
      if (old.beliefs[slot].logProbability(earlier.answers[slot]) < logProbability) region.add(slot);
  for (const [slot, answer] of expected)
    board.slots[slot].cells.forEach((cell, at) => {
      if (!fixed[cell] && answer[at] !== earlier.letters[cell])
        for (const other of board.through[cell]) region.add(other);
    });
  for (const slot of nonsenseIn(old, earlier.answers))
    if (region.has(slot)) for (const place of old.crossings[slot].flat()) region.add(place.slot);

  const resized = touched.filter((slot) => board.slots[slot].cells.length !== earlier.answers[slot].length);
  const read = await reader.read(
    resized.map((slot) => ({ entry: board.slots[slot].entry, length: board.slots[slot].cells.length })),
    unreported(job),
  );
  const beliefs = old.beliefs.map((belief, slot) => {
    if (!region.has(slot)) return belief;
    const distribution = distributions.get(slot) ?? read[resized.indexOf(slot)] ?? belief.distribution;
    const fresh = new EntryBelief(distribution, input.bans[board.slots[slot].entry] ?? [], knowledge);
    if (!resized.includes(slot)) fresh.admit(earlier.answers[slot]);
    const hoped = expected.get(slot);
    if (hoped) fresh.admit(hoped);
    return fresh;
  });
  const propagation = new Propagation(board, beliefs, knowledge);
  const filled = await refill(propagation, earlier.answers, region, job);
  return settle(propagation, await repair(propagation, filled, { within: region }, job), region, job);
}

/** The log probability of a grid's answers, with what its crossed letters add. */
export function scoreOf({
  answers,
  propagation: { beliefs, board, logLetterBonus },
  letters,
}: Attempt): number {
  let score = answers.reduce((sum, answer, slot) => sum + beliefs[slot].logProbability(answer), 0);
  board.places.forEach((places, cell) => {
    if (places.length > 1) score += logLetterBonus[letterAt(letters[cell], 0)];
  });
  return score;
}
