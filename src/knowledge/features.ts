// What the clue model sees of a clue and of an answer. Training and solving both call these.
import { hashText } from './hashing';
import { isWord } from '../text/tokens';

/** A feature is a hash; the model has a row for each one that it saw often enough. */
export type Feature = number;

/** What sort of text a clue is. Every sort but `plain` adds a feature of its own. */
export type Register = 'plain' | 'dated' | 'cryptic' | 'definition' | 'gloss' | 'cloze';

const KIND = {
  word: 0,
  pair: 1,
  wordCount: 2,
  firstEnding: 3,
  lastEnding: 4,
  register: 5,
  answer: 6,
  answerEnding: 7,
  answerStart: 8,
  answerWordCount: 9,
  firstWordEnding: 10,
} as const;

const ENDING_LENGTHS = [1, 2, 3];
const LONG_CLUE = 9;
const LONG_ANSWER = 4;

export const wordFeature = (word: string): Feature => hashText(KIND.word, word);
export const ownFeature = (answer: string): Feature => hashText(KIND.answer, answer);

function addEndings(features: Feature[], kind: number, word: string): void {
  for (const size of ENDING_LENGTHS)
    if (size < word.length) features.push(hashText(kind, word, word.length - size));
}

/** Each token with the one before it; the clue's two edges count as tokens. */
export function pairFeatures(tokens: string[]): Feature[] {
  return [...tokens, ''].map((token, at) => hashText(KIND.pair, `${tokens[at - 1] ?? ''} ${token}`));
}

export function clueFeatures(tokens: string[], register: Register): Feature[] {
  const words = tokens.filter(isWord);
  const features = [...tokens.map(wordFeature), ...pairFeatures(tokens)];
  features.push(hashText(KIND.wordCount, String(Math.min(words.length, LONG_CLUE))));
  addEndings(features, KIND.firstEnding, words[0] ?? '');
  addEndings(features, KIND.lastEnding, words.at(-1) ?? '');
  if (register !== 'plain') features.push(hashText(KIND.register, register));
  return features;
}

const WORD_COUNTS = Array.from({ length: LONG_ANSWER + 1 }, (_, count) =>
  hashText(KIND.answerWordCount, String(count)),
);

/**
 * Writes the features of an answer that lies within a text, and returns how many. Its words start at the first
 * `wordCount` of `bounds`, and the next is where it ends. An answer shares its word rows with clues, so one that
 * was never seen still has a meaning.
 */
export function writeAnswerFeatures(
  text: string,
  bounds: ArrayLike<number>,
  wordCount: number,
  out: Feature[] | Uint32Array,
): number {
  const from = bounds[0];
  const to = bounds[wordCount];
  let count = 0;
  out[count++] = hashText(KIND.answer, text, from, to);
  out[count++] = hashText(KIND.answerStart, text, from, Math.min(from + 2, to));
  out[count++] = WORD_COUNTS[Math.min(wordCount, LONG_ANSWER)];
  for (const size of ENDING_LENGTHS)
    if (size < to - from) out[count++] = hashText(KIND.answerEnding, text, to - size, to);
  for (let word = 0; word < wordCount; word++)
    out[count++] = hashText(KIND.word, text, bounds[word], bounds[word + 1]);
  // GAVE UP and GIVES UP inflect at the front.
  if (wordCount > 1)
    out[count++] = hashText(KIND.firstWordEnding, text, Math.max(from, bounds[1] - 2), bounds[1]);
  return count;
}

/** The words must spell the answer. */
export function answerFeatures(answer: string, words: string[]): Feature[] {
  const bounds = [0];
  for (const word of words) bounds.push(bounds[bounds.length - 1] + word.length);
  const features: Feature[] = [];
  writeAnswerFeatures(answer, bounds, words.length, features);
  return features;
}
