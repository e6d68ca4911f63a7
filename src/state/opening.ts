import { firstCursor } from '../puzzle/cursor';
import { newGame } from '../puzzle/game';
import { startHistory } from '../puzzle/history';
import type { Progress, Puzzle } from '../puzzle/puzzle';
import { loadGame, newGameId, type SavedGame } from '../storage/library';
import { holdGame, saveNow, unsavedGames } from './autosave';
import { getGame } from './game';
import { goTo, playRoute } from './routes';

export function freshGame(puzzle: Puzzle, progress?: Progress): SavedGame {
  const history = startHistory(newGame(puzzle, progress?.letters));
  return {
    id: newGameId(),
    history,
    cursor: firstCursor(puzzle),
    seconds: Math.round(progress?.seconds ?? 0),
    revision: 0,
  };
}

let askedToPersist = false;

/** Asks the browser not to evict the library, once there is something in it to lose. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist().catch(() => false);
  askedToPersist = true;
}

/** Saves a puzzle to the library and shows it, in the play view unless `route` says otherwise. */
export async function openPuzzle(puzzle: Puzzle, progress?: Progress, route = playRoute): Promise<void> {
  const game = freshGame(puzzle, progress);
  holdGame(game);
  goTo(route(game.id));
  askToPersist();
  await saveNow();
}

/** Makes a game of the library the open one, unless `signal` has aborted by the time it is read. */
export async function resumeGame(id: string, signal: AbortSignal): Promise<void> {
  await saveNow();
  const game = unsavedGames().find((unsaved) => unsaved.id === id) ?? (await loadGame(id));
  if (game && !signal.aborted && getGame()?.id !== id) holdGame(game);
}
