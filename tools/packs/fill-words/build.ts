import { readFile } from 'node:fs/promises';
import { FILL_WORDS_PACK, type FillWordsPack } from '../../../src/construct/words/built-in';
import { answerAt, LEXICON_PACK, loadLexicon, SOURCES, splitAtBreaks } from '../../../src/knowledge/lexicon';
import { makePack, type ReadPack } from '../../../src/knowledge/packs';
import { loadWordNet } from '../../../src/knowledge/wordnet';
import { WORDNET_PACK } from '../../../src/knowledge/wordnet-schema';
import { buildIfStale } from '../stamp';
import { makeOffensiveTest } from './offensive';
import { scoreAnswer } from './score';

/** The width of a Sunday grid. */
const LONGEST = 21;
/** Words below this are not worth their download. */
const LOWEST_SCORE = 20;

const read: ReadPack = (path) => readFile(`public/${path}`);

async function makeFillWords(): Promise<Uint8Array> {
  const lexicon = await loadLexicon(read);
  const wordnet = await loadWordNet(read);
  const isOffensive = makeOffensiveTest(wordnet);
  const scores = new Map<string, number>();
  const offensive: string[] = [];
  for (let length = 2; length <= LONGEST; length++) {
    const shelf = lexicon.shelf(length);
    for (let at = 0; at < shelf.size; at++) {
      const [count, sources] = [shelf.counts[at], shelf.sources[at]];
      if (count === 0 && !(sources & (SOURCES.wordnet | SOURCES.inflection))) continue;
      const answer = answerAt(shelf, at);
      const words = splitAtBreaks(answer, shelf.breaks[at]);
      if (isOffensive(words)) {
        offensive.push(answer);
        continue;
      }
      const evidence = { words, count, sources, crypticCount: shelf.crypticCounts[at], zipf: shelf.frequencies[at] / 10 };
      const score = scoreAnswer(evidence, wordnet);
      if (score >= LOWEST_SCORE) scores.set(answer, score);
    }
  }
  return makePack<FillWordsPack>({
    words: [...scores.keys()].join('\n'),
    scores: Uint8Array.from(scores.values()),
    offensive: offensive.join('\n'),
  });
}

/** Needs the WordNet pack to be built first. */
export function buildFillWordsPack(): Promise<void> {
  const code = ['build', 'offensive', 'score'].map((name) => `tools/packs/fill-words/${name}.ts`);
  const data = [LEXICON_PACK, WORDNET_PACK].map((path) => `public/${path}`);
  return buildIfStale(`public/${FILL_WORDS_PACK}`, [...code, 'src/construct/clues.ts', ...data], makeFillWords);
}
