// Rough readings of clues at other lengths than their entries'. Clues of one length are cheaper to read together,
// so questions are collected, and answered later. A search makes hundreds, so each is kept in a byte to an answer.
import type { Question } from '../../clues/distribution';
import { discard } from '../../common/discard';
import { groupBy } from '../../common/group';
import type { Job } from '../../common/job';
import { packLogs } from '../../knowledge/log-bytes';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';
import type { ShelfLogs } from './shelf-logs';

const keyOf = ({ entry, length }: Question): string => `${entry} ${length}`;

export class Skimmer {
  private readonly skimmed = new Map<string, ShelfLogs>();
  private readonly wanted = new Map<string, Question>();

  constructor(
    private readonly problem: Problem,
    private readonly job: Job<SolveProgress>,
  ) {}

  /** The log probability of each listed answer; nothing until `catchUp` has run. */
  logsFor(question: Question): ShelfLogs | undefined {
    const logs = this.skimmed.get(keyOf(question));
    if (!logs) this.wanted.set(keyOf(question), question);
    return logs;
  }

  /** Returns whether there was anything to read. */
  async catchUp(): Promise<boolean> {
    const known = this.skimmed.size;
    const byLength = groupBy(this.wanted.values(), ({ length }) => length);
    this.wanted.clear();
    for (const questions of byLength.values())
      (await this.problem.reader.skim?.(questions, this.job))?.forEach((logs, at) => {
        this.skimmed.set(keyOf(questions[at]), packLogs(logs));
        discard(logs);
      });
    return this.skimmed.size > known;
  }

  /** Frees the readings at once, since they would be most of a solve's garbage. */
  close(): void {
    for (const logs of this.skimmed.values()) discard(logs);
    this.skimmed.clear();
  }
}
