/** Twice the growth at which Chromium starts a collection. */
const BALLAST_BYTES = 2 ** 27;

/**
 * Asks for this thread's garbage to be collected now. Chromium would let it pile up over several solves, and there is no
 * call for this, but it counts a large buffer as pressure. One that is never written to takes no memory there, which
 * other browsers do not promise.
 */
export function collectGarbage(): void {
  if (!('userAgentData' in navigator)) return;
  try {
    new ArrayBuffer(BALLAST_BYTES);
  } catch {
    // A browser that refuses has already collected all that it can.
  }
}
