// Loopy belief propagation between entries and squares. Invariant: an entry's evidence at a position is the
// product of the other entries' messages about that square, or rules out every letter but a fixed one.
import { ALPHABET_SIZE, letterAt, letterName } from '../text/letters';
import { type LetterTable, logsOf } from '../experts/letter-table';
import type { Knowledge } from '../knowledge/knowledge';
import type { CellId } from '../puzzle/puzzle';
import { type Board, crossingsAt, lettersOf, type Place } from './board';
import type { EntryBelief } from './entry-belief';

export const DAMPING = 0.3;
/** No message rules a letter out entirely, so products never reach zero. */
const LEAST_EVIDENCE = 1e-10;
/** Both entries through a square count its letter's commonness, so this power of it is divided out. */
const DOUBLE_COUNTING = 0.6;

export class Propagation {
  /** By letter: the log of what a crossed square adds for it. */
  readonly logLetterBonus: Float32Array;
  /** By slot and position. */
  readonly crossings: Place[][][];
  /** By slot: its letters that are fixed or already committed, with `?` for the rest. */
  readonly patterns: string[][];
  /** The power to which evidence is raised. Below 1, entries keep a more open mind. */
  trust = 1;
  private readonly letterBonus: Float32Array;

  constructor(
    readonly board: Board,
    readonly beliefs: EntryBelief[],
    knowledge: Knowledge,
  ) {
    this.logLetterBonus = knowledge.spelling.letters.map(
      (share) => -DOUBLE_COUNTING * Math.log(share * ALPHABET_SIZE),
    );
    this.letterBonus = this.logLetterBonus.map(Math.exp);
    this.crossings = board.slots.map(({ cells }, slot) => cells.map((_, at) => crossingsAt(board, slot, at)));
    this.patterns = board.slots.map(({ pattern }) => [...pattern]);
  }

  /** Commits the letters of some answers, given by slot with "" for none, and frees all others. */
  commit(answers: string[]): void {
    const letters = lettersOf(this.board, answers);
    this.board.slots.forEach(({ cells, pattern }, slot) => {
      this.patterns[slot] = cells.map((cell, at) =>
        this.board.fixed[cell] ? pattern[at] : letters[cell] || '?',
      );
    });
  }

  /** Brings a slot's evidence up to date with its crossings' messages. */
  listen(slot: number): void {
    const { evidence } = this.beliefs[slot];
    this.gather(slot, this.patterns[slot], evidence);
    if (this.trust < 1) for (let at = 0; at < evidence.length; at++) evidence[at] **= this.trust;
  }

  /** Log evidence in which a committed letter counts only as far as its entry believed in it. */
  logEvidence(slot: number, pattern = this.board.slots[slot].pattern): LetterTable {
    const evidence = new Float64Array(pattern.length * ALPHABET_SIZE);
    this.gather(slot, [...pattern], evidence);
    return logsOf(evidence);
  }

  private gather(slot: number, pattern: string[], evidence: LetterTable): void {
    const { letterBonus } = this;
    for (let at = 0, first = 0; at < pattern.length; at++, first += ALPHABET_SIZE) {
      const letter = pattern[at];
      const crossings = this.crossings[slot][at];
      if (letter !== '?' || crossings.length === 0) {
        for (let i = first; i < first + ALPHABET_SIZE; i++) evidence[i] = letter === '?' ? 1 : 0;
        if (letter !== '?') evidence[first + letterAt(letter, 0)] = 1;
        continue;
      }
      for (let i = 0; i < ALPHABET_SIZE; i++) evidence[first + i] = letterBonus[i];
      this.multiplyByMessages(crossings, evidence, first);
      let greatest = Number.MIN_VALUE;
      for (let i = first; i < first + ALPHABET_SIZE; i++) if (evidence[i] > greatest) greatest = evidence[i];
      for (let i = first; i < first + ALPHABET_SIZE; i++)
        evidence[i] = Math.max(evidence[i] / greatest, LEAST_EVIDENCE);
    }
  }

  private multiplyByMessages(places: Place[], table: LetterTable, first: number): void {
    for (const { slot, at } of places) {
      const { message } = this.beliefs[slot];
      for (let i = 0; i < ALPHABET_SIZE; i++) table[first + i] *= message[at * ALPHABET_SIZE + i];
    }
  }

  sweep(slots: Iterable<number>, damping = DAMPING): void {
    for (const slot of slots) {
      this.listen(slot);
      this.beliefs[slot].update(damping);
    }
  }

  /** The likeliest letter of a free square, and its probability. */
  likeliest(cell: CellId): { letter: string; probability: number } {
    const chances = this.chancesAt(cell);
    let best = 0;
    for (let i = 1; i < ALPHABET_SIZE; i++) if (chances[i] > chances[best]) best = i;
    return { letter: letterName(best), probability: chances[best] };
  }

  /** The probability of each letter in a free square. */
  chancesAt(cell: CellId): Float64Array {
    const places = this.board.places[cell];
    const chances =
      places.length > 1 ? new Float64Array(this.letterBonus) : new Float64Array(ALPHABET_SIZE).fill(1);
    this.multiplyByMessages(places, chances, 0);
    let total = Number.MIN_VALUE;
    for (let i = 0; i < ALPHABET_SIZE; i++) total += chances[i];
    for (let i = 0; i < ALPHABET_SIZE; i++) chances[i] /= total;
    return chances;
  }

  /** The best guess at every square so far. */
  snapshot(): { letters: string[]; confidence: number[] } {
    const { fixed, places } = this.board;
    const guesses = fixed.map((text, cell) =>
      places[cell].length > 0 ? this.likeliest(cell) : { letter: text, probability: 1 },
    );
    return {
      letters: guesses.map(({ letter }) => letter),
      confidence: guesses.map(({ probability }) => probability),
    };
  }
}
