// Words for one square at one moment.
import type { SolverEntry } from '../../clues/distribution';
import { entryName } from '../../puzzle/entries';
import type { CellId } from '../../puzzle/puzzle';
import { beliefAt, type SquareBelief } from './beliefs';
import { type Timeline, whenPlaced } from './timeline';
import { describeSquare } from './trick-account';

export interface SquareAccount {
  /** It goes on from "This square". */
  text: string;
  /** As it stands, or as it stood when the square got its first letter. */
  belief?: SquareBelief;
}

const LETTERS_SHOWN = 2;

function describeOpen({ wishes, disputed }: SquareBelief): string {
  if (wishes.length === 1) return 'is open, and has no crossing.';
  if (disputed) return 'is open. Its entries disagree.';
  const agree = wishes.every(({ odds }) => odds[0].letter === wishes[0].odds[0].letter);
  return agree
    ? `is open. Its entries lean to ${wishes[0].odds[0].letter}.`
    : 'is open. Its entries lean apart.';
}

export function squareAccountOf(
  timeline: Timeline,
  position: number,
  cell: CellId,
  entries: SolverEntry[],
): SquareAccount {
  const { trace, moments } = timeline;
  const given = trace.given[cell];
  if (given) return { text: `holds ${describeSquare(given)}, which was typed, pinned or given.` };
  const kept = trace.board.fixed[cell];
  if (kept) {
    const now = moments[position].placed[cell];
    const why =
      now === kept ? 'as the last solve guessed' : `where this solve began with ${describeSquare(kept)}`;
    return { text: `holds ${describeSquare(now)}, ${why}.` };
  }
  const first = whenPlaced(timeline, cell);
  const isOpen = first < 0 || position < first;
  const { messages, placed } = moments[isOpen ? position : first];
  const belief = beliefAt(trace, messages, cell, LETTERS_SHOWN, placed[cell]);
  if (!belief) return { text: 'is part of no answer.' };
  if (isOpen) return { text: describeOpen(belief), belief };
  const [then, now] = [first, position].map((at) => moments[at].placed[cell]);
  if (then !== now)
    return {
      text: `holds ${describeSquare(now)}, in place of ${then}. The odds when ${then} was placed:`,
      belief,
    };
  const [{ entry }] = moments[first].steps;
  return { text: `got ${now} from ${entryName(entries[entry])}, at odds of:`, belief };
}
