const MIN_STEM = 3;

/** What a word might be an inflection of. Goes by spelling alone, as imported lists have no grammar. */
function possibleStems(word: string): string[] {
  const stems = [
    word.replace(/(?<!S)S$/, ''),
    word.replace(/(?<=[SXZHO])ES$/, ''),
    word.replace(/IE[SD]$/, 'Y'),
    word.replace(/(?:ED|ING)$/, ''),
    word.replace(/(?<=...)(?:ED|ING)$/, 'E'),
    word.replace(/(.)\1(?:ED|ING)$/, '$1'),
  ];
  return [word, ...stems.filter((stem) => stem.length >= MIN_STEM)];
}

/** The places of words that repeat one another, whole or as forms of one word (EAT, EATS), in groups. */
export function findRepeats(words: string[]): number[][] {
  const placesByStem = new Map<string, number[]>();
  for (const [place, word] of words.entries()) {
    for (const stem of new Set(possibleStems(word))) {
      placesByStem.set(stem, [...(placesByStem.get(stem) ?? []), place]);
    }
  }
  const groups = [...placesByStem.values()].filter((places) => places.length > 1);
  return [...new Map(groups.map((places) => [places.join(), places])).values()];
}
