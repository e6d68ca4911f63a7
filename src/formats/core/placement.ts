import { InputError } from '../../common/errors';
import { entryName, ownCells } from '../../puzzle/entries';
import { findSlots, type Slot } from '../../puzzle/numbering';
import {
  type CellId,
  DIRECTIONS,
  type Entry,
  type Grid,
  isDirection,
  isOpen,
  type Puzzle,
} from '../../puzzle/puzzle';
import { inRows } from './cells';
import { type ParsedClue, parseReferences, quote } from './parsed';
import { plainText } from './rich-text';

export type PlacedClue = ParsedClue & { cells: CellId[] };

/** Finds an answer's squares from its label and direction alone. */
export type Locator = (label: string, list: string) => CellId[] | undefined;

/** Hebrew and Arabic grids are numbered from the right. */
function runsRightToLeft(grid: Grid): boolean {
  const steps = inRows(grid, grid.cells).flatMap((row) => {
    const numbers = row.map(({ label }) => Number(label)).filter(Boolean);
    return numbers.slice(1).map((number, at) => number - numbers[at]);
  });
  return steps.length > 0 && steps.every((step) => step < 0);
}

export function makeLocator(grid: Grid): Locator {
  const labelled = new Map<string, CellId>();
  grid.cells.forEach(({ label }, id) => {
    if (label && !labelled.has(label)) labelled.set(label, id);
  });
  const runs = new Map<string, CellId[]>();
  const isMirrored = runsRightToLeft(grid);
  for (const { list, cells } of findSlots(grid)) {
    const run =
      isMirrored && list === 'across' && grid.cells[cells[cells.length - 1]].label
        ? cells.toReversed()
        : cells;
    for (const id of cells) runs.set(`${list} ${id}`, run);
  }

  const lone = (id: CellId, list: string): CellId[] | undefined => (isDirection(list) ? [id] : undefined);

  return (label, list) => {
    // The earliest crosswords name an answer by both of its ends, as in "2-3".
    const [first, last] = labelled.has(label) ? [label] : label.split('-');
    const start = labelled.get(first);
    const run = runs.get(`${list} ${start ?? labelled.get(last)}`);
    return start === undefined ? run : (run?.slice(run.indexOf(start)) ?? lone(start, list));
  };
}

/** For a grid that we numbered ourselves, where a clue that starts no slot shows that the file is wrong. */
export function makeSlotLocator(grid: Grid): Locator {
  const slots = new Map(findSlots(grid).map(({ label, list, cells }) => [`${label} ${list}`, cells]));
  return (label, list) => slots.get(`${label} ${list}`);
}

/** A label such as "13, 12, 18" names the clue's own entry and then its later parts. */
export function splitLabel(clue: ParsedClue): ParsedClue {
  if (!/^\d+ ?[a-z]{0,6}\.? ?(?:[,/&]|and\b)/i.test(clue.label)) return clue;
  const [own, ...later] = parseReferences(clue.label);
  return { ...clue, label: own.label, continued: clue.continued ?? later };
}

function checkCells(grid: Grid, clue: PlacedClue): PlacedClue {
  if (clue.cells.some((id) => grid.cells[id] === undefined)) {
    throw new InputError(`The answer to ${quote(entryName(clue))} runs outside the grid.`);
  }
  return { ...clue, cells: clue.cells.filter((id) => isOpen(grid.cells[id])) };
}

/** Entries for the numbered runs that no clue covers, so that they can still be typed in and solved. */
function uncluedSlots(grid: Grid, placed: PlacedClue[]): PlacedClue[] {
  const isVariety = placed.length > 0 && !placed.some((clue) => isDirection(clue.list));
  if (isVariety) return [];
  const step = (from: CellId, to: CellId): string => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const steps = (cells: CellId[]): string[] => cells.slice(1).map((id, at) => step(cells[at], id));
  const covered = new Set(placed.flatMap(({ cells }) => steps(cells)));
  return findSlots(grid)
    .map((slot): Slot => ({ ...slot, label: grid.cells[slot.cells[0]].label ?? '' }))
    .filter(({ label, cells }) => label && !steps(cells).some((one) => covered.has(one)))
    .map((slot) => ({ ...slot, clue: '' }));
}

/** Across, then down, each in the order of the grid; then other lists as the file gives them. */
function inReadingOrder(grid: Grid, clues: PlacedClue[]): PlacedClue[] {
  const isMirrored = runsRightToLeft(grid);
  const place = ({ cells: [id] }: PlacedClue): number => (isMirrored ? id - 2 * (id % grid.cols) : id);
  const lists = new Map<string, PlacedClue[]>(DIRECTIONS.map((list) => [list, []]));
  for (const clue of clues) {
    if (!lists.get(clue.list)?.push(clue)) lists.set(clue.list, [clue]);
  }
  for (const list of DIRECTIONS) lists.get(list)?.sort((a, b) => place(a) - place(b));
  return [...lists.values()].flat();
}

/** Gives each clue its squares. A numbered across or down clue that fits nowhere is an error. */
export function placeClues(
  grid: Grid,
  clues: ParsedClue[],
  locate: Locator,
): { placed: PlacedClue[]; loose: ParsedClue[]; unlisted: Set<PlacedClue> } {
  const placed: PlacedClue[] = [];
  const loose: ParsedClue[] = [];
  for (const clue of clues.map(splitLabel)) {
    const cells = clue.cells ?? locate(clue.label, clue.list);
    if (!cells && clue.clue && isDirection(clue.list) && /^\d+$/.test(clue.label)) {
      throw new InputError(`There is a clue for ${entryName(clue)}, but the grid has no such entry.`);
    }
    const checked = checkCells(grid, { ...clue, cells: cells ?? [] });
    if (checked.cells.length > 0) placed.push(checked);
    else if (clue.clue) loose.push(clue);
  }
  const unlisted = uncluedSlots(grid, placed);
  return { placed: inReadingOrder(grid, [...placed, ...unlisted]), loose, unlisted: new Set(unlisted) };
}

/** Gives clues that come without numbers to one direction's slots, in order. */
export function numberInOrder(slots: Slot[], list: string, clues: string[]): ParsedClue[] {
  const own = slots.filter((slot) => slot.list === list);
  if (own.length !== clues.length) {
    throw new InputError(`The grid has ${own.length} ${list} entries, but ${clues.length} clues are given.`);
  }
  return clues.map((clue, at) => ({ ...own[at], ...plainText(clue) }));
}

/** For formats that know only standard numbering: finds the entry whose own squares are a slot's. */
export function entriesBySlot(puzzle: Puzzle): (slot: Slot) => Entry | undefined {
  const entries = new Map(puzzle.entries.map((entry, id) => [ownCells(puzzle, id).join(), entry]));
  return (slot) => entries.get(slot.cells.join());
}
