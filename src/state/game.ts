import { create } from 'zustand';
import { clueAt, type Cursor, enter, firstCursor } from '../puzzle/cursor';
import type { Game, Letter } from '../puzzle/game';
import { currentGame, type History, record, travel } from '../puzzle/history';
import type { Move } from '../puzzle/moves';
import type { EntryId, Puzzle } from '../puzzle/puzzle';
import type { SavedGame } from '../storage/library';
import { clearOverlay } from './overlay';

/**
 * The open puzzle. `puzzle` keeps its identity while letters are typed, undone or checked, and
 * `puzzle.entries` keeps it until a clue or the grid's shape changes.
 */
export interface OpenGame extends Game, Omit<SavedGame, 'revision'> {}

export const useGameStore = create<{ game?: OpenGame }>(() => ({}));

export const getGame = (): OpenGame | undefined => useGameStore.getState().game;

/** For components inside the play and edit views, which are shown only while a puzzle is open. */
export function useGame<Selected>(select: (game: OpenGame) => Selected): Selected {
  return useGameStore(({ game }) => {
    if (!game) throw new Error('No puzzle is open.');
    return select(game);
  });
}

/** The entry that holds the current clue. Use it as `useGame(selectClue)`. */
export const selectClue = ({ puzzle, cursor }: OpenGame): EntryId | undefined => clueAt(puzzle, cursor);

export function setGame(game: OpenGame | undefined): void {
  const previous = getGame();
  if (game?.id !== previous?.id || game?.puzzle.cells !== previous?.puzzle.cells) clearOverlay();
  useGameStore.setState({ game });
}

export function changeGame(change: (game: OpenGame) => Partial<OpenGame>): void {
  const game = getGame();
  if (game) setGame({ ...game, ...change(game) });
}

function arriveAt(game: OpenGame, history: History, cursor: Cursor): Partial<OpenGame> {
  const next = currentGame(history);
  const resized = next.puzzle.cols !== game.puzzle.cols || next.puzzle.rows !== game.puzzle.rows;
  return { ...next, history, cursor: resized ? firstCursor(next.puzzle) : cursor };
}

export function play(move: Move, cursor?: Cursor): void {
  changeGame((game) => arriveAt(game, record(game.history, move), cursor ?? game.cursor));
}

/** Also takes the cursor to the letter that comes or goes. */
function step(direction: 1 | -1): void {
  changeGame((game) => {
    const { moves, position } = game.history;
    const move: Move | undefined = moves[direction > 0 ? position : position - 1];
    const cell =
      move?.type === 'write' && move.letters.length === 1 ? move.letters[0].cell : game.cursor.cell;
    return arriveAt(game, travel(game.history, direction), { ...game.cursor, cell });
  });
}

export const undo = (): void => step(-1);
export const redo = (): void => step(1);

/** Writes any number of letters as one move. */
export const acceptLetters = (letters: Letter[]): void => play({ type: 'write', letters });

/** Changes the open puzzle for another of the same size, as one move, and keeps the letters. */
export const replacePuzzle = (puzzle: Puzzle): void => play({ type: 'puzzle', puzzle });

export const moveCursor = (cursor: Cursor): void => changeGame(() => ({ cursor }));

export function selectEntry(entry: EntryId): void {
  changeGame(({ puzzle, letters, cursor }) => ({ cursor: enter(puzzle, letters, entry) ?? cursor }));
}
