// Commits answers, surest first, propagating again between rounds until the grid is full.
import type { Job } from '../common/job';
import { logsOf } from '../experts/letter-table';
import type { Ranked } from './entry-belief';
import type { Propagation } from './propagate';
import type { Placement, SolveProgress, Step } from './result';
import { weighAnswer } from './steps';
import type { Recorder } from './trace/recorder';

/** Every answer this sure is committed in one round; failing that, this share of those left. */
const SURE = 0.97;
const UNSURE_SHARE = 0.15;
const SWEEPS_PER_ROUND = 3;

/**
 * What an answer loses, in log probability, for already standing elsewhere in the grid. Two clues that want the
 * same long answer do not do so by chance.
 */
export const repeatPenalty = ({ length }: string): number => Math.max(2, 14 - 1.2 * length);

export interface Fill {
  /** By slot. */
  answers: string[];
  steps: Step[];
}

class Filler {
  readonly answers: string[];
  readonly steps: Step[] = [];
  readonly open: Set<number>;
  private readonly used: Set<string>;
  /** The open slots that have gained a letter since they last searched. */
  private readonly changed = new Set<number>();

  constructor(
    private readonly propagation: Propagation,
    kept: string[],
  ) {
    this.answers = propagation.beliefs.map((_, slot) => kept[slot] ?? '');
    this.open = new Set([...this.answers.keys()].filter((slot) => !this.answers[slot]));
    this.used = new Set(kept);
  }

  round(): void {
    const bySureness = [...this.open]
      .map((slot) => ({ slot, probability: this.probabilityOf(slot, this.ranking(slot)[0]) }))
      .sort((a, b) => b.probability - a.probability);
    const sure = bySureness.filter(({ probability }) => probability >= SURE);
    for (const { slot } of sure.length > 0
      ? sure
      : bySureness.slice(0, Math.ceil(UNSURE_SHARE * this.open.size))) {
      // An unsure entry that has just been crossed needs another look first.
      if (sure.length > 0 || !this.changed.has(slot)) this.commit(slot);
    }
    for (const slot of this.changed) {
      this.propagation.listen(slot);
      this.propagation.beliefs[slot].search(true);
    }
    this.changed.clear();
    for (let sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) this.propagation.sweep(this.open);
  }

  private ranking(slot: number): Ranked[] {
    const belief = this.propagation.beliefs[slot];
    let ranked = belief.rank();
    if (ranked.length === 0) ranked = belief.explore(logsOf(belief.evidence));
    for (const entry of ranked) if (this.used.has(entry.answer)) entry.score -= repeatPenalty(entry.answer);
    return ranked.sort((a, b) => b.score - a.score);
  }

  private probabilityOf(slot: number, { score }: Ranked): number {
    return Math.min(1, Math.exp(score - this.propagation.beliefs[slot].logTotal) || 0);
  }

  private commit(slot: number): void {
    const { board, patterns, crossings } = this.propagation;
    this.propagation.sweep([slot]);
    const [{ answer }] = this.ranking(slot);
    const placements: Placement[] = [];
    board.slots[slot].cells.forEach((cell, at) => {
      if (patterns[slot][at] !== '?' || board.fixed[cell]) return;
      placements.push({ cell, text: answer[at] });
      for (const place of crossings[slot][at]) {
        patterns[place.slot][place.at] = answer[at];
        if (this.open.has(place.slot)) this.changed.add(place.slot);
      }
    });
    this.open.delete(slot);
    this.changed.delete(slot);
    this.used.add(answer);
    this.answers[slot] = answer;
    const logEvidence = this.propagation.logEvidence(slot);
    this.steps.push({
      kind: 'place',
      placements,
      ...weighAnswer(this.propagation, slot, answer, logEvidence),
    });
  }
}

/** `kept` are the answers already committed, by slot, with "" for none. */
export async function fill(
  propagation: Propagation,
  job: Job<SolveProgress>,
  kept: string[] = [],
  recorder?: Recorder,
): Promise<Fill> {
  const filler = new Filler(propagation, kept);
  while (filler.open.size > 0) {
    filler.round();
    recorder?.noteFill(filler.steps.length);
    await job.checkpoint();
  }
  // Frees the committed letters, so that the beliefs can be used again.
  propagation.commit([]);
  return { answers: filler.answers, steps: filler.steps };
}
