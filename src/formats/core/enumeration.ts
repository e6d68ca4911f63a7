import type { Entry } from '../../puzzle/puzzle';
import { type RichText, truncate } from './rich-text';

/** No word has a hundred letters, so "(1984)" is a year and not a length. */
const LENGTHS = /^[1-9]\d?(?:[-,.'][1-9]\d?)*$/;

/** "4-4 4" and "4–4, 4" both give "4-4,4". Undefined for anything that is not word lengths. */
export function normalizeEnumeration(text: string): string | undefined {
  const tidy = text
    .replace(/[()\s]+/g, ' ')
    .trim()
    .replace(/[‐‑–—]/g, '-')
    .replace(/’/g, "'")
    .replace(/ ?([-,.';]) ?/g, '$1')
    .replace(/[ ;]/g, ',');
  return LENGTHS.test(tidy) ? tidy : undefined;
}

export const wordLengths = (enumeration: string): number[] => enumeration.split(/\D/).map(Number);

export const totalLength = (enumeration: string): number =>
  wordLengths(enumeration).reduce((sum, length) => sum + length, 0);

/** The bracketed numbers that end a clue, whether or not they are meant as its enumeration. */
export function trailingEnumeration(clue: string): string | undefined {
  const start = clue.lastIndexOf('(');
  return start >= 0 && clue.endsWith(')') ? normalizeEnumeration(clue.slice(start)) : undefined;
}

/**
 * Moves trailing enumerations out of the clues. Bracketed numbers count as one when they add up to the
 * answer's length, or when most clues of the puzzle end so; "Ali's bouts (61)" is otherwise left whole.
 */
export function splitEnumerations(entries: Entry[]): Entry[] {
  const found = entries.map((entry) => trailingEnumeration(entry.clue));
  const fits = found.map((text, id) => text !== undefined && totalLength(text) === entries[id].cells.length);
  const usual = fits.filter(Boolean).length > entries.filter((entry) => entry.clue).length / 2;
  return entries.map((entry, id) => {
    const enumeration = found[id];
    const accepted = entry.enumeration ? entry.enumeration === enumeration : fits[id] || usual;
    if (!enumeration || !accepted) return entry;
    const { clue, emphasis, ...rest } = entry;
    return { ...rest, ...truncate({ clue, emphasis }, clue.lastIndexOf('(')), enumeration };
  });
}

/** The clue as it is printed, for formats that have no separate place for an enumeration. */
export function withEnumeration(
  entry: Pick<Entry, 'clue' | 'emphasis' | 'enumeration'> | undefined,
): RichText {
  const { clue = '', emphasis, enumeration } = entry ?? {};
  return { clue: enumeration ? `${clue} (${enumeration})`.trimStart() : clue, emphasis };
}
