import { create } from 'zustand';
import { useSolve } from './solve';

interface Playback {
  /** How many of the solver's steps are on the grid. */
  position: number;
  playing: boolean;
}

const STEP_MS = 700;

export const usePlayback = create<Playback>(() => ({ position: 0, playing: false }));

const stepCount = (): number => useSolve.getState().solved?.result.steps.length ?? 0;

let ticker: ReturnType<typeof setInterval> | undefined;

export function pausePlayback(): void {
  clearInterval(ticker);
  usePlayback.setState({ playing: false });
}

export function seek(position: number): void {
  pausePlayback();
  usePlayback.setState({ position: Math.max(0, Math.min(stepCount(), position)) });
}

export const seekEnd = (): void => seek(stepCount());

/** From the start, if the grid is full. */
export function startPlayback(): void {
  const { position } = usePlayback.getState();
  seek(position < stepCount() ? position : 0);
  usePlayback.setState({ playing: true });
  ticker = setInterval(() => {
    const next = usePlayback.getState().position + 1;
    if (next < stepCount()) usePlayback.setState({ position: next });
    else seekEnd();
  }, STEP_MS);
}

useSolve.subscribe(({ solved, running }, previous) => {
  if (solved !== previous.solved || running !== previous.running) seekEnd();
});
