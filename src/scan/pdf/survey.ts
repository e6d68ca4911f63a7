// Sorts a PDF's pages into a puzzle's grid, its clues, its solution and any further puzzle.
import type { Job } from '../../common/job';
import { isOpen } from '../../puzzle/puzzle';
import { cornersOf } from '../grid/mesh';
import { type ScanProgress, scanGrid, scanTypedText, type TextLine, type TextReaders } from '../scan';
import type { GridReading } from '../squares/read-grid';
import { share, sum } from '../stats';
import { withoutGrid } from './artwork';
import { showsEarlierSolution } from './captions';
import type { DrawnPage, OpenPdf } from './document';

export const MAX_PDF_PAGES = 12;
/** The share of squares that hold a letter in a solution. A scan leaves a few unread. */
const FILLED = 0.85;
/** The share of squares whose kind may be misread in a scanned solution. */
const MISREAD = 0.02;

export interface SurveyedPage {
  page: number;
  turns: number;
  reading?: GridReading;
  /** A filled grid beside the first. */
  inset?: GridReading;
  /** Absent where it takes OCR. */
  text?: TextLine[];
}

export interface PdfSurvey {
  /** The puzzle's pages. If a grid was found, its page is first. */
  pages: SurveyedPage[];
  /** By square; "" where it could not be read for sure. */
  solution?: string[];
  /** The page on which another puzzle starts. */
  nextPuzzle?: number;
  /** The first of the pages past the limit, which were not looked at. */
  firstUnread?: number;
}

export const isFilled = (reading: GridReading | undefined): boolean =>
  reading !== undefined && share(reading.cells.filter(isOpen), ({ letter }) => letter !== '') > FILLED;

const isSameSize = (a: GridReading, b: GridReading): boolean => a.rows === b.rows && a.cols === b.cols;

export const isSameGrid = (a: GridReading, b: GridReading): boolean =>
  isSameSize(a, b) && share(a.cells, (cell, id) => isOpen(cell) !== isOpen(b.cells[id])) <= MISREAD;

/** Above 0 for a grid that is there to be filled in: one with more numbers than writing. */
const blankness = ({ cells }: GridReading): number =>
  Math.sign(
    sum(
      cells.map(({ printed, letter, doubt }) => Number(!!printed) - Number(!!letter || doubt === 'letter')),
    ),
  );

function readUpsideDown(
  turned: DrawnPage,
  grid: GridReading,
  job: Job<ScanProgress>,
): Promise<GridReading | undefined> {
  const [a, b, c, d] = cornersOf(grid.mesh).map(({ x, y }) => ({
    x: turned.gray.width - x,
    y: turned.gray.height - y,
  }));
  return scanGrid(turned, job, { corners: [c, d, a, b], size: grid });
}

/** `from` is the first page to look at. */
export async function surveyPdf(
  pdf: OpenPdf,
  readers: TextReaders,
  job: Job<ScanProgress>,
  from = 1,
): Promise<PdfSurvey> {
  async function survey(page: number, turns = 0): Promise<SurveyedPage> {
    job.report({ stage: 'pages', done: (page - from) / (last - from + 1) });
    await job.checkpoint();
    const drawn = await pdf.page(page, turns);
    const reading = await scanGrid(drawn, job);
    if (reading?.turnsToUpright && turns === 0 && drawn.runs.length === 0)
      return survey(page, reading.turnsToUpright);
    // On a scanned page, nothing says whether a second grid is this puzzle's solution or yesterday's.
    const second =
      reading && drawn.runs.length > 0 ? await scanGrid(withoutGrid(drawn, reading.mesh), job) : undefined;
    if (!reading || !second || !(isFilled(second) || isSameSize(reading, second)))
      return { page, turns, reading, text: await scanTypedText(drawn, reading?.mesh, readers) };
    const [own, other] =
      isSameSize(reading, second) && blankness(second) > blankness(reading)
        ? [second, reading]
        : [reading, second];
    const text = await scanTypedText(withoutGrid(drawn, other.mesh), own.mesh, readers);
    const inset =
      isFilled(other) || blankness(other) > 0
        ? other
        : await readUpsideDown(await pdf.page(page, turns + 2), other, job);
    return { page, turns, reading: own, inset: isFilled(inset) ? inset : undefined, text };
  }
  const last = Math.min(pdf.pageCount, from + MAX_PDF_PAGES - 1);
  const all: SurveyedPage[] = [];
  for (let page = from; page <= last; page++) all.push(await survey(page));
  return { ...sortPages(all), firstUnread: last < pdf.pageCount ? last + 1 : undefined };
}

export function sortPages(all: SurveyedPage[]): PdfSurvey {
  const main = all.find(({ reading }) => reading && !isFilled(reading)) ?? all.find(({ reading }) => reading);
  const grid = main?.reading;
  if (!grid) return { pages: all };
  const hasClues = ({ text }: SurveyedPage): boolean =>
    text?.some(({ words }) => /^across/i.test(words[0].text)) ?? false;
  // A blank grid may be printed twice, but not with two sets of clues.
  const isAnother = (other: SurveyedPage): boolean =>
    other.page > main.page &&
    other.reading !== undefined &&
    !isFilled(other.reading) &&
    (!isSameGrid(grid, other.reading) || (hasClues(other) && hasClues(main)));
  const next = all.find(isAnother);
  // Letters in the puzzle's own grid may be somebody's attempt, unless they were typeset.
  const key = all
    .filter((other) => other === main || !showsEarlierSolution(other.text, main.text))
    .flatMap((other) => [
      other !== main || main.text !== undefined ? other.reading : undefined,
      showsEarlierSolution(other.text, main.text) ? undefined : other.inset,
    ])
    .find((reading) => reading && isFilled(reading) && isSameGrid(grid, reading));
  // Beside a solution, numbered lines are the answers and their explanations, unless no other page has clues.
  const others = all.filter((other) => other !== main && other.page < (next?.page ?? Infinity));
  const own = others.filter(({ reading }) => !isFilled(reading));
  return {
    pages: [main, ...([main, ...own].some((page) => hasClues(page) || !page.text) ? own : others)],
    solution: key?.cells.map(({ letter, doubt }, id) =>
      doubt === 'letter' || !isOpen(grid.cells[id]) ? '' : letter,
    ),
    nextPuzzle: next?.page,
  };
}
