import { discard } from '../common/discard';
import { logSumOf, shiftAll } from '../knowledge/scores';
import { letterAt } from '../text/letters';
import { Analysis, type Findings } from './analysis';
import type { Budget, Search } from './budget';
import type { Candidate } from './definitions';
import type { Derivation } from './derivation';
import { makeDerivation } from './derive';
import type { CrypticQuery } from './query';
import { evidenceFor } from './evidence';
import { featuresOf } from './features';
import { byCost, definitionOnly, type Parse } from './grammar';
import { surpriseOf } from './letter-play';
import { loadRanker, logOdds, standardise } from './ranker';
import WEIGHTS from './ranker-weights.json';
import type { Resources } from './resources';

const RANKER = loadRanker(WEIGHTS);

export const USUAL_SEARCH: Search = { answers: 100, sieved: 9000 };
/** If no answer on the shortlist is this likely, the search widens, which leaves less chance to those outside it. */
const CONVINCING = 0.5;
const WIDE = { answers: 400, sieved: 25_000, othersShare: 0.6 };
/** This many answers are ranked however little time is left. */
const MIN_ANSWERS = 10;
/** Of the right answers that miss the shortlist, about this share are in no word list. */
export const UNLISTED_SHARE = 0.2;
/** A parse with less evidence than this is more likely a coincidence than the setter's. */
const MIN_EVIDENCE: Record<Parse['kind'], number> = {
  wordplay: -4,
  'and-lit': -1,
  'double-definition': -1,
  partial: -1,
  definition: -Infinity,
};
/** A parse that explains every letter is shown ahead of one that does not, other things being nearly equal. */
const PARTIAL_HANDICAP = 3;
/** Where the shortlist has missed, the definition is less to be trusted than usual. */
const TAIL_FLATTENING = 0.8;

export interface RankedAnswer {
  answer: string;
  words: string[];
  confidence: number;
}

export interface Ranking {
  /** Best first. What their confidences leave short of 1 is the chance that the answer is not among them. */
  answers: RankedAnswer[];
  /** False if the budget ran out first. */
  isComplete: boolean;
}

/** One clue, which can be asked about again and again as its letters become known. */
export class Inquiry {
  readonly analysis: Analysis;
  private readonly odds = new Map<string, number>();
  private tail?: Float32Array;

  constructor(resources: Resources, query: CrypticQuery) {
    this.analysis = new Analysis(resources, query);
  }

  rank(pattern: string | undefined, budget: Budget = {}): Ranking {
    const fitting = pattern === undefined ? undefined : this.placesFitting(pattern);
    const { answers, sieved } = budget.search ?? USUAL_SEARCH;
    const unlisted = this.analysis.unlisted(pattern);
    const others = this.oddsOfOthers(pattern, fitting);
    const shortlist = this.analysis.shortlist(answers, sieved, fitting);
    const first = this.rankAmong([...shortlist, ...unlisted], others, budget);
    const isConvinced = (first.answers.at(0)?.confidence ?? 1) >= CONVINCING;
    if (isConvinced || !first.isComplete || budget.search) return first;
    const known = new Set(shortlist.map(({ answer }) => answer));
    const further = this.analysis
      .shortlist(WIDE.answers, WIDE.sieved, fitting)
      .filter(({ answer }) => !known.has(answer));
    return this.rankAmong([...shortlist, ...unlisted, ...further], others * WIDE.othersShare, budget);
  }

  private rankAmong(candidates: Candidate[], oddsOfOthers: number, budget: Budget): Ranking {
    const done = this.examine(candidates, budget);
    const odds = done.map((candidate) => this.oddsOf(candidate));
    const total = odds.reduce((sum, each) => sum + each, oddsOfOthers);
    const answers = done.map(({ answer, words }, at) => ({ answer, words, confidence: odds[at] / total }));
    return {
      answers: answers.sort((a, b) => b.confidence - a.confidence),
      isComplete: done.length === candidates.length,
    };
  }

