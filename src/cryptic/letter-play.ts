import { ALPHABET_SIZE, letterAt } from '../text/letters';
import { makeRandom, randomBelow } from '../common/random';
import type { LetterDevice } from './grammar';

export function reversed(letters: string): string {
  let result = '';
  for (let at = letters.length - 1; at >= 0; at--) result += letters[at];
  return result;
}

/** How many letters stand on each side of a word's middle one or two. */
const flank = (word: string): number => (word.length - 1) >> 1;
const everyOther = (letters: string, start: number): string =>
  [...letters].filter((_, at) => at % 2 === start).join('');

const everyNth =
  (step: number, starts: number[]) =>
  (words: string[]): string[] => {
    const letters = [...words.join('')];
    const from = (start: number): string => letters.filter((_, at) => at % step === start).join('');
    return letters.length > step * (step - 1) ? starts.map(from) : [];
  };

/** Each way to move `letters` to another place in a word. */
export function moves(word: string, letters: string): string[] {
  const results = new Set<string>();
  for (let at = word.indexOf(letters); at >= 0; at = word.indexOf(letters, at + 1)) {
    const rest = word.slice(0, at) + word.slice(at + letters.length);
    for (let to = 0; to <= rest.length; to++) results.add(rest.slice(0, to) + letters + rest.slice(to));
  }
  results.delete(word);
  return [...results];
}

/** One indicator may trim several words together, or each of them. */
const togetherOrEach =
  (trim: (word: string) => string) =>
  (words: string[]): string[] =>
    words.length > 1 && words.every(trim)
      ? [trim(words.join('')), words.map(trim).join('')]
      : [trim(words.join(''))];

/** Left and right, and the opposite points of the compass. */
const OPPOSITES = ['LR', 'NS', 'EW'];

/** One letter of a pair for the other, or each for the other at once. */
function opposed(word: string, [one, other]: string): string[] {
  const [forwards, backwards] = [replacements(word, one, other), replacements(word, other, one)];
  if (forwards.length === 0 || backwards.length === 0) return [...forwards, ...backwards];
  const exchanged = word.split(one).map((run) => run.replaceAll(other, one));
  return [...forwards, ...backwards, exchanged.join(other)];
}

/** What each device can make of some words, the most usual result first. */
export const LETTER_PLAY: Record<LetterDevice, (words: string[]) => string[]> = {
  first: (words) => [words.map((word) => word.charAt(0)).join('')],
  second: (words) => (words.every((word) => word.length > 2) ? [words.map((word) => word[1]).join('')] : []),
  last: (words) => [words.map((word) => word.slice(-1)).join('')],
  outer: (words) => {
    const ends = (word: string): string => (word.length > 2 ? word[0] + word.slice(-1) : '');
    const whole = ends(words.join(''));
    return words.length > 1 && words.every(ends) ? [words.map(ends).join(''), whole] : [whole];
  },
  middle: (words) => {
    const core = (word: string, reach: number): string =>
      word.slice(flank(word) - reach, word.length - flank(word) + reach);
    const whole = words.join('');
    const cores = words.every((word) => word.length > 2) ? [words.map((word) => core(word, 0)).join('')] : [];
    return words.length < 3 && flank(whole) > 2 ? [...cores, core(whole, 1)] : cores;
  },
  odd: (words) => (words.join('').length > 2 ? [everyOther(words.join(''), 0)] : []),
  even: (words) => (words.join('').length > 3 ? [everyOther(words.join(''), 1)] : []),
  third: everyNth(3, [2, 0, 1]),
  fourth: everyNth(4, [3, 0]),
  behead: togetherOrEach((word) => word.slice(1)),
  curtail: togetherOrEach((word) => word.slice(0, -1)),
  peel: togetherOrEach((word) => word.slice(1, -1)),
  gut: (words) => {
    const word = words.join('');
    const side = flank(word);
    const gutted = word.slice(0, side) + word.slice(-side);
    // A "half-hearted" word loses one of its doubled middle letters.
    const halved =
      word.length % 2 === 0 && word[side] === word[side + 1]
        ? [word.slice(0, side) + word.slice(side + 1)]
        : [];
    return word.length > 3 ? [gutted, ...halved] : [];
  },
  halve: (words) => {
    const word = words.join('');
    const half = word.length / 2;
    return Number.isInteger(half) && half > 1 ? [word.slice(0, half), word.slice(half)] : [];
  },
  cycle: (words) => {
    const word = words.join('');
    return Array.from({ length: word.length - 1 }, (_, at) => word.slice(at + 1) + word.slice(0, at + 1));
  },
  move: (words) => {
    const word = words.join('');
    const endsSwapped = word.slice(-1) + word.slice(1, -1) + word[0];
    const results = new Set([endsSwapped, ...[...word].flatMap((letter) => moves(word, letter))]);
    return word.length > 3 ? [...results].filter((result) => result !== word) : [];
  },
  swap: (words) => OPPOSITES.flatMap((pair) => opposed(words.join(''), pair)),
};

/** Each way to put `replacement` in place of `taken`: at one place, or at all of them. */
export function replacements(whole: string, taken: string, replacement = ''): string[] {
  const results: string[] = [];
  for (let at = whole.indexOf(taken); at >= 0; at = whole.indexOf(taken, at + 1)) {
    results.push(whole.slice(0, at) + replacement + whole.slice(at + taken.length));
  }
  if (results.length > 1) results.push(whole.replaceAll(taken, replacement));
  return results;
}

/** A bit for each letter of the alphabet that is present. */
export function letterMask(letters: string): number {
  let mask = 0;
  for (let at = 0; at < letters.length; at++) mask |= 1 << letterAt(letters, at);
  return mask;
}

/** Arbitrary 24-bit numbers, so that sums over different letters seldom agree. */
export const LETTER_HASHES = Int32Array.from({ length: ALPHABET_SIZE }, (_, letter) =>
  randomBelow(makeRandom(letter), 2 ** 24),
);

/** The same for all anagrams of the letters. */
export function anagramHash(letters: string): number {
  let hash = 0;
  for (let at = 0; at < letters.length; at++) hash += LETTER_HASHES[letterAt(letters, at)];
  return hash;
}

/** How common each letter is in answers. */
// prettier-ignore
const LETTER_PERCENTAGES = [
  8.3, 2, 4, 3.6, 11.8, 1.4, 2.4, 2.8, 7.6, 0.2, 1, 5.2, 2.9, 6.9, 6.8, 3, 0.2, 7.6, 7.2, 7.7, 3.3, 1, 1.1, 0.3, 1.6, 0.2,
];
const LETTER_SURPRISE = LETTER_PERCENTAGES.map((percentage) => -Math.log(percentage / 100));

/** The cost of hitting on these letters by chance. Wordplay is evidence only if it is cheaper. */
export function surpriseOf(letters: string): number {
  let surprise = 0;
  for (let at = 0; at < letters.length; at++) surprise += LETTER_SURPRISE[letterAt(letters, at)];
  return surprise;
}
