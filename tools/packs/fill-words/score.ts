// Scores an answer as fill, from about 10 to 65. Most of the score is use in recent puzzles, whose editors have
// dropped ESNE and taken up EMOJI. The rest is for being known outside crosswords, and for being lively.
import { readFileSync } from 'node:fs';
import { CLEAN_SCORE, SOUND_SCORE } from '../../../src/construct/fill/word-table';
import { parseLabels } from '../../../src/construct/words/built-in';
import { isNameKind, type Kind as GlossaryKind } from '../../../src/knowledge/glossary/rows';
import type { GlossarySense } from '../../../src/knowledge/glossary/glossary';
import { SOURCES } from '../../../src/knowledge/lexicon';
import type { WordNet } from '../../../src/knowledge/wordnet';

export interface Evidence {
  words: string[];
  /** Times used in American puzzles, in the recent ones among those, and in cryptics. */
  count: number;
  recentCount: number;
  crypticCount: number;
  zipf: number;
  sources: number;
  senses: GlossarySense[];
}

const POINTS = {
  base: 21,
  used: 18,
  familiar: 10,
  everyday: 5,
  glossed: 2,
  lively: 4,
  written: 4,
  rareLetter: 1,
};
const KIND_POINTS = {
  word: 5,
  phrase: 5,
  name: 1,
  abbreviation: -4,
  foreign: -5,
  partial: -16,
  fragment: -8,
};
type Kind = keyof typeof KIND_POINTS;
const PENALTIES = { twoLetters: 25, numeral: 25, unusedName: 8, pluralName: 12, fading: 6, padded: 4 };
/** A listed weak answer is left for a tight corner if it is only doubtful or puzzles use it a lot, and otherwise out. */
const WEAK_SCORES = { doubtful: SOUND_SCORE - 2, stillUsed: SOUND_SCORE - 4, other: 30 };
const STILL_USED = 0.85;
const PASSABLE_SCORE = SOUND_SCORE + 3;
const GRADES = parseLabels(readFileSync('data/sound-fill.tsv', 'utf8'));
const WEAKNESSES = parseLabels(readFileSync('data/weak-fill.tsv', 'utf8'));
/** Long dictionary words come up too seldom for their use to say much, and are sound if people know them. */
const KNOWN_WORD = { shortest: 6, zipf: 2.8, rarerZipf: 2.2 };

/** By length: the recent uses that earn full credit. Short words come up far more often. */
const AMPLE_USES = [40, 40, 40, 40, 20, 9, 5, 3];
const AMPLE_USES_WHEN_LONG = 2;
/** An older use counts for this share of a recent one, and all of them for this share of the credit at most. */
const OLD_USE = { worth: 0.2, most: 0.4 };
/** About half of all uses are older ones. An answer that has under this share of recent ones is on its way out. */
const FADING_SHARE = 0.08;
const LONG = 7;
/** The Zipf frequencies between which a word goes from unknown to known by all. */
const TINY_ZIPF = { unknown: 2.2, known: 4.2 };
const SHORT_ZIPF = { unknown: 1.6, known: 3.6 };
const LONG_ZIPF = { unknown: 1, known: 3 };
const IN_A_BOOK = SOURCES.wordnet | SOURCES.inflection | SOURCES.written | SOURCES.wiktionary;
/** The sources that back up a puzzle's use of a phrase. One that is not named here counts for nothing. */
const WITNESSES =
  IN_A_BOOK | SOURCES.thesaurus | SOURCES.title | SOURCES.name | SOURCES.collocation | SOURCES.quoted;
/** Above this a word that WordNet lacks is a pronoun, preposition or the like. */
const FUNCTION_WORD_ZIPF = 4.5;

const ROMAN_NUMERAL = /^M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})$/;
const DANGLING_START = /^(?:A|AN|OF|OR|AND|IS|TO)$/;
const DANGLING_END = /^(?:A|AN|THE|OF|OR|AND|MY|I|IS|AS)$/;
/** Made by rule from a shorter word, to no one's delight. */
const PADDED = /^RE....|NESS(?:ES)?$|ERS$|INGS$|IE[RS]T?$/;

const GLOSSARY_KINDS: Partial<Record<GlossaryKind, Kind>> = {
  abbreviation: 'abbreviation',
  foreign: 'foreign',
  prefix: 'fragment',
  suffix: 'partial',
  partial: 'partial',
};

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

function used({ count, recentCount }: Evidence, length: number): number {
  const credit = (uses: number): number =>
    Math.log1p(uses) / Math.log1p(AMPLE_USES[length] ?? AMPLE_USES_WHEN_LONG);
  const old = Math.min(OLD_USE.most, credit(OLD_USE.worth * (count - recentCount)));
  return clamp(Math.max(credit(recentCount), old) + (length >= LONG && recentCount > 0 ? old / 2 : 0));
}

function familiarity(evidence: Evidence, length: number): number {
  const { words, zipf, sources, senses } = evidence;
  // A phrase's frequency is only its words'.
  if (words.length > 1) {
    if (senses.length > 0 || sources & SOURCES.written) return 0.9;
    return (sources & IN_A_BOOK ? 0.3 : 0) + 0.5 * used(evidence, length);
  }
  const { unknown, known } = length >= LONG ? LONG_ZIPF : length > 3 ? SHORT_ZIPF : TINY_ZIPF;
  return Math.max(clamp((zipf - unknown) / (known - unknown)), length > 5 ? 0.6 * used(evidence, length) : 0);
}

