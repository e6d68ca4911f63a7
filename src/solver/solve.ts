import type { Job } from '../common/job';
import { letterAt } from '../common/letters';
import { fixedLetters, lettersOf, makeBoard } from './board';
import { converge, type Problem, startPropagation } from './converge';
import { type Fill, fill } from './fill';
import type { Propagation } from './propagate';
import { repair } from './repair';
import type { SolveProgress, Step } from './result';

const SETTLING_SWEEPS = 4;

export interface Solution {
  letters: string[];
  confidence: number[];
  steps: Step[];
  /** The beliefs as they ended, from which the candidates' chances with crossings come. */
  propagation: Propagation;
}

function conclude(propagation: Propagation, { answers, steps }: Fill): Solution {
  const { board } = propagation;
  const letters = lettersOf(board, answers);
  const confidence = letters.map((letter, cell) =>
    board.places[cell].length > 0 ? propagation.chancesAt(cell)[letterAt(letter, 0)] : 1,
  );
  return { letters, confidence, steps, propagation };
}

/** Lets the beliefs take in the answers that the fill and the repair came upon. */
async function settle(propagation: Propagation, { answers }: Fill, job: Job<SolveProgress>): Promise<void> {
  for (const [slot, belief] of propagation.beliefs.entries()) {
    belief.admit(answers[slot]);
    propagation.listen(slot);
    belief.search(false);
    await job.checkpoint();
  }
  for (let sweep = 0; sweep < SETTLING_SWEEPS; sweep++) propagation.sweep(answers.keys());
}

export async function solve(problem: Problem, job: Job<SolveProgress>): Promise<Solution> {
  const board = makeBoard(problem.input.entries, fixedLetters(problem.input));
  const propagation = await startPropagation(problem, board, job);
  await converge(problem, propagation, job);
  const { confidence } = propagation.snapshot();
  const filled = await fill(propagation, job);
  job.report({ stage: 'repair', letters: lettersOf(board, filled.answers), confidence });
  const repaired = await repair(propagation, filled, confidence, job);
  await settle(propagation, repaired, job);
  return conclude(propagation, repaired);
}
