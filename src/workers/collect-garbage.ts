// Chromium lets garbage pile up over several solves, and has no call that collects it. It does answer large buffers.

/** Twice the growth at which it starts a collection. */
const BALLAST_BYTES = 2 ** 27;
/** More than its whole pool for buffers, and less than the size that it rejects out of hand. */
const REFUSED_BYTES = 24 * 2 ** 30;

/** A buffer that is never written to takes no memory in Chromium, which other browsers do not promise. */
function askForBuffer(bytes: number): void {
  if (!('userAgentData' in navigator)) return;
  try {
    new ArrayBuffer(bytes);
  } catch {
    // It has collected all that it can.
  }
}

/** Starts a collection on this thread, which runs in small steps. */
export const collectGarbage = (): void => askForBuffer(BALLAST_BYTES);

/** Collects at once, and gives the heap's spare room back. It blocks for about a tenth of a second. */
export const shrinkHeap = (): void => askForBuffer(REFUSED_BYTES);
