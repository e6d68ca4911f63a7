// A solve grows the worker's heap by some 60 MB, which is given back once the worker has nothing else to do.
import { shrinkHeap } from '../collect-garbage';

/** Long enough for the requests that follow a solve. */
const REST_MS = 100;
/** A mini, or several, is not worth the pause. */
const LEAST_ENTRIES = 50;

let entriesSolved = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export const noteSolve = (entries: number): void => void (entriesSolved += entries);

export const putOffTidying = (): void => clearTimeout(timer);

/** Call it while the solve's objects are alive: compiled code is thrown away with the last object of a shape. */
export function tidy(): void {
  if (entriesSolved < LEAST_ENTRIES) return;
  entriesSolved = 0;
  shrinkHeap();
}

export function tidyAfterRest(): void {
  putOffTidying();
  timer = setTimeout(tidy, REST_MS);
}
