// Textbook indicators and abbreviations, and the bloggers' glosses, for learning to start from.
import ABBREVIATIONS from '../../data/built/cryptic-abbreviations.json';
import INDICATORS from '../../data/built/cryptic-indicators.json';
import { toAnswer } from '../../src/text/letters';
import { INDICATOR_ROLES, type Role, ROLES } from '../../src/cryptic/grammar';
import { MAX_PHRASE_WORDS, splitWords } from '../../src/text/words';
import type { SolvedClue } from './data';
import type { UsageTally } from './tally';

const SEED_COUNTS = { indicator: 6, convention: 2, relation: 2 };

const isRole = (name: string): name is Role => ROLES.some((role) => role === name);

/** The kinds in George Ho's table that name one role. */
const BLOGGED_ROLES: Partial<Record<string, Role>> = {
  alternation: 'alternate',
  anagram: 'anagram',
  hidden: 'hidden',
  homophone: 'homophone',
  reversal: 'reversal',
};

/** These do not say which way round their words read, but a clue's letters will. */
const BLOGGED_RELATIONS: Partial<Record<string, Role[]>> = {
  container: ['holds', 'enters'],
  insertion: ['holds', 'enters'],
  deletion: ['loses', 'leaves'],
};

/** Undefined for a text that is too long to be counted, or has no words. */
export function phraseKey(text: string): string | undefined {
  const keys = splitWords(text).map(({ key }) => key);
  return keys.length > 0 && keys.length <= MAX_PHRASE_WORDS ? keys.join(' ') : undefined;
}

export function topUp(tally: UsageTally, phrase: string, role: Role, count: number): void {
  tally.seed(phrase, role, Math.max(0, count - (tally.get(phrase)?.roles[role] ?? 0)));
}

/** Takes rows of a kind of wordplay, an indicator, and how many blogged clues use it so. */
export function sowBlogged(tally: UsageTally, rows: string[][]): void {
  for (const [kind, text, count] of rows) {
    const [role, phrase] = [BLOGGED_ROLES[kind], phraseKey(text)];
    if (role && phrase) topUp(tally, phrase, role, Math.min(SEED_COUNTS.indicator, Number(count) + 1));
  }
}

/** Takes the same rows. A phrase that is known as an indicator is left as it is. */
export function sowBloggedRelations(tally: UsageTally, rows: string[][]): void {
  for (const [kind, text] of rows) {
    const [roles = [], phrase] = [BLOGGED_RELATIONS[kind], phraseKey(text)];
    if (!phrase || INDICATOR_ROLES.some((role) => (tally.get(phrase)?.roles[role] ?? 0) > 1)) continue;
    for (const role of roles) topUp(tally, phrase, role, SEED_COUNTS.relation);
  }
}

/** Gives each textbook indicator and abbreviation a few sightings, unless it has earned as many. */
export function sow(tally: UsageTally): void {
  for (const [role, phrase] of INDICATORS)
    if (isRole(role)) topUp(tally, phrase, role, SEED_COUNTS.indicator);
  for (const [phrase, letters] of ABBREVIATIONS) {
    const count = tally.get(phrase)?.meanings.get(letters)?.substitution ?? 0;
    const lacking = Math.max(0, SEED_COUNTS.convention - count);
    tally.seed(phrase, 'substitution', lacking);
    tally.countMeaning(phrase, 'substitution', letters, lacking);
  }
}

/** Such as "KIN (relatives)" and "OK [fine]". */
const GLOSS = /(?<![\p{L})\]}])(\p{Lu}[\p{Lu} ]*?) ?[([]['‘“"]?(\p{L}[^()[\]]{1,40}?)['’”"]?[)\]](?!\p{L})/gu;

/** The substitutions that a note spells out, where the clue has the phrase and the answer has the letters. */
export function glossesIn({ clue, answer, note }: SolvedClue): [phrase: string, letters: string][] {
  if (!note) return [];
  const keys = (text: string): string[] => splitWords(text).map(({ key }) => key);
  const words = ` ${keys(clue).join(' ')} `;
  return [...note.matchAll(GLOSS)].flatMap(([, capitals, gloss]) => {
    const [letters, phrase] = [toAnswer(capitals), keys(gloss)];
    const isSound = phrase.length <= MAX_PHRASE_WORDS && words.includes(` ${phrase.join(' ')} `);
    const isUsed = letters.length > 0 && answer.includes(letters) && letters !== toAnswer(gloss);
    return isSound && isUsed ? [[phrase.join(' '), letters]] : [];
  });
}
