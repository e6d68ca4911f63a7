// Page layouts after those that constructors' programs, word processors and LaTeX print.
import { type Entry, DIRECTIONS } from '../../src/puzzle/puzzle';
import type { SolvedPuzzle } from '../puzzle-sets';
import { type Frame, type GridStyle, type Item, LETTER, MARGIN, Printer } from './printer';

export interface HouseStyle {
  grid: 'american' | 'lattice' | 'criss-cross';
  face: 'sans' | 'serif';
  size: number;
  isLandscape?: boolean;
  /** Whether it prints the puzzle's own solution as a grid. */
  hasSolution?: boolean;
  print(printer: Printer, puzzle: SolvedPuzzle): void;
}

const RIGHT = LETTER.width - MARGIN;
const TOP = MARGIN + 34;

const listOf = ({ entries }: SolvedPuzzle, list: string): Entry[] =>
  entries.filter((entry) => entry.list === list);
const withHeadings = (puzzle: SolvedPuzzle, headings = ['ACROSS', 'DOWN']): Item[][] =>
  DIRECTIONS.map((list, at) => [headings[at], ...listOf(puzzle, list)]);
const answerOf = ({ solution }: SolvedPuzzle, { cells }: Entry): string =>
  cells.map((id) => solution[id]).join('');
const dotted = ({ label }: Entry): string => `${label}.`;

function sideBySide(
  printer: Printer,
  puzzle: SolvedPuzzle,
  frames: Frame[],
  headings = ['Across', 'Down'],
): void {
  withHeadings(puzzle, headings).forEach((items, at) => printer.flow(items, [frames[at]], { indent: 20 }));
}

const withSmallGrid = (
  caption: string,
  style: (puzzle: SolvedPuzzle) => Partial<GridStyle>,
): HouseStyle['print'] =>
  function print(printer, puzzle) {
    const bottom = printer.grid(puzzle, { x: MARGIN, y: TOP, width: 340 });
    printer.text(caption, 410, TOP + 10);
    printer.grid(puzzle, { x: 410, y: TOP + 16, width: 160, hasNumbers: false, ...style(puzzle) });
    sideBySide(printer, puzzle, printer.columns(2, bottom + 4));
  };

