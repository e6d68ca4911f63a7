import { readPackFile } from '../../src/cli/files';
import { loadWordNet, type WordNet } from '../../src/knowledge/wordnet';
import { wordsIn } from '../../src/text/words';
import { trainingSets } from '../puzzle-sets';
import { type Corpus, type CrypticClue, readCorpus, readCrypticClues } from './corpus';
import { NO_REFERENCE, readReference, type Reference } from './sources/reference';
import { readSpeechModel, type WordCounts } from './sources/speech';
import { readArticleTitles, readSubtitleCounts, readThesaurus } from './sources/word-lists';
import { readWordVectors, type WordVector } from './sources/word-vectors';
import { Counts } from './counts';
import { countPhrases, type PhraseCounts } from './phrases';
import { readRecalled, readWritten, type Written } from './sources/written';

/** All that training learns from. */
export interface Material {
  corpus: Corpus;
  crypticClues: CrypticClue[];
  reference: Reference;
  written: Written[];
  recalled: string[][];
  clues: PhraseCounts;
  wordnet: WordNet;
  vectors: Map<string, WordVector>;
  speech: WordCounts;
  subtitles: Counts;
  thesaurus: string[][];
  titles: string[];
  /** Short titles and sayings that clues quote, and phrases that are the whole clue of several answers. */
  quotations: string[][];
  /** Word frequencies, averaged over speech, subtitles and web text. */
  english: Counts;
}

export interface MaterialPaths {
  puzzles: string;
  speech: string;
  cryptic?: string[];
  reference?: string;
}

/** Zipf's law, with the steeper tail that large corpora show. */
const frequencyAtRank = (rank: number): number => 0.1 / rank / (1 + rank / 8000);

function findQuotations({ pairs }: Corpus): string[][] {
  const seen = new Counts();
  for (const { clue } of pairs) {
    for (const [, quoted] of clue.matchAll(/["“]([A-Za-z][A-Za-z'’ ,!?.-]{4,22})["”]/g))
      seen.add(wordsIn(quoted).join(' '), 2);
    if (/^[A-Za-z'’ -]{5,16}$/.test(clue)) seen.add(wordsIn(clue).join(' '));
  }
  return [...seen].filter(([, times]) => times > 1).map(([text]) => text.split(' '));
}

export const isSpoken = (
  word: string,
  { subtitles, speech }: Pick<Material, 'subtitles' | 'speech'>,
): boolean => subtitles.has(word) || speech.words.has(word);

/** The clues' runs of words between punctuation, with one-word blanks filled in. */
function* cluePhrases({ pairs }: Corpus, isWord: (answer: string) => boolean): Generator<string[]> {
  for (const { clue, answer } of pairs) {
    const text = isWord(answer) ? clue.replace(/_+/, answer) : clue;
    for (const run of text.split(/[,;:"“”()[\]?!_\d]+/)) yield wordsIn(run);
  }
}

export async function readMaterial(paths: MaterialPaths): Promise<Material> {
  const corpus = readCorpus(trainingSets(paths.puzzles, 'learned'));
  const vectors = readWordVectors();
  const speech = readSpeechModel(paths.speech);
  const subtitles = readSubtitleCounts();
  const english = new Counts();
  for (const word of speech.words.keys()) english.add(word, speech.words.share(word));
  for (const word of subtitles.keys()) english.add(word, subtitles.share(word));
  for (const [word, { rank }] of vectors) english.add(word, frequencyAtRank(rank));
  return {
    corpus,
    crypticClues: readCrypticClues(paths.cryptic ?? []),
    reference: paths.reference ? readReference(paths.reference) : NO_REFERENCE,
    written: readWritten(),
    recalled: readRecalled(),
    clues: countPhrases(cluePhrases(corpus, (answer) => isSpoken(answer, { subtitles, speech }))),
    wordnet: await loadWordNet(readPackFile),
    vectors,
    speech,
    subtitles,
    thesaurus: readThesaurus(),
    titles: readArticleTitles(),
    quotations: findQuotations(corpus),
    english,
  };
}
