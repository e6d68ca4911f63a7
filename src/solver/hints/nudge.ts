import { contentWords } from '../../experts/support/clue-text';
import { isStopWord, termOf } from '../../knowledge/terms';
import type { WordNet } from '../../knowledge/wordnet';
import { findMeaning, type Meaning } from './meaning';
import { MASK, type SpoilerGuard } from './spoilers';

/** A definition with more words hidden than this says too little. */
const MAX_MASKS = 2;
const MIN_PART_LENGTH = 3;

/** A definition or else a synonym, with no spoiler in it and something to add to the clue. */
function explain(
  clue: string,
  { synset }: Meaning,
  wordnet: WordNet,
  guard: SpoilerGuard,
): string | undefined {
  const inClue = new Set(contentWords(clue).map((word) => termOf(word)));
  const isNews = (text: string): boolean => contentWords(text).some((word) => !inClue.has(termOf(word)));
  const definition = guard.mask(wordnet.definition(synset));
  if (isNews(definition) && definition.split(MASK).length - 1 <= MAX_MASKS) return definition;
  const relatives = [synset, ...wordnet.related(synset, 'similar'), ...wordnet.related(synset, 'hypernym')];
  return relatives.flatMap((id) => wordnet.words(id)).find((word) => guard.isSafe(word) && isNews(word));
}

/** For a phrase that the dictionary lacks: the meaning of its longest word that it has. */
function explainPart(
  clue: string,
  words: string[],
  wordnet: WordNet,
  guard: SpoilerGuard,
): string | undefined {
  const telling = words.filter((word) => word.length >= MIN_PART_LENGTH && !isStopWord(word));
  for (const word of telling.toSorted((a, b) => b.length - a.length)) {
    const meaning = findMeaning(clue, [word], wordnet);
    const text = meaning && explain(clue, meaning, wordnet, guard);
    if (text) return `Word ${words.indexOf(word) + 1} of ${words.length} can mean “${text}”.`;
  }
  return undefined;
}

function describeSpelling(answer: string): string {
  const shape = answer.replace(/./g, (letter) => ('AEIOU'.includes(letter) ? 'v' : 'c'));
  return `Its vowels (v) and consonants (c) run ${[...shape].join(' ')}.`;
}

export interface NudgeFacts {
  clue: string;
  words: string[];
  meaning?: Meaning;
  /** Words that are used like the answer, the closest first. */
  related: string[];
}

const RELATED_SHOWN = 3;

/** A definition or related words that do not contain the answer. */
export function describeNudge(facts: NudgeFacts, wordnet: WordNet, guard: SpoilerGuard): string {
  const { clue, words, meaning } = facts;
  const text = meaning && explain(clue, meaning, wordnet, guard);
  if (text) return meaning.fitsClue ? `Think of “${text}”.` : `Here or elsewhere it can mean “${text}”.`;
  const part = words.length > 1 ? explainPart(clue, words, wordnet, guard) : undefined;
  if (part) return part;
  const related = facts.related.filter((word) => guard.isSafe(word)).slice(0, RELATED_SHOWN);
  if (related.length === 0) return describeSpelling(words.join(''));
  return `It keeps company with ${related.map((word) => `“${word.toLowerCase()}”`).join(', ')}.`;
}
