import { unlockTheme, writeAnswers } from './draft';
import { type CellEdit, editCells, resize } from './edit-grid';
import { chooseLanguage, editClue, link, unlink } from './edit-clues';
import { answerMatching, type Game, type GameOptions, type Letter, newGame, type SourceText } from './game';
import { type CellId, type ClueStyle, type EntryId, isOpen, type Puzzle } from './puzzle';
import { changeGrid, type GridChange } from './set-aside';

export type Details = Partial<Pick<Puzzle, 'title' | 'author' | 'copyright' | 'notes'>>;

/** Moves that stored games may hold, but that are no longer made, because each throws something away. */
type RetiredMove =
  | { type: 'cells'; edits: CellEdit[] }
  | { type: 'resize'; rows: number; cols: number }
  | { type: 'solution' }
  | { type: 'puzzle'; puzzle: Puzzle };

/** Every change to a game. Moves are stored as JSON and replayed, so their meaning must never change. */
export type Move =
  | { type: 'write'; letters: Letter[]; pencil?: boolean }
  | { type: 'check' | 'reveal'; cells: CellId[] }
  /** `seconds` were on the clock, if this move also set it to zero. */
  | { type: 'clear'; seconds?: number }
  | ({ type: 'grid' } & GridChange)
  /** Writes in the solution. A fill is one such move, and so is locking a theme entry. */
  | { type: 'answers'; letters: Letter[]; mark?: 'autofill' | 'theme' }
  | { type: 'unlock'; cells: CellId[] }
  | { type: 'clue'; entry: EntryId; clue: string; enumeration?: string }
  | { type: 'link'; head: EntryId; part: EntryId }
  | { type: 'unlink'; head: EntryId }
  | { type: 'details'; details: Details }
  | { type: 'style'; style?: ClueStyle }
  | { type: 'language'; language: string }
  /** Takes the clues and numbers of a puzzle that has the same squares. */
  | { type: 'entries'; puzzle: Pick<Puzzle, 'cells' | 'entries' | 'language'> }
  | { type: 'options'; options: GameOptions }
  | { type: 'source'; source?: SourceText }
  /** Puts another game in its place, as when a scan is read again. */
  | { type: 'replace'; game: Game }
  /** Several moves that are undone together. */
  | { type: 'all'; moves: Move[] }
  | RetiredMove;

export const takeEntries = ({ cells, entries, language }: Puzzle): Move => ({
  type: 'entries',
  puzzle: { cells, entries, language },
});

type Square = [text: string, mark: Game['marks'][number]];

/** Rewrites squares that can be written in. Gives the same game back if none changed. */
function rewrite(
  game: Game,
  cells: CellId[],
  change: (cell: CellId, index: number) => Square | undefined,
): Game {
  const letters = [...game.letters];
  const marks = [...game.marks];
  cells.forEach((id, index) => {
    const cell = game.puzzle.cells[id];
    const square = isOpen(cell) && !cell.given ? change(id, index) : undefined;
    if (square) [letters[id], marks[id]] = square;
  });
  const same = <Item>(before: Item[], after: Item[]): boolean =>
    cells.every((id) => before[id] === after[id]);
  const marked = same(game.marks, marks) ? game : { ...game, marks };
  return same(game.letters, letters) ? marked : { ...marked, letters };
}

function write(game: Game, letters: Letter[], pencil = false): Game {
  return rewrite(
    game,
    letters.map(({ cell }) => cell),
    (cell, index) => {
      const { text } = letters[index];
      const mark = game.marks[cell];
      const settled = mark === 'confirmed' || mark === 'revealed';
      if (settled || (mark === 'wrong' && text === game.letters[cell])) return undefined;
      return [text, pencil && text ? 'pencilled' : ''];
    },
  );
}

function compare(game: Game, cells: CellId[], reveal: boolean): Game {
  return rewrite(game, cells, (cell) => {
    const text = game.letters[cell];
    const answer = game.puzzle.solution?.[cell];
    if (!answer || game.marks[cell] === 'revealed') return undefined;
    const matched = answerMatching(game.puzzle, cell, text);
    if (matched) return [matched, 'confirmed'];
    if (reveal) return [answer, 'revealed'];
    return text ? [text, 'wrong'] : undefined;
  });
}

/** Verdicts on letters mean nothing once the solution has changed. */
function withPuzzle(game: Game, puzzle: Puzzle): Game {
  return puzzle.solution === game.puzzle.solution ? { ...game, puzzle } : newGame(puzzle, game.letters);
}

/** Gives the same game back if the move changes nothing. */
export function applyMove(game: Game, move: Move): Game {
  const { puzzle } = game;
  switch (move.type) {
    case 'write':
      return write(game, move.letters, move.pencil);
    case 'check':
    case 'reveal':
      return compare(game, move.cells, move.type === 'reveal');
    case 'clear':
      // Setting the clock to zero is worth undoing even in an empty grid.
      return rewrite(move.seconds ? { ...game } : game, [...puzzle.cells.keys()], () => ['', '']);
    case 'grid':
      return changeGrid(game, move);
    case 'answers':
      return writeAnswers(game, move.letters, move.mark);
    case 'unlock':
      return unlockTheme(game, move.cells);
    case 'entries':
      return withPuzzle(game, { ...puzzle, ...move.puzzle });
    case 'options':
      return { ...game, ...move.options };
    case 'source':
      return { ...game, source: move.source };
    case 'replace':
      return move.game;
    case 'all':
      return move.moves.reduce(applyMove, game);
    case 'cells':
      return editCells(game, move.edits);
    case 'resize':
      return resize(game, move.rows, move.cols);
    case 'clue':
      return withPuzzle(game, editClue(puzzle, move.entry, move.clue, move.enumeration));
    case 'link':
      return withPuzzle(game, link(puzzle, move.head, move.part));
    case 'unlink':
      return withPuzzle(game, unlink(puzzle, move.head));
    case 'details':
      return withPuzzle(game, { ...puzzle, ...move.details });
    case 'style':
      return withPuzzle(game, { ...puzzle, style: move.style });
    case 'language':
      return withPuzzle(game, chooseLanguage(puzzle, move.language));
    case 'solution':
      return withPuzzle(game, { ...puzzle, solution: game.letters.some(Boolean) ? game.letters : undefined });
    case 'puzzle':
      return newGame(move.puzzle, game.letters);
  }
}
