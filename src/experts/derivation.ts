/** Why an expert proposed an answer, as data. */
export type Derivation =
  /** The clue's words that pulled most towards the answer; the shares sum to at most 1. */
  | { kind: 'clue-words'; words: { word: string; share: number }[] }
  /** Words used alike; `closeness` is a cosine. */
  | { kind: 'neighbour'; word: string; closeness: number }
  /** A walk from a clue word. Each relation reads "previous word RELATION next word". */
  | { kind: 'path'; from: string; steps: { relation: string; word: string }[] }
  /** A passage that holds or defines the answer. */
  | { kind: 'quote'; source: string; text: string }
  /** A mechanical rule, and what it was applied to. */
  | { kind: 'rule'; rule: string; applied: string }
  | { kind: 'listed'; timesSeen: number; lists: string[] }
  | { kind: 'split'; words: string[] }
  | { kind: 'spelling'; bitsPerLetter: number }
  /** A cryptic parse, one sentence per step. */
  | { kind: 'wordplay'; steps: string[] };

const quoted = (text: string): string => `“${text}”`;

export function describeDerivation(derivation: Derivation): string {
  switch (derivation.kind) {
    case 'clue-words': {
      const words = derivation.words.map(
        ({ word, share }) => `${quoted(word)} (${Math.round(share * 100)}%)`,
      );
      return words.length > 0
        ? `The clue words that weighed most: ${words.join(', ')}.`
        : 'No word of the clue points to it.';
    }
    case 'neighbour':
      return `It is used much like ${quoted(derivation.word)} (closeness ${derivation.closeness.toFixed(2)}).`;
    case 'path': {
      const steps = derivation.steps.map(({ relation, word }) => `${relation} ${quoted(word)}`);
      return `${quoted(derivation.from)} ${steps.join(', which ')}.`;
    }
    case 'quote':
      return `${derivation.source}: ${quoted(derivation.text)}`;
    case 'rule':
      return `${derivation.rule}: ${derivation.applied}.`;
    case 'listed': {
      const { timesSeen, lists } = derivation;
      if (timesSeen === 0) return `New to crosswords, but known from ${lists.join(' and ')}.`;
      return `An answer ${['once', 'twice'][timesSeen - 1] ?? `${timesSeen.toLocaleString('en')} times`} in the training puzzles.`;
    }
    case 'split':
      return `It splits into ${derivation.words.join(' + ')}.`;
    case 'spelling':
      return `In no word list; its spelling costs ${derivation.bitsPerLetter.toFixed(1)} bits a letter, where random letters cost 4.7.`;
    case 'wordplay':
      return derivation.steps.join(' ');
  }
}
