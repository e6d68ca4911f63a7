// Puts an accepted hypothesis into the result: as steps that lead from the old grid to the new, and as a `Trick`.
import type { Attempt } from '../attempt';
import type { Step } from '../result';
import { isTrickText, readSquare } from '../square-text';
import type { Trick, TrickEntry, TrickSquare } from './trick';

/** The earlier steps, then the new trick squares, then those of the later steps that change anything. */
export function continueSteps(earlier: Attempt, later: Attempt, score: Step['score']): Step[] {
  const { slots, fixed, through } = later.propagation.board;
  const letters = [...earlier.letters];
  const squares = fixed.flatMap((text, cell): Step[] => {
    if (!text || text === earlier.propagation.board.fixed[cell]) return [];
    const [own, ...crossings] = through[cell].map((slot) => slots[slot].entry);
    const step = later.steps.findLast(({ entry }) => entry === own);
    const decidedBy = crossings.map((entry) => ({ entry, cell, letter: text }));
    return step
      ? [{ ...step, kind: 'rebus', rival: undefined, decidedBy, placements: [{ cell, text }] }]
      : [];
  });
  const repairs = later.steps.flatMap((step): Step[] => {
    const placements = step.placements.filter(({ cell, text }) => letters[cell] !== text);
    for (const { cell, text } of placements) letters[cell] = text;
    return placements.length > 0 ? [{ ...step, kind: 'repair', placements }] : [];
  });
  return [...earlier.steps, ...[...squares, ...repairs].map((step) => ({ ...step, score }))];
}

export function describeSquares(
  { propagation: { board, beliefs }, answers, letters }: Attempt,
  gain: number,
): Trick {
  const squares = letters.flatMap((text, cell): TrickSquare[] =>
    isTrickText(text) ? [{ cell, across: readSquare(text, 'across'), down: readSquare(text, 'down') }] : [],
  );
  const entries = [...new Set(squares.flatMap(({ cell }) => board.through[cell]))]
    .sort((a, b) => a - b)
    .map((slot): TrickEntry => {
      const answer = answers[slot];
      return { entry: board.slots[slot].entry, answer, words: beliefs[slot].distribution.wordsOf(answer) };
    });
  const isTwoWay = squares.some(({ across, down }) => across !== down);
  const kind = isTwoWay ? 'two-way' : squares.every(({ across }) => !across) ? 'empty' : 'rebus';
  return { kind, squares, entries, gain };
}
