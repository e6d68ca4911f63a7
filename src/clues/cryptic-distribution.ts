import { logAdd, logSum } from '../common/log-math';
import { sentencesOf } from '../cryptic';
import { evidenceFor } from '../cryptic/evidence';
import { type Inquiry, type RankedAnswer, UNLISTED_SHARE } from '../cryptic/inquiry';
import { findPulls, pullReader } from '../experts/lattice-words';
import { PhraseLattice } from '../experts/phrase-lattice';
import type { Knowledge } from '../knowledge/knowledge';
import type { Shelf } from '../knowledge/lexicon';
import type { WordId } from '../knowledge/phrases';
import type { Distribution, ExpertAnswers, Source } from './distribution';

/** The odds of an unlisted answer, as a multiple of the usual: a phrase is far oftener unlisted than a word. */
const OPEN_ODDS = {
  word: { phrase: 0.01, spelling: 0.15 },
  phrase: { phrase: 1, spelling: 0.05 },
};
/** Crossings can make up for tiny odds, about which the ranker knows least; so the odds are evened out a little. */
const SHARPNESS = 0.9;
/** How much of the evidence of a full parse counts in favour of an unlisted answer. */
const PARSE_CREDIT = 0.7;
/** For an answer that the lexicon cannot space as the enumeration asks. */
const MISSPACED_LOG_ODDS = -25;
const EXPERT_ANSWERS = 10;

/**
 * A cryptic clue as the grid solver sees it. Each answer that the crossings bring forward is parsed and
 * ranked when it is asked about, so the clue gets a closer reading as its letters firm up.
 */
export class CrypticDistribution implements Distribution {
  readonly shelf: Shelf;
  readonly logs: Float32Array;
  readonly shortlist: string[];
  readonly phraseMass: number;
  readonly spellingMass: number;
  private readonly logTotal: number;
  private readonly judged = new Map<string, number>();
  private phrasing?: { pullOf: (word: WordId) => number; logTotal: number };

  constructor(
    readonly inquiry: Inquiry,
    readonly ranked: RankedAnswer[],
    private readonly knowledge: Knowledge,
  ) {
    const { shelf, breaks } = inquiry.analysis;
    const open = breaks === 0 ? OPEN_ODDS.word : OPEN_ODDS.phrase;
    this.shelf = shelf;
    this.shortlist = ranked.map(({ answer }) => answer);

    const candidates = this.shortlist.map((answer) => inquiry.analysis.candidate(answer));
    const logOdds = candidates.map((candidate) => SHARPNESS * Math.log(inquiry.oddsOf(candidate)));
    this.logTotal = logSum([...logOdds, 0]);
    this.logs = new Float32Array(shelf.size);
    const tail = inquiry.tailLogOdds();
    for (let index = 0; index < shelf.size; index++)
      this.logs[index] = Math.max(tail[index], MISSPACED_LOG_ODDS) - this.logTotal;
    this.phraseMass = open.phrase * UNLISTED_SHARE * Math.exp(-this.logTotal);
    this.spellingMass = open.spelling * UNLISTED_SHARE * Math.exp(-this.logTotal);
    candidates.forEach(({ answer, index }, at) => {
      const log = logAdd(
        logOdds[at] - this.logTotal,
        index < 0 ? this.logUnlisted(answer) : this.logs[index],
      );
      this.judged.set(answer, log);
      if (index >= 0) this.logs[index] = log;
    });
  }

  makeLattice(): PhraseLattice | undefined {
    const { query, breaks } = this.inquiry.analysis;
    if (breaks === 0) return undefined;
    const vectors = this.knowledge.clueModel.encodeClues([query.clue], 'cryptic');
    const [pulls] = findPulls([query.clue], vectors, query.length, this.knowledge);
    const lattice = new PhraseLattice(query.length, pulls, this.knowledge, breaks);
    this.phrasing ??= { pullOf: pullReader(pulls, this.knowledge), logTotal: lattice.logTotal };
    return lattice;
  }

  logProbability(answer: string): number {
    let log = this.judged.get(answer);
    if (log === undefined) this.judged.set(answer, (log = Math.min(0, this.judge(answer))));
    return log;
  }

  wordsOf(answer: string): string[] {
    return this.inquiry.analysis.candidate(answer).words;
  }

  sourcesOf(answer: string): Source[] {
    const steps = sentencesOf(this.inquiry.sketch(answer));
    return [{ expert: 'cryptic', derivation: { kind: 'wordplay', steps } }];
  }

  expertAnswers(): ExpertAnswers {
    return { cryptic: this.shortlist.slice(0, EXPERT_ANSWERS) };
  }

  private judge(answer: string): number {
    const { analysis } = this.inquiry;
    const candidate = analysis.candidate(answer);
    if (candidate.index >= 0) {
      const ranked = SHARPNESS * Math.log(this.inquiry.oddsOf(candidate)) - this.logTotal;
      return logAdd(ranked, this.logs[candidate.index]);
    }
    const [parse] = analysis.parsesOf(candidate);
    const evidence = parse ? Math.max(0, evidenceFor(parse, answer, analysis.words.length)) : 0;
    return this.logUnlisted(answer) + PARSE_CREDIT * evidence;
  }

  private logUnlisted(answer: string): number {
    return logAdd(
      Math.log(this.phraseMass) + this.logAsPhrase(answer),
      Math.log(this.spellingMass) + this.knowledge.spelling.logProbability(answer),
    );
  }

  /** Among the phrases that fit the enumeration, as the lattice weighs them. */
  private logAsPhrase(answer: string): number {
    const { phrases } = this.knowledge;
    const words = this.wordsOf(answer);
    if (!this.phrasing && words.length > 1) this.makeLattice();
    const { phrasing } = this;
    if (!phrasing || words.length === 1) return phrases.logAtLength(words);
    const pull = words.reduce((sum, word) => sum + phrasing.pullOf(phrases.idOf(word)), 0);
    return phrases.logProbability(words) + pull - phrasing.logTotal;
  }
}
