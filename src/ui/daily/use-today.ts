import { useEffect, useSyncExternalStore } from 'react';
import { type Day, dayOf, streakOf } from '../../construct/compose/calendar';
import { cancelDaily, solvedDays } from '../../state/daily';
import { useLibrary } from '../../state/library';

const CHECK_MS = 30_000;

function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, CHECK_MS);
  return () => clearInterval(timer);
}

/**
 * Follows midnight in a tab that is left open. There is no streak until the library has been read. Leaving the view
 * stops the making of a puzzle.
 */
export function useToday(): { today: Day; streak?: number } {
  useEffect(() => cancelDaily, []);
  const today = useSyncExternalStore(watchClock, () => dayOf(new Date()));
  const streak = useLibrary(({ summaries = [], isCurrent }) =>
    isCurrent ? streakOf(solvedDays(summaries), today) : undefined,
  );
  return { today, streak };
}
