// Local search on a full grid. Invariant: a change is kept only if the grid's exact score rises.
import type { Job } from '../common/job';
import { soften } from '../experts/letter-table';
import type { Ranked } from './entry-belief';
import { TrialGrid } from './trial-grid';
import type { Fill } from './fill';
import type { Propagation } from './propagate';
import type { SolveProgress, Step } from './result';
import { isHopeless, nonsenseIn, rework } from './rework';
import { weighAnswer } from './steps';

const LEAST_GAIN = 1e-3;
/** An answer is doubted if its clue gives it less than this, or one of its squares is less sure than that. */
const WEAK_LOG_PROBABILITY = -11;
const WEAK_CONFIDENCE = 0.998;
/** A bold change ignores all but this much of each crossing's objection, and lets the crossings adapt. */
const BOLD_OBJECTION = -3;
const BOLD_TRIES = 3;
/** A bold change is tried even if it looks this much worse, since its crossings may gain by it. */
const LEAST_PROMISE = -3;
/** Bold changes cost the most, so a grid gets only this many for each entry. */
const BOLD_CHANGES_PER_ENTRY = 0.8;

/** Repair stops after reading so many letters for each entry, so that no grid can keep it going for long. */
const EFFORT_PER_ENTRY = 400;
/** Beyond this length each letter costs more, as there are more ways to split the string into words. */
const USUAL_LENGTH = 10;
const effortFor = ({ length }: string): number => length * Math.max(1, length / USUAL_LENGTH);

export interface Doubts {
  /** By square, from before the fill committed anything. */
  confidence?: number[];
  /** The slots to look at, if not all. */
  within?: Set<number>;
}

class Repairer {
  readonly draft: TrialGrid;
  readonly steps: Step[] = [];
  /** The slots that might have a better answer as their crossings stand. */
  readonly doubted: Set<number>;
  private readonly firstScore: number;
  private effort: number;

  constructor(
    private readonly propagation: Propagation,
    answers: string[],
    { confidence, within }: Doubts,
  ) {
    this.draft = new TrialGrid(propagation, answers);
    this.effort = EFFORT_PER_ENTRY * (within?.size ?? answers.length);
    this.firstScore = answers.reduce(
      (sum, answer, slot) => sum + propagation.beliefs[slot].logProbability(answer),
      0,
    );
    const isWeak = (slot: number): boolean =>
      propagation.beliefs[slot].logProbability(answers[slot]) < WEAK_LOG_PROBABILITY ||
      this.draft.repeatCost(slot, answers[slot]) > 0 ||
      propagation.board.slots[slot].cells.some((cell) => (confidence?.[cell] ?? 1) < WEAK_CONFIDENCE);
    this.doubted = new Set([...(within ?? answers.keys())].filter(isWeak));
  }

  /** Gives a slot its best answer, if that is better. */
  improve(slot: number): void {
    this.doubted.delete(slot);
    if (this.effort > 0) this.attempt((write) => write(slot, this.bestFor(slot)));
  }

  /** Answers that the clue prefers, and that only a few crossings stand in the way of. */
  boldChanges(slot: number): { slot: number; answer: string; promise: number }[] {
    if (this.effort <= 0) return [];
    this.effort -= this.costOf(slot);
    const current = this.draft.answers[slot];
    const softened = soften(this.draft.evidenceFor(slot), BOLD_OBJECTION);
    const ranked = this.propagation.beliefs[slot].explore(softened);
    const standing = ranked.find(({ answer }) => answer === current)?.score ?? -Infinity;
    return ranked
      .filter(({ answer }) => answer !== current)
      .slice(0, BOLD_TRIES)
      .map(({ answer, score }) => ({ slot, answer, promise: score - standing }))
      .filter(({ promise }) => promise > LEAST_PROMISE);
  }

  /** Forces an answer, lets each crossing find its best around the new letter, and then theirs. */
  tryBoldly(slot: number, answer: string): void {
    const { board, crossings } = this.propagation;
    if (this.effort <= 0) return;
    this.attempt((write) => {
      const further = write(slot, answer).flatMap((crossed) => {
        const holdsNew = (at: number): boolean => crossings[crossed][at].some((place) => place.slot === slot);
        const pattern = [...board.slots[crossed].pattern].map((letter, at) =>
          holdsNew(at) ? this.draft.answers[crossed][at] : letter,
        );
        return write(crossed, this.bestFor(crossed, pattern.join('')));
      });
      for (const next of new Set(further)) write(next, this.bestFor(next));
    });
  }

