import type { CellId, EntryId } from '../puzzle/puzzle';
import type { SolverInput } from './input';
import { printSquare, readSquare, wayOf } from './square-text';

/** An entry as the solver sees it: a run of letters, of which a rebus square holds several. */
export interface LetterSlot {
  entry: EntryId;
  /** The square of each letter. */
  cells: CellId[];
  /** The letters that may not change, with `?` for the rest. */
  pattern: string;
}

/** A letter of a slot. */
export interface Place {
  slot: number;
  at: number;
}

export interface Board {
  slots: LetterSlot[];
  /** Text by square that may not change. */
  fixed: string[];
  /** By square: the free letters that stand in it, and must agree. */
  places: Place[][];
  /** By square: the slots that pass through it, whatever it holds. */
  through: number[][];
}

/**
 * Typed letters, and the pinned answers' letters wherever nothing is typed. A pin that does not fit its
 * squares a letter each is laid over `found`, the squares in which earlier solves found a trick.
 */
export function fixedLetters({ entries, letters, pins }: SolverInput, found: string[] = []): string[] {
  const fixed = letters.map((text, cell) =>
    text && text === printSquare(found[cell] ?? '') ? found[cell] : text,
  );
  const typed = [...fixed];
  for (const [id, answer] of Object.entries(pins)) {
    const entry = entries.at(Number(id));
    if (!entry) continue;
    const widthOf = (text: string): number => readSquare(text, wayOf(entry)).length;
    const texts = [[], found]
      .map((tricks) => entry.cells.map((cell) => typed[cell] || (tricks[cell] ?? '')))
      .find((laid) => laid.reduce((sum, text) => sum + widthOf(text), 0) === answer.length);
    let at = 0;
    texts?.forEach((text, place) => {
      const part = answer.slice(at, (at += widthOf(text)));
      fixed[entry.cells[place]] ||= readSquare(text, wayOf(entry)) === part ? text : part;
    });
  }
  return fixed;
}

export function makeBoard(entries: SolverInput['entries'], fixed: string[]): Board {
  const places = fixed.map((): Place[] => []);
  const through = fixed.map((): number[] => []);
  const slots: LetterSlot[] = [];
  entries.forEach(({ cells, partOf, list }, entry) => {
    if (partOf !== undefined) return;
    const slot: LetterSlot = { entry, cells: [], pattern: '' };
    for (const cell of cells) {
      if (!fixed[cell]) places[cell].push({ slot: slots.length, at: slot.cells.length });
      for (const letter of readSquare(fixed[cell], wayOf({ list }))) {
        slot.cells.push(cell);
        slot.pattern += letter;
      }
    }
    if (slot.cells.length === 0) return;
    for (const cell of cells) through[cell].push(slots.length);
    slots.push(slot);
  });
  return { slots, fixed, places, through };
}

/** The letters of other slots that must equal this one. */
export function crossingsAt(board: Board, slot: number, at: number): Place[] {
  return board.places[board.slots[slot].cells[at]].filter((place) => place.slot !== slot);
}

/** The grid's text, given an answer for each slot; "" where a slot has none. */
export function lettersOf(board: Board, answers: (string | undefined)[]): string[] {
  return board.fixed.map(
    (text, cell) =>
      text || (board.places[cell].map(({ slot, at }) => answers[slot]?.[at]).find(Boolean) ?? ''),
  );
}
