import { expect, test, vi } from 'vitest';
import { betweenKeys, TYPING_PAUSE_MS } from './between-keys';
import { type OpenGame, useGameStore } from './game';

const type = () => useGameStore.setState({ game: { letters: ['A'] } as OpenGame });

test('idle work waits for a pause, gives way to a key, and is not begun again once done', async () => {
  vi.useFakeTimers();
  const attempts: { signal: AbortSignal; finish(): void }[] = [];
  betweenKeys((signal) => new Promise<void>((finish) => attempts.push({ signal, finish })));
  vi.advanceTimersByTime(TYPING_PAUSE_MS - 1);
  type();
  vi.advanceTimersByTime(TYPING_PAUSE_MS - 1);
  expect(attempts).toHaveLength(0);

  vi.advanceTimersByTime(1);
  type();
  vi.advanceTimersByTime(TYPING_PAUSE_MS);
  expect(attempts.map(({ signal }) => signal.aborted)).toEqual([true, false]);

  attempts[1].finish();
  await vi.runAllTimersAsync();
  type();
  await vi.runAllTimersAsync();
  expect(attempts).toHaveLength(2);
  vi.useRealTimers();
});
