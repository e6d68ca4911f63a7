// With the answer known, few words could have gone into it, so every one of them can be weighed.
import { ALPHABET_SIZE, letterAt, letterName } from '../text/letters';
import { SOURCES } from '../knowledge/lexicon';
import { reversed } from './letter-play';
import type { Reading } from './reading';
import type { Resources } from './resources';

const ALPHABET = Array.from({ length: ALPHABET_SIZE }, (_, letter) => letterName(letter));
/** By a word's length, how many of its letters the answer may lack. */
const SPARE_LETTERS = [0, 0, 0, 1, 1, 2, 2, 3];
const MIN_TRIMMED_LETTERS = 4;
/** Ten times the Zipf frequency that makes a word outside the dictionary worth trying. */
const MIN_FREQUENCY = 25;
/** What a word of the clue has stood for so often, and in so few letters, may be what a source has lost. */
const TAKEN = { minCount: 3, maxLetters: 4 };

/** The runs of an answer's letters, forwards and backwards, and what is left when one is taken out. */
export function fragmentsOf(answer: string): string[] {
  const fragments = new Set<string>();
  for (let start = 0; start < answer.length; start++) {
    for (let end = start + 1; end <= answer.length; end++) {
      const run = answer.slice(start, end);
      fragments.add(run).add(reversed(run));
      if (start > 0 && end < answer.length) fragments.add(answer.slice(0, start) + answer.slice(end));
    }
  }
  return [...fragments].filter((fragment) => fragment.length > 1);
}

/** Measures the longest subsequence that a word has in common with `answer`, by Hyyrö's bit-parallel method. */
export function overlapWith(answer: string): (word: string) => number {
  const places = new Int32Array(ALPHABET_SIZE);
  for (let at = 0; at < answer.length; at++) places[letterAt(answer, at)] |= 1 << at;
  const all = (1 << answer.length) - 1;
  return (word) => {
    let row = all;
    for (let at = 0; at < word.length; at++) {
      const matched = row & places[letterAt(word, at)];
      row = ((row + matched) | (row - matched)) & all;
    }
    let common = 0;
    for (let rest = ~row & all; rest; rest &= rest - 1) common++;
    return common;
  };
}

/** Tells whether most of a word's letters, or one half of it, stand in order in the answer or its reverse. */
export function nearnessTo(answer: string): (word: string) => boolean {
  const [forwards, backwards] = [answer, reversed(answer)].map(overlapWith);
  return (word) => {
    const { length } = word;
    const common = Math.max(forwards(word), backwards(word));
    if (length - common <= SPARE_LETTERS[Math.min(length, SPARE_LETTERS.length - 1)]) return true;
    if (length % 2 === 1 || length < 6 || common < length / 2) return false;
    return answer.includes(word.slice(0, length / 2)) || answer.includes(word.slice(length / 2));
  };
}

/** The answer before something was taken out of it or changed, and its longer runs before they lost an end. */
function* untrimmed(answer: string, pieces: string[]): Iterable<string> {
  const taken = new Set([...ALPHABET, ...pieces]);
  for (let at = 0; at <= answer.length; at++) {
    const [head, tail] = [answer.slice(0, at), answer.slice(at)];
    for (const lost of taken) yield* [head + lost + tail, head + lost + tail.slice(1)];
    for (const run of [head, tail].filter(({ length }) => length >= MIN_TRIMMED_LETTERS))
      for (const lost of taken) yield* [lost + run, run + lost];
  }
  for (const first of ALPHABET) for (const last of ALPHABET) yield first + answer + last;
}

function takenIn(reading: Reading): string[] {
  return reading.words.flatMap((_, from) =>
    [...(reading.meaningsOf({ from, to: from + 1 }) ?? [])].flatMap(([letters, { substitution }]) =>
      substitution >= TAKEN.minCount && letters.length <= TAKEN.maxLetters ? letters : [],
    ),
  );
}

/** The words that the wordplay for an answer could start from. */
export function sourcesFor(
  { knowledge: { lexicon }, associations, sounds }: Resources,
  reading: Reading,
  words: string[],
): Set<string> {
  const answer = words.join('');
  const isWord = (letters: string): boolean => {
    const index = lexicon.indexOf(letters);
    if (index < 0 || letters.length < 2) return false;
    const { crypticCounts, sources, frequencies } = lexicon.shelf(letters.length);
    return (
      crypticCounts[index] > 0 ||
      (sources[index] & SOURCES.wordnet) > 0 ||
      frequencies[index] >= MIN_FREQUENCY
    );
  };
  const fragments = fragmentsOf(answer);
  const heard = reading.signals('homophone')
    ? [...fragments.flatMap((letters) => sounds.homophones(letters)), ...sounds.pairsLike(words).flat()]
    : [];
  const spooned = reading.signals('spoonerism') ? sounds.spoonedPairs(words).flat() : [];
  const guessed = [
    ...fragments,
    ...heard,
    ...spooned,
    ...untrimmed(answer, [...takenIn(reading), ...reading.words.map(({ letters }) => letters)]),
  ];
  return new Set([answer, ...associations.words.filter(nearnessTo(answer)), ...guessed.filter(isWord)]);
}
