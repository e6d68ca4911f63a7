import { hashText } from '../../src/knowledge/hashing';
import { type Role, ROLES } from '../../src/cryptic/grammar';
import {
  ANY_WORD,
  PackedUsage,
  type PhraseUse,
  type Usage,
  type UsagePack,
  weightAs,
} from '../../src/cryptic/usage';
import { keyOf, MAX_PHRASE_WORDS, spansOf, type Word } from '../../src/text/words';
import type { Observation } from './observations';

/** Sightings are counted by hash, since there are millions of phrases and few of them ever have a role. */
const SLOTS = 2 ** 25;
const slotOf = (phrase: string): number => hashText(0, phrase) % SLOTS;
/** A phrase this long is kept only if it recurs, so that the pack holds no stretch of any one clue. */
const LONG_PHRASE_WORDS = 4;

/** Counts that a clue's parse can be added to and taken out of. */
export class UsageTally implements Usage {
  private readonly uses = new Map<string, PhraseUse>();
  private readonly sightings = new Int32Array(SLOTS);
  private readonly endSightings = new Int16Array(SLOTS);
  private wordCount = 0;

  get(phrase: string): PhraseUse | undefined {
    const use = this.uses.get(phrase);
    if (!use) return undefined;
    const slot = slotOf(phrase);
    use.roles.seen = phrase === ANY_WORD ? this.wordCount : this.sightings[slot];
    use.roles.atEnd = this.endSightings[slot];
    return use;
  }

  phrases(): string[] {
    return [...this.uses.keys()];
  }

  /** Takes over a pack's counts, in place of any sightings of the same phrases. */
  adopt(pack: UsagePack): void {
    const usage = new PackedUsage(pack);
    for (const phrase of pack.phrases.split('\n')) {
      const use = usage.get(phrase);
      if (!use) continue;
      this.uses.set(phrase, use);
      const { seen, atEnd = 0 } = use.roles;
      if (seen === undefined) continue;
      if (phrase === ANY_WORD) this.wordCount = seen;
      this.sightings[slotOf(phrase)] = seen;
      this.endSightings[slotOf(phrase)] = atEnd;
    }
  }

  countWords(words: Word[], change: number): void {
    this.wordCount += change * words.length;
    for (const span of spansOf(words.length, MAX_PHRASE_WORDS)) {
      const slot = slotOf(keyOf(words, span));
      this.sightings[slot] += change;
      if (span.from === 0 || span.to === words.length) this.endSightings[slot] += change;
    }
  }

  /** A seed counts as so many sightings, all in that role. */
  seed(phrase: string, role: Role, count: number): void {
    this.sightings[slotOf(phrase)] += count;
    this.addRole(phrase, role, count);
  }

  count({ phrase, role, letters }: Observation, change: number): void {
    this.addRole(phrase, role, change);
    if (!phrase.includes(' ')) this.addRole(ANY_WORD, role, change);
    if (letters) this.countMeaning(phrase, role === 'definition' ? role : 'substitution', letters, change);
  }

  countMeaning(phrase: string, use: 'definition' | 'substitution', letters: string, change: number): void {
    const { meanings } = this.obtain(phrase);
    const counts = meanings.get(letters) ?? { substitution: 0, definition: 0 };
    counts[use] += change;
    if (counts.substitution + counts.definition > 0) meanings.set(letters, counts);
    else meanings.delete(letters);
  }

  toPack(): UsagePack {
    const kept = [...this.uses.keys()].sort().flatMap((phrase) => {
      const { roles, meanings } = this.get(phrase) ?? this.obtain(phrase);
      const recurs = (roles.seen ?? 0) > 1;
      const isLong = phrase.split(' ').length >= LONG_PHRASE_WORDS;
      const roleIds = recurs ? [...ROLES.keys()].filter((id) => (roles[ROLES[id]] ?? 0) > 0) : [];
      const isUseful =
        meanings.size > 0 || roleIds.some((id) => ROLES[id] !== 'seen' && ROLES[id] !== 'atEnd');
      return isUseful && (recurs || !isLong) ? [{ phrase, roles, roleIds, meanings: [...meanings] }] : [];
    });
    const meanings = kept.flatMap((each) => each.meanings);
    const popularity = new Map<string, number>();
    for (const [letters, counts] of meanings) {
      popularity.set(letters, (popularity.get(letters) ?? 0) + weightAs('substitution', counts));
    }
    // Sorting alike words alphabetically lets them compress.
    const band = (letters: string): number => Math.round(Math.log2(popularity.get(letters) ?? 0) / 2);
    const vocabulary = [...popularity.keys()].sort().sort((a, b) => band(b) - band(a));
    const ids = new Map(vocabulary.map((letters, id) => [letters, id]));
    return {
      phrases: kept.map(({ phrase }) => phrase).join('\n'),
      rolesPerPhrase: Uint8Array.from(kept, ({ roleIds }) => roleIds.length),
      roleIds: Uint8Array.from(kept.flatMap(({ roleIds }) => roleIds)),
      roleCounts: Uint32Array.from(
        kept.flatMap(({ roles, roleIds }) => roleIds.map((id) => roles[ROLES[id]] ?? 0)),
      ),
      meaningsPerPhrase: Uint16Array.from(kept, (each) => each.meanings.length),
      meaningIds: Uint32Array.from(meanings, ([letters]) => ids.get(letters) ?? 0),
      substitutionCounts: Uint16Array.from(meanings, ([, counts]) => counts.substitution),
      definitionCounts: Uint16Array.from(meanings, ([, counts]) => counts.definition),
      vocabulary: vocabulary.join('\n'),
    };
  }

  private addRole(phrase: string, role: Role, change: number): void {
    const { roles } = this.obtain(phrase);
    roles[role] = (roles[role] ?? 0) + change;
  }

  private obtain(phrase: string): PhraseUse {
    let use = this.uses.get(phrase);
    if (!use) this.uses.set(phrase, (use = { roles: {}, meanings: new Map() }));
    return use;
  }
}
