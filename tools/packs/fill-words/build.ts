import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { ClueBook } from '../../../src/construct/clues/clue-book';
import { CLUED, FILL_WORDS_PACK, type FillWordsPack } from '../../../src/construct/words/built-in';
import { Roots } from '../../../src/construct/words/roots';
import { BUILT_IN_MIN_SCORE } from '../../../src/formats/word-list';
import { type Glossary, GLOSSARY_PACK, loadGlossary } from '../../../src/knowledge/glossary/glossary';
import { fieldsOf } from '../../../src/knowledge/glossary/rows';
import {
  answerAt,
  type Lexicon,
  LEXICON_PACK,
  loadLexicon,
  SOURCES,
  splitAtBreaks,
} from '../../../src/knowledge/lexicon';
import { type ReadPack } from '../../../src/knowledge/packs';
import { loadWordNet, type WordNet } from '../../../src/knowledge/wordnet';
import { WORDNET_PACK } from '../../../src/knowledge/wordnet-schema';
import { wordsIn } from '../../../src/text/words';
import { buildIfStale } from '../stamp';
import { findOffensive } from './offensive';
import { type Evidence, scoreAnswer } from './score';
import { makePack } from '../make-pack';

/** The width of a Sunday grid. */
const LONGEST = 21;
/** Words below this are not worth their download. */
const LOWEST_SCORE = 25;
/** A composed puzzle may use a word with only a definition for a clue if it scores this much. */
const WORTH_DEFINING = 44;
/** The halves of a compound are everyday words. */
const HALF = { shortest: 3, zipf: 3.6, tellingLength: 4 };
const IN_WORDNET = SOURCES.wordnet | SOURCES.inflection;

const read: ReadPack = (path) => readFile(`public/${path}`);
const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .sort()
    .map((name) => `${folder}/${name}`);

/** Leaves out what only running text vouches for, such as WATCH FOOTBALL. */
function gatherEvidence(lexicon: Lexicon, glossary: Glossary): Evidence[] {
  const gathered: Evidence[] = [];
  for (let length = 2; length <= LONGEST; length++) {
    const shelf = lexicon.shelf(length);
    for (let at = 0; at < shelf.size; at++) {
      const [count, sources] = [shelf.counts[at], shelf.sources[at]];
      if (count === 0 && !(sources & (IN_WORDNET | SOURCES.written))) continue;
      const answer = answerAt(shelf, at);
      const senses = glossary.senses(answer);
      const spelt = senses.length > 0 ? wordsIn(senses[0].spelling) : [];
      gathered.push({
        words: spelt.join('') === answer ? spelt : splitAtBreaks(answer, shelf.breaks[at]),
        count,
        sources,
        senses,
        recentCount: shelf.recentCounts[at],
        crypticCount: shelf.crypticCounts[at],
        zipf: shelf.frequencies[at] / 10,
      });
    }
  }
  return gathered;
}

/** Splits BASEBALL, and EYELID because its definition says "eye", but not CARPET. */
function splitCompound(word: string, everyday: Set<string>, wordnet: WordNet): string[] {
  for (let at = HALF.shortest; at <= word.length - HALF.shortest; at++) {
    const halves = [word.slice(0, at), word.slice(at)];
    if (!halves.every((half) => everyday.has(half))) continue;
    if (halves.every(({ length }) => length >= HALF.tellingLength)) return halves;
    const synsets = [word, word.replace(/S$/, '')].flatMap((form) => wordnet.synsets(form));
    const defining = synsets.flatMap((synset) => wordsIn(wordnet.definition(synset)));
    if (halves.some((half) => defining.includes(half))) return halves;
  }
  return [word];
}

function breaksOf(words: string[]): number {
  let [breaks, start] = [0, 0];
  for (const word of words.slice(0, -1)) breaks |= 1 << (start += word.length);
  return breaks;
}

async function makeFillWords(): Promise<Uint8Array> {
  const [wordnet, glossary, lexicon] = await Promise.all([
    loadWordNet(read),
    loadGlossary(read),
    loadLexicon(read),
  ]);
  const candidates = gatherEvidence(lexicon, glossary);
  const offensive = findOffensive(
    candidates.map(({ words }) => words),
    wordnet,
  );
  const everyday = new Set(
    candidates
      .filter(({ words, zipf, sources }) => words.length === 1 && zipf >= HALF.zipf && sources & IN_WORDNET)
      .map(({ words }) => words[0]),
  );
  const kept = candidates
    .map((evidence) => ({
      ...evidence,
      answer: evidence.words.join(''),
      score: scoreAnswer(evidence, wordnet),
    }))
    .filter(({ answer, score }) => score >= LOWEST_SCORE && !offensive.has(answer));
  const scores = new Map(kept.map(({ answer, score }) => [answer, score]));
  const breaks = new Map(
    kept.map(({ answer, words }) => [
      answer,
      breaksOf(words.length > 1 ? words : splitCompound(answer, everyday, wordnet)),
    ]),
  );
  const book = new ClueBook(glossary, { roots: new Roots(scores, breaks), offensive, entries: [] }, wordnet);
  function cluedOf({ answer, score, sources }: (typeof kept)[number]): number {
    if (score >= BUILT_IN_MIN_SCORE && book.fromGlossary(answer).length > 0) return CLUED.byGlossary;
    const isDefined = score >= WORTH_DEFINING && sources & IN_WORDNET && !book.fallbacks(answer).next().done;
    return isDefined ? CLUED.byDefinition : CLUED.not;
  }
  const entries = filesIn('data/entries').flatMap((file) => fieldsOf(readFileSync(file, 'utf8')));
  return makePack<FillWordsPack>({
    words: [...scores.keys()].join('\n'),
    scores: Uint8Array.from(scores.values()),
    breaks: Uint32Array.from(breaks.values()),
    clued: Uint8Array.from(kept, cluedOf),
    offensive: [...offensive].join('\n'),
    weaknesses: readFileSync('data/weak-fill.tsv', 'utf8'),
    entries: entries.map((fields) => fields.join('\t')).join('\n'),
  });
}

/** Needs the WordNet and glossary packs to be built first. */
export function buildFillWordsPack(): Promise<void> {
  const code = ['tools/packs/fill-words', 'src/construct/clues'].flatMap(filesIn);
  const tables = [
    'data/offensive.tsv',
    'data/weak-fill.tsv',
    'data/sound-fill.tsv',
    ...filesIn('data/entries'),
  ];
  const packs = [LEXICON_PACK, WORDNET_PACK, GLOSSARY_PACK].map((path) => `public/${path}`);
  const sources = [...code.filter((path) => !path.endsWith('.test.ts')), ...tables, ...packs];
  return buildIfStale(`public/${FILL_WORDS_PACK}`, sources, makeFillWords);
}
