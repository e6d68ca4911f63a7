import { Unzip, type UnzipFile, UnzipInflate } from 'fflate';
import { concatBytes } from '../../common/bytes';
import { InputError } from '../../common/errors';
import type { NamedFile } from './format';
import { checkFileSize, checkLimit } from './limits';

/** Deflate expands at most a thousandfold, so a step of this size cannot overshoot the limit by much. */
const STEP_BYTES = 4096;
const MAX_FILES = 1000;
/** Folders, hidden files, and the resource forks that macOS adds. */
export const CLUTTER = /(^|\/)(__MACOSX\/|\.[^/]*$|$)/;

export const isZip = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/** Counts the bytes as they come out, because the sizes that an archive states may be false. */
export function unzip(bytes: Uint8Array): NamedFile[] {
  const files: NamedFile[] = [];
  let started = 0;
  let total = 0;
  const collect = (file: UnzipFile): void => {
    if (CLUTTER.test(file.name)) return;
    checkLimit(++started, MAX_FILES, 'files in a zip');
    const parts: Uint8Array[] = [];
    file.ondata = (error, part, final) => {
      if (error) throw error;
      checkFileSize((total += part.length), 'Unzipped, the file');
      parts.push(part);
      if (final) files.push({ name: file.name, bytes: concatBytes(parts) });
    };
    file.start();
  };
  try {
    const archive = new Unzip(collect);
    archive.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The zip file is damaged, cut short or locked with a password.');
  }
  if (files.length === 0) throw new InputError('The zip file is empty or cut short.');
  return files;
}
