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

const LEAST_REPEAT_PENALTY = 2;

/**
 * What an answer loses, in log probability, for already standing in so many other entries. Two clues that want the
 * same long answer do not do so by chance, and an answer that stands twice is the puzzle's theme.
 */
export function repeatPenalty({ length }: string, others: number): number {
  return others === 0 ? 0 : Math.max(LEAST_REPEAT_PENALTY, others === 1 ? 14 - 1.2 * length : 0);
}

export interface Fill {
  /** By slot. */
  answers: string[];
  steps: Step[];
}

class Filler {
  readonly answers: string[];
  readonly steps: Step[] = [];
  readonly open: Set<number>;
  private readonly uses = new Map<string, number>();
  /** The open slots that have gained a letter since they last searched. */
  private readonly changed = new Set<number>();

  constructor(
    private readonly propagation: Propagation,
    kept: string[],
  ) {
    this.answers = propagation.beliefs.map((_, slot) => kept[slot] ?? '');
    this.open = new Set([...this.answers.keys()].filter((slot) => !this.answers[slot]));
    for (const answer of kept) this.countUse(answer);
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

  private countUse(answer: string): void {
    this.uses.set(answer, (this.uses.get(answer) ?? 0) + 1);
  }

  private ranking(slot: number): Ranked[] {
    const belief = this.propagation.beliefs[slot];
    let ranked = belief.rank();
    if (ranked.length === 0) ranked = belief.explore(logsOf(belief.evidence));
    for (const entry of ranked) entry.score -= repeatPenalty(entry.answer, this.uses.get(entry.answer) ?? 0);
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
    this.countUse(answer);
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
