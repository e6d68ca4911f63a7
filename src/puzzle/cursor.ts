import { headOf, ownCells } from './entries';
import { type CellId, type EntryId, isOpen, type Puzzle } from './puzzle';

export interface Cursor {
  cell: CellId;
  /** The way that typing goes: the name of a clue list, usually a `Direction`. */
  list: string;
  /** Settles which entry is meant where two of one list share the square. */
  entry?: EntryId;
}

const indexes = new WeakMap<Puzzle['entries'], Map<CellId, EntryId[]>>();

/** The entries that pass through a square. The parts of a linked clue count separately. */
export function entriesThrough(puzzle: Puzzle, cell: CellId): EntryId[] {
  let index = indexes.get(puzzle.entries);
  if (!index) {
    index = new Map();
    for (const id of puzzle.entries.keys()) {
      for (const own of ownCells(puzzle, id)) index.set(own, [...(index.get(own) ?? []), id]);
    }
    indexes.set(puzzle.entries, index);
  }
  return index.get(cell) ?? [];
}

/** The entry under the cursor. A square with none in the cursor's list gives the one that it has. */
export function entryAt(puzzle: Puzzle, cursor: Cursor): EntryId | undefined {
  const through = entriesThrough(puzzle, cursor.cell);
  const inList = through.filter((id) => puzzle.entries[id].list === cursor.list);
  return inList.find((id) => id === cursor.entry) ?? inList.at(0) ?? through.at(0);
}

/** The entry that holds the clue for the cursor's answer. */
export function clueAt(puzzle: Puzzle, cursor: Cursor): EntryId | undefined {
  const entry = entryAt(puzzle, cursor);
  return entry === undefined ? undefined : headOf(puzzle, entry);
}

/** The entries that make up an answer, in the answer's order. */
export function partsOf(puzzle: Puzzle, head: EntryId): EntryId[] {
  const { entries } = puzzle;
  const whole = `,${entries[head].cells.join()},`;
  const offset = (id: EntryId): number => whole.lastIndexOf(`,${entries[id].cells.join()},`);
  const later = [...entries.keys()].filter((id) => entries[id].partOf === head);
  return [head, ...later.sort((a, b) => offset(a) - offset(b))];
}

/** The cursor's places along a whole answer, turning with its linked parts. */
export function pathOf(puzzle: Puzzle, head: EntryId): Cursor[] {
  return partsOf(puzzle, head).flatMap((entry) =>
    ownCells(puzzle, entry).map((cell) => ({ cell, list: puzzle.entries[entry].list, entry })),
  );
}

/** The same square, in the next entry through it. */
export function turn(puzzle: Puzzle, cursor: Cursor): Cursor {
  const through = entriesThrough(puzzle, cursor.cell);
  const current = entryAt(puzzle, cursor);
  if (current === undefined) return { cell: cursor.cell, list: cursor.list === 'across' ? 'down' : 'across' };
  const entry = through[(through.indexOf(current) + 1) % through.length];
  return { cell: cursor.cell, list: puzzle.entries[entry].list, entry };
}

/** Where a click on a square leads: there, or round the corner if the cursor is there already. */
export function clickOn(puzzle: Puzzle, cursor: Cursor, cell: CellId): Cursor {
  return cell === cursor.cell ? turn(puzzle, cursor) : { ...cursor, cell };
}

/** An entry's first empty square, or its first square if it is full. */
export function enter(puzzle: Puzzle, letters: readonly string[], entry: EntryId): Cursor | undefined {
  const path = pathOf(puzzle, headOf(puzzle, entry));
  const rest = path.slice(path.findIndex((place) => place.entry === entry));
  return rest.find((place) => !letters[place.cell]) ?? rest.at(0);
}

export function firstCursor(puzzle: Puzzle): Cursor {
  const entry = puzzle.entries.find(({ cells }) => cells.length > 0);
  return {
    cell: entry?.cells[0] ?? Math.max(0, puzzle.cells.findIndex(isOpen)),
    list: entry?.list ?? 'across',
  };
}
