// Keeps the library in step with the open game, and the open game in step with other tabs.
import { create } from 'zustand';
import { titleOf } from '../puzzle/game';
import { currentGame, retitle } from '../puzzle/history';
import { onChange } from '../storage/changes';
import { describeStorageError } from '../storage/database';
import { Conflict, loadGame, newGameId, type SavedGame, saveGame, savePlace } from '../storage/library';
import { getGame, setGame, useGameStore } from './game';
import { renameRoute } from './routes';
import { notify } from './toasts';

/** A save takes several milliseconds of the page's time, so few keys should meet one. */
const SAVE_DELAY_MS = 500;

/** A game that is open, or that was closed before its last changes could be saved. */
interface Held {
  latest: SavedGame;
  stored?: SavedGame;
}

const held = new Map<string, Held>();
let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Why the last save failed, until one succeeds. */
export const useSaveProblem = create<{ problem?: string }>(() => ({}));

const hasUnsavedMoves = ({ latest, stored }: Held): boolean =>
  latest.history !== stored?.history || latest.seconds < stored.seconds;

export const unsavedGames = (): SavedGame[] =>
  [...held.values()].filter(hasUnsavedMoves).map(({ latest }) => latest);

/** One storage task at a time, so that each sees the revision that the last one left. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Makes this the open game, and saves it from now on. */
export function holdGame(game: SavedGame): void {
  if (!held.has(game.id)) held.set(game.id, { latest: game, stored: game.revision > 0 ? game : undefined });
  const { id, history, cursor, seconds } = game;
  setGame({ id, history, cursor, seconds, ...currentGame(history) });
}

/** Closes a game without saving it. */
export function releaseGame(id: string): void {
  held.delete(id);
  if (getGame()?.id === id) setGame(undefined);
}

function continueInCopy(game: SavedGame): void {
  const title = `${titleOf(currentGame(game.history).puzzle)} (copy)`;
  const copy = { ...game, id: newGameId(), history: retitle(game.history, title), revision: 0 };
  held.delete(game.id);
  held.set(copy.id, { latest: copy });
  if (getGame()?.id === game.id) holdGame(copy);
  renameRoute(game.id, copy.id);
  notify({
    tone: 'warning',
    sticky: true,
    message: `Another tab changed this puzzle at the same time. Both versions are kept: this one is “${title}”.`,
  });
}

async function save(game: Held): Promise<void> {
  const { latest, stored } = game;
  const revision = stored?.revision ?? 0;
  if (hasUnsavedMoves(game)) {
    game.stored = { ...latest, revision: await saveGame({ ...latest, revision }) };
  } else if (latest.seconds !== stored?.seconds || latest.cursor !== stored.cursor) {
    await savePlace(latest);
    game.stored = { ...latest, revision };
  }
}

async function saveAll(): Promise<void> {
  let problem: string | undefined;
  // A copy made on the way joins the map, and is saved in this same pass.
  for (const [id, game] of held) {
    try {
      await save(game);
      if (id !== getGame()?.id && !hasUnsavedMoves(game)) held.delete(id);
    } catch (error) {
      if (error instanceof Conflict) continueInCopy(game.latest);
      else problem = describeStorageError(error);
    }
  }
  useSaveProblem.setState({ problem });
}

/** Never rejects: a failure shows in `useSaveProblem`, and the next change tries again. */
export function saveNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return inTurn(saveAll);
}

async function followOtherTab(): Promise<void> {
  const game = held.get(getGame()?.id ?? '');
  if (!game) return;
  const theirs = await loadGame(game.latest.id);
  const { latest, stored } = game;
  // With moves of our own waiting, the next save meets the conflict and keeps both versions.
  if (hasUnsavedMoves(game) || latest.id !== getGame()?.id || theirs?.revision === stored?.revision) return;
  held.delete(latest.id);
  if (theirs) return holdGame(theirs);
  setGame(undefined);
  const keep = { label: 'Keep it', run: () => holdGame({ ...latest, revision: 0 }) };
  notify({
    tone: 'warning',
    sticky: true,
    message: 'The open puzzle was deleted in another tab.',
    action: keep,
  });
}

export function startAutosave(): void {
  useGameStore.subscribe(({ game }) => {
    const entry = game && held.get(game.id);
    if (entry)
      entry.latest = { ...entry.latest, history: game.history, cursor: game.cursor, seconds: game.seconds };
    timer ??= setTimeout(() => void saveNow(), SAVE_DELAY_MS);
  });
  onChange((change, from) => {
    const changedElsewhere = from === 'elsewhere' && change.kind === 'game' && change.id === getGame()?.id;
    if (changedElsewhere || change.kind === 'everything') void inTurn(followOtherTab);
  });
  document.addEventListener('visibilitychange', () => void saveNow());
  addEventListener('beforeunload', (event) => {
    void saveNow();
    if (useSaveProblem.getState().problem && unsavedGames().length > 0) event.preventDefault();
  });
}
