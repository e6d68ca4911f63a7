// Writes trick squares as a newspaper's solution would. Numbers that are all words of their own, as in U2, are digits.
import type { Attempt } from '../attempt';
import { DIGIT_NAMES, isTrickText, printSquare } from '../square-text';

/** Whether each entry through a square has its text as a word of its own. */
function isOwnWord({ propagation: { board, beliefs }, answers }: Attempt, cell: number): boolean {
  return board.through[cell].every((slot) => {
    const start = board.slots[slot].cells.indexOf(cell);
    let end = 0;
    return beliefs[slot].distribution
      .wordsOf(answers[slot])
      .some((word) => (end += word.length) === start + word.length && word === board.fixed[cell]);
  });
}

export function asPrinted(attempt: Attempt, typed: string[]): Attempt {
  const found = [...attempt.letters.keys()].filter(
    (cell) => !typed[cell] && isTrickText(attempt.letters[cell]),
  );
  const areDigits = found.every(
    (cell) => DIGIT_NAMES.includes(attempt.letters[cell]) && isOwnWord(attempt, cell),
  );
  const letters = attempt.letters.map((text, cell) => typed[cell] || text);
  for (const cell of found)
    letters[cell] = areDigits ? `${DIGIT_NAMES.indexOf(letters[cell])}` : printSquare(letters[cell]);
  const steps = attempt.steps.map((step) => ({
    ...step,
    placements: step.placements.map(({ cell, text }) => ({
      cell,
      text: text === attempt.letters[cell] ? letters[cell] : text,
    })),
  }));
  return { ...attempt, letters, steps };
}
