import type { Puzzle } from '../../puzzle/puzzle';
import { fromRuns, type RichText, type Style, toRuns } from '../core/rich-text';
import { creditLine, type PrintedList, printedLists } from './clue-lists';
import { textWidth, wrap } from './wrap';

/** In points: what A4 and US Letter both have room for inside their margins. */
export const PAGE = { width: 540, height: 705 };
const GUTTER = 12;
const TITLE_SIZE = 17;
const CREDIT_SIZE = 9;
const MAX_HEADING_LINES = 2;
/** The smallest square worth shrinking a grid to, which is about 6 mm, and the largest. */
const MIN_SQUARE = 16;
const MAX_SQUARE = 44;
/** With clues, the share of the page's height that the grid may take. */
const MAX_GRID_HEIGHT = 0.6;
/** The clues get the largest of these at which they fit on one page. */
const CLUE_SIZES = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];
const ROOMY_SIZE = 9;
const MAX_PAGES_TO_SQUEEZE = 2;
/** In ems. */
const LINE_HEIGHT = 1.2;
const SPACE = { afterClue: 0.3, afterLabel: 0.5, beforeList: 0.8 };

export interface TextLine {
  text: RichText;
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  alignRight?: boolean;
}

export interface SheetPage {
  lines: TextLine[];
  grid?: { x: number; y: number; square: number };
  /** How much of the page is used. */
  height: number;
}

/** Lines that stay together, placed from the block's own top left corner. */
interface Block {
  lines: TextLine[];
  height: number;
}

interface Columns {
  width: number;
  /** Where each starts on the first page: under the heading, or under the grid. */
  tops: number[];
}

const styled = (text: string, ...styles: Style[]): RichText => fromRuns([{ text, styles }]);

function paragraph(lines: RichText[], size: number, x = 0): Block {
  const placed = lines.map((text, at) => ({ text, x, y: (1 + at * LINE_HEIGHT) * size, size }));
  return { lines: placed, height: (lines.length * LINE_HEIGHT + SPACE.afterClue) * size };
}

const moved = ({ lines }: Block, x: number, y: number): TextLine[] =>
  lines.map((line) => ({ ...line, x: line.x + x, y: line.y + y }));

const stacked = (upper: Block, lower: Block): Block => ({
  lines: [...upper.lines, ...moved(lower, 0, upper.height)],
  height: upper.height + lower.height,
});

const gap = (height: number): Block => ({ lines: [], height });

function headingBlock(puzzle: Puzzle): Block {
  const part = (text: RichText, size: number): Block =>
    text.clue ? paragraph(wrap(text, PAGE.width / size).slice(0, MAX_HEADING_LINES), size) : gap(0);
  const title = part(styled(puzzle.title, 'bold'), TITLE_SIZE);
  return [title, part(styled(creditLine(puzzle)), CREDIT_SIZE), gap(GUTTER / 2)].reduce(stacked);
}

/** Numbers hang to the left of their clues. The later numbers of a linked clue lead its text. */
function listBlocks({ heading, clues }: PrintedList, width: number, size: number, indent: number): Block[] {
  const blocks = clues.map(({ label, text }): Block => {
    const [own, ...later] = label.split(', ');
    const lead = { text: later.length > 0 ? `& ${later.join(', ')} ` : '', styles: ['bold' as const] };
    const body = paragraph(wrap(fromRuns([lead, ...toRuns(text)]), (width - indent) / size), size, indent);
    const number = {
      text: styled(own, 'bold'),
      x: indent - SPACE.afterLabel * size,
      y: size,
      size,
      alignRight: true,
    };
    return { ...body, lines: [number, ...body.lines] };
  });
  const title = paragraph(wrap(styled(heading.toUpperCase(), 'bold'), width / size), size);
  return [stacked(title, blocks[0]), ...blocks.slice(1), gap(SPACE.beforeList * size)];
}

