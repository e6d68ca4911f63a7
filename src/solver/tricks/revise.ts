// Solves a grid again after its letters changed, starting from the trick squares that the last solve found.
// Invariant: they stay a guess. Those near a change are weighed again, and together they must still beat having none.
import type { Job } from '../../common/job';
import { type CellId, DIRECTIONS } from '../../puzzle/puzzle';
import { type Attempt, attempt, reattempt } from '../attempt';
import { makeBoard } from '../board';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';
import { isTrickText, readSquare } from '../square-text';
import type { Trace } from '../trace/trace';
import { type Findings, resumeSearch } from './search';
import { DOUBTFUL } from './suspects';

const readAlike = (a: string, b: string): boolean =>
  DIRECTIONS.every((way) => readSquare(a, way) === readSquare(b, way));

/** The squares whose typed text has been taken back, or is new and not what the solver had. */
function changedSquares(typed: string[], { plain, best }: Findings): CellId[] {
  const earlier = plain.propagation.board.fixed;
  const textAt = (cell: CellId): string => best.propagation.board.fixed[cell] || best.letters[cell];
  return [...typed.keys()].filter(
    (cell) => typed[cell] !== earlier[cell] && !(typed[cell] && readAlike(typed[cell], textAt(cell))),
  );
}

function bannedIn({ answers, propagation: { board } }: Attempt, { input }: Problem): number[] {
  return [...answers.keys()].filter((slot) => input.bans[board.slots[slot].entry]?.includes(answers[slot]));
}

/**
 * The slots in which to look for trick squares again. An entry that read well without one has only met a wrong letter.
 * A rebus of a new text may be anywhere.
 */
function slotsInDoubt(problem: Problem, typed: string[], known: Findings): Set<number> {
  const { answers, propagation } = known.best;
  const { board, beliefs } = propagation;
  const changed = changedSquares(typed, known);
  const texts = board.fixed.filter(isTrickText);
  const rebuses = changed.filter((cell) => isTrickText(typed[cell]));
  if (rebuses.some((cell) => !texts.some((text) => readAlike(text, typed[cell]))))
    return new Set(answers.keys());
  const wasDoubtful = (slot: number): boolean =>
    beliefs[slot].logProbability(answers[slot]) < DOUBTFUL ||
    problem.input.entries[board.slots[slot].entry].cells.some((cell) => isTrickText(board.fixed[cell]));
  const touched = [...changed.flatMap((cell) => board.through[cell]), ...bannedIn(known.best, problem)];
  return new Set([...touched.filter(wasDoubtful), ...rebuses.flatMap((cell) => board.through[cell])]);
}

/** The grid without trick squares, mended where the letters or the bans have changed. */
function revisePlain(
  problem: Problem,
  typed: string[],
  plain: Attempt,
  job: Job<SolveProgress>,
): Promise<Attempt> {
  const distributions = new Map(
    bannedIn(plain, problem).map((slot) => [slot, plain.propagation.beliefs[slot].distribution]),
  );
  return reattempt(problem, plain, { fixed: typed, distributions }, job);
}

/** Nothing if the squares no longer explain the grid. */
export async function reviseSquares(
  problem: Problem,
  typed: string[],
  known: Findings,
  job: Job<SolveProgress>,
  traced: boolean,
): Promise<(Findings & { trace?: Trace }) | undefined> {
  const [earlier, held] = [known.plain, known.best].map(({ propagation }) => propagation.board.fixed);
  const fixed = typed.map((text, cell) => text || (earlier[cell] ? '' : held[cell]));
  // An entry whose squares are all empty has no slot, which would renumber the others.
  const slots = known.best.answers.length;
  if ([typed, fixed].some((texts) => makeBoard(problem.input.entries, texts).slots.length !== slots))
    return undefined;
  const { trace, ...start } = await attempt(problem, fixed, job, traced);
  const keepsAny = fixed.some((text, cell) => text !== typed[cell]);
  const plain = keepsAny ? await revisePlain(problem, typed, known.plain, job) : start;
  const found = await resumeSearch(problem, plain, start, slotsInDoubt(problem, typed, known), job);
  return found && { ...found, trace: trace && { ...trace, given: typed } };
}
