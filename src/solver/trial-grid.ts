import { ALPHABET_SIZE, letterAt, letterName } from '../text/letters';
import { type LetterTable, patternTable } from '../experts/letter-table';
import { repeatPenalty } from './fill';
import type { Propagation } from './propagate';

const withLetter = (answer: string, at: number, letter: string): string =>
  answer.slice(0, at) + letter + answer.slice(at + 1);

/** A full grid that can be changed an answer at a time, and scored exactly. */
export class TrialGrid {
  /** The sum of the answers' log probabilities and the letters' bonuses, less what it was at the start. */
  gain = 0;
  private readonly uses = new Map<string, number>();

  /** `answers` are by slot, and are changed in place. */
  constructor(
    private readonly propagation: Propagation,
    readonly answers: string[],
  ) {
    for (const answer of answers) this.uses.set(answer, (this.uses.get(answer) ?? 0) + 1);
  }

  /** Writes an answer, and with it a letter of each crossing that differed. Returns those crossings. */
  write(slot: number, answer: string): number[] {
    const { crossings, logLetterBonus } = this.propagation;
    const old = this.answers[slot];
    const crossed: number[] = [];
    this.replace(slot, answer);
    crossings[slot].forEach((places, at) => {
      if (old[at] === answer[at] || places.length === 0) return;
      this.gain += logLetterBonus[letterAt(answer, at)] - logLetterBonus[letterAt(old, at)];
      for (const place of places) {
        this.replace(place.slot, withLetter(this.answers[place.slot], place.at, answer[at]));
        crossed.push(place.slot);
      }
    });
    return crossed;
  }

  /**
   * What each letter of a slot would do for its crossings, with all their other letters as they stand.
   * Crossings do not cross each other, so the best answer on this evidence is the best for the whole grid.
   */
  evidenceFor(slot: number, pattern = this.propagation.board.slots[slot].pattern): LetterTable {
    const { crossings, beliefs, logLetterBonus } = this.propagation;
    const table = patternTable(pattern);
    crossings[slot].forEach((places, at) => {
      if (places.length === 0 || pattern[at] !== '?') return;
      const scores = logLetterBonus.map((bonus, letter) =>
        places.reduce(
          (sum, { slot, at }) =>
            sum +
            beliefs[slot].logProbabilityBeside(
              withLetter(this.answers[slot], at, letterName(letter)),
              this.answers[slot],
            ),
          bonus,
        ),
      );
      const best = Math.max(...scores);
      table.set(
        scores.map((score) => score - best),
        at * ALPHABET_SIZE,
      );
    });
    return table;
  }

  /** What an answer in a slot would lose for standing in others too. */
  repeatCost(slot: number, answer: string): number {
    return repeatPenalty(answer, (this.uses.get(answer) ?? 0) - Number(this.answers[slot] === answer));
  }

  private replace(slot: number, answer: string): void {
    const scoreNow = (): number =>
      this.propagation.beliefs[slot].logProbability(this.answers[slot]) -
      this.repeatCost(slot, this.answers[slot]);
    this.gain -= scoreNow();
    this.uses.set(this.answers[slot], (this.uses.get(this.answers[slot]) ?? 1) - 1);
    this.uses.set(answer, (this.uses.get(answer) ?? 0) + 1);
    this.answers[slot] = answer;
    this.gain += scoreNow();
  }
}
