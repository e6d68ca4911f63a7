import { topIndexes } from '../common/top';
import type { Knowledge } from '../knowledge/knowledge';
import { WIDTH } from '../knowledge/row-table';
import { isContentWord, tokenise } from '../text/tokens';
import { dot, normalise } from '../knowledge/vector-math';
import type { Expert, Opinion } from './expert';

const PROPOSALS = 10;
/** Turns cosines into weights. */
const SHARPNESS = 15;

function proposeEach(clues: string[], length: number, { vectors }: Knowledge): Opinion[] {
  const readings = clues.map((clue) => {
    const clueWords = tokenise(clue).filter(isContentWord);
    const known = clueWords.flatMap((word) => {
      const vector = vectors.vectorOf(word);
      return vector ? [{ word, vector }] : [];
    });
    const middle = new Float32Array(WIDTH);
    for (const { vector } of known) for (let i = 0; i < WIDTH; i++) middle[i] += vector[i];
    return { clueWords, known, middle: normalise(middle) };
  });
  const middles = readings.map(({ middle }) => middle);
  const { words, cosines: byClue } = vectors.compare(middles, length);
  return readings.map(({ clueWords, known, middle }, clue) => {
    if (known.length === 0) return { confidence: 0, proposals: [] };
    const cosines = byClue[clue];
    const nearest = topIndexes(cosines, PROPOSALS + known.length).filter(
      (at) => !clueWords.includes(words[at]),
    );
    const proposals = nearest.slice(0, PROPOSALS).map((at) => {
      const answer = vectors.vectorOf(words[at]) ?? middle;
      const [closest] = known
        .map(({ word, vector }) => ({ word: word.toLowerCase(), closeness: dot(vector, answer) }))
        .sort((a, b) => b.closeness - a.closeness);
      const derivation = { kind: 'neighbour', ...closest } as const;
      return { answer: words[at], weight: Math.exp(SHARPNESS * cosines[at]), derivation };
    });
    return { confidence: Math.max(0, cosines[nearest[0]] ?? 0), proposals };
  });
}

/** The common words nearest to the middle of the clue's words. */
export const vectorsExpert: Expert = {
  id: 'vectors',
  propose: ({ clue, length }, knowledge) => proposeEach([clue], length, knowledge)[0],
  proposeEach,
};
