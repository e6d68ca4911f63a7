// A grid as a constraint network of slots and squares, kept arc consistent.
// Invariant: after a `propagate` that succeeds, each word left to a slot uses only letters left to its squares,
// each such letter is used by a word of every slot through the square, and no slot's last word is open to
// another. After one that fails the state is meaningless until `restore`.
import type { CellId } from '../../puzzle/puzzle';
import { ALL_LETTERS, countBits, hasSeveralBits, type LetterSet } from './bits';
import { Domains, type SlotId } from './domains';
import type { WordId, WordIndex } from './word-table';

/** Where a slot passes through a square. */
export interface Passage {
  slot: SlotId;
  position: number;
}

export class Network {
  readonly domains: Domains;
  readonly letters: Int32Array;
  /** By square. */
  readonly passages: Passage[][];
  /** The slot that ran out of words in the last failure, and the square through which. */
  readonly conflict: { slot: SlotId; cell: CellId } = { slot: 0, cell: 0 };
  /** By slot: the other slots of its length. */
  private readonly rivals: SlotId[][];
  /** Slots with `losses` to catch up on, or that have shrunk since their squares were last narrowed. */
  private readonly pending: SlotId[] = [];
  private readonly isPending: Uint8Array;
  private readonly hasShrunk: Uint8Array;
  /** By slot and position: letters gone from the square that the slot's words may still use. */
  private readonly losses: Int32Array[];
  /** Square and letters before each change. */
  private readonly trail: number[] = [];
  private readonly saves: number[] = [];

  constructor(
    readonly slots: CellId[][],
    cellCount: number,
    index: WordIndex,
  ) {
    this.domains = new Domains(slots.map((cells) => index.table(cells.length)));
    this.letters = new Int32Array(cellCount).fill(ALL_LETTERS);
    this.passages = Array.from({ length: cellCount }, () => []);
    this.isPending = new Uint8Array(slots.length);
    this.hasShrunk = new Uint8Array(slots.length);
    this.losses = slots.map((cells) => new Int32Array(cells.length));
    this.rivals = slots.map((cells, slot) =>
      [...slots.keys()].filter((other) => other !== slot && slots[other].length === cells.length),
    );
    for (const [slot, cells] of slots.entries()) {
      cells.forEach((cell, position) => this.passages[cell].push({ slot, position }));
      this.markShrunk(slot);
    }
  }

  /** How many saves are open. */
  get depth(): number {
    return this.saves.length;
  }

  save(): void {
    this.saves.push(this.trail.length);
    this.domains.save();
  }

  /** Goes back to the state at that depth: by default, to the last `save`. */
  restore(depth = this.depth - 1): void {
    const { trail, letters } = this;
    while (this.depth > depth) {
      const length = this.saves.pop() ?? 0;
      for (let at = trail.length - 2; at >= length; at -= 2) letters[trail[at]] = trail[at + 1];
      trail.length = length;
      this.domains.restore();
    }
    for (const slot of this.pending) this.forget(slot);
    this.pending.length = 0;
  }

  /** Narrows a square to `allowed`. Its slots catch up in `propagate`. */
  keepLetters(cell: CellId, allowed: LetterSet, source: SlotId = -1): void {
    const lost = this.letters[cell] & ~allowed;
    if (lost === 0) return;
    this.trail.push(cell, this.letters[cell]);
    this.letters[cell] ^= lost;
    for (const { slot, position } of this.passages[cell]) {
      if (slot === source) continue;
      this.losses[slot][position] |= lost;
      this.schedule(slot);
    }
  }

  keepWords(slot: SlotId, keep: (word: WordId) => boolean): void {
    this.domains.filter(slot, keep);
    this.markShrunk(slot);
  }

  removeWord(slot: SlotId, word: WordId): void {
    const before = this.domains.sizes[slot];
    this.domains.remove(slot, word);
    if (this.domains.sizes[slot] < before) this.markShrunk(slot);
  }

  /** Follows every consequence of the changes made so far. False if they leave no fill. */
  propagate(): boolean {
    while (this.pending.length > 0) {
      const slot = this.takeTightest();
      if (!this.catchUp(slot)) return false;
      if (!this.hasShrunk[slot]) continue;
      this.hasShrunk[slot] = 0;
      this.narrowSquares(slot);
      if (this.domains.sizes[slot] > 1) continue;
      const word = this.domains.firstWord(slot);
      for (const rival of this.rivals[slot]) this.removeWord(rival, word);
    }
    return true;
  }

  /** Small domains are the quickest to check and the likeliest to fail. */
  private takeTightest(): SlotId {
    const { pending } = this;
    const { sizes } = this.domains;
    let best = 0;
    for (let at = 1; at < pending.length; at++) if (sizes[pending[at]] < sizes[pending[best]]) best = at;
    const slot = pending[best];
    pending[best] = pending[pending.length - 1];
    pending.pop();
    this.isPending[slot] = 0;
    return slot;
  }

  /** Drops the words that need letters which the slot's squares have lost. False if none is left. */
  private catchUp(slot: SlotId): boolean {
    const { sizes } = this.domains;
    const cells = this.slots[slot];
    const losses = this.losses[slot];
    const before = sizes[slot];
    for (let position = 0; position < cells.length && sizes[slot] > 0; position++) {
      const lost = losses[position];
      if (lost === 0) continue;
      losses[position] = 0;
      const kept = this.letters[cells[position]];
      const exclude = countBits(lost) < countBits(kept);
      this.domains.filterByLetters(slot, position, exclude ? lost : kept, exclude);
      this.conflict.cell = cells[position];
    }
    if (sizes[slot] < before) this.hasShrunk[slot] = 1;
    if (sizes[slot] > 0) return true;
    this.conflict.slot = slot;
    if (before === 0) this.conflict.cell = cells[0];
    this.forget(slot);
    return false;
  }

  private narrowSquares(slot: SlotId): void {
    const cells = this.slots[slot];
    for (let position = 0; position < cells.length; position++) {
      const letters = this.letters[cells[position]];
      if (!hasSeveralBits(letters)) continue;
      this.keepLetters(cells[position], ~this.domains.unsupported(slot, position, letters), slot);
    }
  }

  private markShrunk(slot: SlotId): void {
    this.hasShrunk[slot] = 1;
    this.schedule(slot);
  }

  private forget(slot: SlotId): void {
    this.isPending[slot] = 0;
    this.hasShrunk[slot] = 0;
    this.losses[slot].fill(0);
  }

  private schedule(slot: SlotId): void {
    if (this.isPending[slot]) return;
    this.isPending[slot] = 1;
    this.pending.push(slot);
  }
}
