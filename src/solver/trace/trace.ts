// What a solve thought along the way. It is plain data, so that it can leave the worker.
import type { ExpertId } from '../../experts/catalog';
import type { Board } from '../board';
import type { Odds } from '../odds';
import type { Crossing } from '../result';

/** How one entry's answers stood after a round. */
export interface Standing {
  /** The likeliest few, best first. */
  odds: Odds[];
  /** If the lead changed hands: the crossings that favoured the new leader over the old, strongest first. */
  turnedBy?: Crossing[];
}

/** What entries did before a round, besides listening: chose their contenders again, or reread clues too. */
export type Preparation = 'search' | 'reread';

export interface Round {
  preparation?: Preparation;
  /** By slot. In the first round it is from the clue alone. */
  standings: Standing[];
  /** Every slot's message in turn: for each of its positions, a chance for each letter. */
  messages: Float32Array;
}

export interface Trace {
  /** Its fixed squares are those given, and any trick squares kept from the last solve. */
  board: Board;
  /** Text by square that was typed, pinned or given. */
  given: string[];
  /** By letter: what a crossed square multiplies its entries' messages by. */
  letterBonus: Float32Array;
  /** By slot: each expert's first answer to the clue. */
  proposals: { expert: ExpertId; answer: string }[][];
  /** The clues alone, then each round of propagation. */
  rounds: Round[];
  /** The messages as they stood after so many steps of the fill. */
  duringFill: { steps: number; messages: Float32Array }[];
  /** How many steps came before any trick was tried. */
  plainSteps: number;
}
