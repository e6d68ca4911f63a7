import { type ClueModel, loadClueModel } from './clue-model';
import { type Lexicon, loadLexicon } from './lexicon';
import { startMatrixBackend } from './matrix';
import type { ReadPack } from './packs';
import { loadPhraseModel, type PhraseModel } from './phrases';
import { loadSpellingModel, type SpellingModel } from './spelling';
import { WordVectors } from './vectors';
import { loadWordNet, type WordNet } from './wordnet';

/** Everything that ships with the app and that experts may consult. */
export interface Knowledge {
  lexicon: Lexicon;
  wordnet: WordNet;
  clueModel: ClueModel;
  vectors: WordVectors;
  phrases: PhraseModel;
  spelling: SpellingModel;
}

export async function loadKnowledge(read: ReadPack): Promise<Knowledge> {
  const [lexicon, wordnet, phrases, spelling] = await Promise.all([
    loadLexicon(read),
    loadWordNet(read),
    loadPhraseModel(read),
    loadSpellingModel(read),
    startMatrixBackend(),
  ]);
  const clueModel = await loadClueModel(read, lexicon);
  return {
    lexicon,
    wordnet,
    clueModel,
    vectors: new WordVectors(clueModel.table, phrases.words),
    phrases,
    spelling,
  };
}
