import { InputError, messageOf } from '../common/errors';
import { decodeText } from '../common/text';
import type { PuzzleFile, Reader } from './core/format';
import { checkFileSize } from './core/limits';
import { makeSource } from './core/source';
import { ipuzReader } from './ipuz/read';
import { puzReader } from './puz/read';
import { hasClueLists } from './text/clue-lists';

export type { PuzzleFile } from './core/format';
export { MAX_PUZZLE_BYTES } from './core/limits';
export { writeIpuz } from './ipuz/write';
export { attachClues } from './text/clue-lists';

/** Tried in order, the surest signatures first. */
const READERS: Reader[] = [puzReader, ipuzReader];

/** Reads a puzzle in any known format, which it tells by content. Throws `InputError` for anything else. */
export function readPuzzle(bytes: Uint8Array): PuzzleFile {
  checkFileSize(bytes.length);
  const source = makeSource(bytes);
  const reader = READERS.find((candidate) => candidate.recognises(source));
  if (!reader) throw new InputError('This is not a crossword in a format that Crosslight reads.');
  return reader.read(source);
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** A puzzle, or clues that need a grid (see `attachClues`), or the reason why a file gave neither. */
export type Opened = { name: string } & (
  ({ kind: 'puzzle' } & PuzzleFile) | { kind: 'clues'; text: string } | { kind: 'error'; message: string }
);

/** Reads files that were chosen together. One bad file does not stop the rest. */
export function readFiles(files: NamedFile[]): Opened[] {
  return files.map(({ name, bytes }): Opened => {
    try {
      return { name, kind: 'puzzle', ...readPuzzle(bytes) };
    } catch (error) {
      const text = decodeText(bytes);
      return hasClueLists(text)
        ? { name, kind: 'clues', text }
        : { name, kind: 'error', message: messageOf(error) };
    }
  });
}
