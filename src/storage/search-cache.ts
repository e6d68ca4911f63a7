// Results of online searches, kept so that no clue is sent twice.
import { type DBSchema, openDB } from 'idb';
import type { SearchResult } from '../experts/wikipedia';
import { sharedConnection } from './connection';

const DAYS_KEPT = 30;
const MAX_AGE_MS = DAYS_KEPT * 24 * 60 * 60 * 1000;

interface Schema extends DBSchema {
  searches: {
    key: string;
    value: { results: SearchResult[]; savedAt: number };
    indexes: { savedAt: number };
  };
}

const database = sharedConnection((onLost) =>
  openDB<Schema>('crosslight-searches', 1, {
    upgrade: (created) => void created.createObjectStore('searches').createIndex('savedAt', 'savedAt'),
    blocking: onLost,
    terminated: onLost,
  }),
);

export async function readSearch(key: string): Promise<SearchResult[] | undefined> {
  const saved = await (await database()).get('searches', key);
  return saved && Date.now() - saved.savedAt < MAX_AGE_MS ? saved.results : undefined;
}

/** Also drops the searches that have expired. */
export async function saveSearch(key: string, results: SearchResult[]): Promise<void> {
  const connection = await database();
  const expired = IDBKeyRange.upperBound(Date.now() - MAX_AGE_MS);
  for (const old of await connection.getAllKeysFromIndex('searches', 'savedAt', expired))
    await connection.delete('searches', old);
  await connection.put('searches', { results, savedAt: Date.now() }, key);
}

export const countSearches = async (): Promise<number> => (await database()).count('searches');

export const clearSearches = async (): Promise<void> => (await database()).clear('searches');
