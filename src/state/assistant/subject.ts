// What the assistant is working on. Everything that it has learned goes, and every job stops, when the
// open puzzle, its clues or the solver's settings change, so that no result can land on another puzzle.
import type { Remote } from 'comlink';
import { create } from 'zustand';
import { Cancelled, type Job } from '../../common/job';
import { oncePer } from '../../common/once';
import { looksCryptic } from '../../cryptic/recognise';
import type { ClueStyle, Puzzle } from '../../puzzle/puzzle';
import { makeSolverInput, type SolverInput } from '../../solver/input';
import type { JobOptions } from '../../workers/client';
import { collectGarbage } from '../../workers/collect-garbage';
import { solver } from '../../workers/solver/client';
import type { Assignment } from '../../workers/solver/sessions';
import type { SolverApi } from '../../workers/solver/worker';
import { expertSettings } from '../experts';
import { getGame, type OpenGame, useGameStore } from '../game';
import { solverSettings, useSolverState } from '../solver';

export const useSubject = create(() => ({ key: 0, life: new AbortController() }));

export const onNewSubject = (forget: () => void): void => void useSubject.subscribe(forget);

let hasSession = false;

/** What was worked out for the last subject is tens of megabytes. */
function closeSession(): void {
  hasSession = false;
  if (useSolverState.getState().state === 'ready')
    solver.run((api, job) => api.closeSession(job)).catch(() => undefined);
}

function renew(): void {
  useSubject.getState().life.abort();
  useSubject.setState(({ key }) => ({ key: key + 1, life: new AbortController() }));
  if (hasSession) closeSession();
}

const essenceOf = (game: OpenGame | undefined): unknown[] => [
  game?.id,
  game?.puzzle.cells,
  game?.puzzle.entries,
  game?.puzzle.style,
  game?.puzzle.solution,
];

useGameStore.subscribe(({ game }, previous) => {
  // Once the views have let go of the last puzzle.
  if (hasSession && game?.id !== previous.game?.id) setTimeout(collectGarbage);
  const before = essenceOf(previous.game);
  if (essenceOf(game).some((part, at) => part !== before[at])) renew();
});
expertSettings.useStore.subscribe(renew);

const styleOfPuzzle = oncePer(
  (puzzle: Puzzle) => puzzle.style ?? (looksCryptic(puzzle.entries) ? 'cryptic' : 'plain'),
);

/** Use it as `useGame(selectStyle)`. */
export const selectStyle = ({ puzzle }: OpenGame): ClueStyle => styleOfPuzzle(puzzle);

/** What the solver is to keep to, beyond the puzzle's given letters. */
export type Constraints = Partial<Pick<SolverInput, 'letters' | 'pins' | 'bans'>>;

/** Asks the solver about the open puzzle. Rejects with `Cancelled` if the subject changes first. */
export async function askSolver<Result, Progress = never>(
  { letters, pins = {}, bans = {} }: Constraints,
  ask: (api: Remote<SolverApi>, assignment: Assignment, job: Job<Progress>) => Promise<Result>,
  { signal, onProgress }: JobOptions<Progress> = {},
): Promise<Result> {
  const game = getGame();
  if (!game) throw new Cancelled();
  const { key, life } = useSubject.getState();
  const input = { ...makeSolverInput(game.puzzle, letters), pins, bans };
  const either = signal ? AbortSignal.any([life.signal, signal]) : life.signal;
  hasSession = true;
  const settings = await solverSettings();
  const result = await solver.run((api, job) => ask(api, { key, input, settings }, job), {
    signal: either,
    onProgress,
  });
  if (either.aborted) throw new Cancelled();
  return result;
}
