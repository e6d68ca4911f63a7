// How well a text answers to a clue, word by word.
import { contentWords } from '../../experts/support/clue-text';
import type { Knowledge } from '../../knowledge/knowledge';
import { baseForms, readingsOf } from '../../knowledge/morphology';
import { referenceOf } from '../../knowledge/reference';
import { dot } from '../../knowledge/vector-math';
import type { SynsetId } from '../../knowledge/wordnet';
import { termOf } from '../../text/terms';

/** Two words' vectors count for nothing below the first cosine, and as much as one word from the second. */
const ALIKE = { from: 0.2, to: 0.75 };
/** Rarity in nats, beyond which a word counts for no more. */
const MAX_WEIGHT = 8;
/** What sharing a WordNet sense is worth at least, and what neighbouring senses add. */
const KIN = { synonym: 0.8, bonus: 0.35 };
const NEXT_DOOR = ['hypernym', 'similar'] as const;

interface Keyword {
  term: number;
  vector?: Float32Array;
}

function keywordOf(word: string, { vectors }: Knowledge): Keyword {
  return { term: termOf(word), vector: vectors.vectorOf(word.toUpperCase()) };
}

function likeness(a: Keyword, b: Keyword): number {
  if (a.term === b.term) return 1;
  const cosine = a.vector && b.vector ? dot(a.vector, b.vector) : 0;
  return Math.min(1, Math.max(0, (cosine - ALIKE.from) / (ALIKE.to - ALIKE.from)));
}

/** From 0 to 1: how surely one word can stand for another. */
function kinshipOf(a: string, b: string, knowledge: Knowledge, mayBeVerbs: boolean): number {
  const { wordnet } = knowledge;
  const [ours, theirs] = [a, b].map((word) =>
    readingsOf(word, wordnet).flatMap(({ base, part }) =>
      mayBeVerbs || part !== 'verb' ? wordnet.synsets(base, part) : [],
    ),
  );
  const alike = likeness(keywordOf(a, knowledge), keywordOf(b, knowledge));
  if (ours.some((synset) => theirs.includes(synset))) return Math.max(alike, KIN.synonym);
  const isNext = (from: SynsetId[], to: SynsetId[]): boolean =>
    from.some((synset) =>
      NEXT_DOOR.some((relation) => wordnet.related(synset, relation).some((id) => to.includes(id))),
    );
  // Like adjectives hang from one head, as "huge" and "enormous" do from "large".
  const heads = theirs.flatMap((synset) => wordnet.related(synset, 'similar').slice(0, 1));
  return isNext(ours, [...theirs, ...heads]) || isNext(theirs, ours) ? Math.min(1, alike + KIN.bonus) : alike;
}

/** From 0 to 1: how much of the clue a text repeats or paraphrases. Rare words count for more. */
export function coverageOf(clue: string, knowledge: Knowledge): (text: string) => number {
  const { index } = referenceOf(knowledge);
  const words = contentWords(clue);
  const keywords = words.map((word) => keywordOf(word, knowledge));
  const weights = words.map((word) => Math.min(MAX_WEIGHT, index.rarity(word)));
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return (text) => {
    const others = contentWords(text).map((word) => keywordOf(word, knowledge));
    const matches = keywords.map((keyword) =>
      Math.max(0, ...others.map((other) => likeness(keyword, other))),
    );
    return matches.reduce((sum, match, at) => sum + match * weights[at], 0) / total;
  };
}

/** The content words of a text that the clue lacks. */
export function newWords(clue: string, text: string): string[] {
  const inClue = new Set(contentWords(clue).map((word) => termOf(word)));
  return contentWords(text).filter((word) => !inClue.has(termOf(word)));
}

export const areFormsOfOneWord = (a: string, b: string, { wordnet }: Knowledge): boolean =>
  baseForms(a, wordnet).some((base) => baseForms(b, wordnet).includes(base));

/** The words that an article shows to be no verbs: "essential" and "point" in "the essential point". */
function wordsAfterArticles(text: string, { wordnet }: Knowledge): string[] {
  return [...text.matchAll(/\b(?:an?|the) (?=(\w+)(?: (\w+))?)/gi)].flatMap(([, first, second]) =>
    second && wordnet.has(first.toLowerCase(), 'adjective') ? [first, second] : [first],
  );
}

/**
 * Pairs each target with the source that can best stand for it, if any can, and uses no source twice. In the
 * `context` of "a pen", it is not paired with "write".
 */
export function pairUp(
  sources: string[],
  targets: string[],
  least: number,
  knowledge: Knowledge,
  context = '',
): Map<string, string> {
  const notVerbs = wordsAfterArticles(context, knowledge);
  const links = targets
    .flatMap((target) =>
      sources.map((source) => {
        const mayBeVerbs = !notVerbs.includes(source) && !notVerbs.includes(target);
        return { source, target, kinship: kinshipOf(source, target, knowledge, mayBeVerbs) };
      }),
    )
    .filter(({ kinship }) => kinship >= least)
    .sort((a, b) => b.kinship - a.kinship);
  const sourceOf = new Map<string, string>();
  for (const { source, target } of links)
    if (!sourceOf.has(target) && ![...sourceOf.values()].includes(source)) sourceOf.set(target, source);
  return sourceOf;
}

/** How many of the cues a text holds, counting a like word as part of one. Only the best two count. */
export function cuesMet(cues: string[], words: string[], knowledge: Knowledge): number {
  const held = words.map((word) => keywordOf(word, knowledge));
  const matches = cues.map((cue) =>
    Math.max(0, ...held.map((word) => likeness(keywordOf(cue, knowledge), word))),
  );
  const [best = 0, next = 0] = matches.sort((a, b) => b - a);
  return best ** 2 + next ** 2 / 2;
}
