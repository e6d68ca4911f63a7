/** A pack as a release publishes it. */
export interface PackInfo {
  /** What the engine asks for. */
  path: string;
  /** Where the site keeps it. */
  file: string;
  bytes: number;
  sha256: string;
}

/** What `loadKnowledge` reads, for a page that must size up the download without loading the engine. */
export const SOLVER_PACKS = [
  'model/lexicon.bin',
  'model/clue-model.bin',
  'model/rows.bin',
  'model/norms.bin',
  'model/clued-words.bin',
  'model/phrases.bin',
  'model/spelling.bin',
  'packs/kernel.bin',
  'packs/wordnet.bin',
  'packs/glossary.bin',
];

const HASH_DIGITS = 10;
const HASH = new RegExp(`-[0-9a-f]{${HASH_DIGITS}}(?=\\.bin$)`);

/** With its hash in its name, one release's pack is never taken for another's. */
export const withHash = (path: string, sha256: string): string =>
  path.replace(/\.bin$/, `-${sha256.slice(0, HASH_DIGITS)}.bin`);

export const withoutHash = (file: string): string => file.replace(HASH, '');
