// Words for a guess about the theme.
import type { SolverEntry } from '../../clues/distribution';
import { entryName } from '../../puzzle/entries';
import { EMPTY_SQUARE, isTrickText, readSquare } from '../../solver/square-text';
import { type Alteration, ANY_LETTER, type Trick } from '../../solver/tricks/trick';
import { countOf, listOf } from './wording';

const MOST_NAMED = 3;

/** What a square holds, such as "HEART" or "ON across and OFF down". */
export function describeSquare(text: string): string {
  if (text === EMPTY_SQUARE) return 'no letter';
  if (!isTrickText(text)) return text;
  const [across, down] = [readSquare(text, 'across'), readSquare(text, 'down')];
  if (across !== down) return `${across} across and ${down} down`;
  return across === text ? text : `${text} (read as ${across})`;
}

/** Such as "HEART in 3 squares", for the texts that are no plain letters. Empty if there are none. */
export function describeSquares(texts: string[]): string {
  const tricky = texts.filter(isTrickText);
  const kinds = [...new Set(tricky)];
  const named = kinds.slice(0, MOST_NAMED);
  const rest = tricky.filter((text) => !named.includes(text)).length;
  return listOf([
    ...named.map(
      (text) =>
        `${describeSquare(text)} in ${countOf(tricky.filter((each) => each === text).length, 'square')}`,
    ),
    ...(rest > 0 ? [`the like in ${rest} more`] : []),
  ]);
}

function describeAlteration({ kind, from, to }: Alteration): string {
  if (kind === 'swapped') return `${from} changed to ${to}`;
  return `${(to || from).replace(ANY_LETTER, 'one letter')} ${kind}`;
}

/** A trick that lies in whole answers. Nothing for one that lies in squares. */
export function describeDisguise(
  { squares, entries: hidden, alteration }: Trick,
  entries: SolverEntry[],
): string | undefined {
  if (squares.length > 0 || hidden.length === 0) return undefined;
  const how = alteration ? `known phrases with ${describeAlteration(alteration)}` : 'written backwards';
  const [{ entry, words }] = hidden;
  return `It guesses that ${hidden.length} answers are ${how}: ${entryName(entries[entry])} comes from ${words.join(' ')}.`;
}
