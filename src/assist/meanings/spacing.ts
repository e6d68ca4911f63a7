// Where the words of an answer that no book spells begin and end.
import type { Knowledge } from '../../knowledge/knowledge';
import { readingsOf } from '../../knowledge/morphology';
import { isStopWord } from '../../text/terms';
import { spansOf } from '../../text/words';
import { coverageOf } from './likeness';
import { isGivenName } from './names';

/** How much more of the clue another spacing must paraphrase. */
const LEAST_GAIN = 0.1;
const LONGEST_RUN = 3;
const SHORTEST_WORD = 3;
const SHORT_WORDS = new Set(['I', 'GO', 'UP', 'NO', 'ME', 'MY', 'WE', 'US', 'IF']);

const isInDictionary = (word: string, { wordnet }: Knowledge): boolean =>
  word.length >= SHORTEST_WORD && readingsOf(word, wordnet).length > 0;

/** A pun may move a space, as "Ice cream" and "I scream" do. Nothing, unless the clue favours that. */
export function respace(clue: string, words: string[], knowledge: Knowledge): string[] | undefined {
  const isWord = (word: string): boolean =>
    isInDictionary(word, knowledge) || (word.length > SHORTEST_WORD && knowledge.glossary.has(word));
  const spacings = spansOf(words.length, LONGEST_RUN)
    .filter(({ from, to }) => to - from > 1)
    .flatMap(({ from, to }) => {
      const run = words.slice(from, to).join('');
      return [...run]
        .map((_, cut) => (cut === 0 ? [run] : [run.slice(0, cut), run.slice(cut)]))
        .filter((parts) => parts.every(isWord))
        .map((parts) => [...words.slice(0, from), ...parts, ...words.slice(to)]);
    });
  const cover = coverageOf(clue, knowledge);
  const scoreOf = (spacing: string[]): number => cover(spacing.join(' ').toLowerCase());
  const [best] = spacings.sort((a, b) => scoreOf(b) - scoreOf(a));
  return best && scoreOf(best) - scoreOf(words) >= LEAST_GAIN ? best : undefined;
}

/** A split that leans on a scrap or a short name is too often one unknown word cut in two. */
export function isSoundSplit(words: string[], knowledge: Knowledge): boolean {
  const isEveryday = (word: string): boolean =>
    readingsOf(word, knowledge.wordnet).some(({ base }) =>
      knowledge.wordnet.senses(base).some(({ tagCount }) => tagCount > 0),
    );
  return words.every(
    (word, at) =>
      SHORT_WORDS.has(word) ||
      (word.length > 1 && isStopWord(word)) ||
      (word === 'A' && !isGivenName(words[at + 1] ?? '')) ||
      (word.length >= SHORTEST_WORD && isEveryday(word)) ||
      (word.length > SHORTEST_WORD && (isInDictionary(word, knowledge) || knowledge.glossary.has(word))),
  );
}
