import { answerAt, type Lexicon, type Shelf, splitAtBreaks } from '../knowledge/lexicon';
import { fitsLetters, fitsWords, lengthsOf, type Pattern } from '../text/pattern';
import { isAttested } from './attested';

export interface Match {
  /** The answer as words, such as SO FAR. */
  words: string[];
  definition?: string;
}

export interface Matches {
  /** How many there are, of which `best` holds the first few. */
  total: number;
  best: Match[];
  /** For a search by pattern: how many there are of each. */
  totalsByLength?: Record<number, number>;
}

export interface Hit {
  shelf: Shelf;
  index: number;
}

/** Use in crosswords plus use in ordinary English, both on a scale of powers of ten. */
export const familiarity = ({ shelf, index }: Hit): number =>
  Math.log10(1 + shelf.counts[index] + shelf.crypticCounts[index]) + shelf.frequencies[index] / 10;

export const wordsOfHit = ({ shelf, index }: Hit): string[] =>
  splitAtBreaks(answerAt(shelf, index), shelf.breaks[index]);

/** Keeps the `limit` highest-scoring of the items offered, without holding all the others. */
export class Shortlist<Item> {
  total = 0;
  private kept: { item: Item; score: number }[] = [];
  private bar = -Infinity;

  constructor(private readonly limit: number) {}

  offer(item: Item, score: number): void {
    this.total++;
    if (score <= this.bar) return;
    if (this.kept.push({ item, score }) > 2 * this.limit) this.trim();
  }

  best(): Item[] {
    this.trim();
    return this.kept.map(({ item }) => item);
  }

  private trim(): void {
    this.kept = this.kept.sort((a, b) => b.score - a.score).slice(0, this.limit);
    this.bar = this.kept[this.limit - 1]?.score ?? -Infinity;
  }
}

/** A length's share of the limit is never less than this. */
const FEWEST_PER_LENGTH = 8;

/** The listed answers that fit a pattern: the shortest first, and the most familiar first within a length. */
export function searchPattern(lexicon: Lexicon, pattern: Pattern, limit: number): Matches {
  const groups = lengthsOf(pattern).flatMap((length) => {
    const shelf = lexicon.shelf(length);
    const shortlist = new Shortlist<Hit>(limit);
    for (let index = 0; index < shelf.size; index++) {
      if (!fitsLetters(pattern, shelf.letters, index * length, (index + 1) * length)) continue;
      const hit = { shelf, index };
      if (pattern.enumeration && !fitsWords(pattern, wordsOfHit(hit))) continue;
      if (isAttested(shelf, index, lexicon)) shortlist.offer(hit, familiarity(hit));
    }
    return shortlist.total > 0 ? [{ length, shortlist }] : [];
  });
  const total = groups.reduce((sum, { shortlist }) => sum + shortlist.total, 0);
  const share =
    total <= limit ? limit : Math.max(Math.min(limit, FEWEST_PER_LENGTH), Math.floor(limit / groups.length));
  const totals = groups.map(({ length, shortlist }) => [length, shortlist.total] as const);
  return {
    total,
    best: groups
      .flatMap(({ shortlist }) => shortlist.best().slice(0, share))
      .map((hit) => ({ words: wordsOfHit(hit) })),
    totalsByLength: Object.fromEntries(totals),
  };
}
