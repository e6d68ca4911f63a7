// Many files state each clue's answer besides the grid. That fills squares which the grid leaves unknown, and shows
// when a clue has landed on the wrong squares.
import { entryName } from '../../puzzle/entries';
import { stripAccents } from '../../text/letters';
import { quote } from './parsed';
import type { PlacedClue } from './placement';

/** The texts that are right in each square, the solution's own first. Empty where unknown. */
export type Options = string[][];

const UNKNOWN = /^[.?]$/;

const lettersOf = (text: string): string => stripAccents(text.toUpperCase()).replace(/[^\p{L}\p{N}]/gu, '');

/** An unknown square takes every letter that a fitting answer puts in it. */
export function completeFromAnswers(options: Options, clues: PlacedClue[]): Options {
  const completed = options.map((texts) => [...texts]);
  for (const { cells, answers = [] } of clues) {
    for (const answer of answers) {
      const letters = [...answer.toUpperCase().replace(/[\s,'’-]/g, '')];
      const fits = (id: number, at: number): boolean =>
        options[id].length === 0 || options[id].includes(letters[at]);
      if (letters.length !== cells.length || !cells.every(fits)) continue;
      cells.forEach((id, at) => {
        if (!completed[id].includes(letters[at]) && !UNKNOWN.test(letters[at]))
          completed[id].push(letters[at]);
      });
    }
  }
  return completed;
}

/** A rebus may be given by its first letter, and a two-way square such as "A/B" by either side. */
function canSpell(squares: Options, answer: string): boolean {
  let ends = new Set([0]);
  for (const texts of squares) {
    const parts = texts.flatMap((text) => [text, text[0], ...text.split('/')]).map(lettersOf);
    const after = (end: number): number[] =>
      parts.filter((part) => answer.startsWith(part, end)).map((part) => end + part.length);
    ends = new Set([...ends].flatMap(after));
  }
  return ends.has(answer.length);
}

/** A warning, as a theme may also make an answer differ from its squares. `whole` has the squares of linked clues. */
export function checkAnswers(options: Options, clues: PlacedClue[], whole: { cells: number[] }[]): string[] {
  const differing = clues.filter(({ cells, answers: [answer] = [] }, at) => {
    const readings = [cells, whole[at].cells].map((ids) => ids.map((id) => options[id]));
    const isKnown = answer && readings[0].every((texts) => texts.length > 0);
    return isKnown && !readings.some((squares) => canSpell(squares, lettersOf(answer)));
  });
  return differing.slice(0, 1).map(({ answers = [], cells, ...clue }) => {
    const spelt = cells.map((id) => options[id][0]).join('');
    const others = differing.length > 1 ? ` In all, ${differing.length} answers differ.` : '';
    return `The file answers ${entryName(clue)} with ${quote(answers[0])}, but its grid has ${quote(spelt)} there.${others}`;
  });
}
