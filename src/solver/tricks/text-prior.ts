// How surprising the texts of a theme's squares are, as a log. A theme repeats itself, or keeps to a family.
import type { Knowledge } from '../../knowledge/knowledge';
import { ALPHABET_SIZE, letterAt, toAnswer } from '../../text/letters';
import { tokenise } from '../../text/tokens';
import { Kinship } from './kinship';
import { ShortWords } from './short-words';

/** The surprise of an ordinary letter. */
const LETTER = 2.9;
/**
 * Every extra letter lowers an answer's probability, yet a theme's answers were chosen for holding those letters.
 * So each reading gets back this share of their surprise, up to a limit.
 */
const REFUND = { share: 0.7, most: 6 };
/** The cost of a text's first use. Any other text costs its letters' surprise and `NO_WORD`. */
const NEW_TEXT = { inTitle: 3, kin: 4.5, commonWord: 8, word: 10, empty: 4 };
const NO_WORD = 3.5;
const COMMON_WORDS = 12_000;
/**
 * Themes come in three styles: one text repeated, a family of texts, and pairs of letters. A text is new with odds
 * of `novelty` against the number of texts before it, and then costs `pair` or `other` more, by its length.
 */
const STYLES = [
  { novelty: 0.05, pair: -1, other: 0, leastTexts: 1 },
  { novelty: 8, pair: 0, other: 0, leastTexts: 1 },
  { novelty: 20, pair: -NO_WORD - 1, other: 6, leastTexts: 3 },
];

export class TextPrior {
  readonly kinship: Kinship;
  /** The words of the title. */
  readonly mentioned: Set<string>;
  private readonly firstCosts = new Map<string, number>();
  private words?: ShortWords;

  constructor(
    title: string,
    private readonly knowledge: Knowledge,
  ) {
    this.kinship = new Kinship(knowledge.vectors);
    this.mentioned = new Set(tokenise(title).map(toAnswer));
  }

  get shortWords(): ShortWords {
    return (this.words ??= new ShortWords(
      this.knowledge.phrases,
      (word) => 2 * this.refundFor(word) - this.weigh(word),
    ));
  }

  /** Each text is given once for each square that holds it. They are sorted in place. */
  costOf(texts: string[]): number {
    texts.sort();
    let cost = 0;
    let distinct = 0;
    let pairs = 0;
    for (let at = 0, first = 0; at < texts.length; at++) {
      const text = texts[at];
      if (at > 0 && text === texts[first]) {
        cost -= Math.log(at - first);
        continue;
      }
      first = at;
      distinct++;
      if (text.length === 2) pairs++;
      const own = this.firstCostOf(text);
      cost += own - this.kinship.closest(text, texts, at) * Math.max(0, own - NEW_TEXT.kin);
    }
    let styled = Infinity;
    for (const { novelty, pair, other, leastTexts } of STYLES) {
      if (distinct < leastTexts) continue;
      let own = pairs * pair + (distinct - pairs) * other - distinct * Math.log(novelty);
      for (let at = 0; at < texts.length; at++) own += Math.log(at + novelty);
      styled = Math.min(styled, own);
    }
    return cost + styled;
  }

  /** Roughly what a text adds to a square's worth. */
  worthOf(text: string, isHinted: boolean): number {
    return 2 * this.refundFor(text) - this.firstCostOf(text) / (isHinted ? 2 : 1);
  }

  /** What an entry gets back for reading a text in one square. */
  refundFor(text: string): number {
    return text.length === 1 ? 0 : Math.min(REFUND.most, REFUND.share * (this.surpriseOf(text) - LETTER));
  }

  /** What a text costs where the theme has nothing like it. */
  firstCostOf(text: string): number {
    let cost = this.firstCosts.get(text);
    if (cost === undefined) this.firstCosts.set(text, (cost = this.weigh(text)));
    return cost;
  }

  private weigh(text: string): number {
    if (text.length < 2) return text ? LETTER : NEW_TEXT.empty;
    const spelt = this.surpriseOf(text) + NO_WORD;
    if (text.length === 2) return spelt;
    if (this.mentioned.has(text)) return NEW_TEXT.inTitle;
    const { phrases, lexicon } = this.knowledge;
    const id = phrases.idOf(text);
    if (id >= 0 && id < COMMON_WORDS) return Math.min(spelt, NEW_TEXT.commonWord);
    return lexicon.has(text) ? Math.min(spelt, NEW_TEXT.word) : spelt;
  }

  private surpriseOf(text: string): number {
    const { letters, bigrams } = this.knowledge.spelling;
    let chance = text ? letters[letterAt(text, 0)] : 1;
    for (let at = 1; at < text.length; at++)
      chance *= bigrams[letterAt(text, at - 1) * ALPHABET_SIZE + letterAt(text, at)];
    return -Math.log(chance);
  }
}
