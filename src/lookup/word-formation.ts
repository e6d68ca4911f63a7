// Tells a word that no book has yet (GAMEPLAY) from a misspelling (CROSSD), by how it is made.
import AFFIXES from '../../data/built/affixes.json';
import { type Lexicon, SOURCES } from '../knowledge/lexicon';
import { basesBeforeSuffix, stemsOf } from '../knowledge/morphology';

/** As `Shelf.frequencies`: the least for the word, for a half of a compound, and the lead of a word that it misspells. */
const FREQUENCY = { word: 15, half: 30, lead: 5 };
const SHORTEST = { half: 3, root: 4 };
const IN_DICTIONARY = SOURCES.wordnet | SOURCES.inflection | SOURCES.written | SOURCES.wiktionary;
/** Web text coins these without end. The dictionaries' own are listed. */
const CRUDE = /FUCK|SHIT|CUNT|SLUT|DOUCHE|^(?:ASS|BUTT|COCK|DICK|FAG)|(?:ASS(?:ES)?|TARDS?)$/;
const VOWELS = [...'AEIOUY'];

const affixesWhere = (pattern: RegExp): string[] => [
  ...new Set(AFFIXES.flatMap(([affix]) => pattern.exec(affix)?.[1].toUpperCase() ?? [])),
];
const PREFIXES = affixesWhere(/^(\w+)-$/);
const SUFFIXES = affixesWhere(/^-(\w\w+)$/);

/** -1 unless a dictionary has it as one common word. */
function dictionaryFrequency(word: string, lexicon: Lexicon): number {
  const index = lexicon.indexOf(word);
  if (index < 0) return -1;
  const { sources, breaks, frequencies } = lexicon.shelf(word.length);
  return sources[index] & IN_DICTIONARY && !(sources[index] & SOURCES.name) && breaks[index] === 0
    ? frequencies[index]
    : -1;
}

function isBuiltOfWords(word: string, lexicon: Lexicon): boolean {
  const isRoot = (root: string): boolean =>
    root.length >= SHORTEST.root && dictionaryFrequency(root.toUpperCase(), lexicon) > 0;
  const isHalf = (half: string): boolean =>
    half.length >= SHORTEST.half && dictionaryFrequency(half, lexicon) >= FREQUENCY.half;
  return (
    stemsOf(word.toLowerCase()).some(isRoot) ||
    PREFIXES.some((prefix) => word.startsWith(prefix) && isRoot(word.slice(prefix.length))) ||
    SUFFIXES.some(
      (suffix) =>
        word.endsWith(suffix) && basesBeforeSuffix(word.slice(0, -suffix.length).toLowerCase()).some(isRoot),
    ) ||
    [...word].some((_, cut) => isHalf(word.slice(0, cut)) && isHalf(word.slice(cut)))
  );
}

/** What the word would be without a usual slip: a letter too many, two swapped, a single for a double, a wrong or missing vowel. */
function corrections(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      ...(after || letter !== 'S' ? [before + after] : []),
      before + after.slice(0, 1) + letter + after.slice(1),
      ...[letter, ...VOWELS].map((added) => before + added + letter + after),
      ...(VOWELS.includes(letter) ? VOWELS.map((vowel) => before + vowel + after) : []),
    ];
  });
}

/** Whether it is in some use, is a compound, inflection or derivative of dictionary words, and is no slip for a commoner word. */
export const isWellFormed = (word: string, frequency: number, lexicon: Lexicon): boolean =>
  frequency >= FREQUENCY.word &&
  !CRUDE.test(word) &&
  isBuiltOfWords(word, lexicon) &&
  !corrections(word).some((other) => dictionaryFrequency(other, lexicon) >= frequency + FREQUENCY.lead);
