import { InputError } from '../common/errors';
import { toAnswer } from '../common/letters';
import { MAX_ANSWER_LENGTH } from '../knowledge/lexicon';

export const MAX_CLUE_CHARACTERS = 2000;

export interface CrypticQuery {
  /** Without its enumeration. */
  clue: string;
  length: number;
  /** Such as "4,5" or "5-3". Without one, the answer may be any number of words. */
  enumeration?: string;
  /** One character per letter, with `?` for one that is unknown. */
  pattern?: string;
  /** An answer to explain, in place of a search for one. */
  answer?: string;
}

/** A clue that cannot be solved until the user says how long its answer is. */
export class LengthNeeded extends InputError {
  constructor() {
    super('How long is the answer? End the clue with its length, such as (7) or (4,5).');
  }
}

const ENUMERATION = /^\d+(?:[\s,.;'’\-–—]+\d+)*(?:[\s,;]+(?:\w+ words|hyphenated))?$/i;
const LAST_BRACKET = /[([]([^()[\]]*)[)\]][\s.]*$/;

/** The length of each word; undefined where the enumeration does not say, as in "9, two words". */
export function wordLengths(enumeration: string | undefined, length: number): number[] | undefined {
  if (!enumeration || /[a-z]/i.test(enumeration)) return undefined;
  // An apostrophe makes no new word: (1'5) is O'CLOCK.
  const words = enumeration.match(/\d+(?:['’]\d+)*/g) ?? [];
  const lengths = words.map((word) => sum(word.split(/['’]/).map(Number)));
  return sum(lengths) === length ? lengths : undefined;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** An answer as the enumeration spaces and hyphenates it. */
export function spellOut(answer: string, enumeration: string | undefined): string {
  if (!enumeration || !wordLengths(enumeration, answer.length)) return answer;
  let at = 0;
  return enumeration.trim().replace(/(\d+)|\D+/g, (gap, digits?: string) => {
    if (digits) return answer.slice(at, (at += Number(digits)));
    return /[-–—]/.test(gap) ? '-' : /['’]/.test(gap) ? '’' : ' ';
  });
}

/** Known letters as people type them: `?`, `.`, `_` or `*` for an unknown one. */
function parsePattern(text: string): string {
  const pattern = text
    .toUpperCase()
    .replace(/[\s,-]/g, '')
    .replace(/[._*]/g, '?');
  if (/[^A-Z?]/.test(pattern)) throw new InputError('Known letters may hold only A to Z, and ? for a gap.');
  return pattern;
}

export function checkedAnswer(given: string, length: number): string {
  const answer = toAnswer(given);
  if (answer.length !== length) {
    throw new InputError(`The clue asks for ${length} letters, but “${given.trim()}” has ${answer.length}.`);
  }
  return answer;
}

/** Reads "Some clue (4,5)". Known letters or a given answer can stand in for the enumeration. */
export function parseQuery(line: string, knownLetters = '', given = ''): CrypticQuery {
  if (line.length > MAX_CLUE_CHARACTERS) {
    throw new InputError(`The clue is longer than the limit of ${MAX_CLUE_CHARACTERS} characters.`);
  }
  const bracket = LAST_BRACKET.exec(line);
  const enumeration = bracket && ENUMERATION.test(bracket[1].trim()) ? bracket[1].trim() : undefined;
  const clue = (enumeration ? line.slice(0, bracket?.index) : line).trim();
  const pattern = parsePattern(knownLetters) || undefined;
  if (!/[\p{L}\p{N}]/u.test(clue)) throw new InputError('The clue has no words.');
  if (!enumeration && !pattern && !toAnswer(given)) throw new LengthNeeded();

  const numbers = enumeration
    ?.replace(/\w+ words/i, '')
    .match(/\d+/g)
    ?.map(Number);
  const length = numbers ? sum(numbers) : (pattern ?? toAnswer(given)).length;
  if (numbers?.includes(0)) throw new InputError('A word in the enumeration has no letters.');
  if (length > MAX_ANSWER_LENGTH)
    throw new InputError(`An answer may have at most ${MAX_ANSWER_LENGTH} letters.`);
  if (pattern && pattern.length !== length) {
    throw new InputError(`The answer has ${length} letters, but the known letters cover ${pattern.length}.`);
  }
  return {
    clue,
    length,
    enumeration,
    pattern,
    answer: given.trim() ? checkedAnswer(given, length) : undefined,
  };
}
