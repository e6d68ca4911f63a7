import { create } from 'zustand';
import { titleOf } from '../puzzle/game';
import { retitle } from '../puzzle/history';
import { onChange } from '../storage/changes';
import { describeStorageError, type Summary } from '../storage/database';
import { Conflict, deleteGame, listGames, loadGame, saveGame, summarise } from '../storage/library';
import { releaseGame, saveNow, unsavedGames } from './autosave';
import { getGame, play } from './game';
import { notify } from './toasts';

const REFRESH_DELAY_MS = 100;

/** `summaries` is undefined until the library has been read. */
export const useLibrary = create<{ summaries?: Summary[]; problem?: string }>(() => ({}));

async function refresh(): Promise<void> {
  await saveNow();
  const unsaved = unsavedGames().map((game) => summarise(game, Date.now()));
  try {
    const stored = (await listGames()).filter(({ id }) => !unsaved.some((game) => game.id === id));
    useLibrary.setState({ summaries: [...unsaved, ...stored], problem: undefined });
  } catch (error) {
    useLibrary.setState({ summaries: unsaved, problem: describeStorageError(error) });
  }
}

/** Keeps `useLibrary` current until the function that it returns is called. */
export function watchLibrary(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = onChange(({ kind }) => {
    if (kind === 'value') return;
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), REFRESH_DELAY_MS);
  });
  void refresh();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

async function attempt(what: string, task: () => Promise<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    const reason =
      error instanceof Conflict ? 'Another tab has just changed it.' : describeStorageError(error);
    notify({ tone: 'error', message: `The puzzle could not be ${what}. ${reason}` });
  }
  await refresh();
}

export function renameGame(id: string, title: string): Promise<void> {
  return attempt('renamed', async () => {
    if (getGame()?.id === id) return play({ type: 'details', details: { title } });
    const game = await loadGame(id);
    if (game) await saveGame({ ...game, history: retitle(game.history, title) });
  });
}

export function removeGame(summary: Summary): Promise<void> {
  const { id, updatedAt } = summary;
  return attempt('deleted', async () => {
    await saveNow();
    const game = unsavedGames().find((unsaved) => unsaved.id === id) ?? (await loadGame(id));
    await deleteGame(id);
    releaseGame(id);
    if (!game) return;
    const putBack = (): void => void attempt('put back', () => saveGame({ ...game, revision: 0 }, updatedAt));
    notify({ message: `Deleted “${titleOf(summary)}”.`, action: { label: 'Undo', run: putBack } });
  });
}