  /** One answer alone, with the confidence that it has among its rivals. */
  judge(answer: string, budget: Budget = {}): Ranking {
    const candidate = this.analysis.candidate(answer);
    const { answers, isComplete } = this.rank(undefined, budget);
    const listed = answers.find((each) => each.answer === answer);
    if (listed) return { answers: [listed], isComplete };
    // "None of those listed" has odds of 1, so its chance is what odds of 1 are worth.
    const share = this.oddsOf(candidate) * answers.reduce((rest, { confidence }) => rest - confidence, 1);
    return {
      answers: [{ answer, words: candidate.words, confidence: Math.max(0, share) / (1 + share) }],
      isComplete,
    };
  }

  /** The ranker's odds for an answer, where "none of those listed" has odds of 1. */
  oddsOf(candidate: Candidate): number {
    let odds = this.odds.get(candidate.answer);
    if (odds === undefined) {
      const features = featuresOf(this.analysis, this.analysis.examine(candidate));
      odds = Math.exp(logOdds(RANKER, standardise(RANKER, features)));
      this.odds.set(candidate.answer, odds);
    }
    return odds;
  }

  /** The log odds that "none of those listed" leaves to each answer on the shelf, going by its definition. */
  tailLogOdds(): Float32Array {
    if (this.tail) return this.tail;
    const scores = this.analysis.byDefinition.slice();
    for (let index = 0; index < scores.length; index++) scores[index] *= TAIL_FLATTENING;
    const { kernel } = this.analysis.resources.knowledge;
    const shift = Math.log(1 - UNLISTED_SHARE) - logSumOf(scores, kernel);
    if (Number.isFinite(shift)) shiftAll(scores, shift, kernel);
    return (this.tail = scores);
  }

  /** The best parse that ranking the answer turned up, if only a definition. It is quick, and is not weighed. */
  sketch(answer: string): Derivation {
    const { analysis } = this;
    const { query, parser, resources } = analysis;
    const parse = this.bestParse(analysis.examine(analysis.candidate(answer)));
    return makeDerivation(query.clue, parser.reading, answer, parse, resources.thesaurus);
  }

  /** Frees its long arrays at once. It may not be used again. */
  close(): void {
    this.analysis.close();
    if (this.tail) discard(this.tail);
  }

  private bestParse({ answer, parses, doubleDefinition, partial, definitions }: Findings): Parse {
    const credible = [...parses, doubleDefinition, partial]
      .filter((parse) => parse !== undefined)
      .map((parse) => ({ parse, evidence: evidenceFor(parse, answer, this.analysis.words.length) }))
      .filter(({ parse, evidence }) => evidence >= MIN_EVIDENCE[parse.kind])
      .map(({ parse, evidence }) => ({
        parse,
        cost: (parse.kind === 'partial' ? PARTIAL_HANDICAP : 0) - evidence,
      }))
      .sort(byCost);
    return credible.at(0)?.parse ?? definitionOnly(definitions.toSorted(byCost)[0]);
  }

  private examine(candidates: Candidate[], { isSpent }: Budget): Candidate[] {
    const done: Candidate[] = [];
    for (const candidate of candidates) {
      if (done.length >= MIN_ANSWERS && !this.odds.has(candidate.answer) && isSpent?.()) break;
      this.oddsOf(candidate);
      done.push(candidate);
    }
    return done;
  }

  private oddsOfOthers(pattern: string | undefined, fitting: number[] | undefined): number {
    if (!pattern || !fitting) return 1;
    const tail = this.tailLogOdds();
    const listed = fitting.reduce((sum, index) => sum + Math.exp(tail[index]), 0);
    return listed + UNLISTED_SHARE * Math.exp(-surpriseOf(pattern.replaceAll('?', '')));
  }

  private placesFitting(pattern: string): number[] {
    const { letters, length, size } = this.analysis.shelf;
    const wanted = Array.from(pattern, (char, at) => (char === '?' ? -1 : letterAt(pattern, at)));
    const places: number[] = [];
    for (let index = 0; index < size; index++) {
      let at = 0;
      while (at < length && (wanted[at] < 0 || wanted[at] === letters[index * length + at])) at++;
      if (at === length) places.push(index);
    }
    return places;
  }
}
