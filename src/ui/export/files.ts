import { countOf } from '../../assist/review/wording';
import { lossesOf } from '../../formats/losses';
import { type WriterId, WRITERS } from '../../formats/write';
import { isOwnWork, unansweredCells } from '../../puzzle/draft';
import { uncluedEntries } from '../../puzzle/entries';
import type { Puzzle } from '../../puzzle/puzzle';
import type { OpenGame } from '../../state/game';
import { notify } from '../../state/toasts';
import { download, fileNameFor } from '../kit';

/** A file that is ready to save, once its owner knows what it leaves out. */
export interface PreparedFile {
  name: string;
  losses: string[];
  /** What the user's own puzzle still lacks, in any format. */
  gaps: string[];
  /** It is one of Crossroads' two files, and `losses` are what both leave out. */
  isOfPair: boolean;
  save(): void;
}

export function gapsIn(puzzle: Puzzle): string[] {
  const [clues, squares] = [uncluedEntries(puzzle).length, unansweredCells(puzzle).length];
  return [
    ...(clues > 0 ? [countOf(clues, 'blank clue')] : []),
    ...(squares > 0 ? [`${countOf(squares, 'square')} with no answer`] : []),
  ];
}

/** A puzzle that the user made is for others to solve, so it goes without the letters that were typed in it. */
export function prepareFile(id: WriterId, game: OpenGame): PreparedFile {
  const { puzzle, letters, seconds } = game;
  const isOwn = isOwnWork(game, game.history);
  const hasLetters = letters.some((text, cell) => text && !puzzle.cells[cell].given);
  const file = { puzzle, progress: !isOwn && (seconds > 0 || hasLetters) ? { letters, seconds } : undefined };
  const writer = WRITERS[id];
  const name = fileNameFor(puzzle.title, writer.extension);
  function save(): void {
    download(name, writer.write(file), writer.mediaType);
    if (isOwn && hasLetters)
      notify({ message: `${name} is ready to solve: it leaves out the letters that you played.` });
  }
  return {
    name,
    losses: lossesOf(writer, file),
    gaps: isOwn ? gapsIn(puzzle) : [],
    isOfPair: 'writePair' in writer,
    save,
  };
}
