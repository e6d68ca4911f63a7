import { discard } from '../common/discard';
import type { Job } from '../common/job';
import type { ExpertWeights } from '../experts/catalog';
import { explainReference, rewriteClue } from '../experts/cross-reference';
import type { OutsideOpinions } from '../experts/expert';
import type { Knowledge } from '../knowledge/knowledge';
import type { EntryId } from '../puzzle/puzzle';
import { withEnumeration, withFodder } from './constraints';
import type { ClueProgress, ClueReader, Distribution, Findings, Question, SolverEntry } from './distribution';
import { assess, type Assessment } from './merger/assess';
import { scoreShelf, type ShelfRequest } from './merger/first-scores';
import { MergedDistribution } from './merger/merged';
import { parseQuickClue } from './quick-clue';

export interface SolverOptions {
  weights?: ExpertWeights;
  /** By entry. */
  outside?: OutsideOpinions[];
  /** Answers of a length that the user's word lists and clue library add to the vocabulary. */
  extraAnswers?: (length: number) => Promise<string[]>;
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
  /** The long arrays behind the distributions. */
  private readonly scores = new Map<Distribution, ArrayBufferView[]>();
  /** By entry: its clue's vector, which a skim at any other length shares. */
  private readonly vectors = new Map<EntryId, Float32Array>();
  private readonly extras = new Map<number, Set<string>>();
  private readonly weights: ExpertWeights;
  private readonly isBritish: boolean;

  constructor(
    private readonly entries: SolverEntry[],
    private readonly options: SolverOptions,
    private readonly knowledge: Knowledge,
  ) {
    this.weights = options.weights ?? {};
    // American puzzles give no enumerations.
    this.isBritish = entries.filter(({ enumeration }) => enumeration).length > entries.length / 2;
  }

  async read(questions: Question[], job: Job<ClueProgress>): Promise<Distribution[]> {
    const unread = new Map(questions.map((question) => [keyOf(question), question]));
    for (const key of unread.keys()) if (this.distributions.has(key)) unread.delete(key);
    let done = questions.length - unread.size;
    for (const batch of batchByLength([...unread.values()])) {
      await this.fetchExtras(batch[0].length);
      for (const [at, assessment] of assess(this.requestFor(batch), this.knowledge).entries()) {
        this.distributions.set(keyOf(batch[at]), this.merge(batch[at], assessment));
        this.vectors.set(batch[at].entry, assessment.vector);
        job.report({ stage: 'clues', done: ++done, total: questions.length });
      }
      await job.checkpoint();
    }
    return questions.flatMap((question) => this.distributions.get(keyOf(question)) ?? []);
  }

  async skim(questions: Question[], job: Job<ClueProgress>): Promise<Float32Array[]> {
    const skimmed: Float32Array[] = [];
    for (const batch of batchByLength(questions)) {
      const known = batch.flatMap(({ entry }) => this.vectors.get(entry) ?? []);
      const vectors = known.length === batch.length ? known : undefined;
      const scores = scoreShelf({ ...this.requestFor(batch), rough: true, vectors }, this.knowledge);
      scores.forEach(({ logs }, at) => (skimmed[questions.indexOf(batch[at])] = logs));
      await job.checkpoint();
    }
    return skimmed;
  }

  reread(question: Question, { referents }: Findings): Distribution | undefined {
    if (referents.length === 0 || this.weights['cross-reference'] === 0) return undefined;
    const clue = rewriteClue(this.entries[question.entry].clue, referents);
    const key = `${keyOf(question)} ${JSON.stringify(referents)}`;
    if (this.distributions.has(key)) return this.distributions.get(key);
    const [assessment] = assess(
      { length: question.length, clues: [clue], weights: this.weights, isBritish: this.isBritish },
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
    const distribution = this.merge(question, assessment);
    this.distributions.set(key, distribution);
    return distribution;
  }

  forget(question: Question): void {
    const distribution = this.distributions.get(keyOf(question));
    if (distribution) this.scores.delete(distribution);
    this.distributions.delete(keyOf(question));
  }

  close(): void {
    for (const arrays of this.scores.values()) arrays.forEach(discard);
    this.scores.clear();
    this.distributions.clear();
  }

  private requestFor(batch: Question[]): ShelfRequest {
    const clues = batch.map(({ entry }) => this.entries[entry].clue);
    return { length: batch[0].length, clues, weights: this.weights, isBritish: this.isBritish };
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
    const { fodder } = parseQuickClue(assessment.query.clue, length);
    const distribution = withEnumeration(withFodder(merged, fodder), enumeration);
    this.scores.set(distribution, [
      merged.logs,
      distribution.logs,
      ...(assessment.pulls ? [assessment.pulls] : []),
    ]);
    return distribution;
  }
}
