// Checks what OCR read against the lexicon: mends the slips that have one good mending, and marks the other words.
import type { Lexicon } from '../../knowledge/lexicon';
import { toAnswer } from '../../text/letters';
import { bestBy, range } from '../stats';
import type { PrintedWord, TextLine } from './read-text';
import { SOFT_HYPHEN } from './wording';

/** What was read, and what print of that shape may have been. */
// prettier-ignore
const CONFUSIONS = [
  ['rn', 'm'], ['m', 'rn'], ['cl', 'd'], ['li', 'h'], ['vv', 'w'], ['ii', 'u'], ['l', 'I'], ['I', 'l'], ['l', 'i'],
  ['i', 'l'], ['1', 'l'], ['1', 'i'], ['1', 'I'], ['0', 'o'], ['0', 'O'], ['c', 'e'], ['e', 'c'], ['c', 'o'], ['o', 'e'],
  ['t', 'f'], ['f', 't'], ['t', 'l'], ['u', 'n'], ['n', 'u'], ['b', 'h'], ['h', 'b'], ['v', 'y'], ['q', 'g'], ['s', 'a'],
  ['o', 'a'],
];
/** Ten times the Zipf frequency of a word that a slip may be mended to, and of one that loses its space or outranks a rare word. */
const FAMILIAR = 28;
const COMMONEST = 58;
/** OCR is seldom this sure of a slip, so an unknown word is then a name or a pun. */
const SURE = 92;
const SUSPECT = 40;
const WORD = /(?<![\p{L}\d'’])(?:[\p{L}\d]*\p{L}{2}|0\d*\p{L})[\p{L}\d]*(?![\p{L}\d\u00AD]|['’]t)/gu;

/** Ten times a single word's Zipf frequency; 0 for a rare word, and -1 for a phrase or no word at all. */
export function frequencyOf(word: string, lexicon: Lexicon): number {
  const answer = toAnswer(word);
  const index = /\d/.test(word) ? -1 : lexicon.indexOf(answer);
  if (index < 0) return -1;
  const { frequencies, breaks } = lexicon.shelf(answer.length);
  return breaks[index] === 0 ? frequencies[index] : -1;
}

const isWellCased = (word: string): boolean =>
  /^\p{Lu}?\p{Ll}*$|^\p{Lu}+s?$|^(?:Ma?c|[DL][aei]|[ie])\p{Lu}/u.test(word);

function mendWord(word: string, least: number, lexicon: Lexicon): string | undefined {
  const frequency = (text: string): number => (isWellCased(text) ? frequencyOf(text, lexicon) : -1);
  const unfigured = word.replace(/^0/, 'O').replaceAll('0', 'o').replaceAll('1', 'l');
  const swaps = CONFUSIONS.flatMap(([read, printed]) =>
    range(word.length).flatMap((at) =>
      word.startsWith(read, at) ? word.slice(0, at) + printed + word.slice(at + read.length) : [],
    ),
  )
    .concat(unfigured === word ? [] : unfigured)
    .map((text) => ({ text, score: frequency(text) }));
  const splits = range(word.length - 1).map((at) => {
    const halves = [word.slice(0, at + 1), word.slice(at + 1)];
    const scores = halves.map((half) => (half.length === 1 && !/[aAI]/.test(half) ? -1 : frequency(half)));
    return { text: halves.join(' '), score: Math.max(...scores) < COMMONEST ? -1 : Math.min(...scores) - 8 };
  });
  const best = bestBy([...swaps, ...splits], ({ score }) => score);
  return best && best.score >= least ? best.text : undefined;
}

function checkWord(word: PrintedWord, lexicon: Lexicon): PrintedWord {
  let spelling: PrintedWord['spelling'];
  const text = word.text.replace(WORD, (read) => {
    const isKnown = isWellCased(read) && frequencyOf(read, lexicon) > 0;
    if (isKnown || /^\d+(?:st|nd|rd|th|ac|dn|am|pm)$/i.test(read)) {
      spelling ??= 'known';
      return read;
    }
    spelling = 'unknown';
    const isRare = isWellCased(read) && frequencyOf(read, lexicon) === 0;
    // Many faces print l and I alike, so confidence says nothing about them.
    const capital = read.replace(/^l/, 'I');
    if (!isRare && capital !== read && frequencyOf(capital, lexicon) >= 0) return capital;
    if (word.confidence >= SURE && isWellCased(read)) return read;
    return mendWord(read, isRare ? COMMONEST : FAMILIAR, lexicon) ?? read;
  });
  // A little-used word beside a very common one may be either ("bettor", "ofter"), so it is doubted and not mended.
  const isSuspect =
    word.confidence < SURE &&
    /^\p{Ll}{4,}$/u.test(text) &&
    frequencyOf(text, lexicon) < FAMILIAR &&
    mendWord(text, COMMONEST, lexicon) !== undefined;
  return {
    ...word,
    text,
    spelling,
    confidence: isSuspect ? Math.min(word.confidence, SUSPECT) : word.confidence,
  };
}

export function checkSpelling(lines: TextLine[], lexicon: Lexicon): TextLine[] {
  const ends = lines.filter(({ words }) => words[words.length - 1].text.endsWith(SOFT_HYPHEN));
  const mayBeTail = ({ words, baseline, size }: TextLine): boolean =>
    /^\p{Ll}/u.test(words[0].text) && ends.some((end) => baseline - end.baseline < 3 * size);
  return lines.map((line) => ({
    ...line,
    words: line.words.map((word, at) => (at === 0 && mayBeTail(line) ? word : checkWord(word, lexicon))),
  }));
}
