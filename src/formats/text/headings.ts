import type { Direction } from '../../puzzle/puzzle';

const HEADING = /^[^\p{L}\d]{0,8}(across|down)(?: clues)?[^\p{L}\d]{0,8}$/iu;
/** Such as "Across: 1. Pet". */
const HEADING_THEN_CLUE = /^[ \t]*(across|down):?[ \t]+(?=\d)/gim;
/** Such as "1A. Pet" or "2 Down: Haul". */
const CLUE_WITH_DIRECTION = /^[ \t]*(\d{1,4})(?:[- ]?(across|down)|(a|d))\b[.:)]?(?=[ \t])/gim;

export const headingIn = (line: string): Direction | undefined =>
  HEADING.exec(line.trim())?.[1].toLowerCase() as Direction | undefined;

const hasHeading = (text: string): boolean => text.split('\n').some(headingIn);

/** Gives lists that name their direction in other ways a heading on a line of its own. */
export function withHeadings(text: string): string {
  if (hasHeading(text)) return text;
  const split = text.replace(HEADING_THEN_CLUE, '$1\n');
  if (split !== text) return split;
  return text.replace(CLUE_WITH_DIRECTION, (_, number: string, word?: string, letter?: string) => {
    return `${/^a/i.test(word ?? letter ?? '') ? 'Across' : 'Down'}\n${number}.`;
  });
}

export const hasClueLists = (text: string): boolean => hasHeading(withHeadings(text));
