/** FNV-1a over part of a text. Different seeds keep different kinds of feature apart. */
export function hashText(seed: number, text: string, from = 0, to = text.length): number {
  let hash = Math.imul(seed + 1, 0x9e3779b1);
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Finds a hash's place in a list by open addressing: far lighter than a Map of this many strings. */
export class HashIndex {
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(private readonly hashes: Uint32Array) {
    const bits = Math.ceil(Math.log2(hashes.length + 1)) + 1;
    this.shift = 32 - bits;
    this.slots = new Int32Array(2 ** bits).fill(-1);
    for (let place = hashes.length - 1; place >= 0; place--) this.slots[this.slotFor(hashes[place])] = place;
  }

  /** The first place that holds the hash, or -1. */
  find(hash: number): number {
    return this.slots[this.slotFor(hash)];
  }

  private slotFor(hash: number): number {
    const { slots, hashes } = this;
    let slot = Math.imul(hash, 0x9e3779b1) >>> this.shift;
    while (slots[slot] >= 0 && hashes[slots[slot]] !== hash) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}
