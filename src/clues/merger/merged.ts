import { logAdd, logSum } from '../../common/log-math';
import { agrees, explainAgreement } from '../../experts/agreement';
import { EXPERT_IDS, type ExpertId, type ExpertWeights } from '../../experts/catalog';
import { explainByClueWords } from '../../experts/clue-model';
import type { Derivation } from '../../experts/derivation';
import { PhraseLattice } from '../../experts/phrase-lattice';
import { explainSpelling } from '../../experts/spelling';
import { explainListing } from '../../experts/word-list';
import type { Knowledge } from '../../knowledge/knowledge';
import type { Shelf } from '../../knowledge/lexicon';
import type { Distribution, ExpertAnswers, Source } from '../distribution';
import {
  ANSWER_FEATURES,
  AnswerDescriber,
  COSINE_SCALE,
  JUDGED_EXPERTS,
  LOG_OPEN_SCALE,
} from './answer-features';
import type { Assessment } from './assess';
import { CLUE_FEATURES } from './clue-features';
import { AT } from './feature-places';
import { judgeNetwork, PHRASE_SHARE, stutterCost, UNLISTED_SLOPE } from './model';

/** The judge sees the first score too, limited and scaled like this. */
const LEAST_FIRST_SCORE = -40;
const FIRST_SCORE_SCALE = 8;
/** An expert's further proposals, if they are listed, are judged only when the crossings bring them up. */
const SHORTLISTED = 8;
/** The most say that an expert outside the fitted judge can have. */
const MOST_CONFIDENCE = 0.97;
/** Keeps the open experts' sums above zero when both are switched off. */
const LEAST_MASS = 1e-9;
/** The clue model is credited with an answer that is at least this close to the clue. */
const CREDITED_COSINE = 0.12;

/** A plain clue's distribution: every expert's say, merged. */
export class MergedDistribution implements Distribution {
  readonly shelf: Shelf;
  readonly logs: Float32Array;
  readonly shortlist: string[];
  readonly phraseMass: number;
  readonly spellingMass: number;
  private readonly describer: AnswerDescriber;
  private readonly features = new Float32Array(ANSWER_FEATURES + CLUE_FEATURES + 1);
  private readonly judged = new Map<string, number>();
  /** What unjudged experts add to an answer's probability, as a log. */
  private readonly boosts = new Map<string, number>();
  /** The log of the total after judging, by which everything is divided again. */
  private readonly shift: number;
  private explainByWords?: (words: string[]) => Derivation;

  /** `extras` are further answers of this length from the user's word lists and clue library. */
  constructor(
    private readonly assessment: Assessment,
    private readonly weights: ExpertWeights,
    private readonly knowledge: Knowledge,
    readonly extras: ReadonlySet<string> = new Set(),
  ) {
    const { query, logs, logTotal, terms, unlistedLift, favourites, opinions } = assessment;
    this.shelf = knowledge.lexicon.shelf(query.length);
    this.logs = logs;
    this.describer = new AnswerDescriber(assessment, weights, knowledge);
    this.features.set(assessment.clueFeatures, ANSWER_FEATURES);
    this.gatherBoosts();
    const proposed = Object.values(opinions).flatMap(({ proposals }) =>
      proposals
        .filter(({ answer }, rank) => rank < SHORTLISTED || !knowledge.lexicon.has(answer))
        .map(({ answer }) => answer),
    );
    this.shortlist = [...new Set([...favourites, ...proposed])];

    const firstScores = this.shortlist.map((answer) => logs[knowledge.lexicon.indexOf(answer)] ?? -Infinity);
    const unjudged = Math.max(LEAST_MASS, 1 - Math.exp(logSum(firstScores)));
    this.shift = logSum([Math.log(unjudged), ...this.shortlist.map((answer) => this.judge(answer))]);
    const unlisted = Math.exp(terms.level + unlistedLift - logTotal - this.shift);
    this.phraseMass = unlisted * PHRASE_SHARE * (weights.phrases ?? 1);
    this.spellingMass = Math.max(LEAST_MASS, unlisted * (1 - PHRASE_SHARE) * (weights.spelling ?? 1));
  }

