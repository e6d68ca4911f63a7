/** Sums by key; 0 for a key never added. */
export class Counts<Key = string> extends Map<Key, number> {
  total = 0;

  add(key: Key, amount = 1): void {
    this.set(key, this.of(key) + amount);
    this.total += amount;
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  share(key: Key): number {
    return this.of(key) / (this.total || 1);
  }

  /** The keys with the greatest sums, greatest first. */
  top(limit: number): Key[] {
    return [...this]
      .sort((a, b) => b[1] - a[1])
      .slice(0, limit)
      .map(([key]) => key);
  }
}
