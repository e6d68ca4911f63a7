// Learns the lexicon and the phrase model, which need each other: answers are split into words by a first
// phrase model, and the final one learns from those splits.
import { FLUENCY_STEP, type LexiconPack, shelve, SOURCES } from '../../src/knowledge/lexicon';
import { PhraseModel, type PhrasesPack } from '../../src/knowledge/phrases';
import { SpellingModel, type SpellingPack } from '../../src/knowledge/spelling';
import { isSpoken, type Material } from './material';
import { countPhrases, learnPhrases, mixWords, type PhraseSources } from './phrases';
import { consultTeacher } from './sources/teacher';
import { learnSpelling } from './spelling';
import { Counts } from './counts';
import { listVariants } from './variants';
import { gatherVocabulary, type Vocabulary } from './vocabulary';

const DICTIONARIES =
  SOURCES.wordnet | SOURCES.inflection | SOURCES.thesaurus | SOURCES.title | SOURCES.written;
const OUR_OWN = SOURCES.written | SOURCES.recalled;
const AFFIXES = ['S', 'ES', 'ED', 'ER', 'ERS', 'ING', 'RE', 'UN'];

export interface Language {
  lexicon: LexiconPack;
  phrases: PhrasesPack;
  spelling: SpellingPack;
}

function packLexicon(vocabulary: Vocabulary, material: Material, phrases: PhraseModel): LexiconPack {
  const { answers, sizes, letters } = shelve(vocabulary.keys());
  const crypticCounts = new Counts();
  for (const { answer } of material.crypticClues) crypticCounts.add(answer);
  const wordsOf = (answer: string): string[] => vocabulary.get(answer)?.words ?? [];
  const byte = (value: number): number => Math.max(0, Math.min(255, Math.round(value)));
  const frequencyOf = (answer: string): number =>
    Math.max(material.english.share(answer), material.speech.pairs.of(wordsOf(answer).join(' ')));
  const breaksOf = (answer: string): number => {
    let at = 0;
    return wordsOf(answer)
      .slice(0, -1)
      .reduce((breaks, word) => breaks | (1 << (at += word.length)), 0);
  };
  return {
    sizes,
    letters,
    counts: Uint16Array.from(answers, (answer) => material.corpus.counts.of(answer)),
    crypticCounts: Uint16Array.from(answers, (answer) => crypticCounts.of(answer)),
    recentCounts: Uint8Array.from(answers, (answer) => byte(material.corpus.recentCounts.of(answer))),
    fluencies: Uint8Array.from(answers, (answer) =>
      byte(-phrases.logProbability(wordsOf(answer)) / FLUENCY_STEP),
    ),
    frequencies: Uint8Array.from(answers, (answer) => byte(10 * (9 + Math.log10(frequencyOf(answer))))),
    sources: Uint16Array.from(answers, (answer) => vocabulary.get(answer)?.sources ?? 0),
    breaks: Uint32Array.from(answers, breaksOf),
  };
}

/** Lists the answers of puzzles, with their words, and returns all that the final phrase model learns from. */
function splitAnswers(vocabulary: Vocabulary, material: Material, spelling: SpellingModel): PhraseSources {
  const { corpus, speech, subtitles, wordnet, clues } = material;
  const phrasesIn = (sources: number): string[][] =>
    [...vocabulary.values()]
      .filter((listing) => listing.words.length > 1 && listing.sources & sources)
      .map(({ words }) => words);
  const listed = countPhrases(phrasesIn(DICTIONARIES));
  const recalled = countPhrases(material.recalled.filter((words) => words.length > 1));

  // Web text's short words are mostly noise, and would let any string split.
  const english = new Counts();
  for (const [word, amount] of material.english) {
    const isDoubtful = word.length < 5 && subtitles.of(word) < 5 && !wordnet.has(word);
    if (vocabulary.get(word)?.words.length === 1) english.add(word, isDoubtful ? amount / 20 : amount);
  }
  for (const affix of AFFIXES) english.add(affix, english.total / 2000);
  const singles = new Counts();
  for (const [word, { words, sources }] of vocabulary) {
    const uses = corpus.counts.of(word) + corpus.recentCounts.of(word) + Number((sources & OUR_OWN) > 0);
    if (words.length === 1 && uses > 0) singles.add(word, Math.sqrt(uses));
  }

  const sources = { english, speech, clues, listed, answers: listed, recalled, singles, taught: new Map() };
  const splitter = new PhraseModel(learnPhrases(sources), spelling);
  for (const answer of corpus.counts.keys()) {
    const listing = vocabulary.get(answer);
    const isTrusted =
      listing &&
      (listing.sources & (DICTIONARIES | OUR_OWN) || listing.words.length > 1 || isSpoken(answer, material));
    if (!isTrusted)
      vocabulary.set(answer, { words: splitter.split(answer).words, sources: listing?.sources ?? 0 });
  }
  listVariants(vocabulary, material);
  const splits = [...corpus.counts.keys()].map((answer) => vocabulary.get(answer)?.words ?? []);
  const lively = [...splits.filter((words) => words.length > 1), ...phrasesIn(SOURCES.written)];
  return { ...sources, answers: countPhrases(lively) };
}

export function learnLanguage(material: Material): Language {
  const vocabulary = gatherVocabulary(material);
  const spelling = learnSpelling([...material.corpus.counts.keys()]);
  const speller = new SpellingModel(spelling);
  const sources = splitAnswers(vocabulary, material, speller);
  const phrases = learnPhrases({ ...sources, taught: consultTeacher(mixWords(sources)) });
  return { lexicon: packLexicon(vocabulary, material, new PhraseModel(phrases, speller)), phrases, spelling };
}