export const HOUSE_STYLES: Record<string, HouseStyle> = {
  'columns-round-the-grid': {
    grid: 'american',
    face: 'serif',
    size: 10,
    print(printer, puzzle) {
      const frames = printer.columns(4, TOP - 12);
      const bottom = printer.grid(puzzle, { x: frames[1].x, y: TOP, width: RIGHT - frames[1].x });
      printer.text('© 2026 Crosslight', RIGHT, bottom + 9, { size: 7, alignRight: true });
      for (const frame of frames.slice(1)) frame.top = bottom + 12;
      printer.flow(withHeadings(puzzle).flat(), frames, { indent: 19 });
    },
  },
  'grid-in-the-corner': {
    grid: 'american',
    face: 'sans',
    size: 9,
    print(printer, puzzle) {
      const frames = printer.columns(3, TOP - 12);
      const width = RIGHT - frames[1].x;
      const y = LETTER.height - MARGIN - (width * puzzle.rows) / puzzle.cols;
      printer.grid(puzzle, { x: frames[1].x, y, width, blocks: '#999' });
      for (const frame of frames.slice(1)) frame.bottom = y - 6;
      printer.flow(withHeadings(puzzle).flat(), frames, { indent: 0, label: dotted });
    },
  },
  'solution-on-the-page': {
    grid: 'lattice',
    face: 'sans',
    size: 9,
    hasSolution: true,
    print: withSmallGrid('Solution', ({ solution }) => ({ letters: solution })),
  },
  'solution-upside-down': {
    grid: 'lattice',
    face: 'serif',
    size: 10,
    hasSolution: true,
    print: withSmallGrid('Answers', ({ solution }) => ({ letters: solution, upsideDown: true })),
  },
  'earlier-solution': {
    grid: 'lattice',
    face: 'serif',
    size: 9,
    print: withSmallGrid('Solution to No. 411', ({ solution }) => ({
      letters: solution.map((_, id) => solution.at(-1 - id) || 'S'),
    })),
  },
  submission: {
    grid: 'american',
    face: 'serif',
    size: 12,
    hasSolution: true,
    print(printer, puzzle) {
      printer.grid(puzzle, { x: 90, y: TOP + 60, width: 432, letters: puzzle.solution });
      printer.pdf.addPage();
      const aside = (entry: Entry): string => answerOf(puzzle, entry);
      printer.flow(withHeadings(puzzle).flat(), printer.columns(1), { indent: 30, leading: 2, aside });
    },
  },
  'table-of-clues': {
    grid: 'american',
    face: 'serif',
    size: 11,
    print(printer, puzzle) {
      printer.grid(puzzle, { x: 72, y: TOP + 20, width: 468 });
      const lists = withHeadings(puzzle, ['Across:', 'Down:']);
      const frames = printer.columns(2, MARGIN, 8);
      let y = Infinity;
      for (let row = 0; lists.some((items) => items[row]); row++) {
        if (y > LETTER.height - 2 * MARGIN) [y] = [MARGIN, printer.pdf.addPage()];
        const ends = lists.map((items, at) =>
          items[row] ? printer.item(items[row], frames[at], y, { indent: 36, label: dotted }) : y,
        );
        y = Math.max(...ends) + 6;
      }
    },
  },
  'run-in-lists': {
    grid: 'american',
    face: 'serif',
    size: 9,
    print(printer, puzzle) {
      const frames = printer.columns(2, printer.grid(puzzle, { x: 126, y: TOP, width: 360 }) + 12, 24);
      withHeadings(puzzle, ['Across', 'Down']).forEach((items, at) => printer.runIn(items, frames[at]));
    },
  },
  'one-paragraph': {
    grid: 'lattice',
    face: 'sans',
    size: 10,
    print(printer, puzzle) {
      const [frame] = printer.columns(1, printer.grid(puzzle, { x: 106, y: TOP, width: 400 }) + 12);
      printer.runIn(withHeadings(puzzle, ['ACROSS:', 'DOWN:']).flat(), frame, dotted);
    },
  },
  'bare-paper': {
    grid: 'criss-cross',
    face: 'sans',
    size: 11,
    print(printer, puzzle) {
      printer.text('Name: ____________________', MARGIN, TOP);
      const bottom = printer.grid(puzzle, { x: 116, y: TOP + 20, width: 22 * puzzle.cols, blocks: 'none' });
      sideBySide(printer, puzzle, printer.columns(2, bottom + 10));
    },
  },
  'landscape-without-headings': {
    grid: 'american',
    face: 'sans',
    size: 8,
    isLandscape: true,
    print(printer, puzzle) {
      printer.grid(puzzle, { x: MARGIN, y: TOP, width: 340 });
      const label = (entry: Entry): string => entry.label + entry.list[0].toUpperCase();
      printer.flow(puzzle.entries, printer.columns(4, TOP - 12).slice(2), { indent: 17, label });
    },
  },
  'list-of-answers': {
    grid: 'lattice',
    face: 'sans',
    size: 10,
    print(printer, puzzle) {
      const bottom = printer.grid(puzzle, { x: 146, y: TOP, width: 320 });
      sideBySide(printer, puzzle, printer.columns(2, bottom + 4), ['Clues Across', 'Clues Down']);
      printer.pdf.addPage();
      printer.text('Answers', MARGIN, MARGIN + 14, { size: 16, bold: true });
      const entries = puzzle.entries.map((entry) => ({ ...entry, clue: answerOf(puzzle, entry) }));
      sideBySide(printer, { ...puzzle, entries }, printer.columns(2));
    },
  },
};

export function printIn(style: HouseStyle, puzzle: SolvedPuzzle): PDFKit.PDFDocument {
  const paper = style.isLandscape ? { width: LETTER.height, height: LETTER.width } : LETTER;
  const printer = new Printer(style.face, style.size, paper);
  printer.text('Crossword No. 412', MARGIN, MARGIN + 12, { size: 16, bold: true });
  printer.text('by Crosslight', paper.width - MARGIN, MARGIN + 12, { size: 12, alignRight: true });
  style.print(printer, puzzle);
  printer.pdf.end();
  return printer.pdf;
}
