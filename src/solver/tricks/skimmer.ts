// Rough readings of clues at other lengths than their entries'. Clues of one length are cheaper to read together,
// so questions are collected, and answered later.
import type { Question } from '../../clues/distribution';
import { discard } from '../../common/discard';
import type { Job } from '../../common/job';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';

const keyOf = ({ entry, length }: Question): string => `${entry} ${length}`;

export class Skimmer {
  private readonly skimmed = new Map<string, Float32Array>();
  private readonly wanted = new Map<string, Question>();

  constructor(
    private readonly problem: Problem,
    private readonly job: Job<SolveProgress>,
  ) {}

  /** The log probability of each listed answer; nothing until `catchUp` has run. */
  logsFor(question: Question): Float32Array | undefined {
    const logs = this.skimmed.get(keyOf(question));
    if (!logs) this.wanted.set(keyOf(question), question);
    return logs;
  }

  /** Returns whether there was anything to read. */
  async catchUp(): Promise<boolean> {
    const questions = [...this.wanted.values()];
    this.wanted.clear();
    const skimmed = (await this.problem.reader.skim?.(questions, this.job)) ?? [];
    skimmed.forEach((logs, at) => this.skimmed.set(keyOf(questions[at]), logs));
    return skimmed.length > 0;
  }

  /** Frees the readings at once, since they would be most of a solve's garbage. */
  close(): void {
    for (const logs of this.skimmed.values()) discard(logs);
    this.skimmed.clear();
  }
}
