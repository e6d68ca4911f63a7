import { series } from '../../knowledge/series';

const ROMAN_DIGITS = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
export const MAX_ROMAN = 3999;

/** Empty for a number that Roman numerals cannot write. */
export function toRoman(value: number): string {
  if (!Number.isInteger(value) || value > MAX_ROMAN) return '';
  let numeral = '';
  let rest = value;
  for (const [digit, worth] of ROMAN_DIGITS) for (; rest >= worth; rest -= worth) numeral += digit;
  return numeral;
}

/** Reads only the standard spelling of a number: not IIII or IC. */
export function fromRoman(numeral: string): number | undefined {
  let value = 0;
  let at = 0;
  for (const [digit, worth] of ROMAN_DIGITS)
    for (; numeral.startsWith(digit, at); at += digit.length) value += worth;
  return value > 0 && toRoman(value) === numeral ? value : undefined;
}

export const CARDINALS = series('cardinals');
const ORDINALS = series('ordinals');
const TENS = series('tens');

/** The number of "seven" or "7". */
export function readCardinal(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  const value = CARDINALS.includes(word) ? CARDINALS.indexOf(word) : 10 * TENS.indexOf(word);
  return value >= 0 ? value : undefined;
}

/** The ways to write a whole number of up to a hundred, or a thousand, in words. */
export function spellNumber(value: number): string[] {
  if (value in CARDINALS) return [CARDINALS[value]];
  if (value === 100 || value === 1000) {
    const name = value === 100 ? 'hundred' : 'thousand';
    return [name, `one ${name}`];
  }
  if (!Number.isInteger(value) || value < 0 || value > 100) return [];
  return [TENS[Math.floor(value / 10)] + (value % 10 > 0 ? `-${CARDINALS[value % 10]}` : '')];
}

/** The number of "third" or "3rd". */
export function readOrdinal(word: string): number | undefined {
  if (/^\d+(?:st|nd|rd|th)$/.test(word)) return parseInt(word);
  const value = ORDINALS.indexOf(word.toLowerCase());
  return value > 0 ? value : undefined;
}

const OPERATORS: { pattern: RegExp; sign: string; apply: (a: number, b: number) => number }[] = [
  { pattern: /^(?:\+|plus|and|mas|y|et|und|piu|e)$/, sign: '+', apply: (a, b) => a + b },
  { pattern: /^(?:-|−|minus|less|menos|moins|meno)$/, sign: '−', apply: (a, b) => a - b },
  { pattern: /^(?:x|×|\*|times|multiplied|por|fois|mal|per)$/, sign: '×', apply: (a, b) => a * b },
  { pattern: /^(?:\/|÷|divided|over)$/, sign: '÷', apply: (a, b) => a / b },
];
const SCALINGS: [RegExp, number][] = [
  [/\b(?:twice|doubled?)\b/i, 2],
  [/\b(?:thrice|tripled?)\b/i, 3],
  [/\bquadrupled?\b/i, 4],
  [/\b(?:half|halved)\b/i, 1 / 2],
  [/\bthird of\b/i, 1 / 3],
  [/\b(?:quarter|fourth) of\b/i, 1 / 4],
  [/\bfifth of\b/i, 1 / 5],
  [/\btenth of\b/i, 1 / 10],
];

export interface Sum {
  value: number;
  /** Such as "30 × 10". */
  working: string;
}

/** Works out "XXX x X" or "Half of ocho" from left to right, given a reader of the numbers in it. */
export function workOut(clue: string, readNumber: (word: string) => number | undefined): Sum | undefined {
  const tokens = clue.match(/[A-Za-z]+|\d+|[-+−×*/÷]/g) ?? [];
  const start = tokens.findIndex((token) => readNumber(token) !== undefined);
  const first = readNumber(tokens[start] ?? '');
  if (first === undefined) return undefined;
  const rest = tokens.slice(start + 1).filter((token) => token !== 'by');
  const sum = { value: first, working: String(first) };
  for (let at = 0; at + 1 < rest.length; at += 2) {
    const operator = OPERATORS.find(({ pattern }) => pattern.test(rest[at]));
    const operand = readNumber(rest[at + 1]);
    if (!operator || operand === undefined) break;
    sum.value = operator.apply(sum.value, operand);
    sum.working = `${at > 0 ? `(${sum.working})` : sum.working} ${operator.sign} ${operand}`;
  }
  if (sum.working !== String(first)) return sum;
  if (/\bsquared\b/.test(clue)) return { value: first * first, working: `${first} × ${first}` };
  const factor = SCALINGS.find(([pattern]) => pattern.test(clue))?.[1];
  if (factor === undefined) return undefined;
  return factor > 1
    ? { value: first * factor, working: `${first} × ${factor}` }
    : { value: first / Math.round(1 / factor), working: `${first} ÷ ${Math.round(1 / factor)}` };
}
