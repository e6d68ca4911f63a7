import { PackedUsage, type UsagePack } from '../../src/cryptic/usage';

/** Shorter substitutions are abbreviations, which the tables know better than any model could. */
const MIN_LETTERS = 3;
const MAX_REPEATS = 4;

/**
 * The definitions and substitutions that the parser found in the training clues, for the clue model to learn
 * from. A pair comes more often the more it was seen; a substitution seen only once is too often a misparse.
 */
export function* minedPairs(pack: UsagePack): Iterable<{ phrase: string; answer: string }> {
  const usage = new PackedUsage(pack);
  for (const key of pack.phrases.split('\n')) {
    for (const [answer, { definition, substitution }] of usage.get(key)?.meanings ?? []) {
      const repeats = Math.ceil(Math.sqrt(definition + Math.max(0, substitution - 1)));
      if (answer.length < MIN_LETTERS) continue;
      for (let i = 0; i < Math.min(repeats, MAX_REPEATS); i++)
        yield { phrase: key.replaceAll(" 's", "'s"), answer };
    }
  }
}
