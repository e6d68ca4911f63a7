// The title, author, copyright and instructions among the typeset lines that are not clues.
import type { Details } from '../../puzzle/moves';
import { bestBy, median } from '../stats';
import { followsClosely } from './columns';
import type { TextLine } from './read-text';
import { headingOf, joinLines, textOf } from './wording';

const COPYRIGHT = /^(?:©|\(c\) ?\d{4}|copyright (?:©|\(c\)|\d{4}))/i;
const BYLINE = /^(?:(?:set|constructed|puzzle) by|By|BY)[: ]+(.+)/;
/** Shorter lines above the clues are captions, dates and a browser's headers. */
const MIN_NOTE_WORDS = 6;

export function findDetails(pictures: TextLine[][]): Details {
  const typed = pictures.flat().filter((line) => line.typed);
  const usual = median(typed.map(({ size }) => size));
  const firstPage = Math.min(...typed.map(({ page = 1 }) => page));
  const lines = typed
    .filter(({ page }) => page === firstPage)
    .toSorted((a, b) => a.baseline - b.baseline || a.left - b.left)
    .map((line) => ({ ...line, text: textOf(line) }))
    .filter(({ text }) => !headingOf(text) && /\p{L}/u.test(text));
  const firstClue = lines.find(({ text, size }) => /^\d+\W* /.test(text) && size < 1.1 * usual);
  const apart = lines.filter(
    ({ size, baseline }) => size > 1.1 * usual || baseline < (firstClue?.baseline ?? 0) - 2 * usual,
  );
  const head = bestBy(
    apart.filter(({ size, text }) => size > 1.1 * usual && !BYLINE.test(text)),
    ({ size }) => Math.round(size),
  );
  const beside = apart.find((line) => line !== head && line.baseline === head?.baseline);
  const byline = apart.map(({ text }) => BYLINE.exec(text.replace(/^by/, 'By'))?.[1]).find(Boolean);
  const prose = apart.filter(
    (line) =>
      line !== head &&
      line !== beside &&
      line.baseline < (firstClue?.baseline ?? 0) &&
      !BYLINE.test(line.text) &&
      !COPYRIGHT.test(line.text),
  );
  const isLong = (line?: TextLine): boolean => (line?.words.length ?? 0) >= MIN_NOTE_WORDS;
  const notes = prose.filter(
    (line, at) => isLong(line) || (isLong(prose[at - 1]) && followsClosely(prose[at - 1], line)),
  );
  const details = {
    notes: joinLines(notes.map(({ text }) => text)),
    title: head?.text,
    author: byline ?? beside?.text,
    copyright: typed.map(textOf).find((text) => COPYRIGHT.test(text)),
  };
  return Object.fromEntries(Object.entries(details).filter(([, text]) => text));
}