  /** Writes several answers that agree with each other, and lets them and their crossings adapt. */
  tryTogether(changes: { slot: number; answer: string }[]): void {
    this.attempt((write) => {
      for (const { slot, answer } of changes) write(slot, answer);
      for (const { slot } of changes) write(slot, this.bestFor(slot));
    });
  }

  private bestFor(slot: number, pattern?: string): string {
    this.effort -= this.costOf(slot);
    const belief = this.propagation.beliefs[slot];
    belief.admit(this.draft.answers[slot]);
    const ranked = belief.explore(this.draft.evidenceFor(slot, pattern));
    const worth = ({ answer, score }: Ranked): number => score - this.draft.repeatCost(slot, answer);
    return ranked.reduce((best, next) => (worth(next) > worth(best) ? next : best)).answer;
  }

  /** The letters that weighing a slot's answers has to read: those of all its crossings. */
  private costOf(slot: number): number {
    return this.propagation.crossings[slot]
      .flat()
      .reduce((sum, place) => sum + effortFor(this.draft.answers[place.slot]), 0);
  }

  /** Runs some writes, and undoes them all unless the grid gains. */
  private attempt(change: (write: (slot: number, answer: string) => number[]) => void): void {
    const { draft } = this;
    const before = draft.gain;
    const writes: { slot: number; old: string; answer: string; crossed: number[] }[] = [];
    change((slot, answer) => {
      const old = draft.answers[slot];
      const crossed = draft.write(slot, answer);
      if (old !== answer) writes.push({ slot, old, answer, crossed });
      return crossed;
    });
    if (draft.gain < before + LEAST_GAIN) {
      for (const { slot, old } of writes.reverse()) draft.write(slot, old);
      return;
    }
    const score = { before: this.firstScore + before, after: this.firstScore + draft.gain };
    for (const { slot, old, answer, crossed } of writes) {
      this.record(slot, old, answer, score);
      for (const other of crossed) this.doubted.add(other);
    }
  }

  private record(slot: number, old: string, answer: string, score: Step['score']): void {
    const { board, beliefs } = this.propagation;
    const placements = board.slots[slot].cells.flatMap((cell, at) =>
      old[at] === answer[at] || board.fixed[cell] ? [] : [{ cell, text: answer[at] }],
    );
    beliefs[slot].admit(old);
    this.steps.push({
      kind: 'repair',
      placements,
      score,
      ...weighAnswer(this.propagation, slot, answer, this.draft.evidenceFor(slot), old),
    });
  }
}

export async function repair(
  propagation: Propagation,
  filled: Fill,
  doubts: Doubts,
  job: Job<SolveProgress>,
): Promise<Fill> {
  if (isHopeless(propagation, filled.answers)) return filled;
  const repairer = new Repairer(propagation, [...filled.answers], doubts);
  const weak = [...repairer.doubted];
  const settle = async (): Promise<void> => {
    for (const slot of repairer.doubted) {
      repairer.improve(slot);
      await job.checkpoint();
    }
  };
  await settle();
  const changes = [];
  for (const slot of weak) {
    changes.push(...repairer.boldChanges(slot));
    await job.checkpoint();
  }
  changes.sort((a, b) => b.promise - a.promise);
  const allowed = BOLD_CHANGES_PER_ENTRY * (doubts.within?.size ?? filled.answers.length);
  for (const { slot, answer } of changes.slice(0, allowed)) {
    repairer.tryBoldly(slot, answer);
    await job.checkpoint();
    await settle();
  }
  const nonsense = doubts.within ? [] : nonsenseIn(propagation, repairer.draft.answers);
  if (nonsense.length > 0) {
    for (const group of await rework(propagation, repairer.draft.answers, nonsense, job))
      repairer.tryTogether(group);
    await settle();
  }
  return { answers: repairer.draft.answers, steps: [...filled.steps, ...repairer.steps] };
}
