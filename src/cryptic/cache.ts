/** A map that forgets its oldest entry rather than grow past a limit. */
export class Cache<Value> extends Map<string, Value> {
  constructor(private readonly limit: number) {
    super();
  }

  override set(key: string, value: Value): this {
    if (this.size >= this.limit) this.delete(this.keys().next().value ?? key);
    return super.set(key, value);
  }

  obtain(key: string, make: () => Value): Value {
    let value = this.get(key);
    if (value === undefined) this.set(key, (value = make()));
    return value;
  }
}
