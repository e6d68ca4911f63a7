import { type CluedWords, loadCluedWords } from './clued-words';
import { type ClueModel, loadClueModel } from './clue-model';
import { type Glossary, loadGlossary } from './glossary/glossary';
import type { Kernel } from './kernel';
import { type Lexicon, loadLexicon } from './lexicon';
import { startMatrixBackend } from './matrix';
import type { ReadPack } from './packs';
import { loadPhraseModel, type PhraseModel } from './phrases';
import type { SpellingModel } from './spelling';
import { WordVectors } from './vectors';
import { loadWordNet, type WordNet } from './wordnet';

/** Everything that ships with the app and that experts may consult. */
export interface Knowledge {
  lexicon: Lexicon;
  clueModel: ClueModel;
  cluedWords: CluedWords;
  phrases: PhraseModel;
  wordnet: WordNet;
  glossary: Glossary;
  vectors: WordVectors;
  spelling: SpellingModel;
  kernel: Kernel;
}

export async function loadKnowledge(read: ReadPack): Promise<Knowledge> {
  const loadingLexicon = loadLexicon(read);
  const [lexicon, clueModel, cluedWords, phrases, wordnet, glossary] = await Promise.all([
    loadingLexicon,
    Promise.all([loadingLexicon, startMatrixBackend()]).then(([lexicon]) => loadClueModel(read, lexicon)),
    loadCluedWords(read),
    loadPhraseModel(read),
    loadWordNet(read),
    loadGlossary(read),
  ]);
  const vectors = new WordVectors(clueModel.table, phrases.words);
  return {
    lexicon,
    clueModel,
    cluedWords,
    phrases,
    wordnet,
    glossary,
    vectors,
    spelling: phrases.spelling,
    kernel: clueModel.table.kernel,
  };
}