  makeLattice(): PhraseLattice | undefined {
    const { pulls, query } = this.assessment;
    return pulls && new PhraseLattice(query.length, pulls, this.knowledge);
  }

  logProbability(answer: string): number {
    return this.judge(answer) - this.shift;
  }

  wordsOf(answer: string): string[] {
    return this.knowledge.lexicon.wordsOf(answer) ?? this.describer.split(answer);
  }

  sourcesOf(answer: string): Source[] {
    const { knowledge, assessment, features } = this;
    const index = knowledge.lexicon.indexOf(answer);
    const words = this.wordsOf(answer);
    const { demand } = this.describer;
    this.describer.describe(answer, index, features);
    this.explainByWords ??= explainByClueWords(assessment.query.clue, knowledge);

    const found: Partial<Record<ExpertId, Derivation>> = {};
    if (features[AT.cosine] > CREDITED_COSINE * COSINE_SCALE)
      found['clue-model'] = this.explainByWords(words);
    if (index >= 0) found['word-list'] = explainListing(this.shelf, index);
    else if (words.length > 1) found.phrases = { kind: 'split', words };
    else found.spelling = explainSpelling(answer, knowledge.spelling);
    if (this.extras.has(answer))
      found.library = { kind: 'listed', timesSeen: 0, lists: ['your word lists or clue library'] };
    if (demand && agrees(demand, words, knowledge)) found.agreement = explainAgreement(demand);
    return EXPERT_IDS.flatMap((expert) => {
      const proposal = assessment.opinions[expert]?.proposals.find((proposed) => proposed.answer === answer);
      const derivation = proposal?.derivation ?? found[expert];
      return derivation && this.weights[expert] !== 0 ? [{ expert, derivation }] : [];
    });
  }

  expertAnswers(): ExpertAnswers {
    const { favourites, opinions } = this.assessment;
    const answers = Object.entries(opinions).map(([id, { proposals }]) => [
      id,
      proposals.map(({ answer }) => answer),
    ]);
    return {
      ...(this.weights['clue-model'] !== 0 && { 'clue-model': favourites }),
      ...Object.fromEntries(answers),
    };
  }

  private gatherBoosts(): void {
    for (const id of EXPERT_IDS) {
      const opinion = this.assessment.opinions[id];
      if (!opinion || JUDGED_EXPERTS.includes(id)) continue;
      const confidence = Math.min(MOST_CONFIDENCE, opinion.confidence);
      const odds = ((this.weights[id] ?? 1) * confidence) / (1 - confidence);
      const total = opinion.proposals.reduce((sum, { weight }) => sum + weight, 0);
      for (const { answer, weight } of opinion.proposals) {
        this.boosts.set(
          answer,
          logAdd(this.boosts.get(answer) ?? -Infinity, Math.log((odds * weight) / total)),
        );
      }
    }
  }

  private judge(answer: string): number {
    let score = this.judged.get(answer);
    if (score !== undefined) return score;
    const { features, assessment } = this;
    const index = this.knowledge.lexicon.indexOf(answer);
    this.describer.describe(answer, index, features);
    const closeness = (UNLISTED_SLOPE * features[AT.cosine]) / COSINE_SCALE;
    const first =
      index >= 0
        ? this.logs[index]
        : assessment.terms.level + closeness + features[AT.logOpen] * LOG_OPEN_SCALE - assessment.logTotal;
    features[features.length - 1] = 1 + Math.max(LEAST_FIRST_SCORE, first) / FIRST_SCORE_SCALE;
    score = first + judgeNetwork.run(features)[0] - (index < 0 ? stutterCost(answer) : 0);
    // An answer from the user's library counts as one seen about once in training.
    if (this.extras.has(answer)) score = logAdd(score, closeness - assessment.logTotal);
    score = logAdd(score, this.boosts.get(answer) ?? -Infinity);
    this.judged.set(answer, score);
    return score;
  }
}
