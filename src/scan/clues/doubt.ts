// The chance that OCR misread a clue: a logistic model over a few signs, fitted by tools/scan/fit-doubt.ts.
import { mean, share, sum } from '../stats';
import model from './doubt-weights.json';
import type { PrintedWord, TextLine } from './read-text';
import { textOf } from './wording';

/** Shapes that setters seldom print, and OCR often makes. */
const ODDITIES = [
  /[|\\~^`<>{}=]/,
  /\s[,;:!?)\]]|[([]\s/,
  /[,;:]{2}|,\.|\p{Ll}[,;!?]\p{L}|\p{Ll}{2}\.\p{Ll}{2}(?!m\b)/u,
  // The one accent that OCR knows stands in for all others.
  /é/,
  /\d \d|\d7\?/,
  /\w"\w|\s["']\s/,
  /(?:^|[^_])_{1,2}(?!_)/,
  /[—–-]{2}|\w- \w/,
  /(?:^|\s)[b-df-hj-uwyz](?:\s|$)/,
  /^[\p{Ll},:;-]|[,;(-]$/u,
];

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const isUnbalanced = (text: string): boolean =>
  count(text, /"/g) % 2 === 1 ||
  count(text, /\(/g) !== count(text, /\)/g) ||
  count(text, /\[/g) !== count(text, /\]/g);

export type Signs = Record<string, number>;

interface ReadClue {
  /** As OCR gave it, and as it was mended. */
  read: string;
  text: string;
  words: PrintedWord[];
  lines: TextLine[];
}

/** How OCR fared in a whole picture. */
export interface PrintQuality {
  confidence: number;
  /** The share of lines that were read with just the specks that they show. Blur and grain bring it down. */
  tallying: number;
}

/** Specks that a line shows and its text does not account for, as when a full stop or an accent was missed. */
function spareSpecks(line: TextLine): number {
  const text = textOf(line);
  const expected = count(text, /(?<!f)i|[j.,'!?*é:;"\u00AD-]/g) + count(text, /[:;"]/g);
  // In some faces the dot of "fi" is part of the f.
  const spare = (line.specks ?? expected) - expected;
  return spare > 0 ? Math.max(0, spare - count(text, /fi|–/g)) : spare;
}

export const qualityOf = (lines: TextLine[]): PrintQuality => ({
  confidence: mean(lines.flatMap(({ words }) => words.map(({ confidence }) => confidence))),
  tallying: share(lines, (line) => spareSpecks(line) === 0),
});

/** From about 0 for a word that OCR is as sure of as it gets, to 3 for a wild guess. */
const shakiness = (confidence: number): number => Math.log(Math.max(1, (100 - confidence) / 4));

export function signsOf({ read, text, words, lines }: ReadClue, quality: PrintQuality): Signs {
  const shakiest = (test: (word: PrintedWord) => boolean): number =>
    Math.max(0, ...words.filter(test).map(({ confidence }) => shakiness(confidence)));
  const signs = {
    always: 1,
    shakyWord: shakiest(() => true),
    shakyUnknownWord: shakiest(({ spelling }) => spelling === 'unknown'),
    unknownWord: words.some(({ spelling }) => spelling === 'unknown'),
    shakyPicture: shakiness(quality.confidence),
    // It tells much only on a page where nearly all other lines tally.
    spareSpeck: Number(lines.some((line) => spareSpecks(line) > 0)) * quality.tallying ** 4,
    oddity: ODDITIES.some((pattern) => pattern.test(text)),
    unbalanced: isUnbalanced(text),
    guessedQuote: count(text, /['"]/g) > count(read, /['"]/g),
    capitals: /\p{Lu}\p{Lu}|\p{Lu}\.\p{Lu}/u.test(text),
    loneSign: /(?:^| )[^\saA&_–—-](?= |$)/.test(text),
  };
  return Object.fromEntries(Object.entries(signs).map(([name, value]) => [name, Number(value)]));
}

export const chanceOfSlip = (signs: Signs, weights: Signs = model.weights): number =>
  1 / (1 + Math.exp(-sum(Object.entries(weights).map(([name, weight]) => weight * signs[name]))));

export const isDoubtful = (signs: Signs): boolean => chanceOfSlip(signs) >= model.threshold;
