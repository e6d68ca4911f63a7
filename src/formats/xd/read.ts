import { toSquareText } from '../../puzzle/alphabet';
import { type Cell, DIRECTIONS, type Grid } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import type { PuzzleFile, Reader } from '../core/format';
import { BLOCK_MARKS, filledLines, isLowerCase, readTextGrid, rowMarks, toGrid } from '../core/text-grid';
import { hasClueLists, headingIn } from '../text/headings';
import { otherKindOf } from '../text/other-kinds';
import { placeByAnswers, readClues, type XdClue } from './clues';
import { addBarsAround, applyBars, applyDesign, readOverlay } from './design';
import { withoutSpans } from './markup';
import { readRebuses } from './rebus';
import { hasHeadings, readHeaders, readSections, unescapeNote } from './sections';

/** A dot is an empty square in the original dialect and a block in Puzzmo's, which has no "#". */
function dotsAreBlocks(marks: string[], clues: XdClue[]): boolean {
  const hasText = marks.some((mark) => mark !== '.' && mark !== '_');
  return (
    hasText &&
    !marks.some((mark) => BLOCK_MARKS.includes(mark)) &&
    !clues.some(({ answers }) => answers[0]?.includes('.'))
  );
}

function addBarsFromAnswers(grid: Grid, solution: string[], clues: XdClue[]): void {
  if (grid.cells.some((cell) => cell.barRight || cell.barBelow)) return;
  for (const direction of DIRECTIONS) {
    const answers = clues.filter(({ list }) => list === direction).map((clue) => clue.answers[0] ?? '');
    addBarsAround(grid, solution, direction, answers);
  }
}

function readXd(text: string): PuzzleFile {
  const sections = readSections(text);
  const headers = readHeaders(sections.get('metadata'));
  const field = (key: string): string => (headers.get(key) ?? '').replace(/^(N\/A|Not set)$/, '');
  const clueLines = filledLines(sections.get('clues')).filter((line) => !headingIn(line));
  const clues = readClues(clueLines, field('cluegroup'));

  const typed = readTextGrid(filledLines(sections.get('grid')));
  const rebuses = readRebuses(headers.get('rebus'));
  const blocks = dotsAreBlocks(typed.marks, clues) ? '.' : BLOCK_MARKS;
  const hasCapitals = typed.marks.some((mark) => /[A-Z]/.test(mark));
  const isSpecial = (mark: string): boolean =>
    isLowerCase(mark) && (headers.has('special') || (hasCapitals && !rebuses.has(mark)));
  const special = /shade/i.test(field('special')) ? 'shaded' : 'circled';
  const grid = toGrid(typed, (mark): Cell => {
    if (mark === '_') return { kind: 'void' };
    return blocks.includes(mark) && !rebuses.has(mark)
      ? { kind: 'block' }
      : { kind: 'open', [special]: isSpecial(mark) };
  });
  const textOf = (mark: string): string =>
    rebuses.get(mark)?.[0] ?? (`._?${BLOCK_MARKS}`.includes(mark) ? '' : toSquareText(mark));
  // Puzzmo marks a square that has several right letters with a star, and leaves them to the answers.
  const hasStars = !rebuses.has('*') && clues.some(({ answers }) => answers.length > 1);
  const solution = typed.marks.map((mark) => (hasStars && mark === '*' ? '' : textOf(mark)));
  for (const clue of clues)
    clue.answers = clue.answers.map((answer) =>
      answer.replace(/[^A-Z.]/gu, (key) => rebuses.get(key)?.[0] ?? key),
    );

  applyDesign(grid, sections.get('design') ?? []);
  applyBars(grid, filledLines(sections.get('bars')));
  if (/barred/i.test(field('form'))) addBarsFromAnswers(grid, solution, clues);
  const start = filledLines(sections.get('start'));
  if (start.length > 0)
    readOverlay(start, grid, 'Start').forEach((mark, id) => (grid.cells[id].given = textOf(mark)));

  return assemble({
    title: withoutSpans(field('title')),
    author: withoutSpans(field('author') || field('creator')),
    copyright: withoutSpans(field('copyright') || field('rights')),
    notes: [
      withoutSpans(field('description')),
      field('notes'),
      '',
      ...(sections.get('notes') ?? []).map(unescapeNote),
    ].join('\n'),
    grid,
    clues: placeByAnswers(grid, solution, clues),
    solution,
    alternatives: typed.marks.map((mark) => rebuses.get(mark)),
    letters: rowMarks(field('progress')).map(textOf),
    seconds: Number(field('timer')),
  });
}

const CLUE_WITH_ANSWER = /^[ \t]*([A-Z]?)\d{1,4}\.[ \t](?:.{0,10000}[ \t])?~[ \t]/im;

/** Markdown and YAML have headings and headers too, so those count only above rows that look like a grid. */
function isXd(text: string): boolean {
  const group = CLUE_WITH_ANSWER.exec(text)?.[1];
  if (group || (group === '' && !hasClueLists(text))) return true;
  const hasClues = /^[ \t]*[AD]\d{1,4}\.(?:[ \t]|$)/im.test(text);
  const hasHeaders = /^[ \t]*(title|author|rebus):/im.test(text) && !hasClueLists(text);
  if ((!hasHeadings(text) && !hasClues && !hasHeaders) || (!hasHeadings(text) && otherKindOf(text)))
    return false;
  const sections = readSections(text);
  const rows = filledLines(sections.get('grid'));
  const marks = rowMarks(rows.join(''));
  const isGrid =
    rows.length > 1 && marks.filter((mark) => /[\p{Ll}\p{Ps}:=-]/u.test(mark)).length < marks.length / 2;
  // Numbered lines under a grid are clues in some other layout, which would pass here for notes.
  return isGrid && (hasClues || !sections.get('notes')?.some((line) => /^\W*\d/.test(line)));
}

export const xdReader: Reader = {
  recognises: ({ text }) => isXd(text),
  read: ({ text }) => readXd(text),
};
