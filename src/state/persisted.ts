import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { describeStorageError } from '../storage/database';
import { storedValue, type ValueDefinition } from '../storage/values';
import { notify } from './toasts';

export interface Persisted<Value> {
  useStore: UseBoundStore<StoreApi<{ value: Value; loaded: boolean }>>;
  /** Resolves once the stored value has been read, or has failed to be. */
  ready: Promise<void>;
  /** Shows at once, then saves; a failure is reported to the user. `change` runs twice, so keep it pure. */
  update(change: (current: Value) => Value): Promise<void>;
}

/** A store that mirrors a stored value, follows other tabs, and works from memory if storage fails. */
export function persisted<Value>(definition: ValueDefinition<Value>): Persisted<Value> {
  const stored = storedValue(definition);
  const useStore = create(() => ({ value: definition.initial, loaded: false }));

  async function load(): Promise<void> {
    const value = await stored.read().catch(() => useStore.getState().value);
    useStore.setState({ value, loaded: true });
  }
  const ready = load();
  stored.subscribe(() => void load());

  async function update(change: (current: Value) => Value): Promise<void> {
    if (!useStore.getState().loaded) await ready;
    useStore.setState(({ value }) => ({ value: change(value) }));
    try {
      await stored.update(change);
    } catch (error) {
      notify({
        tone: 'error',
        message: `That change will last only until you close this tab. ${describeStorageError(error)}`,
      });
    }
  }
  return { useStore, ready, update };
}
