import { InputError } from '../../common/errors';
import { toSquareText } from '../../puzzle/alphabet';
import { entryName } from '../../puzzle/entries';
import { makePuzzle } from '../../puzzle/numbering';
import { type Cell, type Grid, isOpen, type Puzzle } from '../../puzzle/puzzle';
import { checkAnswers, completeFromAnswers, type Options } from './answers';
import { type ParsedPuzzle, type ParsedClue, listHeading, quote } from './parsed';
import { splitEnumerations } from './printed-enumerations';
import type { PuzzleFile } from './format';
import {
  checkGridSize,
  checkLimit,
  MAX_CLUES,
  MAX_ENTRY_SQUARES,
  MAX_NOTES_LENGTH,
  MAX_SQUARE_TEXT,
} from './limits';
import { linkClues } from './links';
import { makeLocator, makeSlotLocator, placeClues } from './placement';
import { oneLine, printable } from './rich-text';

/** Files without a solution often have one of these in every square instead. */
const PLACEHOLDER = /^[-X?.*_ ]?$/;

function squareText(text: string | undefined = ''): string {
  checkLimit(text.length, MAX_SQUARE_TEXT, 'characters in a square');
  return toSquareText(oneLine(text));
}

/** Keeps only what is set and can be seen, so that equal puzzles are equal as data. */
function tidyCell(grid: Grid, id: number): Cell {
  const { kind, label, circled, shaded, barRight, barBelow, given } = grid.cells[id];
  const cell: Cell = { kind };
  if (kind !== 'open') return cell;
  if (label && oneLine(label)) cell.label = oneLine(label);
  if (circled) cell.circled = true;
  if (shaded) cell.shaded = true;
  if (barRight && (id + 1) % grid.cols !== 0) cell.barRight = true;
  if (barBelow && id + grid.cols < grid.cells.length) cell.barBelow = true;
  if (squareText(given)) cell.given = squareText(given);
  return cell;
}

function checkedGrid(grid: Grid): Grid {
  const { rows, cols } = grid;
  checkGridSize(rows, cols);
  if (grid.cells.length !== rows * cols) {
    throw new InputError(`A ${cols}×${rows} grid has ${rows * cols} squares, not ${grid.cells.length}.`);
  }
  const cells = grid.cells.map((_, id) => tidyCell(grid, id));
  if (!cells.some(isOpen)) throw new InputError('The grid has no open squares.');
  const numbered = cells.some((cell) => cell.label) ? cells : makePuzzle({ rows, cols, cells }).cells;
  return { rows, cols, cells: numbered };
}

const textByCell = (grid: Grid, texts: string[] = []): string[] =>
  grid.cells.map((cell, id) => (isOpen(cell) ? squareText(texts[id]) : ''));

function readOptions(grid: Grid, { solution: texts, alternatives = [] }: ParsedPuzzle): Options {
  const solution = textByCell(grid, texts);
  const distinct = new Set(solution.filter((_, id) => isOpen(grid.cells[id]) && !grid.cells[id].given));
  const isBlank = distinct.size === 1 && PLACEHOLDER.test([...distinct][0]);
  return solution.map((text, id) =>
    isBlank || !text ? [] : [...new Set([text, ...(alternatives[id] ?? []).map(squareText)])].filter(Boolean),
  );
}

function solutionOf(options: Options): Pick<Puzzle, 'solution' | 'alternatives'> {
  if (!options.some((texts) => texts.length > 0)) return {};
  const solution = options.map(([text = '']) => text);
  const others = options.flatMap((texts, id) => (texts.length > 1 ? [[id, texts.slice(1)] as const] : []));
  return others.length > 0 ? { solution, alternatives: Object.fromEntries(others) } : { solution };
}

const andMore = (first: string, count: number): string =>
  count > 1 ? `${first} and ${count - 1} more` : first;

function describeGaps(loose: ParsedClue[], unclued: Puzzle['entries']): string[] {
  if (loose.length > 0) {
    const which = andMore(quote(loose[0].clue), loose.length);
    return [`The file gives no place in the grid for the clue ${which}. See the puzzle’s notes.`];
  }
  return unclued.length > 0
    ? [`There is no clue for ${andMore(entryName(unclued[0]), unclued.length)}.`]
    : [];
}

function notesWith(notes: string, loose: ParsedClue[]): string {
  const lines = loose.flatMap(({ list, label, clue }, at) => [
    ...(list === loose[at - 1]?.list ? [] : ['', listHeading(list)]),
    `${label} ${clue}`,
  ]);
  return [
    ...printable(notes)
      .trim()
      .split(/\r\n?|\n/),
    ...lines,
  ]
    .map(oneLine)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

const countSquares = (clues: Pick<ParsedClue, 'cells'>[]): number =>
  clues.reduce((sum, { cells = [] }) => sum + cells.length, 0);

/** The one road from any reader's findings to a puzzle: checks them, numbers, places and links the clues. */
export function assemble(draft: ParsedPuzzle): PuzzleFile {
  const grid = checkedGrid(draft.grid);
  checkLimit(draft.clues.length, MAX_CLUES, 'clues');
  checkLimit(countSquares(draft.clues), MAX_ENTRY_SQUARES, 'squares in all its answers');
  const prose = [draft.title, draft.author, draft.copyright, draft.notes].join('');
  checkLimit(prose.length, MAX_NOTES_LENGTH, 'characters of title and notes');
  const locate = draft.grid.cells.some((cell) => cell.label) ? makeLocator(grid) : makeSlotLocator(grid);
  const { placed, loose: unplaced, unlisted } = placeClues(grid, draft.clues, locate);
  const loose = [...(draft.looseClues ?? []), ...unplaced];
  const options = completeFromAnswers(readOptions(grid, draft), placed);
  const puzzle: Puzzle = {
    title: oneLine(draft.title ?? ''),
    author: oneLine(draft.author ?? ''),
    copyright: oneLine(draft.copyright ?? ''),
    notes: notesWith(draft.notes ?? '', loose),
    ...grid,
    entries: splitEnumerations(linkClues(placed)),
    ...solutionOf(options),
  };
  if (draft.locked) puzzle.locked = true;
  if (draft.style) puzzle.style = draft.style;
  if (draft.language) puzzle.language = draft.language;

  const letters = textByCell(grid, draft.letters).map((text, id) => (grid.cells[id].given ? '' : text));
  const seconds = Number.isFinite(draft.seconds) ? Math.max(0, Math.round(draft.seconds ?? 0)) : 0;
  const file: PuzzleFile = { puzzle };
  if (seconds > 0 || letters.some(Boolean)) file.progress = { letters, seconds };
  const unclued = puzzle.entries.filter(({ clue }, id) => !clue && unlisted.has(placed[id]));
  const warnings = [
    ...describeGaps(loose, draft.clues.length > 0 ? unclued : []),
    ...checkAnswers(options, placed, puzzle.entries),
  ];
  return warnings.length > 0 ? { ...file, warnings } : file;
}
