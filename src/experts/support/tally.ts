import { toAnswer } from '../../text/letters';
import type { Lexicon } from '../../knowledge/lexicon';
import { isStopWord, termOf } from '../../text/terms';
import { casedWords } from '../../text/words';
import type { Derivation } from '../derivation';
import type { Opinion, Query } from '../expert';

const MAX_PROPOSALS = 50;
/** The power for `Tally.opinion` that makes broad searches calibrated on the dev sets. */
export const BROAD_SEARCH = 0.6;
const MAX_CONFIDENCE = 0.98;
/** A second reason for an answer is rarely independent of the first, so it counts for this much. */
const FURTHER_EVIDENCE = 0.3;
/** The odds of an answer that is in no list, against those of a listed one that was never an answer. */
const UNLISTED_ODDS = 0.3;
/** Odds grow as this power of the times that a word has been an answer. */
const FAMILIARITY_POWER = 0.4;

interface Finding {
  answer: string;
  weight: number;
  strongest: number;
  /** Called only for the answers that are proposed in the end. */
  derive: () => Derivation;
}

/** Collects an expert's evidence. Every weight is the expert's odds on that answer being the right one. */
export class Tally {
  private readonly found = new Map<string, Finding>();

  constructor(protected readonly query: Query) {}

  /** Text of the wrong length is ignored, and so is text with digits, which have no place in a grid. */
  add(text: string, odds: number, derive: () => Derivation): void {
    const answer = this.fitting(text);
    if (!answer || !(odds > 0)) return;
    const earlier = this.found.get(answer);
    if (!earlier) this.found.set(answer, { answer, weight: odds, strongest: odds, derive });
    else if (odds <= earlier.strongest) earlier.weight += FURTHER_EVIDENCE * odds;
    else {
      earlier.weight += odds - (1 - FURTHER_EVIDENCE) * earlier.strongest;
      earlier.strongest = odds;
      earlier.derive = derive;
    }
  }

  fits(text: string): boolean {
    return this.fitting(text) !== undefined;
  }

  addByRule(text: string, odds: number, rule: string, applied: string): void {
    this.add(text, odds, () => ({ kind: 'rule', rule, applied }));
  }

  /** The sum of many weak guesses is right more often than it says; a `power` below 1 allows for that. */
  opinion(power = 1): Opinion {
    const proposals = [...this.found.values()]
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MAX_PROPOSALS)
      .map(({ answer, weight, derive }) => ({ answer, weight, derivation: derive() }));
    const odds = proposals.reduce((sum, { weight }) => sum + weight, 0) ** power;
    return { confidence: Math.min(MAX_CONFIDENCE, odds / (1 + odds)), proposals };
  }

  protected fitting(text: string): string | undefined {
    const { length } = this.query;
    if (text.length < length) return undefined;
    if (/^[A-Za-z]+$/.test(text)) return text.length === length ? text.toUpperCase() : undefined;
    const answer = /\d/.test(text) ? '' : toAnswer(text);
    return answer.length === length ? answer : undefined;
  }
}

/** A tally of ordinary words. It favours familiar answers, and knows that a clue never contains its own answer. */
export class WordTally extends Tally {
  private readonly clueTerms: Set<number>;

  constructor(
    query: Query,
    private readonly lexicon: Lexicon,
  ) {
    super(query);
    this.clueTerms = new Set(casedWords(query.clue).map((word) => termOf(word)));
  }

  override add(text: string, odds: number, derive: () => Derivation): void {
    const answer = this.fitting(text);
    if (!answer || this.echoesClue(text)) return;
    const index = this.lexicon.indexOf(answer);
    const familiarity =
      index < 0 ? UNLISTED_ODDS : (1 + this.lexicon.shelf(answer.length).counts[index]) ** FAMILIARITY_POWER;
    super.add(answer, odds * familiarity, derive);
  }

  private echoesClue(text: string): boolean {
    const words = casedWords(text);
    return words.some(
      (word) => this.clueTerms.has(termOf(word)) && (words.length === 1 || !isStopWord(word)),
    );
  }
}
