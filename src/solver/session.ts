import { type Job, unattendedJob } from '../common/job';
import { patternTable } from '../experts/letter-table';
import type { ClueStyle, EntryId } from '../puzzle/puzzle';
import { type Board, fixedLetters, makeBoard, type LetterSlot } from './board';
import { listCandidates } from './candidates';
import type { Problem } from './converge';
import type { Distribution, ExpertAnswers } from '../clues/distribution';
import { EntryBelief } from './entry-belief';
import type { SolverInput } from './input';
import { type Odds, oddsOf, rankByClue } from './odds';
import type { Propagation } from './propagate';
import type { Candidate, SolveProgress, SolveResult } from './result';
import { solve } from './solve';
import { isTrickText } from './square-text';
import { decidingCrossings } from './steps';
import type { Findings } from './tricks/search';

/** One puzzle in the solver's hands. Clues are read once, so later solves and questions are quick. */
export class Session {
  private problem: Problem;
  private board: Board;
  /** The last solve's beliefs, and the typed and pinned letters that they rest on. */
  private last?: { propagation: Propagation; soundness: number[]; kept: string[]; findings?: Findings };
  /** By square: the trick that a solve last found there, over which a pinned answer may be laid. */
  private tricks: string[] = [];

  constructor(
    problem: Problem,
    readonly style: ClueStyle,
  ) {
    this.problem = problem;
    this.board = makeBoard(problem.input.entries, fixedLetters(problem.input));
  }

  get entryCount(): number {
    return this.board.slots.length;
  }

  update(changes: Partial<Pick<SolverInput, 'letters' | 'pins' | 'bans'>>): void {
    const input = { ...this.problem.input, ...changes };
    this.problem = { ...this.problem, input };
    this.board = makeBoard(input.entries, fixedLetters(input, this.tricks));
  }

  async solve(job: Job<SolveProgress>, { traced = false } = {}): Promise<SolveResult> {
    const kept = this.board.fixed;
    // If the last solve found no trick, what reads badly now is down to the new letters.
    const isKnownPlain = this.solved !== undefined && !this.last?.findings && !kept.some(isTrickText);
    const { propagation, soundness, findings, ...solution } = await solve(this.problem, kept, job, {
      traced,
      isKnownPlain,
      known: this.last?.findings,
    });
    this.last = { propagation, soundness, kept, findings };
    this.tricks = propagation.board.fixed.map((text, cell) =>
      isTrickText(text) ? text : (this.tricks[cell] ?? ''),
    );
    return { style: this.style, ...solution };
  }

  /** From now on, candidates owe nothing to the last solve. */
  forgetSolve(): void {
    this.last = undefined;
  }

  /** Frees the clues' scores at once, 7 to 25 MB. Whatever is asked afterwards has its clues read again. */
  close(): void {
    this.forgetSolve();
    this.problem.reader.close();
  }

  /** Nothing once a letter that the solve relied on has been taken back. */
  private get solved(): Propagation | undefined {
    const stands = this.last?.kept.every((text, cell) => !text || text === this.board.fixed[cell]);
    return stands ? this.last?.propagation : undefined;
  }

  /** Answers that fit the letters of the last update, weighed by the crossings of the last solve. */
  async candidates(entry: EntryId, limit: number): Promise<Candidate[]> {
    const slot = this.slotOf(entry);
    if (slot < 0) return [];
    const { solved } = this;
    const typed = this.board.slots[slot];
    const pattern = solved && this.patternOn(solved.board, slot);
    if (!solved || !pattern)
      return listCandidates(this.believe(typed, await this.read(typed)), patternTable(typed.pattern), limit);
    const logEvidence = solved.logEvidence(slot, pattern);
    const belief = this.believe(typed, solved.beliefs[slot].distribution);
    for (const { answer } of solved.beliefs[slot].rank(logEvidence).slice(0, limit)) belief.admit(answer);
    const soundness = (typed.pattern.includes('?') && this.last?.soundness[slot]) || 1;
    return listCandidates(belief, logEvidence, limit, (answer, rival) =>
      decidingCrossings(solved.board, slot, logEvidence, answer, rival),
    ).map((candidate) => ({ ...candidate, withCrossings: candidate.withCrossings * soundness }));
  }

  /** An entry's likeliest answers from its clue alone. */
  async rankByClue(entry: EntryId, limit: number): Promise<Odds[]> {
    const distribution = await this.distributionOf(entry);
    return distribution ? rankByClue(distribution, limit) : [];
  }

  async expertAnswers(entry: EntryId): Promise<ExpertAnswers> {
    return (await this.distributionOf(entry))?.expertAnswers() ?? {};
  }

  /** The unfinished entry whose answer is plainest from its clue and the letters typed so far. */
  async easiestEntry(job: Job<SolveProgress>): Promise<EntryId | undefined> {
    const { slots, fixed } = this.board;
    const unfinished = slots.filter(({ cells }) => cells.some((cell) => !fixed[cell]));
    const distributions = await this.problem.reader.read(unfinished.map(questionOf), job);
    let easiest = { entry: unfinished.at(0)?.entry, probability: 0 };
    for (const [at, slot] of unfinished.entries()) {
      const belief = this.believe(slot, distributions[at]);
      const logEvidence = patternTable(slot.pattern);
      belief.explore(logEvidence);
      const [{ probability }] = oddsOf(belief, logEvidence);
      if (probability > easiest.probability) easiest = { entry: slot.entry, probability };
      await job.checkpoint();
    }
    return easiest.entry;
  }

  /** Today's letters laid on a slot of an earlier solve; nothing if a rebus has since changed its length. */
  private patternOn({ fixed, slots }: Board, slot: number): string | undefined {
    const texts = this.board.fixed.map((text, cell) => text || (isTrickText(fixed[cell]) ? fixed[cell] : ''));
    const { pattern } = makeBoard([this.problem.input.entries[slots[slot].entry]], texts).slots[0];
    return pattern.length === slots[slot].pattern.length ? pattern : undefined;
  }

  private slotOf(entry: EntryId): number {
    const head = this.problem.input.entries[entry]?.partOf ?? entry;
    return this.board.slots.findIndex((slot) => slot.entry === head);
  }

  private async distributionOf(entry: EntryId): Promise<Distribution | undefined> {
    const slot = this.slotOf(entry);
    return slot < 0
      ? undefined
      : (this.solved?.beliefs[slot].distribution ?? this.read(this.board.slots[slot]));
  }

  private async read(slot: LetterSlot): Promise<Distribution> {
    const [distribution] = await this.problem.reader.read(
      [questionOf(slot)],
      unattendedJob(() => 0),
    );
    return distribution;
  }

  private believe({ entry }: LetterSlot, distribution: Distribution): EntryBelief {
    return new EntryBelief(distribution, this.problem.input.bans[entry] ?? [], this.problem.knowledge);
  }
}

const questionOf = ({ entry, cells }: LetterSlot): { entry: EntryId; length: number } => ({
  entry,
  length: cells.length,
});
