// The entries of a full grid that read badly, which is where a trick shows.
import { ALPHABET_SIZE } from '../../text/letters';
import { type LetterTable, sumAlong } from '../../experts/letter-table';
import type { CellId } from '../../puzzle/puzzle';
import type { Attempt } from '../attempt';
import type { Problem } from '../converge';

/** An answer is suspect below this log probability, less something for each letter. */
const SUSPECT = -6;
const SUSPECT_PER_LETTER = -0.9;
/** An entry less likely than this may hold a trick that others have shown. */
export const DOUBTFUL = -4;
/** Near a missed trick the fill is bent, so a crossing counts against a letter only so much: less, the hotter it is. */
const MOST_OBJECTION = { sound: -5, suspect: -2, atZeroHeat: -3.5, perHeat: 0.75 };
/**
 * A square's heat is the log odds that it hides a rebus: `square` plus the heat of each entry through it. The weights
 * are a logistic regression on plain solves of dev and training puzzles, half of which had rebuses.
 */
const HEAT = {
  square: -4.3,
  surprise: 0.11,
  firstSurprise: 0.42,
  first: 8,
  letter: -0.34,
  listed: -1.6,
  pun: -0.9,
};
/** A trick is a likely cause of an entry this hot. */
const TROUBLE = 2;

export class Suspects {
  /** By slot, worst first. */
  readonly slots: number[];
  /** By slot. */
  readonly heats: number[];
  private readonly evidence = new Map<number, LetterTable>();

  constructor(
    readonly attempt: Attempt,
    private readonly problem: Problem,
  ) {
    this.heats = attempt.answers.map((_, slot) => this.heatOf(slot));
    this.slots = [...attempt.answers.keys()]
      .filter((slot) => this.isSuspect(slot))
      .sort((a, b) => this.marginOf(a) - this.marginOf(b));
  }

  logProbabilityOf(slot: number): number {
    return this.attempt.propagation.beliefs[slot].logProbability(this.attempt.answers[slot]);
  }

  /** How far an answer is above suspicion. */
  marginOf(slot: number): number {
    return this.logProbabilityOf(slot) - SUSPECT - SUSPECT_PER_LETTER * this.attempt.answers[slot].length;
  }

  /** Whether an entry has a clue to go by, and a square that may change. */
  isOpen(slot: number): boolean {
    return this.clueOf(slot) !== '' && this.attempt.propagation.board.slots[slot].pattern.includes('?');
  }

  /** How many entries are troubled. */
  get troubles(): number {
    return this.heats.filter((heat, slot) => heat > TROUBLE && this.isOpen(slot)).length;
  }

  heatAt(cell: CellId): number {
    return this.attempt.propagation.board.through[cell].reduce(
      (sum, slot) => sum + this.heats[slot],
      HEAT.square,
    );
  }

  /** What the crossings say of a slot's letters, softened. */
  evidenceFor(slot: number): LetterTable {
    let logEvidence = this.evidence.get(slot);
    if (logEvidence) return logEvidence;
    const { propagation } = this.attempt;
    const { sound, suspect, atZeroHeat, perHeat } = MOST_OBJECTION;
    const floors = propagation.crossings[slot].map((places) => {
      const heat = Math.max(...places.map((place) => this.heats[place.slot]));
      return Math.max(sound, Math.min(suspect, atZeroHeat + perHeat * heat));
    });
    logEvidence = propagation.logEvidence(slot);
    for (let at = 0; at < logEvidence.length; at++)
      if (logEvidence[at] > -Infinity)
        logEvidence[at] = Math.max(logEvidence[at], floors[Math.floor(at / ALPHABET_SIZE)]);
    this.evidence.set(slot, logEvidence);
    return logEvidence;
  }

  /** What a slot's answer scores on that evidence. */
  scoreOf(slot: number): number {
    return this.logProbabilityOf(slot) + sumAlong(this.evidenceFor(slot), this.attempt.answers[slot]);
  }

  private clueOf(slot: number): string {
    return this.problem.input.entries[this.attempt.propagation.board.slots[slot].entry].clue;
  }

  private heatOf(slot: number): number {
    const answer = this.attempt.answers[slot];
    const surprise = -this.logProbabilityOf(slot);
    if (!this.clueOf(slot)) return -Infinity;
    return (
      HEAT.surprise * surprise +
      HEAT.firstSurprise * Math.min(HEAT.first, surprise) +
      HEAT.letter * answer.length +
      (this.problem.knowledge.lexicon.has(answer) ? HEAT.listed : 0) +
      (/\?"?$/.test(this.clueOf(slot)) ? HEAT.pun : 0)
    );
  }

  private isSuspect(slot: number): boolean {
    return this.marginOf(slot) < 0 && this.isOpen(slot);
  }
}