function clueBlocks(puzzle: Puzzle, lists: PrintedList[], width: number, size: number): Block[] {
  const widest = puzzle.entries.reduce((most, { label }) => Math.max(most, textWidth(label)), 0);
  const indent = Math.min((widest + SPACE.afterLabel) * size, width / 2);
  // Notes go line by line, so that long ones can run on into the next column.
  const notes = puzzle.notes
    .split('\n')
    .flatMap((line) =>
      wrap({ clue: line, emphasis: [{ style: 'italic', start: 0, end: line.length }] }, width / size),
    )
    .map((line) => ({ ...paragraph([line], size), height: LINE_HEIGHT * size }));
  return [
    ...(puzzle.notes ? [...notes, gap(SPACE.beforeList * size)] : []),
    ...lists.flatMap((list) => listBlocks(list, width, size, indent)),
  ];
}

/** Pours blocks down each column in turn, and on to further pages if need be. */
function flow(first: SheetPage, blocks: Block[], { width, tops }: Columns): SheetPage[] {
  const pages = [{ ...first, lines: [...first.lines] }];
  let [page, column, y] = [pages[0], 0, tops[0]];
  for (const block of blocks) {
    if (block.lines.length > 0 && y + block.height > PAGE.height) {
      column = (column + 1) % tops.length;
      if (column === 0) pages.push((page = { lines: [], height: 0 }));
      y = pages.length === 1 ? tops[column] : 0;
    }
    page.lines.push(...moved(block, column * (width + GUTTER), y));
    y += block.height;
    if (block.lines.length > 0) page.height = Math.max(page.height, y);
  }
  return pages;
}

function gridAlone(puzzle: Puzzle): SheetPage {
  const heading = headingBlock(puzzle);
  const top = heading.height;
  const square = Math.min(PAGE.width / puzzle.cols, (PAGE.height - top) / puzzle.rows);
  const grid = { x: (PAGE.width - square * puzzle.cols) / 2, y: top, square };
  return { lines: heading.lines, grid, height: top + square * puzzle.rows };
}

/** A mini has one column of clues beside it; a full-size puzzle has three more under its grid. */
const columnsFor = (clues: number): number => (clues <= 20 ? 2 : clues <= 50 ? 3 : 4);

/** The grid stands at the top right, over all but `beside` of the columns. */
function newspaper(puzzle: Puzzle, lists: PrintedList[], beside: number, size: number): SheetPage[] {
  const heading = headingBlock(puzzle);
  const top = heading.height;
  const count = columnsFor(puzzle.entries.length);
  const width = (PAGE.width + GUTTER) / count - GUTTER;
  const room = { width: PAGE.width - beside * (width + GUTTER), height: MAX_GRID_HEIGHT * PAGE.height };
  const square = Math.min(MAX_SQUARE, room.width / puzzle.cols, room.height / puzzle.rows);
  const grid = { x: PAGE.width - square * puzzle.cols, y: top, square };
  const bottom = top + square * puzzle.rows;
  const tops = Array.from({ length: count }, (_, column) =>
    column * (width + GUTTER) + width <= grid.x ? top : bottom + GUTTER,
  );
  const first = { lines: heading.lines, grid, height: bottom };
  return flow(first, clueBlocks(puzzle, lists, width, size), { width, tops });
}

/** Makes the type smaller, and then the grid, to fit one page. Failing that it takes more pages, in fair type. */
export function layOut(puzzle: Puzzle, withClues: boolean): SheetPage[] {
  if (!withClues) return [gridAlone(puzzle)];
  const lists = printedLists(puzzle);
  const roomy = newspaper(puzzle, lists, 1, ROOMY_SIZE);
  if (roomy.length > MAX_PAGES_TO_SQUEEZE) return roomy;
  for (const beside of [1, 2]) {
    for (const size of CLUE_SIZES) {
      const [page, overflow] = newspaper(puzzle, lists, beside, size);
      const writable = beside === 1 || (page.grid?.square ?? 0) >= MIN_SQUARE;
      if (!overflow && writable) return [page];
    }
  }
  return roomy;
}
