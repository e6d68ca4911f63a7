import { useGameStore } from './game';

/** Long enough to type the next letter of a word. */
export const TYPING_PAUSE_MS = 400;

/**
 * Runs work that nobody is waiting for while the cursor and the letters are at rest, since it would take a small
 * device's time from the keys. Each key aborts it, and it is begun again at the next pause.
 */
export function betweenKeys(work: (signal: AbortSignal) => Promise<unknown>): void {
  let attempt: AbortController | undefined;
  let pause = setTimeout(begin, TYPING_PAUSE_MS);
  const stopListening = useGameStore.subscribe(({ game }, previous) => {
    if (game?.letters === previous.game?.letters && game?.cursor === previous.game?.cursor) return;
    attempt?.abort();
    clearTimeout(pause);
    pause = setTimeout(begin, TYPING_PAUSE_MS);
  });

  function begin(): void {
    const { signal } = (attempt = new AbortController());
    const end = (): void => (signal.aborted ? undefined : stopListening());
    work(signal).then(end, end);
  }
}
