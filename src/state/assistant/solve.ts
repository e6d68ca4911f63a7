// The solve that the user asked to see. While it is on show it follows pins, bans and typed letters.
import { create } from 'zustand';
import { messageOf } from '../../common/errors';
import type { SolveProgress } from '../../solver/result';
import { unpackTrace } from '../../solver/trace/parcel';
import { isOutdated, type Solved } from '../../assist/review/replay';
import { makeTimeline, type Timeline } from '../../assist/review/timeline';
import { shrinkHeap } from '../../workers/collect-garbage';
import { solver } from '../../workers/solver/client';
import { TYPING_PAUSE_MS } from '../between-keys';
import { getGame, noteAid, useGameStore } from '../game';
import { useSolverState } from '../solver';
import { Task } from '../task';
import { clearRulings, currentConstraints, restoreRulings, type Rulings, useRulings } from './rulings';
import { askSolver, onNewSubject } from './subject';

export interface ShownSolve extends Solved {
  timeline: Timeline;
  /** The pins and bans that it kept to. */
  rulings: Rulings;
  ms: number;
}

interface SolveState {
  running: boolean;
  progress?: SolveProgress;
  /** The last finished solve. It stays on show while another runs, and if that one is cancelled. */
  solved?: ShownSolve;
  wasCancelled?: boolean;
  error?: string;
}

export const useSolve = create<SolveState>(() => ({ running: false }));

// Candidates are weighed by the crossings of the solve on show, which only the worker has.
let releaseSolver: (() => void) | undefined;
useSolve.subscribe(({ solved }, previous) => {
  if (solved === previous.solved) return;
  releaseSolver?.();
  releaseSolver = solved && solver.hold();
});

const solving = new Task();
let pause: ReturnType<typeof setTimeout> | undefined;
let lastTyped = -Infinity;

function stop(): void {
  clearTimeout(pause);
  solving.cancel();
  useSolve.setState({ running: false, progress: undefined });
}

/** Also takes back the pins and bans that the grid on show knows nothing of. */
export function cancelSolve(): void {
  const { solved } = useSolve.getState();
  if (solved) restoreRulings(solved.rulings);
  stop();
  useSolve.setState({ wasCancelled: true });
}

function forget(): void {
  stop();
  useSolve.setState({ solved: undefined, error: undefined, wasCancelled: false });
}

export function dismissSolve(): void {
  forget();
  // A worker that fails here has lost the solve anyway.
  askSolver({}, (api, assignment, job) => api.forgetSolve(assignment, job)).catch(() => undefined);
}

/** Takes the place of any solve that is under way. */
export async function solve(): Promise<void> {
  clearTimeout(pause);
  const constraints = currentConstraints();
  const typed = constraints.letters ?? [];
  const rulings = useRulings.getState();
  const asked = performance.now();
  // The wait for a download is no part of a solve's time.
  const wasReady = useSolverState.getState().state === 'ready';
  let begun: number | undefined;
  const onProgress = (progress: SolveProgress): void => {
    begun ??= performance.now();
    // Drawing it would hold up the next key.
    if (performance.now() - lastTyped > TYPING_PAUSE_MS) useSolve.setState({ progress });
  };
  useSolve.setState({ running: true, progress: undefined, error: undefined, wasCancelled: false });
  const onError = (error: unknown): void =>
    useSolve.setState({ running: false, progress: undefined, error: messageOf(error) });
  await solving.run(
    async (signal) => {
      const { result, trace } = await askSolver(
        constraints,
        (api, assignment, job) => api.solveTraced(assignment, job),
        { signal, onProgress },
      );
      if (!trace) throw new Error('The solver kept no record of its work.');
      const solved = {
        result,
        typed,
        rulings,
        timeline: makeTimeline(result, unpackTrace(trace)),
        ms: performance.now() - (wasReady ? asked : (begun ?? asked)),
      };
      useSolve.setState({ running: false, progress: undefined, solved });
      noteAid('helped');
      followLetters();
    },
    { onError },
  );
}

/** For when Play is left, since nobody is typing then. The pause comes once the next view has been painted. */
export function tidyAfterSolves(): void {
  if (useSolve.getState().solved) requestAnimationFrame(() => setTimeout(shrinkHeap));
}

function followLetters(): void {
  const { solved } = useSolve.getState();
  const letters = getGame()?.letters;
  if (!solved || !letters) return;
  clearTimeout(pause);
  if (isOutdated(solved, letters)) pause = setTimeout(() => void solve(), TYPING_PAUSE_MS);
}

onNewSubject(() => {
  forget();
  clearRulings();
});

useGameStore.subscribe(({ game }, previous) => {
  if (game?.letters === previous.game?.letters) return;
  if (game?.id === previous.game?.id) lastTyped = performance.now();
  followLetters();
});

useRulings.subscribe(() => {
  const { running, solved } = useSolve.getState();
  if (running || solved) void solve();
});
