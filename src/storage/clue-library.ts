// The clue library has a database of its own: it can be far larger than the rest, and it is not in backups.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { groupBy } from '../common/group';
import type { SkipReason } from '../formats/clue-list/rows';
import { Collection } from '../knowledge/clue-library/collection';
import {
  type BlockKind,
  type Blocks,
  type Directory,
  LAYOUT_VERSION,
  type ReadBlock,
  type WriteBlock,
} from '../knowledge/clue-library/layout';
import type { Scratch } from '../knowledge/clue-library/partitions';
import { sharedConnection } from './connection';

export interface ImportReport {
  rows: number;
  skipped: Partial<Record<SkipReason, { count: number; firstAt: string }>>;
  failedFiles: number;
  /** The first few of them. */
  failures: { name: string; message: string }[];
}

export interface CollectionRecord extends ImportReport {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  importedAt: number;
  layoutVersion: number;
  directory: Directory;
}

type BlockKey = [collection: string, kindOrPile: string, index: number];
type Block = Blocks[BlockKind] | Uint8Array;

interface Schema extends DBSchema {
  /** A collection's record is written last; blocks without one are leftovers. */
  collections: { key: string; value: CollectionRecord };
  blocks: { key: BlockKey; value: Block };
}

const DATABASE_NAME = 'crosslight-clues';
const BLOCKS_PER_TRANSACTION = 100;

const database = sharedConnection((onLost) =>
  openDB<Schema>(DATABASE_NAME, 1, {
    upgrade(created) {
      created.createObjectStore('collections', { keyPath: 'id' });
      created.createObjectStore('blocks');
    },
    blocking: onLost,
    terminated: onLost,
  }),
);

/** Keeps one tab from sweeping away the blocks that another is still writing. */
const exclusively = async <Result>(work: () => Promise<Result>): Promise<Result> =>
  globalThis.navigator?.locks ? await navigator.locks.request(DATABASE_NAME, work) : work();

/** An array sorts after any string, so this spans every block of the collection. */
const afterBlocksOf = (id: string): IDBValidKey => [id, []];

export async function listCollections(): Promise<CollectionRecord[]> {
  const records = await (await database()).getAll('collections');
  return records.sort((a, b) => a.importedAt - b.importedAt);
}

/** Writes a collection's blocks, many to a transaction. Its scratch piles lie among them, and are swept with them. */
class BlockWriter implements Scratch {
  private readonly batch: [BlockKey, Block][] = [];
  private chunksPut = 0;

  constructor(
    private readonly connection: IDBPDatabase<Schema>,
    private readonly id: string,
  ) {}

  readonly write = async (kind: string, index: number, block: Block): Promise<void> => {
    if (this.batch.push([[this.id, kind, index], block]) >= BLOCKS_PER_TRANSACTION) await this.flush();
  };

  put(pile: string, chunk: Uint8Array): Promise<void> {
    return this.write(pile, this.chunksPut++, chunk);
  }

  async take(pile: string): Promise<Uint8Array[]> {
    await this.flush();
    const range = IDBKeyRange.bound([this.id, pile, 0], [this.id, pile, Infinity]);
    const { store, done } = this.connection.transaction('blocks', 'readwrite', { durability: 'relaxed' });
    const [chunks] = await Promise.all([store.getAll(range), store.delete(range), done]);
    return chunks as Uint8Array[];
  }

  async flush(): Promise<void> {
    const { store, done } = this.connection.transaction('blocks', 'readwrite', { durability: 'relaxed' });
    await Promise.all([...this.batch.splice(0).map(([key, block]) => store.put(block, key)), done]);
  }
}

/** `build` writes the blocks and returns the record. If it fails, `sweepLeftovers` clears up after it. */
export function addCollection(
  build: (
    write: WriteBlock,
    scratch: Scratch,
  ) => Promise<Omit<CollectionRecord, 'id' | 'importedAt' | 'layoutVersion'>>,
): Promise<void> {
  return exclusively(async () => {
    const connection = await database();
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const writer = new BlockWriter(connection, id);
    const built = await build(writer.write, writer);
    await writer.flush();
    await connection.put('collections', {
      ...built,
      id,
      importedAt: Date.now(),
      layoutVersion: LAYOUT_VERSION,
    });
  });
}

/** Takes the collection off the list at once; `sweepLeftovers` frees its space. */
export async function forgetCollection(id: string): Promise<void> {
  await (await database()).delete('collections', id);
}

/** Deletes the blocks of removed collections, and of imports that were cancelled or cut short. */
export function sweepLeftovers(): Promise<void> {
  return exclusively(async () => {
    const connection = await database();
    const listed = new Set(await connection.getAllKeys('collections'));
    let key = await connection.getKey('blocks', IDBKeyRange.lowerBound([]));
    while (key) {
      const [id] = key;
      if (!listed.has(id)) await connection.delete('blocks', IDBKeyRange.bound([id], afterBlocksOf(id)));
      key = await connection.getKey('blocks', IDBKeyRange.lowerBound(afterBlocksOf(id)));
    }
  });
}

/** The collections with these ids, or all of them. */
export async function openCollections(ids?: string[]): Promise<Collection[]> {
  if (ids?.length === 0) return [];
  const connection = await database();
  return (await listCollections())
    .filter(({ id, layoutVersion }) => layoutVersion === LAYOUT_VERSION && (ids?.includes(id) ?? true))
    .map(({ id, directory }) => {
      const read = (kind: BlockKind, index: number): Promise<unknown> =>
        connection.get('blocks', [id, kind, index]);
      return new Collection(directory, read as ReadBlock);
    });
}

/** The library's clues for an answer, the commonest first; none if the library can't be read. */
export async function libraryCluesFor(answer: string): Promise<{ clue: string; count: number }[]> {
  const collections = await openCollections().catch(() => []);
  const rows = await Promise.all(collections.map((collection) => collection.cluesFor(answer)));
  return Array.from(
    groupBy(rows.flat(), ({ clue }) => clue),
    ([clue, same]) => ({
      clue,
      count: same.reduce((sum, { count }) => sum + count, 0),
    }),
  ).sort((a, b) => b.count - a.count);
}
