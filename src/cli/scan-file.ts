import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { unattendedJob } from '../common/job';
import { once } from '../common/once';
import type { PuzzleFile } from '../formats';
import { loadLexicon } from '../knowledge/lexicon';
import { entryName } from '../puzzle/entries';
import { type Direction, isOpen } from '../puzzle/puzzle';
import { findDetails } from '../scan/clues/details';
import type { TextLine } from '../scan/clues/read-text';
import { makeOcr, type Ocr, OCR_FOLDER } from '../scan/clues/tesseract';
import { type Gray, turnGray } from '../scan/image/gray';
import { MAX_PICTURE_BYTES } from '../scan/image/header';
import { openPdf } from '../scan/pdf/document';
import { isPdf } from '../scan/pdf/signature';
import { surveyPdf } from '../scan/pdf/survey';
import { findClues, type SlotClue, toPuzzle } from '../scan/review-clues';
import { noGridError, type ScanProgress, scanGrid, scanText, type TextReaders } from '../scan/scan';
import type { GridReading, Square } from '../scan/squares/read-grid';
import { ASSET_ROOT, readInput, readPackFile } from './files';
import { describePlace, type GridRows, toGridRows } from './output';

/** Row and column, from 0. */
type Place = [number, number];

export interface ScanResult extends Record<Direction, Record<string, string>> {
  file: string;
  grid: GridRows;
  bars: { right: Place[]; below: Place[] };
  circles: Place[];
  unsure: { squares: Place[]; clues: string[] };
  /** The further clockwise turn, in degrees, that would bring the printed numbers upright. */
  suggestedTurn: number;
  /** From a PDF's solution page. */
  solution?: GridRows;
  /** Pages of a PDF that were left out, in sentences. */
  warnings?: string[];
}

export const makeLocalReaders = (): Ocr & TextReaders => ({
  ...makeOcr({ langPath: join(ASSET_ROOT, OCR_FOLDER) }),
  getLexicon: once(() => loadLexicon(readPackFile)),
});

export interface ScanOptions {
  gridOnly?: boolean;
  turns?: number;
}

interface Findings {
  reading: GridReading;
  clues: SlotClue[];
  texts?: TextLine[][];
  solution?: string[];
  warnings?: string[];
}

const job = unattendedJob<ScanProgress>(() => performance.now());

async function examinePicture(gray: Gray, readers: TextReaders, gridOnly = false): Promise<Findings> {
  const reading = await scanGrid({ gray }, job);
  if (!reading) throw noGridError('picture');
  if (gridOnly) return { reading, clues: [] };
  // The grid is reported as it lies, but clues can be read and numbered only the right way up.
  const turned = { gray: turnGray(gray, reading.turnsToUpright) };
  const upright = turned.gray === gray ? reading : await scanGrid(turned, job);
  return {
    reading,
    clues: upright ? findClues(upright, [await scanText(turned, upright.mesh, readers, job)]) : [],
  };
}

export async function examinePdf(
  bytes: Uint8Array,
  readers: TextReaders,
  { gridOnly, turns = 0 }: ScanOptions = {},
): Promise<Findings> {
  const library = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const root = `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/`;
  const stored = await openPdf(bytes, { library, root });
  const pdf = { ...stored, page: (number: number, more = 0) => stored.page(number, turns + more) };
  try {
    const { pages, solution, nextPuzzle, firstUnread } = await surveyPdf(pdf, readers, job);
    const { reading } = pages[0] ?? {};
    if (!reading) throw noGridError('PDF');
    const texts: TextLine[][] = [];
    for (const { page, turns, reading, text } of gridOnly ? [] : pages)
      texts.push(text ?? (await scanText(await pdf.page(page, turns), reading?.mesh, readers, job)));
    const warnings = [
      ...(nextPuzzle ? [`Another puzzle starts on page ${nextPuzzle}. Only the first was read.`] : []),
      ...(firstUnread ? [`The pages from ${firstUnread} on were not read.`] : []),
    ];
    return { reading, clues: findClues(reading, texts), texts, solution, warnings };
  } finally {
    await pdf.close();
  }
}

const placesWith = ({ cells, cols }: GridReading, mark: keyof Square): Place[] =>
  cells.flatMap((cell, id): Place[] => (cell[mark] ? [[Math.floor(id / cols), id % cols]] : []));

const namesOf = (clues: SlotClue[]): string[] => clues.map(({ slot }) => entryName(slot));

export async function scanFile(
  file: string,
  readers: TextReaders,
  options: ScanOptions = {},
): Promise<ScanResult> {
  const bytes = await readInput(file, MAX_PICTURE_BYTES);
  const { reading, clues, solution, warnings } = isPdf(bytes)
    ? await examinePdf(bytes, readers, options)
    : await examinePicture(
        turnGray((await import('./pictures')).decodePicture(bytes), options.turns ?? 0),
        readers,
        options.gridOnly,
      );
  const cluesOf = (direction: Direction): Record<string, string> =>
    Object.fromEntries(
      clues.flatMap(({ slot, text }) => (slot.list === direction && text ? [[slot.label, text]] : [])),
    );
  return {
    file,
    grid: toGridRows(
      reading,
      reading.cells.map(({ letter }) => letter),
    ),
    across: cluesOf('across'),
    down: cluesOf('down'),
    bars: { right: placesWith(reading, 'barRight'), below: placesWith(reading, 'barBelow') },
    circles: placesWith(reading, 'circled'),
    unsure: { squares: placesWith(reading, 'doubt'), clues: namesOf(clues.filter(({ doubt }) => doubt)) },
    suggestedTurn: 90 * reading.turnsToUpright,
    ...(solution && { solution: toGridRows(reading, solution) }),
    ...(warnings?.length ? { warnings } : {}),
  };
}

/** There is no review on the command line, so whatever the page would ask the user to check is a warning. */
export async function readPdfPuzzle(bytes: Uint8Array): Promise<PuzzleFile> {
  const readers = makeLocalReaders();
  const {
    reading,
    clues,
    texts = [],
    solution,
    warnings = [],
  } = await examinePdf(bytes, readers).finally(readers.close);
  const puzzle = { ...toPuzzle(reading, clues), ...findDetails(texts), solution };
  const letters = reading.cells.map(({ letter }) => letter);
  const lists = {
    'No clue was found for': puzzle.entries.filter(({ clue }) => !clue).map(entryName),
    'These may be misread:': [
      ...placesWith(reading, 'doubt').map(describePlace),
      ...namesOf(clues.filter(({ doubt }) => doubt)),
    ],
    'The solution could not be read at': reading.cells.flatMap((cell, id) =>
      isOpen(cell) && solution?.[id] === ''
        ? describePlace([Math.floor(id / reading.cols), id % reading.cols])
        : [],
    ),
  };
  const doubts = Object.entries(lists).flatMap(([lead, names]) =>
    names.length > 0 ? `${lead} ${names.join(', ')}.` : [],
  );
  const isStarted = letters.some(Boolean) && !letters.every((letter, id) => letter === solution?.[id]);
  return {
    puzzle,
    progress: isStarted ? { letters, seconds: 0 } : undefined,
    warnings: [...warnings, ...doubts],
  };
}
