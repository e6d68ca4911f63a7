// Propagation is sure of whatever nothing contradicts. These limits keep it from being sure without a reason.
import { letterAt } from '../text/letters';
import type { Attempt } from './attempt';
import type { Problem } from './converge';
import type { SolverInput } from './input';
import { nonsenseIn } from './rework';
import { isTrickText, isTwoWay } from './square-text';
import { Suspects } from './tricks/suspects';

/** The most for a square that no clue vouches for, and for one that lies in an answer that is nonsense. */
const UNVOUCHED = 0.5;
const IN_NONSENSE = 0.75;
/**
 * The log odds that an entry is wrong in a way that propagation cannot see, such as a missed or misread trick. They
 * rise with its heat, its hottest crossing's, and the log of the troubles in each `PER_ENTRIES` of the grid, and where
 * it has a marked square or a guessed one. Fitted by maximum likelihood on solves of dev and training puzzles.
 */
const UNSEEN = {
  base: -6.1,
  heat: 0.4,
  crossing: 0.17,
  troubles: 1.6,
  marked: 2.8,
  trick: 2.45,
  twoWay: 3.85,
};
const PER_ENTRIES = 78;
const COOLEST = -3;

/** By slot: the chance that its answer is among those that propagation weighed. */
export function soundnessOf(problem: Problem, attempt: Attempt): number[] {
  const { board, crossings } = attempt.propagation;
  if (!problem.reader.skim) return board.slots.map(() => 1);
  const suspects = new Suspects(attempt, problem);
  const marked = new Set(problem.input.marked);
  const troubles = Math.log1p(suspects.troubles * Math.min(1, PER_ENTRIES / board.slots.length));
  return board.slots.map(({ cells }, slot) => {
    const guesses = cells
      .flatMap((cell) => (problem.input.letters[cell] ? [] : board.fixed[cell]))
      .filter(isTrickText);
    if (!suspects.isOpen(slot) && guesses.length === 0) return 1;
    const crossing = Math.max(COOLEST, ...crossings[slot].flat().map((place) => suspects.heats[place.slot]));
    const logOdds =
      UNSEEN.base +
      UNSEEN.heat * suspects.heats[slot] +
      UNSEEN.crossing * crossing +
      UNSEEN.troubles * troubles +
      (cells.some((cell) => marked.has(cell)) ? UNSEEN.marked : 0) +
      (guesses.length > 0 ? UNSEEN.trick : 0) +
      (guesses.some(isTwoWay) ? UNSEEN.twoWay : 0);
    return 1 / (1 + Math.exp(logOdds));
  });
}

/** By square: the most confidence that it may be shown with. A square is right if either of its entries is. */
export function confidenceLimits(
  { entries, letters }: SolverInput,
  { propagation, answers }: Attempt,
  soundness: number[],
): number[] {
  const nonsense = new Set(nonsenseIn(propagation, answers));
  const isClued = (slot: number): boolean => entries[propagation.board.slots[slot].entry].clue.trim() !== '';
  return propagation.board.through.map((slots, cell) => {
    if (letters[cell] || slots.length === 0) return 1;
    const sound = Math.max(...slots.map((slot) => soundness[slot]));
    if (slots.every((slot) => nonsense.has(slot) || !isClued(slot))) return Math.min(sound, UNVOUCHED);
    return Math.min(sound, slots.some((slot) => nonsense.has(slot)) ? IN_NONSENSE : 1);
  });
}

/** By square: the chance that its text is right, before any limit. */
export const chancesOf = ({ propagation, letters }: Attempt): number[] =>
  letters.map((letter, cell) =>
    propagation.board.places[cell].length > 0 ? propagation.chancesAt(cell)[letterAt(letter, 0)] : 1,
  );
