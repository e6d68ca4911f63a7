import { readFile } from 'node:fs/promises';
import { FILL_WORDS_PACK, type FillWordsPack } from '../../../src/construct/words/built-in';
import {
  answerAt,
  type Lexicon,
  LEXICON_PACK,
  loadLexicon,
  SOURCES,
  splitAtBreaks,
} from '../../../src/knowledge/lexicon';
import { makePack, type ReadPack } from '../../../src/knowledge/packs';
import { loadWordNet } from '../../../src/knowledge/wordnet';
import { WORDNET_PACK } from '../../../src/knowledge/wordnet-schema';
import { buildIfStale } from '../stamp';
import { findOffensive } from './offensive';
import { type Evidence, scoreAnswer } from './score';

/** The width of a Sunday grid. */
const LONGEST = 21;
/** Words below this are not worth their download. */
const LOWEST_SCORE = 21;

const read: ReadPack = (path) => readFile(`public/${path}`);

/** Leaves out what only web text vouches for. */
function gatherEvidence(lexicon: Lexicon): Evidence[] {
  const gathered: Evidence[] = [];
  for (let length = 2; length <= LONGEST; length++) {
    const shelf = lexicon.shelf(length);
    for (let at = 0; at < shelf.size; at++) {
      const [count, sources] = [shelf.counts[at], shelf.sources[at]];
      if (count === 0 && !(sources & (SOURCES.wordnet | SOURCES.inflection))) continue;
      const words = splitAtBreaks(answerAt(shelf, at), shelf.breaks[at]);
      gathered.push({
        words,
        count,
        sources,
        crypticCount: shelf.crypticCounts[at],
        zipf: shelf.frequencies[at] / 10,
      });
    }
  }
  return gathered;
}

async function makeFillWords(): Promise<Uint8Array> {
  const wordnet = await loadWordNet(read);
  const candidates = gatherEvidence(await loadLexicon(read));
  const offensive = findOffensive(
    candidates.map(({ words }) => words),
    wordnet,
  );
  const kept = candidates
    .map((evidence) => ({ answer: evidence.words.join(''), score: scoreAnswer(evidence, wordnet) }))
    .filter(({ answer, score }) => score >= LOWEST_SCORE && !offensive.has(answer));
  return makePack<FillWordsPack>({
    words: kept.map(({ answer }) => answer).join('\n'),
    scores: Uint8Array.from(kept, ({ score }) => score),
    offensive: [...offensive].join('\n'),
  });
}

/** Needs the WordNet pack to be built first. */
export function buildFillWordsPack(): Promise<void> {
  const code = ['build', 'offensive', 'score'].map((name) => `tools/packs/fill-words/${name}.ts`);
  const data = [LEXICON_PACK, WORDNET_PACK].map((path) => `public/${path}`);
  return buildIfStale(
    `public/${FILL_WORDS_PACK}`,
    [...code, 'src/construct/clues.ts', ...data],
    makeFillWords,
  );
}
