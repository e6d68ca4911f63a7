// Reads a trace's messages as beliefs about squares.
import { oncePer } from '../../common/once';
import type { CellId, EntryId } from '../../puzzle/puzzle';
import type { Board, Place } from '../../solver/board';
import type { Trace } from '../../solver/trace/trace';
import { ALPHABET_SIZE, letterAt, letterName } from '../../text/letters';

/** A square counts as sure above this chance. */
export const SURE_SQUARE = 0.9;
/** Entries disagree if each wants a different letter by more than this chance. */
const INSISTENT = 0.5;

export interface LetterOdds {
  letter: string;
  probability: number;
}

export interface SquareBelief {
  /** What each entry through the square wants there, going by its clue and its other squares. */
  wishes: { entry: EntryId; odds: LetterOdds[] }[];
  together: LetterOdds[];
  disputed: boolean;
}

const startsOf = oncePer(({ slots }: Board): number[] => {
  let end = 0;
  return slots.map(({ cells }) => (end += cells.length) - cells.length);
});

/** What a slot says of one of its positions: a chance for each letter. */
export function messageAt(board: Board, messages: Float32Array, { slot, at }: Place): Float32Array {
  const first = (startsOf(board)[slot] + at) * ALPHABET_SIZE;
  return messages.subarray(first, first + ALPHABET_SIZE);
}

/** Best first. A letter that is `kept` takes the last place if it has won none. */
export function likeliestLetters(weights: ArrayLike<number>, limit: number, kept = ''): LetterOdds[] {
  let total = Number.MIN_VALUE;
  for (let letter = 0; letter < ALPHABET_SIZE; letter++) total += weights[letter];
  const chosen: number[] = [];
  while (chosen.length < limit) {
    let best = -1;
    for (let letter = 0; letter < ALPHABET_SIZE; letter++)
      if ((best < 0 || weights[letter] > weights[best]) && !chosen.includes(letter)) best = letter;
    chosen.push(best);
  }
  if (/^[A-Z]$/.test(kept) && !chosen.includes(letterAt(kept, 0))) chosen[limit - 1] = letterAt(kept, 0);
  return chosen.map((letter) => ({ letter: letterName(letter), probability: weights[letter] / total }));
}

/** The `limit` likeliest letters of a square. Nothing for one that the solver was not free to fill. */
export function beliefAt(
  { board, letterBonus }: Trace,
  messages: Float32Array,
  cell: CellId,
  limit = 2,
  kept = '',
): SquareBelief | undefined {
  const places = board.places[cell];
  if (!places?.length) return undefined;
  const product = new Array<number>(ALPHABET_SIZE).fill(1);
  const wishes = places.map((place, index) => {
    const message = messageAt(board, messages, place);
    for (let letter = 0; letter < ALPHABET_SIZE; letter++)
      product[letter] *= message[letter] * (index === 1 ? letterBonus[letter] : 1);
    return { entry: board.slots[place.slot].entry, odds: likeliestLetters(message, limit, kept) };
  });
  const demands = wishes.map(({ odds }) => odds[0]).filter(({ probability }) => probability > INSISTENT);
  const disputed = demands.some(({ letter }) => letter !== demands[0].letter);
  return { wishes, together: likeliestLetters(product, limit, kept), disputed };
}

export interface Survey {
  /** The share of the free squares that are sure. */
  sure: number;
  disputed: number;
}

export function surveyOf(trace: Trace, messages: Float32Array): Survey {
  const beliefs = trace.board.places.flatMap((_, cell) => beliefAt(trace, messages, cell, 1) ?? []);
  const sure = beliefs.filter(({ together }) => together[0].probability > SURE_SQUARE).length;
  return {
    sure: beliefs.length > 0 ? sure / beliefs.length : 1,
    disputed: beliefs.filter(({ disputed }) => disputed).length,
  };
}
