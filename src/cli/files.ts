import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { InputError } from '../common/errors';
import { isGzip } from '../common/gzip';
import type { ReadFont } from '../formats/pdf/typesetter';
import { withoutHash } from '../knowledge/pack-list';
import type { ReadPack } from '../knowledge/packs';

function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findPackageRoot(dirname(folder));
}

export const PACKAGE_ROOT = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** A checkout keeps the app's data in `public`; an installed package has only the built `dist`. */
export const ASSET_ROOT = join(PACKAGE_ROOT, existsSync(join(PACKAGE_ROOT, 'public')) ? 'public' : 'dist');

export const readPackFile: ReadPack = async (path) => {
  const [folder, name] = [join(ASSET_ROOT, dirname(path)), basename(path)];
  const stored = await readFile(
    join(folder, (await readdir(folder)).find((file) => withoutHash(file) === name) ?? name),
  );
  // The engine can unzip a pack itself, but several times more slowly.
  return isGzip(stored) ? promisify(gunzip)(stored, { chunkSize: 2 ** 20 }) : stored;
};

export const readFontFile: ReadFont = (face) =>
  readFile(createRequire(import.meta.url).resolve(`@expo-google-fonts/arimo/${face}/Arimo_${face}.ttf`));

/** Reads a file that the user named, refusing one past the limit before reading it. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const info = await stat(path).catch(() => undefined);
  if (!info) throw new InputError('There is no such file.');
  if (info.isDirectory()) throw new InputError('This is a folder, not a file.');
  if (info.size > maxBytes) {
    throw new InputError(`The file is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`);
  }
  return readFile(path);
}

export async function readTextInput(path: string, maxBytes: number): Promise<string> {
  const { decodeText } = await import('../common/decode');
  return decodeText(await readInput(path, maxBytes));
}
