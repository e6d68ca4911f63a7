import { startsOf } from '../common/sorted';
import { TextList } from '../knowledge/text-list';
import { type Role, ROLES } from './grammar';

/** How often a phrase stood for some letters. */
export interface MeaningCounts {
  substitution: number;
  definition: number;
}

/** What the training clues did with one phrase. */
export interface PhraseUse {
  roles: Partial<Record<Role, number>>;
  meanings: Map<string, MeaningCounts>;
}

/** The counts that every cost comes from, by phrase. */
export interface Usage {
  get(phrase: string): PhraseUse | undefined;
}

/** The phrase whose roles are the totals over all single words. */
export const ANY_WORD = '*';

/** Sorted phrases, a line each, with their roles and their meanings stored phrase after phrase. */
export interface UsagePack {
  phrases: string;
  rolesPerPhrase: Uint8Array;
  roleIds: Uint8Array;
  roleCounts: Uint32Array;
  meaningsPerPhrase: Uint16Array;
  /** Lines of `vocabulary`. */
  meaningIds: Uint32Array;
  substitutionCounts: Uint16Array;
  definitionCounts: Uint16Array;
  /** Everything that a phrase has stood for, the most used first. */
  vocabulary: string;
}

/** A phrase that defined an answer may well stand for it in wordplay too, and the other way round. */
const OTHER_USE_WEIGHT = 0.3;

export function weightAs(use: keyof MeaningCounts, { substitution, definition }: MeaningCounts): number {
  return use === 'definition'
    ? definition + OTHER_USE_WEIGHT * substitution
    : substitution + OTHER_USE_WEIGHT * definition;
}

export class PackedUsage implements Usage {
  private readonly phrases: TextList;
  private readonly vocabulary: TextList;
  private readonly roleStarts: Uint32Array;
  private readonly meaningStarts: Uint32Array;

  constructor(private readonly pack: UsagePack) {
    this.phrases = new TextList(pack.phrases);
    this.vocabulary = new TextList(pack.vocabulary);
    this.roleStarts = startsOf(pack.rolesPerPhrase);
    this.meaningStarts = startsOf(pack.meaningsPerPhrase);
  }

  get(phrase: string): PhraseUse | undefined {
    const { pack } = this;
    const index = this.phrases.search(phrase);
    if (index < 0) return undefined;
    const use: PhraseUse = { roles: {}, meanings: new Map() };
    for (let at = this.roleStarts[index]; at < this.roleStarts[index + 1]; at++) {
      use.roles[ROLES[pack.roleIds[at]]] = pack.roleCounts[at];
    }
    for (let at = this.meaningStarts[index]; at < this.meaningStarts[index + 1]; at++) {
      use.meanings.set(this.vocabulary.at(pack.meaningIds[at]), this.countsAt(at));
    }
    return use;
  }

  /** How much each string of letters is used in wordplay, whatever phrase stands for it. */
  popularity(): Map<string, number> {
    const weights = new Float32Array(this.vocabulary.size);
    this.pack.meaningIds.forEach((id, at) => (weights[id] += weightAs('substitution', this.countsAt(at))));
    return new Map(Array.from(weights, (weight, id) => [this.vocabulary.at(id), weight]));
  }

  private countsAt(at: number): MeaningCounts {
    return { substitution: this.pack.substitutionCounts[at], definition: this.pack.definitionCounts[at] };
  }
}
