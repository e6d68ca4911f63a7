// A traced solve as a run of moments, each with the board as it then stood.
import type { SolverEntry } from '../../clues/distribution';
import type { CellId, EntryId } from '../../puzzle/puzzle';
import type { SolveResult, Step } from '../../solver/result';
import { readSquare, wayOf } from '../../solver/square-text';
import type { Trace } from '../../solver/trace/trace';
import type { Trick } from '../../solver/tricks/trick';
import { type Survey, surveyOf } from './beliefs';

export type Phase = 'clues' | 'rounds' | 'fill' | 'repairs' | 'tricks' | 'done';

export interface Moment {
  phase: Phase;
  /** The latest round of propagation; 0 is the clues alone. */
  round: number;
  /** The steps taken at this moment. Repairs that were only worth making together come together. */
  steps: Step[];
  /** Text by square: what the solver began with, and what it has placed up to and including this moment. */
  placed: string[];
  /** What the entries were saying about the squares. */
  messages: Float32Array;
}

export interface Timeline {
  trace: Trace;
  trick?: Trick;
  /** The first are the rounds, so a round's number is also its position. */
  moments: Moment[];
  /** By round. */
  readonly surveys: Survey[];
}

export const slotOf = ({ board }: Trace, entry: EntryId): number =>
  board.slots.findIndex((slot) => slot.entry === entry);

/** Whether the user or the puzzle supplied every letter of a slot. */
export const isSupplied = ({ board, given }: Trace, slot: number): boolean =>
  board.slots[slot].cells.every((cell) => given[cell]);

/** The letters that an entry reads on a board, with `?` for an open square. */
export const textIn = (entry: SolverEntry, placed: string[]): string =>
  entry.cells.map((cell) => readSquare(placed[cell], wayOf(entry))).join('');

const areTogether = (a: Step | undefined, b: Step): boolean =>
  a?.score !== undefined && a.score.after === b.score?.after;

export function makeTimeline({ steps, letters, trick }: SolveResult, trace: Trace): Timeline {
  const moments = trace.rounds.map(({ messages }, round): Moment => ({
    phase: round === 0 ? 'clues' : 'rounds',
    round,
    steps: [],
    placed: trace.board.fixed,
    messages,
  }));
  let last = moments[moments.length - 1];
  for (const [index, step] of steps.entries()) {
    const phase = index >= trace.plainSteps ? 'tricks' : step.kind === 'place' ? 'fill' : 'repairs';
    if (phase === 'fill' && isSupplied(trace, slotOf(trace, step.entry))) continue;
    if (!areTogether(last.steps[0], step)) {
      const { messages } = trace.duringFill.findLast((noted) => noted.steps <= index) ?? last;
      moments.push((last = { phase, round: last.round, steps: [], placed: [...last.placed], messages }));
    }
    last.steps.push(step);
    for (const { cell, text } of step.placements) last.placed[cell] = text;
  }
  moments.push({ ...last, phase: 'done', steps: [], placed: letters });
  let surveys: Survey[] | undefined;
  return {
    trace,
    trick,
    moments,
    // Most solves are never stepped through, and these would hold up the page as the grid arrives.
    get surveys() {
      return (surveys ??= trace.rounds.map(({ messages }) => surveyOf(trace, messages)));
    },
  };
}

/** The position at which a square got its first letter, or -1 if it never did. */
export const whenPlaced = ({ moments }: Timeline, cell: CellId): number =>
  moments.findIndex(({ placed }) => placed[cell]);
