// Runs belief propagation to rest, widening the search and rereading clues as the letters firm up.
import type { Job } from '../common/job';
import { ALPHABET_SIZE, letterName } from '../text/letters';
import type { Referent } from '../experts/cross-reference';
import type { Knowledge } from '../knowledge/knowledge';
import { entryName, referencesIn } from '../puzzle/entries';
import type { Board } from './board';
import type { ClueReader } from '../clues/distribution';
import { EntryBelief } from './entry-belief';
import type { SolverInput } from './input';
import { oddsOf } from './odds';
import { Propagation } from './propagate';
import type { SolveProgress } from './result';
import type { Recorder } from './trace/recorder';

const SWEEPS_PER_PHASE = 5;
/** Settled entries sit out the rest of a phase's sweeps. */
const SETTLED_SWEEPS = 2;
/** Between phases, entries choose their contenders again; from the second time on, unlisted ones too. */
const PHASES = 5;
const REREAD_PHASES = [2, 3];
/** How sure a letter, or a named entry's answer, must be before a clue is reread with it. */
const FIRM_LETTER = 0.8;
const FIRM_ANSWER = 0.6;

export interface Problem {
  input: SolverInput;
  reader: ClueReader;
  knowledge: Knowledge;
}

/** Reads the clues, and sets up beliefs in which no entry has yet heard from another. */
export async function startPropagation(
  { input, reader, knowledge }: Problem,
  board: Board,
  job: Job<SolveProgress>,
): Promise<Propagation> {
  const distributions = await reader.read(
    board.slots.map(({ entry, cells }) => ({ entry, length: cells.length })),
    job,
  );
  const beliefs = board.slots.map(
    ({ entry }, slot) => new EntryBelief(distributions[slot], input.bans[entry] ?? [], knowledge),
  );
  const propagation = new Propagation(board, beliefs, knowledge);
  for (const [slot, belief] of beliefs.entries()) {
    propagation.listen(slot);
    belief.begin();
    await job.checkpoint();
  }
  // All speak before any listens, so that the order of the entries favours none.
  for (const belief of beliefs) belief.update(0);
  return propagation;
}

function firmLetters({ evidence }: EntryBelief): string {
  let pattern = '';
  for (let first = 0; first < evidence.length; first += ALPHABET_SIZE) {
    let total = 0;
    for (let at = first; at < first + ALPHABET_SIZE; at++) total += evidence[at];
    pattern += 1 / total >= FIRM_LETTER ? letterName(evidence.indexOf(1, first) - first) : '?';
  }
  return pattern;
}

function findReferents({ input }: Problem, propagation: Propagation, slot: number): Referent[] {
  const { slots } = propagation.board;
  const referents: Referent[] = [];
  for (const entry of referencesIn(input.entries[slots[slot].entry].clue, input.entries)) {
    const named = slots.findIndex((other) => other.entry === entry);
    if (named < 0 || named === slot) continue;
    const belief = propagation.beliefs[named];
    const best = oddsOf(belief, propagation.logEvidence(named)).at(0);
    if (!best || best.probability < FIRM_ANSWER) return [];
    referents.push({
      name: entryName(input.entries[entry]),
      clue: input.entries[entry].clue,
      words: belief.distribution.wordsOf(best.answer),
    });
  }
  return referents;
}

function reread(problem: Problem, propagation: Propagation, slot: number): void {
  const { entry, cells } = propagation.board.slots[slot];
  const belief = propagation.beliefs[slot];
  const findings = { pattern: firmLetters(belief), referents: findReferents(problem, propagation, slot) };
  const distribution = problem.reader.reread({ entry, length: cells.length }, findings);
  if (distribution) belief.adopt(distribution);
}

export async function converge(
  problem: Problem,
  propagation: Propagation,
  job: Job<SolveProgress>,
  recorder?: Recorder,
): Promise<void> {
  const slots = [...propagation.beliefs.keys()];
  for (let phase = 0; phase < PHASES; phase++) {
    for (const slot of phase > 0 ? slots : []) {
      propagation.listen(slot);
      if (REREAD_PHASES.includes(phase)) reread(problem, propagation, slot);
      propagation.beliefs[slot].search(phase > 1);
      await job.checkpoint();
    }
    const preparation = REREAD_PHASES.includes(phase) ? 'reread' : 'search';
    for (let sweep = 0; sweep < SWEEPS_PER_PHASE; sweep++) {
      propagation.sweep(
        sweep < SETTLED_SWEEPS ? slots : slots.filter((slot) => !propagation.beliefs[slot].isSettled),
      );
      recorder?.noteRound(phase > 0 && sweep === 0 ? preparation : undefined);
      await job.checkpoint();
    }
    job.report({ stage: 'crossings', ...propagation.snapshot() });
  }
}
