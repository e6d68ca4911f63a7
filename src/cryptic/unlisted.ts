// Answers that no word list holds, but that the wordplay spells out in familiar words.
import { matchesPattern } from '../common/letters';
import { oncePer } from '../common/memo';
import { answerAt, type Lexicon, type Shelf } from '../knowledge/lexicon';
import type { PhraseModel } from '../knowledge/phrases';
import { letterMask, withoutLetters } from './letter-play';

/** Ten times the Zipf frequency that a word needs to be tried in a phrase, by its length. */
const MIN_FREQUENCY = [0, 60, 50, 38, 32];
const MIN_LONG_FREQUENCY = 27;
const BEAM = 150;

const familiarWords = oncePer((shelf: Shelf): { word: string; mask: number }[] => {
  const floor = MIN_FREQUENCY[shelf.length] ?? MIN_LONG_FREQUENCY;
  const places = [...shelf.frequencies.keys()].filter(
    (index) => shelf.frequencies[index] >= floor && shelf.breaks[index] === 0,
  );
  const words = shelf.length === 1 ? ['A', 'I'] : places.map((index) => answerAt(shelf, index));
  return words.map((word) => ({ word, mask: letterMask(word) }));
});

/** The likeliest phrases with words of these lengths that use up the fodder, by beam search. */
export function anagramPhrases(
  { lexicon, phrases }: { lexicon: Lexicon; phrases: PhraseModel },
  fodder: string,
  lengths: number[],
  pattern: string | undefined,
): string[] {
  const absent = ~letterMask(fodder);
  let beam = [{ words: [] as string[], rest: fodder, logChance: 0 }];
  let offset = 0;
  for (const length of lengths) {
    const known = pattern?.slice(offset, offset + length);
    offset += length;
    const options = familiarWords(lexicon.shelf(length)).filter(
      ({ word, mask }) =>
        (mask & absent) === 0 &&
        (!known || matchesPattern(word, known)) &&
        withoutLetters(fodder, word) !== undefined,
    );
    beam = beam
      .flatMap(({ words, rest }) => {
        const spent = ~letterMask(rest);
        return options.flatMap(({ word, mask }) => {
          const left = mask & spent ? undefined : withoutLetters(rest, word);
          if (left === undefined) return [];
          return [
            { words: [...words, word], rest: left, logChance: phrases.logProbability([...words, word]) },
          ];
        });
      })
      .sort((a, b) => b.logChance - a.logChance)
      .slice(0, BEAM);
  }
  return beam.map(({ words }) => words.join(''));
}
