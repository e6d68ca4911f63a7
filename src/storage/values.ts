import { announce, onChange } from './changes';
import { database, type ValueRecord } from './database';

export interface ValueDefinition<Value> {
  /** Such as "construct.wordLists". It is part of the backup format. */
  key: string;
  version: number;
  initial: Value;
  /** Checks what was stored, which may come from a backup file, and upgrades an older version. Throws if it can't. */
  parse(stored: unknown, version: number): Value;
}

/** A piece of the user's data. It must survive JSON, because it goes into backups. */
export interface StoredValue<Value> {
  /** Gives the initial value where nothing usable is stored. */
  read(): Promise<Value>;
  /** Reads and writes in one transaction, so that two tabs can't lose each other's changes. */
  update(change: (current: Value) => Value): Promise<Value>;
  /** Tells of changes by another tab or a restore. */
  subscribe(listener: () => void): () => void;
}

export function storedValue<Value>({
  key,
  version,
  initial,
  parse,
}: ValueDefinition<Value>): StoredValue<Value> {
  function valueOf(record: ValueRecord | undefined): Value {
    try {
      return record ? parse(record.value, record.version) : initial;
    } catch {
      return initial;
    }
  }
  return {
    read: async () => valueOf(await (await database()).get('values', key)),
    async update(change) {
      const { store, done } = (await database()).transaction('values', 'readwrite');
      const write = async (): Promise<Value> => {
        const value = change(valueOf(await store.get(key)));
        await store.put({ key, version, value });
        return value;
      };
      const [value] = await Promise.all([write(), done]);
      announce({ kind: 'value', key });
      return value;
    },
    subscribe: (listener) =>
      onChange((change, from) => {
        if (
          change.kind === 'everything' ||
          (change.kind === 'value' && change.key === key && from === 'elsewhere')
        )
          listener();
      }),
  };
}
