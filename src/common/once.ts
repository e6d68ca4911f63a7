/** Keeps a load that succeeds; one that fails is tried again on the next call. */
export interface Once<Value> {
  (): Promise<Value>;
  /** Lets go of the load, and hands it over if there was one. The next call loads again. */
  forget(): Promise<Value> | undefined;
}

export function once<Value>(load: () => Promise<Value>): Once<Value> {
  let loading: Promise<Value> | undefined;
  function get(): Promise<Value> {
    const own: Promise<Value> = (loading ??= load().catch((error: unknown) => {
      if (loading === own) loading = undefined;
      throw error;
    }));
    return own;
  }
  function forget(): Promise<Value> | undefined {
    const last = loading;
    loading = undefined;
    return last;
  }
  return Object.assign(get, { forget });
}

/** Builds a value on first use, once per key, and lets it go with the key. */
export function oncePer<Key extends object, Value>(build: (key: Key) => Value): (key: Key) => Value {
  const built = new WeakMap<Key, Value>();
  return (key) => {
    if (!built.has(key)) built.set(key, build(key));
    return built.get(key) as Value;
  };
}

/** Remembers the results for recent texts, and forgets them all at the limit. They must not be changed. */
export function remembering<Value>(limit: number, compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    if (known.size >= limit) known.clear();
    known.set(text, (value = compute(text)));
    return value;
  };
}
