import type { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../common/errors';
import { type CellId, DIRECTIONS, type Grid, MAX_SIDE, isDirection } from '../../puzzle/puzzle';
import { parseEnumeration } from '../../text/enumeration';
import { cellAt } from '../core/cells';
import { type ParsedClue, listNamed, quote } from '../core/parsed';
import { checkLimit, MAX_ENTRY_SQUARES } from '../core/limits';
import { makeLocator } from '../core/placement';
import { fromRuns } from '../core/rich-text';
import { child, children, runsIn, textIn } from '../core/xml-tree';

/** "3" or "3-7", which may also run backwards, as positions from zero. */
function readRange(text: string): number[] {
  const [from, to = from] = text.split('-').map(Number);
  if (![from, to].every((end) => Number.isInteger(end) && end >= 1 && end <= MAX_SIDE)) {
    throw new InputError(`A word has the position ${quote(text)}, which is not in the grid.`);
  }
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from - 1 + Math.sign(to - from) * step);
}

/** Each word's squares by its id. A word may give them in its own attributes, in its children or in both. */
function readWords(crossword: XmlElement, grid: Grid): Map<string, CellId[]> {
  let total = 0;
  const readStretch = ({ attributes: { x, y } }: XmlElement): CellId[] => {
    if (x === undefined || y === undefined) return [];
    const cells = readRange(y).flatMap((row) => readRange(x).map((col) => cellAt(grid, row, col)));
    checkLimit((total += cells.length), MAX_ENTRY_SQUARES, 'squares in all its answers');
    return cells;
  };
  return new Map(
    children(crossword, 'word').map((word) => {
      return [word.attributes.id, [word, ...children(word, 'cells')].flatMap(readStretch)];
    }),
  );
}

/** Two lists that run across and down are those directions, whatever language their titles are in. */
function nameLists(titles: string[], lists: (CellId[] | undefined)[][], grid: Grid): string[] {
  const names = titles.map(listNamed);
  const runsAlong = (words: (CellId[] | undefined)[], at: number): boolean =>
    words.every((cells = []) => cells[1] - cells[0] === [1, grid.cols][at]);
  return names.length === 2 && !names.some(isDirection) && lists.every(runsAlong) ? [...DIRECTIONS] : names;
}

/**
 * A clue's word gives its squares, with two exceptions that go by its number: the later part of a linked clue,
 * which names the whole linked word, and a mistyped word, which is as long as its run but misses the number.
 */
function chooseCells(
  word: CellId[] | undefined,
  numbered: CellId[] | undefined,
  isLink: boolean,
): CellId[] | undefined {
  if (!word || !numbered) return word ?? numbered;
  const isMistyped =
    word.length === numbered.length && word.at(-1) === numbered.at(-1) && !word.includes(numbered[0]);
  return isLink || isMistyped ? numbered : word;
}

export function readClues(crossword: XmlElement, grid: Grid): ParsedClue[] {
  const words = readWords(crossword, grid);
  const locate = makeLocator(grid);
  const lists = children(crossword, 'clues');
  const titles = lists.map((list) => textIn(child(list, 'title')));
  const cellsByList = lists.map((list) =>
    children(list, 'clue').map((clue) => words.get(clue.attributes.word)),
  );
  const names = nameLists(titles, cellsByList, grid);

  return lists.flatMap((element, at) =>
    children(element, 'clue').map((clue): ParsedClue => {
      const { word, number = '', format = '', 'is-link': link = '0' } = clue.attributes;
      const list = names[at];
      const cells = chooseCells(words.get(word), locate(number, list), !['0', 'false'].includes(link));
      const label = number.trim() || (grid.cells[cells?.[0] ?? -1]?.label ?? '');
      return { label, list, cells, ...fromRuns(runsIn(clue)), enumeration: parseEnumeration(format) };
    }),
  );
}
