import { lowerBound, startsOf } from '../common/sorted';
import { HashIndex } from './hashing';
import { parsePack, type ReadPack } from './packs';
import { hashCaseless, TextList } from './text-list';
import {
  CATEGORIES,
  type Category,
  type PartOfSpeech,
  type WordNetRelation,
  RELATIONS,
  WORDNET_PACK,
  type WordNetPack,
} from './wordnet-schema';

export type { Category, PartOfSpeech, WordNetRelation };

/** From 0 to `WordNet.size`. */
export type SynsetId = number;

export interface Sense {
  synset: SynsetId;
  /** As WordNet writes it, capitals and all. */
  word: string;
  /** How often the word had this meaning in a tagged corpus, up to 255. */
  tagCount: number;
}

export interface LetterRange {
  least: number;
  most: number;
}

export interface Link {
  relation: WordNetRelation;
  target: SynsetId;
  /** Set where the link holds between two words rather than whole synsets, as antonyms do. */
  words?: { from: string; to: string };
}

const PART_OF_PREFIX = { noun: 'noun', verb: 'verb', adj: 'adjective', adv: 'adverb' } as const;
const PART_OF_CATEGORY = CATEGORIES.map(
  (category) => PART_OF_PREFIX[category.split('.')[0] as keyof typeof PART_OF_PREFIX],
);

const CODE_OF_RELATION = new Map(RELATIONS.map((relation, code) => [relation, code]));

/** A bit of `WordNet.relationsOf`. */
export const bitOf = (relation: WordNetRelation): number => 1 << RELATIONS.indexOf(relation);

/** Princeton's WordNet 3.1. Words are base forms, with spaces in phrases, and look-up ignores case. */
export class WordNet {
  readonly size: number;
  private readonly glosses: TextList;
  private readonly members: TextList;
  private readonly memberStarts: Uint32Array;
  private readonly linkStarts: Uint32Array;
  private readonly synsetOfMember: Uint32Array;
  private letterCounts?: Uint8Array;
  /** Finds the first rank of a lemma. */
  private ranks?: HashIndex;

  constructor(private readonly pack: WordNetPack) {
    this.size = pack.categories.length;
    this.glosses = new TextList(pack.glosses);
    this.members = new TextList(pack.members);
    this.memberStarts = startsOf(pack.memberCounts);
    this.linkStarts = startsOf(pack.linkCounts);
    this.synsetOfMember = new Uint32Array(this.members.size);
    for (let synset = 0, member = 0; synset < this.size; synset++)
      while (member < this.memberStarts[synset + 1]) this.synsetOfMember[member++] = synset;
  }

  /** Nouns first, then verbs, adjectives and adverbs; within each, the commonest meaning first. */
  senses(word: string, part?: PartOfSpeech): Sense[] {
    return this.membersSpelt(word, part).map((member) => this.senseOf(member));
  }

  synsets(word: string, part?: PartOfSpeech): SynsetId[] {
    return this.membersSpelt(word, part).map((member) => this.synsetOfMember[member]);
  }

  has(word: string, part?: PartOfSpeech): boolean {
    return this.membersSpelt(word, part).length > 0;
  }

  /** Every word and phrase with this beginning, in lower case, once each and in order. */
  *lemmas(prefix = ''): Generator<string> {
    let previous: string | undefined;
    for (let rank = this.rankOf(prefix); ; rank++) {
      const lemma = this.lemmaAt(rank);
      if (!lemma?.startsWith(prefix)) return;
      if (lemma !== previous) yield lemma;
      previous = lemma;
    }
  }

  words(synset: SynsetId): string[] {
    return this.wordLines(synset).split('\n');
  }

  /** Those of its words that have from `least` to `most` letters. */
  wordsWithin(synset: SynsetId, { least, most }: LetterRange): string[] {
    const counts = (this.letterCounts ??= this.members.countLetters());
    const words: string[] = [];
    for (let member = this.memberStarts[synset]; member < this.memberStarts[synset + 1]; member++)
      if (counts[member] >= least && counts[member] <= most) words.push(this.members.at(member));
    return words;
  }

  /** All its words in one string, a line each. */
  wordLines(synset: SynsetId): string {
    return this.members.lines(this.memberStarts[synset], this.memberStarts[synset + 1]);
  }

  membersOf(synset: SynsetId): Sense[] {
    const senses: Sense[] = [];
    for (let member = this.memberStarts[synset]; member < this.memberStarts[synset + 1]; member++)
      senses.push(this.senseOf(member));
    return senses;
  }

