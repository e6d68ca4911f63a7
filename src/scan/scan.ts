// From a picture to a grid and lines of text. `gatherClues` then puts the text on the grid's entries.
import { InputError } from '../common/errors';
import type { Job } from '../common/job';
import type { Lexicon } from '../knowledge/lexicon';
import { withSoftHyphens } from './clues/hyphens';
import { type ReadLine, readText, type TextLine } from './clues/read-text';
import { checkSpelling } from './clues/spelling';
import type { Corners } from './grid/geometry';
import { fitToCorners, locateGrid } from './grid/locate';
import type { Mesh } from './grid/mesh';
import type { Gray } from './image/gray';
import { findArtwork } from './pdf/artwork';
import type { DrawnPage } from './pdf/document';
import { typedLines } from './pdf/typed-lines';
import { typedSquares } from './pdf/typed-squares';
import { type GridReading, readGrid } from './squares/read-grid';

export { textOf } from './clues/wording';
export type { TextLine };

export interface ScanProgress {
  stage: 'pages' | 'grid' | 'squares' | 'clues';
  /** From 0 to 1, where it can be told. */
  done?: number;
}

/** Where the user says the grid is. Without a size, its squares are counted. */
export interface GridPlacement {
  corners: Corners;
  size?: { rows: number; cols: number };
}

/** A picture, or a page of a PDF. */
export type Scannable = { gray: Gray } | DrawnPage;

/** Each is loaded only when a page needs it. */
export interface TextReaders {
  readLine: ReadLine;
  getLexicon(): Promise<Lexicon>;
}

export const noGridError = (source: 'picture' | 'PDF'): InputError =>
  new InputError(`No crossword grid was found in the ${source}.`);

const stageOf = (job: Job<ScanProgress>, stage: ScanProgress['stage']): Job<number> => ({
  ...job,
  report: (done) => job.report({ stage, done }),
});

async function locate(sheet: Scannable, job: Job<ScanProgress>): Promise<Mesh | undefined> {
  if (!('runs' in sheet) || sheet.runs.length === 0) return locateGrid(sheet.gray, job);
  const artwork = findArtwork(sheet);
  return artwork && locateGrid(sheet.gray, job, artwork);
}

/** Undefined when there is no placement and no grid is found. */
export async function scanGrid(
  sheet: Scannable,
  job: Job<ScanProgress>,
  placement?: GridPlacement,
): Promise<GridReading | undefined> {
  job.report({ stage: 'grid' });
  const { gray } = sheet;
  const mesh = placement ? fitToCorners(gray, placement.corners, placement.size) : await locate(sheet, job);
  return (
    mesh &&
    readGrid(gray, mesh, stageOf(job, 'squares'), 'runs' in sheet ? typedSquares(sheet.runs, mesh) : [])
  );
}

/** The text outside `mesh`, if a text layer holds it. */
export async function scanTypedText(
  sheet: Scannable,
  mesh: Mesh | undefined,
  { getLexicon }: TextReaders,
): Promise<TextLine[] | undefined> {
  const lines = 'runs' in sheet ? typedLines(sheet, mesh) : undefined;
  return lines && withSoftHyphens(lines, getLexicon);
}

/** The text outside `mesh`. */
export async function scanText(
  sheet: Scannable,
  mesh: Mesh | undefined,
  readers: TextReaders,
  job: Job<ScanProgress>,
): Promise<TextLine[]> {
  job.report({ stage: 'clues' });
  const typed = await scanTypedText(sheet, mesh, readers);
  if (typed) return typed;
  const read = await readText(sheet.gray, mesh, readers.readLine, stageOf(job, 'clues'));
  if (read.length === 0) return read;
  const lines = checkSpelling(await withSoftHyphens(read, readers.getLexicon), await readers.getLexicon());
  return 'number' in sheet ? lines.map((line) => ({ ...line, page: sheet.number })) : lines;
}

/** The text of a further picture, which may show the grid again. */
export async function scanCluePicture(
  sheet: Scannable,
  readers: TextReaders,
  job: Job<ScanProgress>,
): Promise<TextLine[]> {
  job.report({ stage: 'clues' });
  return scanText(sheet, await locate(sheet, job), readers, job);
}
