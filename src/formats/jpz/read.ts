import type { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../common/errors';
import type { Cell } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import { addBar, cellAt, filledCells, isShade, SIDES } from '../core/cells';
import { ARROWWORD, type ParsedPuzzle, quote } from '../core/parsed';
import type { PuzzleFile, Reader } from '../core/format';
import { checkGridSize } from '../core/limits';
import { readClues } from './clues';
import { child, children, localName, parseTree, textIn } from '../core/xml-tree';

/** The other puzzles that the format can hold, by their element. */
const OTHER_KINDS = new Map([
  ['acrostic', 'an acrostic'],
  ['coded', 'a codeword puzzle'],
  ['sudoku', 'a sudoku'],
  ['kakuro', 'a kakuro'],
  ['word-search', 'a word search'],
]);

function findCrossword(puzzle: XmlElement | undefined): XmlElement {
  const crossword = child(puzzle, 'crossword');
  if (crossword) return crossword;
  const [kind] = children(puzzle).flatMap((element) => OTHER_KINDS.get(localName(element)) ?? []);
  throw new InputError(kind ? `This is ${kind}, not a crossword.` : 'The XML has no <crossword> element.');
}

function readCell(element: XmlElement): Cell {
  const { type, number, solution, hint, ...look } = element.attributes;
  if (child(element, 'clue')) throw new InputError(ARROWWORD);
  if (type === 'block' || type === 'void') return { kind: type };
  const printed = type === 'clue' || hint === 'true' ? (look['solve-state'] ?? solution) : undefined;
  if (type === 'clue' && !printed) return { kind: 'block' };
  return {
    kind: 'open',
    label: number,
    circled: !!look['background-shape'],
    shaded: isShade(look['background-color']),
    given: printed,
  };
}

function readSquares(element: XmlElement | undefined): Pick<ParsedPuzzle, 'grid' | 'solution' | 'letters'> {
  const [rows, cols] = [Number(element?.attributes.height), Number(element?.attributes.width)];
  checkGridSize(rows, cols);
  const grid = { rows, cols, cells: filledCells(rows * cols, 'void') };
  const solution: string[] = [];
  const letters: string[] = [];
  const squares = children(element, 'cell').map((square) => {
    const { x, y, ...attributes } = square.attributes;
    const id = cellAt(grid, Number(y) - 1, Number(x) - 1);
    if (!grid.cells[id]) throw new InputError(`The square at ${quote(`${x}, ${y}`)} is outside the grid.`);
    grid.cells[id] = readCell(square);
    solution[id] = attributes.solution;
    letters[id] = attributes['solve-state'];
    return { id, attributes };
  });
  for (const { id, attributes } of squares) {
    for (const side of SIDES) if (['true', '1'].includes(attributes[`${side}-bar`])) addBar(grid, id, side);
  }
  return { grid, solution, letters };
}

function readJpz(text: string): PuzzleFile {
  const root = parseTree(text);
  const puzzle = root && localName(root) === 'rectangular-puzzle' ? root : child(root, 'rectangular-puzzle');
  const crossword = findCrossword(puzzle);
  const settings = child(root, 'applet-settings');
  const field = (name: string): string =>
    [child(puzzle, 'metadata'), puzzle, settings]
      .map((parent) => textIn(child(parent, name)))
      .find(Boolean) ?? '';
  const squares = readSquares(child(crossword, 'grid'));
  return assemble({
    title: field('title'),
    author: field('creator'),
    copyright: field('copyright') || field('rights'),
    notes: [...new Set([field('instructions'), field('description')])].join('\n\n'),
    ...squares,
    clues: readClues(crossword, squares.grid),
    seconds: Number(child(settings, 'timer')?.attributes['initial-value']),
  });
}

export const jpzReader: Reader = {
  recognises: ({ text }) =>
    /^\s*</.test(text) && /<(\w+:)?(crossword-compiler|rectangular-puzzle)/.test(text),
  read: ({ text }) => readJpz(text),
};
