import type { Job } from '../common/job';
import type { ExpertWeights } from '../experts/catalog';
import { explainReference, rewriteClue } from '../experts/cross-reference';
import type { OutsideOpinions } from '../experts/expert';
import type { Knowledge } from '../knowledge/knowledge';
import type { ClueReader, Distribution, Findings, Question } from './distribution';
import { withEnumeration } from './enumeration';
import type { SolverEntry } from './input';
import { assess, type Assessment, type AssessRequest } from './merger/assess';
import { MergedDistribution } from './merger/merged';
import type { SolveProgress } from './result';

export interface SolverOptions {
  weights?: ExpertWeights;
  /** By entry. */
  outside?: OutsideOpinions[];
  /** Answers of a length that the user's clue library adds to the vocabulary. */
  extraAnswers?: (length: number) => Promise<string[]>;
  /** Another engine, in another thread, that reads half of the clues. */
  partner?: { assess(request: AssessRequest): Promise<Assessment[]> };
}

/** A larger batch would hold too many products at once, and leave too long between checkpoints. */
const BATCH = 32;
/** The cross-reference expert's confidence in the favourites of a rewritten clue. */
const REFERENCE_CONFIDENCE = 0.1;
const REFERENCE_PROPOSALS = 5;

const keyOf = ({ entry, length }: Question): string => `${entry} ${length}`;

function batchByLength(questions: Question[]): Question[][] {
  const batches: Question[][] = [];
  for (const question of questions.toSorted((a, b) => a.length - b.length)) {
    const last = batches.at(-1);
    if (last && last.length < BATCH && last[0].length === question.length) last.push(question);
    else batches.push([question]);
  }
  return batches;
}

/** Reads American-style and quick clues with the merger. */
export class PlainClueReader implements ClueReader {
  private readonly distributions = new Map<string, Distribution>();
  private readonly extras = new Map<number, Set<string>>();
  private readonly weights: ExpertWeights;

  constructor(
    private readonly entries: SolverEntry[],
    private readonly options: SolverOptions,
    private readonly knowledge: Knowledge,
  ) {
    this.weights = options.weights ?? {};
  }

  async read(questions: Question[], job: Job<SolveProgress>): Promise<Distribution[]> {
    const unread = new Map(questions.map((question) => [keyOf(question), question]));
    for (const key of unread.keys()) if (this.distributions.has(key)) unread.delete(key);
    let done = questions.length - unread.size;
    await this.assessAll([...unread.values()], false, job, async (question, assessment) => {
      await this.fetchExtras(question.length);
      this.distributions.set(keyOf(question), this.merge(question, assessment));
      job.report({ stage: 'clues', done: ++done, total: questions.length });
    });
    return questions.flatMap((question) => this.distributions.get(keyOf(question)) ?? []);
  }

  async skim(questions: Question[], job: Job<SolveProgress>): Promise<Float32Array[]> {
    const skimmed: Float32Array[] = [];
    await this.assessAll(questions, true, job, (question, { logs }) => {
      skimmed[questions.indexOf(question)] = logs;
    });
    return skimmed;
  }

  reread(question: Question, { referents }: Findings): Distribution | undefined {
    if (referents.length === 0 || this.weights['cross-reference'] === 0) return undefined;
    const clue = rewriteClue(this.entries[question.entry].clue, referents);
    const [assessment] = assess(
      { length: question.length, clues: [clue], weights: this.weights },
      this.knowledge,
    );
    const derivation = explainReference(clue, referents);
    const proposals = assessment.favourites.slice(0, REFERENCE_PROPOSALS).map((answer) => {
      return {
        answer,
        weight: Math.exp(assessment.logs[this.knowledge.lexicon.indexOf(answer)]),
        derivation,
      };
    });
    assessment.opinions['cross-reference'] = { confidence: REFERENCE_CONFIDENCE, proposals };
    return this.merge(question, assessment);
  }

  /** The partner takes the odd lengths, so that neither side lays out the other's shelves. */
  private async assessAll(
    questions: Question[],
    quick: boolean,
    job: Job<SolveProgress>,
    receive: (question: Question, assessment: Assessment) => void | Promise<void>,
  ): Promise<void> {
    const { partner } = this.options;
    const batches = batchByLength(questions).map((batch) => {
      const clues = batch.map(({ entry }) => this.entries[entry].clue);
      const request = { length: batch[0].length, clues, weights: this.weights, quick };
      const isPartners = questions.length > 1 && request.length % 2 === 1;
      // The partner is asked for everything at once, so that it never waits on this thread.
      const shared = isPartners ? partner?.assess(request).catch(() => undefined) : undefined;
      return { batch, request, shared };
    });
    for (const { batch, request, shared } of batches.sort(
      (a, b) => Number(!!a.shared) - Number(!!b.shared),
    )) {
      const assessments = (await shared) ?? assess(request, this.knowledge);
      for (const [at, question] of batch.entries()) await receive(question, assessments[at]);
      await job.checkpoint();
    }
  }

  private async fetchExtras(length: number): Promise<void> {
    if (this.extras.has(length) || this.weights.library === 0) return;
    const answers = (await this.options.extraAnswers?.(length)) ?? [];
    this.extras.set(length, new Set(answers.filter((answer) => !this.knowledge.lexicon.has(answer))));
  }

  private merge({ entry, length }: Question, assessment: Assessment): Distribution {
    const { cells, enumeration } = this.entries[entry];
    // Outside opinions were asked for the entry's plain length, and do not fit it with a rebus.
    const opinions = {
      ...assessment.opinions,
      ...(length === cells.length && this.options.outside?.[entry]),
    };
    const merged = new MergedDistribution(
      { ...assessment, opinions },
      this.weights,
      this.knowledge,
      this.extras.get(length),
    );
    return withEnumeration(merged, enumeration);
  }
}
