// Scores an answer as fill, from about 10 to 60. Use in published puzzles alone would put ETUI and ESNE at the
// top, so the larger share goes to how familiar a word is outside crosswords.
import { SOURCES } from '../../../src/knowledge/lexicon';
import type { WordNet } from '../../../src/knowledge/wordnet';

export interface Evidence {
  words: string[];
  /** Times used in American puzzles, and in cryptics. */
  count: number;
  crypticCount: number;
  zipf: number;
  sources: number;
}

const POINTS = { base: 12, published: 12, familiar: 24, standsAlone: 8, inCryptics: 3, long: 3 };
const PENALTIES = {
  twoLetters: 25,
  numeral: 25,
  partial: 18,
  fragment: 10,
  abbreviation: 10,
  unpublishedName: 8,
};

/** By length: the uses that earn full credit. Short words come up far more often. */
const AMPLE_USES = [60, 60, 60, 60, 30, 12, 6, 4];
const AMPLE_USES_WHEN_LONG = 3;
const LONG = 7;
/** The Zipf frequencies between which a word goes from unknown to known by all. */
const TINY_ZIPF = { unknown: 1.8, known: 4 };
const SHORT_ZIPF = { unknown: 1.2, known: 3.6 };
const LONG_ZIPF = { unknown: 0.5, known: 2.8 };
/** A phrase's frequency is only its words', so one in no dictionary is judged by its use in puzzles, up to this. */
const UNLISTED_PHRASE_FAMILIARITY = 0.7;
/** Short phrases are often scraps such as WAS IN, and need this many times the uses. */
const SHORT_PHRASE_DOUBT = 6;
const LISTED = SOURCES.wordnet | SOURCES.inflection | SOURCES.thesaurus | SOURCES.title;
/** Above this a word that WordNet lacks is a pronoun, preposition or the like. */
const FUNCTION_WORD_ZIPF = 4.5;

const ROMAN_NUMERAL = /^M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})$/;
const DANGLING_START = /^(?:A|AN|OF|OR|AND|IS|TO|THE)$/;
const DANGLING_END = /^(?:A|AN|THE|OF|OR|AND|MY|I|IS|AS)$/;

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

const isUnlistedPhrase = ({ words, sources }: Evidence): boolean => words.length > 1 && !(sources & LISTED);

function published(evidence: Evidence, length: number): number {
  const doubt = isUnlistedPhrase(evidence) && length < LONG ? SHORT_PHRASE_DOUBT : 1;
  const ample = doubt * (AMPLE_USES[length] ?? AMPLE_USES_WHEN_LONG);
  return clamp(Math.log1p(evidence.count) / Math.log1p(ample));
}

function familiarity(evidence: Evidence, length: number): number {
  const byUse = UNLISTED_PHRASE_FAMILIARITY * published(evidence, length);
  if (isUnlistedPhrase(evidence)) return byUse;
  const { unknown, known } = length >= LONG ? LONG_ZIPF : length > 3 ? SHORT_ZIPF : TINY_ZIPF;
  const byFrequency = clamp((evidence.zipf - unknown) / (known - unknown));
  return length >= LONG ? Math.max(byFrequency, byUse) : byFrequency;
}

type Kind = 'word' | 'phrase' | 'name' | 'abbreviation' | 'partial' | 'fragment';

function kindOf({ words, sources, count, zipf }: Evidence, wordnet: WordNet): Kind {
  const answer = words.join('');
  const spellings = wordnet.senses(answer).map(({ word }) => word);
  const isInflection = (sources & SOURCES.inflection) !== 0;
  if (!/[AEIOUY]/.test(answer)) return 'abbreviation';
  if (spellings.includes(answer.toLowerCase()) || isInflection) return 'word';
  if (words.length > 1) {
    if (sources & SOURCES.wordnet) return 'phrase';
    const dangles = DANGLING_START.test(words[0]) || DANGLING_END.test(words[words.length - 1]);
    if (dangles && !(sources & SOURCES.thesaurus)) return 'partial';
    // A phrase seen in just one puzzle is often that puzzle's pun.
    return (count > 1 || sources !== 0) && answer.length > 3 ? 'phrase' : 'fragment';
  }
  if (zipf >= FUNCTION_WORD_ZIPF && sources & SOURCES.thesaurus) return 'word';
  if (spellings.length > 0 && spellings.every((spelling) => spelling === answer)) return 'abbreviation';
  if (spellings.length > 0 || sources & (SOURCES.name | SOURCES.title)) return 'name';
  return count > 1 && answer.length > 4 ? 'word' : 'fragment';
}

export function scoreAnswer(evidence: Evidence, wordnet: WordNet): number {
  const { words, count, crypticCount } = evidence;
  const answer = words.join('');
  const kind = kindOf(evidence, wordnet);
  let score = POINTS.base;
  score += POINTS.published * published(evidence, answer.length);
  score += POINTS.familiar * familiarity(evidence, answer.length);
  if (crypticCount > 0) score += POINTS.inCryptics;
  if (answer.length >= LONG) score += POINTS.long;
  if (kind === 'word' || kind === 'phrase') score += POINTS.standsAlone;
  else if (kind !== 'name') score -= PENALTIES[kind];
  else if (count === 0) score -= PENALTIES.unpublishedName;
  if (answer.length < 3) score -= PENALTIES.twoLetters;
  if (ROMAN_NUMERAL.test(answer) && answer !== 'MIX') score -= PENALTIES.numeral;
  return Math.round(score);
}
