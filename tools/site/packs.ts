import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { isGzip } from '../../src/common/gzip.ts';
import { type PackInfo, withHash } from '../../src/knowledge/pack-list.ts';

const pathsIn = (root: string): string[] =>
  ['model', 'packs'].flatMap((folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`));

function describePack(path: string, isBuild: boolean): PackInfo {
  const bytes = readFileSync(join('public', path));
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return { path, file: isBuild ? withHash(path, sha256) : path, bytes: bytes.length, sha256 };
}

/** A pack that is stored plain, so as to open quickly, is still a little smaller over the wire when gzipped. */
function publish(copy: string, file: string): void {
  renameSync(copy, file);
  const bytes = readFileSync(file);
  if (!isGzip(bytes)) writeFileSync(`${file}.gz`, gzipSync(bytes));
}

/** Builds the list of packs into the page, so that its code and its checksums are always of one release. */
export function publishPacks(): Plugin {
  let packs: PackInfo[] = [];
  return {
    name: 'publish-packs',
    config(_, { command, isPreview }) {
      if (isPreview) return;
      packs = pathsIn('public')
        .filter((path) => path.endsWith('.bin'))
        .map((path) => describePack(path, command === 'build'));
      return { define: { 'import.meta.env.PACKS': JSON.stringify(packs) } };
    },
    writeBundle({ dir = '' }) {
      for (const path of pathsIn(dir)) {
        const pack = packs.find((listed) => listed.path === path);
        if (pack) publish(join(dir, path), join(dir, pack.file));
        else rmSync(join(dir, path));
      }
    },
  };
}
