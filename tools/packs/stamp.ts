import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** Writes a pack unless it was already made from these very source files. */
export async function buildIfStale(
  pack: string,
  sources: string[],
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<void> {
  const hash = createHash('sha256');
  for (const source of sources) hash.update(readFileSync(source));
  const stamp = hash.digest('hex');
  const stampFile = `${pack}.stamp`;
  if (existsSync(pack) && existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error(`Building ${pack}`);
  writeFileSync(pack, await make());
  writeFileSync(stampFile, stamp);
}
