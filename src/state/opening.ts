import { firstCursor } from '../puzzle/cursor';
import { newGame } from '../puzzle/game';
import { currentGame, startHistory } from '../puzzle/history';
import type { Progress, Puzzle } from '../puzzle/puzzle';
import { newGameId, saveGame } from '../storage/library';
import { setGame } from './game';
import { goTo, playRoute } from './routes';

/** Saves a puzzle to the library and shows it in the play view. Failures are reported to the user. */
export async function openPuzzle(puzzle: Puzzle, progress?: Progress): Promise<void> {
  const history = startHistory(newGame(puzzle, progress?.letters));
  const game = { id: newGameId(), history, cursor: firstCursor(puzzle), seconds: progress?.seconds ?? 0 };
  await saveGame({ ...game, revision: 0 });
  setGame({ ...game, ...currentGame(history) });
  goTo(playRoute(game.id));
}
