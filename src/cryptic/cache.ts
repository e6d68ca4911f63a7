/** A map that starts afresh rather than grow past a limit. */
export class Cache<Value> extends Map<string, Value> {
  constructor(private readonly limit: number) {
    super();
  }

  /** Empties the cache if so many more entries would not fit. */
  makeRoom(count: number): void {
    if (this.size + count > this.limit) this.clear();
  }

  obtain(key: string, make: () => Value): Value {
    let value = this.get(key);
    if (value === undefined) {
      this.makeRoom(1);
      this.set(key, (value = make()));
    }
    return value;
  }
}
