import { create } from 'zustand';
import { once } from '../common/once';
import { titleOf } from '../puzzle/game';
import { retitle } from '../puzzle/history';
import { onChange } from '../storage/changes';
import { describeStorageError, type Summary } from '../storage/database';
import {
  Conflict,
  deleteForGood,
  listGames,
  loadGame,
  renewSummary,
  saveGame,
  setInBin,
} from '../storage/library';
import { summarise } from '../storage/summary';
import { releaseGame, retitleHeld, saveNow, unsavedGames } from './autosave';
import { editRoute, playRoute, scanRoute, sourceRoute } from './routes';
import { notify, type Toast } from './toasts';

const REFRESH_DELAY_MS = 100;

interface Library {
  /** Undefined until the library has been read. */
  summaries?: Summary[];
  /** False while no view watches it and until the next reading, as a game may have been played meanwhile. */
  isCurrent: boolean;
  bin: Summary[];
  problem?: string;
}

export const useLibrary = create<Library>(() => ({ bin: [], isCurrent: false }));

const ROUTE_BY_STAGE = { play: playRoute, draft: editRoute, scan: scanRoute, source: sourceRoute };

/** Where the work on a game carries on. */
export const routeOf = ({ id, stage = 'play' }: Summary): string => ROUTE_BY_STAGE[stage](id);

const renewOldSummaries = once(async () => {
  for (const { id, pattern } of await listGames()) if (!pattern) await renewSummary(id);
  await refresh();
});

async function refresh(): Promise<Summary[]> {
  await saveNow();
  const unsaved = unsavedGames().map((game) => summarise(game, Date.now()));
  try {
    const all = await listGames();
    const stored = all.filter(({ id }) => !unsaved.some((game) => game.id === id));
    const summaries = [...unsaved, ...stored.filter(({ deletedAt }) => !deletedAt)];
    const bin = stored
      .filter(({ deletedAt }) => deletedAt)
      .sort((a, b) => Number(b.deletedAt) - Number(a.deletedAt));
    useLibrary.setState({ summaries, bin, problem: undefined });
    if (stored.some(({ pattern }) => !pattern)) renewOldSummaries().catch(() => undefined);
    return summaries;
  } catch (error) {
    useLibrary.setState({ summaries: unsaved, problem: describeStorageError(error) });
    return unsaved;
  }
}

/** The most recently changed game that is at this stage. */
export const findLatest = async (stage: Summary['stage']): Promise<Summary | undefined> =>
  (await refresh()).find((summary) => summary.stage === stage);

/** Keeps `useLibrary` current until the function that it returns is called. */
export function watchLibrary(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWatching = true;
  const unsubscribe = onChange(({ kind }) => {
    if (kind === 'value') return;
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), REFRESH_DELAY_MS);
  });
  void refresh().then(() => isWatching && useLibrary.setState({ isCurrent: true }));
  return () => {
    isWatching = false;
    useLibrary.setState({ isCurrent: false });
    clearTimeout(timer);
    unsubscribe();
  };
}

async function attempt(what: string, task: () => Promise<unknown>, action?: Toast['action']): Promise<void> {
  try {
    await task();
  } catch (error) {
    const reason =
      error instanceof Conflict ? 'Another tab has just changed it.' : describeStorageError(error);
    notify({ tone: 'error', message: `The puzzle could not be ${what}. ${reason}`, action });
  }
  await refresh();
}

export function renameGame(id: string, title: string): Promise<void> {
  return attempt('renamed', async () => {
    const game = retitleHeld(id, title) ? undefined : await loadGame(id);
    if (game) await saveGame({ ...game, history: retitle(game.history, title) });
  });
}

export const putBack = (id: string): Promise<void> => attempt('put back', () => setInBin(id, false));

export function destroyGames(games: Summary[]): Promise<void> {
  return attempt('deleted', async () => {
    for (const { id } of games) {
      releaseGame(id);
      await deleteForGood(id);
    }
  });
}

export function moveToBin(summary: Summary): Promise<void> {
  const { id } = summary;
  const move = async (): Promise<void> => {
    await saveNow();
    // The bin is in storage too, so it can't take what storage has refused.
    const unsaved = unsavedGames().find((game) => game.id === id);
    if (unsaved) await saveGame(unsaved);
    await setInBin(id, true);
    releaseGame(id);
    notify({
      message: `Moved “${titleOf(summary)}” to the bin.`,
      action: { label: 'Undo', run: () => void putBack(id) },
    });
  };
  return attempt('moved to the bin', move, {
    label: 'Delete for good',
    run: () => void destroyGames([summary]),
  });
}