function kindOfPhrase({ words, sources, count, crypticCount }: Evidence): Kind {
  if (sources & (SOURCES.wordnet | SOURCES.inflection | SOURCES.written)) return 'phrase';
  const dangles = DANGLING_START.test(words[0]) || DANGLING_END.test(words[words.length - 1]);
  if (dangles && !(sources & SOURCES.thesaurus)) return 'partial';
  // A phrase that only one puzzle vouches for is often that puzzle's pun, and a short one a scrap such as WAS IN.
  const witnesses = count + crypticCount + Number((sources & WITNESSES) !== 0);
  return witnesses > (words.join('').length < LONG ? 4 : 1) ? 'phrase' : 'fragment';
}

function kindOf(evidence: Evidence, wordnet: WordNet): Kind {
  const { words, sources, count, zipf, senses } = evidence;
  const usual = senses.at(0)?.kind;
  if (usual)
    return GLOSSARY_KINDS[usual] ?? (isNameKind(usual) ? 'name' : words.length > 1 ? 'phrase' : 'word');
  if (words.length > 1) return kindOfPhrase(evidence);
  const [answer] = words;
  const spellings = wordnet.senses(answer).map(({ word }) => word);
  if (!/[AEIOUY]/.test(answer)) return 'fragment';
  if (spellings.includes(answer.toLowerCase()) || sources & SOURCES.inflection) return 'word';
  if (zipf >= FUNCTION_WORD_ZIPF && sources & SOURCES.thesaurus) return 'word';
  if (spellings.length > 0 && spellings.every((spelling) => spelling === answer)) return 'abbreviation';
  if (spellings.length > 0 || sources & (SOURCES.name | SOURCES.title)) return 'name';
  return (count > 1 || sources & SOURCES.written) && answer.length > 4 ? 'word' : 'fragment';
}

function liveliness({ words, sources, recentCount, senses }: Evidence, answer: string, kind: Kind): number {
  if (answer.length < LONG || KIND_POINTS[kind] < 0) return 0;
  const isWritten = (sources & SOURCES.written) !== 0;
  const isInflected = senses.length > 0 ? senses[0].form !== 'base' : /(?:[^S]S|ED|ING)$/.test(answer);
  const isLively = words.length > 1 && !isInflected && (isWritten || recentCount > 1);
  return (
    (isLively ? POINTS.lively : 0) +
    (isWritten ? POINTS.written * (recentCount === 0 ? 2 : 0.5) : 0) +
    (/[JKQXZ]/.test(answer) ? POINTS.rareLetter : 0) -
    (!isWritten && words.length === 1 && PADDED.test(answer) ? PENALTIES.padded : 0)
  );
}

function leastForWord({ zipf, sources }: Evidence, answer: string): number {
  const isInDictionary = sources & (SOURCES.wordnet | SOURCES.inflection) && !(sources & SOURCES.name);
  if (!isInDictionary || answer.length < KNOWN_WORD.shortest) return 0;
  if (zipf >= KNOWN_WORD.zipf) return CLEAN_SCORE;
  return zipf >= KNOWN_WORD.rarerZipf && !PADDED.test(answer) ? CLEAN_SCORE - 1 : 0;
}

/** The tables overrule the formula. */
function regrade(answer: string, score: number, use: number): number {
  const weakness = WEAKNESSES.get(answer);
  if (weakness === 'doubtful') return Math.min(score, WEAK_SCORES.doubtful);
  const isTolerated = use >= STILL_USED && weakness !== 'sensitive';
  if (weakness) return Math.min(score, isTolerated ? WEAK_SCORES.stillUsed : WEAK_SCORES.other);
  const grade = GRADES.get(answer);
  if (grade === 'passable') return PASSABLE_SCORE;
  return grade === 'sound' ? Math.max(score, CLEAN_SCORE) : score;
}

export function scoreAnswer(evidence: Evidence, wordnet: WordNet): number {
  const { words, count, recentCount, senses, sources } = evidence;
  const answer = words.join('');
  const kind = kindOf(evidence, wordnet);
  const use = used(evidence, answer.length);
  let score = POINTS.base + KIND_POINTS[kind] + POINTS.used * use + liveliness(evidence, answer, kind);
  score += POINTS.familiar * familiarity(evidence, answer.length);
  // Long everyday words come up too seldom for their use to say much.
  if (kind === 'word' && answer.length >= LONG - 1 && evidence.zipf >= LONG_ZIPF.known && sources & IN_A_BOOK)
    score += POINTS.everyday * (1 - use);
  if (senses.some(({ easy, hard }) => easy ?? hard)) score += POINTS.glossed;
  if (kind === 'name' && count === 0 && !(sources & SOURCES.written)) score -= PENALTIES.unusedName;
  const isPluralised = senses.length > 0 && senses.every(({ form }) => form === 'plural');
  if (isPluralised && senses.every(({ kind: own }) => /^(?:person|character|place|title|spoken)$/.test(own)))
    score -= PENALTIES.pluralName;
  if (count >= 10 && recentCount < FADING_SHARE * count) score -= PENALTIES.fading;
  if (answer.length < 3) score -= PENALTIES.twoLetters;
  if (ROMAN_NUMERAL.test(answer) && !/^(?:MIX|MD|CD|DIV|LIV)$/.test(answer)) score -= PENALTIES.numeral;
  if (kind === 'word') score = Math.max(score, leastForWord(evidence, answer));
  return Math.round(regrade(answer, score, use));
}
