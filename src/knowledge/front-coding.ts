// Sorted answers mostly start as the one before them did, so a pack holds only where each differs.

export interface FrontCoded {
  /** By answer: how many letters it starts with that the one before it on its shelf does too. */
  sharedLetters: Uint8Array;
  ownLetters: Uint8Array;
}

/** `sizes` says how many answers there are of each length; `letters` has them end to end, shortest first. */
export function frontCode(letters: Uint8Array, sizes: Uint32Array): FrontCoded {
  const shared: number[] = [];
  const own: number[] = [];
  let first = 0;
  sizes.forEach((size, length) => {
    for (let index = 0; index < size; index++, first += length) {
      let count = 0;
      while (index > 0 && count < length && letters[first + count] === letters[first + count - length])
        count++;
      shared.push(count);
      own.push(...letters.subarray(first + count, first + length));
    }
  });
  return { sharedLetters: Uint8Array.from(shared), ownLetters: Uint8Array.from(own) };
}

export function expandFrontCoded({ sharedLetters, ownLetters }: FrontCoded, sizes: Uint32Array): Uint8Array {
  const letters = new Uint8Array(sizes.reduce((sum, size, length) => sum + size * length, 0));
  for (let length = 0, answer = 0, at = 0, own = 0; length < sizes.length; length++) {
    for (const last = answer + sizes[length]; answer < last; answer++) {
      for (let place = 0; place < length; place++, at++)
        letters[at] = place < sharedLetters[answer] ? letters[at - length] : ownLetters[own++];
    }
  }
  return letters;
}
