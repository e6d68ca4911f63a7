import type { Knowledge } from '../../knowledge/knowledge';
import { SOURCES } from '../../knowledge/lexicon';
import { describeKind } from './kind';
import { findMeaning } from './meaning';
import { describeNudge } from './nudge';
import { SpoilerGuard } from './spoilers';

/** The two gentle hints. Neither contains the answer. */
export interface Description {
  kind: string;
  nudge: string;
}

const RELATED_LENGTHS = [4, 5, 6, 7, 8];
const MIN_COSINE = 0.35;

function relatedWords(answer: string, { vectors }: Knowledge): string[] {
  const vector = vectors.vectorOf(answer);
  if (!vector) return [];
  return RELATED_LENGTHS.map((length) => vectors.compare(vector, length))
    .flatMap(({ words, cosines }) => words.map((word, at) => ({ word, cosine: cosines[at] })))
    .filter(({ cosine }) => cosine >= MIN_COSINE)
    .sort((a, b) => b.cosine - a.cosine)
    .map(({ word }) => word);
}

/** `words` is the answer as words, such as SO and FAR. */
export function describeAnswer(clue: string, words: string[], knowledge: Knowledge): Description {
  const { lexicon, wordnet } = knowledge;
  const answer = words.join('');
  const guard = new SpoilerGuard(words, wordnet);
  const meaning = findMeaning(clue, words, wordnet);
  const isName = Boolean(lexicon.shelf(answer.length).sources[lexicon.indexOf(answer)] & SOURCES.name);
  return {
    kind: describeKind({ clue, words, meaning, isName }, wordnet, guard),
    nudge: describeNudge({ clue, words, meaning, related: relatedWords(answer, knowledge) }, wordnet, guard),
  };
}