  partOfSpeech(synset: SynsetId): PartOfSpeech {
    return PART_OF_CATEGORY[this.pack.categories[synset]];
  }

  category(synset: SynsetId): Category {
    return CATEGORIES[this.pack.categories[synset]];
  }

  /** The definition, followed by any examples in double quotes. */
  gloss(synset: SynsetId): string {
    return this.glosses.at(synset);
  }

  definition(synset: SynsetId): string {
    const gloss = this.gloss(synset);
    let end = gloss.indexOf('"');
    if (end < 0) return gloss;
    while (end > 0 && ';:, '.includes(gloss[end - 1])) end--;
    return gloss.slice(0, end);
  }

  examples(synset: SynsetId): string[] {
    return Array.from(this.gloss(synset).matchAll(/"([^"]+)"/g), (match) => match[1]);
  }

  links(synset: SynsetId): Link[] {
    const { linkRelations, linkDistances, linkWords } = this.pack;
    const links: Link[] = [];
    for (let at = this.linkStarts[synset]; at < this.linkStarts[synset + 1]; at++) {
      const link: Link = { relation: RELATIONS[linkRelations[at]], target: synset + linkDistances[at] };
      if (linkWords[at] !== 0) {
        const from = this.members.at(this.memberStarts[synset] + (linkWords[at] >> 8) - 1);
        const to = this.members.at(this.memberStarts[link.target] + (linkWords[at] & 0xff) - 1);
        link.words = { from, to };
      }
      links.push(link);
    }
    return links;
  }

  related(synset: SynsetId, relation: WordNetRelation): SynsetId[] {
    const code = CODE_OF_RELATION.get(relation);
    const targets: SynsetId[] = [];
    for (let at = this.linkStarts[synset]; at < this.linkStarts[synset + 1]; at++)
      if (this.pack.linkRelations[at] === code) targets.push(synset + this.pack.linkDistances[at]);
    return targets;
  }

  /** The relations that lead from a synset, as bits. */
  relationsOf(synset: SynsetId): number {
    let bits = 0;
    for (let at = this.linkStarts[synset]; at < this.linkStarts[synset + 1]; at++)
      bits |= 1 << this.pack.linkRelations[at];
    return bits;
  }

  /** Labels such as "colloquialism", "archaism", "obscenity", "ethnic slur" and "disparagement". */
  usageLabels(synset: SynsetId): string[] {
    return this.related(synset, 'usage').flatMap((label) => this.words(label));
  }

  private membersSpelt(word: string, part?: PartOfSpeech): number[] {
    const lemma = word.toLowerCase();
    const members: number[] = [];
    for (let rank = this.findLemma(lemma); rank < this.members.size; rank++) {
      const member = this.pack.memberOrder[rank];
      if (this.members.compareLower(member, lemma) !== 0) break;
      if (!part || this.partOfSpeech(this.synsetOfMember[member]) === part) members.push(member);
    }
    return members;
  }

  /** Its first rank, if WordNet has it. */
  private findLemma(lemma: string): number {
    const { memberOrder } = this.pack;
    if (!this.ranks) {
      const [hashes, ranked] = [this.members.hashAll(), new Uint32Array(memberOrder.length)];
      for (let rank = 0; rank < ranked.length; rank++) ranked[rank] = hashes[memberOrder[rank]];
      this.ranks = new HashIndex(ranked);
    }
    const rank = this.ranks.find(hashCaseless(lemma));
    if (rank < 0) return this.members.size;
    // A few lemmas share a hash.
    return this.members.compareLower(memberOrder[rank], lemma) === 0 ? rank : this.rankOf(lemma);
  }

  private senseOf(member: number): Sense {
    const synset = this.synsetOfMember[member];
    return { synset, word: this.members.at(member), tagCount: this.pack.tagCounts[member] };
  }

  private lemmaAt(rank: number): string | undefined {
    return rank < this.members.size ? this.members.at(this.pack.memberOrder[rank]).toLowerCase() : undefined;
  }

  private rankOf(lemma: string): number {
    return lowerBound(
      this.members.size,
      (rank) => this.members.compareLower(this.pack.memberOrder[rank], lemma) < 0,
    );
  }
}

export async function loadWordNet(read: ReadPack): Promise<WordNet> {
  return new WordNet(parsePack<WordNetPack>(await read(WORDNET_PACK)));
}
