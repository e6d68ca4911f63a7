import { ALPHABET_SIZE, letterAt } from '../text/letters';

/** A number for each letter at each position of an answer; the letter varies fastest. */
export type LetterTable = Float64Array;

/** The sum of a table of logarithms along a text that starts at a position. */
export function sumAlong(table: LetterTable, text: string, start = 0): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum += table[(start + at) * ALPHABET_SIZE + letterAt(text, at)];
  return sum;
}

/** Log evidence that allows just the strings that match a pattern such as C?T. */
export function patternTable(pattern: string): LetterTable {
  const table = new Float64Array(pattern.length * ALPHABET_SIZE);
  for (let at = 0; at < pattern.length; at++) {
    if (pattern[at] === '?') continue;
    table.fill(-Infinity, at * ALPHABET_SIZE, (at + 1) * ALPHABET_SIZE);
    table[at * ALPHABET_SIZE + letterAt(pattern, at)] = 0;
  }
  return table;
}

/** Log evidence in which nothing counts for more than `floor` against a letter, unless it rules it out. */
export function soften(logEvidence: LetterTable, floor: number): LetterTable {
  const softened = logEvidence.slice();
  for (let at = 0; at < softened.length; at++)
    if (softened[at] < floor && softened[at] > -Infinity) softened[at] = floor;
  return softened;
}

/** A loop, since `map` makes an object of every number. */
export function logsOf(evidence: LetterTable): LetterTable {
  const logs = new Float64Array(evidence.length);
  for (let at = 0; at < logs.length; at++) logs[at] = Math.log(evidence[at]);
  return logs;
}
