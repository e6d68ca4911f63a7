// A solve grows the worker's heap by some 60 MB, which is given back once the worker has nothing else to do.
import { shrinkHeap } from '../collect-garbage';

/** Long enough for the requests that follow a solve. */
const REST_MS = 1000;

let isDue = false;
let timer: ReturnType<typeof setTimeout> | undefined;

export const noteSolve = (): void => void (isDue = true);

export const putOffTidying = (): void => clearTimeout(timer);

/** Call it while the solve's objects are alive: compiled code is thrown away with the last object of a shape. */
export function tidy(): void {
  if (isDue) shrinkHeap();
  isDue = false;
}

export function tidyAfterRest(): void {
  putOffTidying();
  if (isDue) timer = setTimeout(tidy, REST_MS);
}
