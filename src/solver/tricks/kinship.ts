// Which texts belong together, as a family of rebuses does: by our own sets of words, or else by their vectors.
import { groupBy } from '../../common/group';
import { topIndexes } from '../../common/top';
import { KINDS_BY_MEMBER, MEMBERS_BY_KIND } from '../../knowledge/kinds';
import { dot, normalise } from '../../knowledge/vector-math';
import type { WordVectors } from '../../knowledge/vectors';

/** Between these cosines, two words go from unrelated to words of one kind. */
const COSINE = { none: 0.15, full: 0.45 };
/** Shorter texts are seldom meant as words. */
const SHORTEST_WORD = 3;
const NEIGHBOURS = { lengths: [3, 4, 5, 6], each: 8, leastCosine: 0.35 };

const kindsOf = (text: string): string[] => KINDS_BY_MEMBER.get(text) ?? [];

export class Kinship {
  private readonly known = new Map<string, Map<string, number>>();

  constructor(private readonly vectors: WordVectors) {}

  /** With the closest of the first so many others: from 0 for unrelated texts to 1 for words of one kind. */
  closest(text: string, others: string[], count = others.length): number {
    let own = this.known.get(text);
    if (!own) this.known.set(text, (own = new Map<string, number>()));
    let most = 0;
    for (let at = 0; at < count; at++) {
      const other = others[at];
      let kinship = own.get(other);
      if (kinship === undefined) own.set(other, (kinship = text === other ? 0 : this.weigh(text, other)));
      if (kinship > most) most = kinship;
    }
    return most;
  }

  /** Further words that belong with some texts. */
  relativesOf(texts: string[]): string[] {
    const kinds = [...groupBy(texts.flatMap(kindsOf), (kind) => kind)];
    const most = Math.max(...kinds.map(([, { length }]) => length));
    const members = kinds.flatMap(
      ([kind, { length }]) => (length === most && MEMBERS_BY_KIND.get(kind)) || [],
    );
    const family = texts.filter((text) => this.closest(text, texts) > 0.5);
    return [...new Set([...members, ...this.neighboursOf(family)])].filter((word) => !texts.includes(word));
  }

  private neighboursOf(family: string[]): string[] {
    const [first, ...others] = family.flatMap((text) => this.vectors.vectorOf(text) ?? []);
    if (others.length === 0) return [];
    const centre = normalise(first.map((value, at) => others.reduce((sum, other) => sum + other[at], value)));
    return NEIGHBOURS.lengths.flatMap((length) => {
      const { words, cosines } = this.vectors.compare([centre], length);
      return topIndexes(cosines[0], NEIGHBOURS.each)
        .filter((at) => cosines[0][at] > NEIGHBOURS.leastCosine)
        .map((at) => words[at]);
    });
  }

  private weigh(text: string, other: string): number {
    if (kindsOf(text).some((kind) => kindsOf(other).includes(kind))) return 1;
    if (Math.min(text.length, other.length) < SHORTEST_WORD) return 0;
    const [a, b] = [text, other].map((word) => this.vectors.vectorOf(word));
    const cosine = a && b ? dot(a, b) : 0;
    return Math.max(0, Math.min(1, (cosine - COSINE.none) / (COSINE.full - COSINE.none)));
  }
}
