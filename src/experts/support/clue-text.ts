import { remembering } from '../../common/once';
import { stripAccents } from '../../text/letters';
import { type Form, inflect, type Inflection, readingsOf } from '../../knowledge/morphology';
import { isStopWord } from '../../text/terms';
import type { PartOfSpeech, WordNet } from '../../knowledge/wordnet';
import { casedWords } from '../../text/words';

/** No real clue is longer, and the experts' patterns should not have to face one that is. */
const MAX_CLUE_LENGTH = 300;
/** Every expert tidies the same few clues in turn. */
const RECENT_CLUES = 64;

/** Straight quotes, one spelling of a blank, and no theme star, accents or enumeration. */
export const tidyClue = remembering(RECENT_CLUES, (clue) =>
  stripAccents(clue.slice(0, MAX_CLUE_LENGTH))
    .replace(/[“”]|''/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[–—]/g, '-')
    .replace(/_+|-{3,}/g, '___')
    .replace(/^\s*\*+|\(\d[\d, -]*\)\s*$/g, '')
    .replace(/\s+/g, ' ')
    .trim(),
);

/** The clue without asides: "Fix, as a fight" and "Depend (on)" give "Fix" and "Depend". */
export const coreOf = remembering(RECENT_CLUES, (clue) =>
  tidyClue(clue)
    .replace(/\(.*?\)|\[.*?\]/g, '')
    .replace(/[,:;]"? .*$/, '')
    .replace(/["?!]|\.{3}/g, '')
    .trim(),
);

export const contentWords = (text: string): string[] => casedWords(text).filter((word) => !isStopWord(word));

export const isCapitalised = (word: string): boolean => /^[A-Z]/.test(word);

export const quoted = (text: string): string => `“${text}”`;

/** The first capture of the first pattern that matches. */
export function firstCapture(text: string, patterns: RegExp[]): string | undefined {
  for (const pattern of patterns) {
    const match = pattern.exec(text);
    if (match) return match[1];
  }
  return undefined;
}

const ENDS_NOUN_PHRASE =
  /^(?:of|in|on|at|for|to|with|from|by|that|who|whose|which|where|as|like|near|under|over|without|after|before|used|made|found|seen|known|named|called)$/;

/** The noun that a clue is about: "birds" in "Wading birds of the Nile". */
export function headNoun(words: string[]): string | undefined {
  const end = words.findIndex((word, at) => at > 0 && ENDS_NOUN_PHRASE.test(word));
  return words.at(end < 0 ? -1 : end - 1);
}

/** The forms that an answer should take, by its part of speech. A clue that cannot be that part has none. */
export type Agreement = Record<PartOfSpeech, Form[]>;

const formsAs = (readings: Inflection[], part: PartOfSpeech): Form[] =>
  readings.filter((reading) => reading.part === part).map(({ form }) => form);

export function agreementWith(clue: string, wordnet: WordNet): Agreement {
  const words = casedWords(coreOf(clue).toLowerCase());
  const first = readingsOf(words[0] ?? '', wordnet);
  const head = headNoun(words) ?? '';
  const nouns = /^(?:ones|they|some|people|those)$/.test(head)
    ? (['plural'] as Form[])
    : formsAs(readingsOf(head, wordnet), 'noun');
  const degree = /^(?:more|less)$/.test(words[0])
    ? 'comparative'
    : /^(?:most|least)$/.test(words[0]) && 'superlative';
  return {
    noun: nouns.length > 0 || (words.length === 1 && first.length > 0) ? nouns : ['base'],
    verb: formsAs(first, 'verb'),
    adjective: degree ? [degree] : [...new Set<Form>(['base', ...formsAs(first, 'adjective')])],
    adverb: ['base'],
  };
}

/** A word in a form, unless it has no such form: "spacious" has no comparative, and "news" no plural. */
export function inflectedOrNone(word: string, form: Form): string | undefined {
  if (form === 'base') return word;
  if (word.length === 1) return undefined;
  if ((form === 'comparative' || form === 'superlative') && !takesDegree(word)) return undefined;
  return form === 'plural' && /[^aius]s$/.test(word) ? undefined : inflect(word.toLowerCase(), form);
}

const takesDegree = (word: string): boolean =>
  /^[a-z]+$/.test(word) &&
  (/(?:y|le|ow|er)$/.test(word) || (word.length <= 6 && !/(?:ed|ic|ous|ing)$/.test(word)));
