import type { ScanResult } from '../../src/cli/scan-file';
import { DIRECTIONS } from '../../src/puzzle/puzzle';
import { range } from '../../src/scan/stats';
import type { PictureLabel } from './labels';

export const NO_SCORE = {
  pictures: 0,
  layouts: 0,
  letters: 0,
  lettersRight: 0,
  /** Filled in, but not as labelled. Squares labelled empty count too. */
  lettersWrong: 0,
  characters: 0,
  charactersRight: 0,
  clues: 0,
  cluesExact: 0,
};
export type Score = typeof NO_SCORE;

export function editDistance(a: string, b: string): number {
  let previous = range(b.length + 1);
  for (let i = 0; i < a.length; i++) {
    const current = [i + 1];
    for (let j = 0; j < b.length; j++) {
      current.push(Math.min(previous[j + 1] + 1, current[j] + 1, previous[j] + Number(a[i] !== b[j])));
    }
    previous = current;
  }
  return previous[b.length];
}

/** The style of quotation marks and the length of a blank or a space are typography, not text. */
export const plainClue = (clue: string): string =>
  clue
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/''/g, '"')
    .replace(/_+/g, '___')
    .replace(/\s+/g, ' ')
    .trim();

/** A .puz often leaves out the enumerations that its PDF prints, and has only Latin-1's dashes. */
export const comparableClue = (clue: string): string =>
  plainClue(clue)
    .replace(/ ?\([\d, -]+\)$/, '')
    .replace(/ (?:[–—]|--) /g, ' - ')
    .replace(/—/g, '--')
    .replace(/…/g, '...');

/** A picture that was not read, or read at another size, gets none of its letters. */
export function scorePicture(label: PictureLabel, result: ScanResult | undefined): Score {
  const score = { ...NO_SCORE, pictures: 1 };
  const truth = [...label.grid.join('')];
  const isSameSize =
    result?.grid.length === label.grid.length && result.grid[0].length === label.grid[0].length;
  const read = isSameSize ? result.grid.flat() : [];
  score.layouts = Number(isSameSize && truth.every((mark, id) => (mark === '#') === (read[id] === null)));
  truth.forEach((mark, id) => {
    if (mark !== '#' && mark !== '.') score.letters++;
    if (read[id]) score[read[id] === mark ? 'lettersRight' : 'lettersWrong']++;
  });
  for (const list of DIRECTIONS) {
    for (const [number, printed] of Object.entries(label[list] ?? {})) {
      const clue = plainClue(printed);
      const errors = editDistance(clue, plainClue(result?.[list][number] ?? ''));
      score.clues++;
      score.cluesExact += Number(errors === 0);
      score.characters += clue.length;
      score.charactersRight += Math.max(0, clue.length - errors);
    }
  }
  return score;
}

export function addScores(a: Score, b: Score): Score {
  const total = { ...a };
  for (const key of Object.keys(total) as (keyof Score)[]) total[key] += b[key];
  return total;
}
