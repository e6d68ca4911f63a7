import type { PuzzleFile } from '../../formats/core/format';
import { lossesOf } from '../../formats/losses';
import { type WriterId, WRITERS } from '../../formats/write';
import { download, fileNameFor } from '../kit';

/** A file that is ready to save, once its owner knows what it leaves out. */
export interface PreparedFile {
  name: string;
  losses: string[];
  save(): void;
}

export function prepareFile(id: WriterId, file: PuzzleFile): PreparedFile {
  const writer = WRITERS[id];
  const name = fileNameFor(file.puzzle.title, writer.extension);
  return {
    name,
    losses: lossesOf(writer, file),
    save: () => download(name, writer.write(file), writer.mediaType),
  };
}
