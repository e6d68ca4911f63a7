import { writeFileSync } from 'node:fs';
import { CLUED_WORDS_PACK } from '../../src/knowledge/clued-words';
import { frontCode } from '../../src/knowledge/front-coding';
import { Lexicon, LEXICON_PACK, type StoredLexicon } from '../../src/knowledge/lexicon';
import { PHRASES_PACK } from '../../src/knowledge/phrases';
import { SPELLING_PACK } from '../../src/knowledge/spelling';
import { tokenise } from '../../src/text/tokens';
import { makePack } from '../packs/make-pack';
import { findSets } from '../puzzle-sets';
import { saveArrays } from './arrays';
import { learnCluedWords } from './clued-words';
import { readCorpus, readTable } from './corpus';
import { type Example, GROUP } from './example';
import { gatherExamples } from './examples';
import { learnLanguage } from './language';
import { type MaterialPaths, readMaterial } from './material';

const WATCH_EVERY = 5;

function watchedExamples(folder: string, lexicon: Lexicon): Example[] {
  return readCorpus(findSets(folder, ['dev']))
    .pairs.filter(({ answer }, at) => at % WATCH_EVERY === 0 && lexicon.has(answer))
    .map(({ clue, answer }) => ({
      tokens: tokenise(clue),
      answer,
      register: 'plain',
      group: GROUP.crossword,
      rate: 1,
    }));
}

/** Writes the packs that are learned by counting, and the arrays for the gradient loop. */
export async function prepare(
  paths: MaterialPaths & { watch?: string; listsOnly?: boolean; definitions?: string[] },
): Promise<void> {
  const material = await readMaterial(paths);
  console.log(`${material.corpus.pairs.length} distinct clues`);
  const language = learnLanguage(material);
  const { letters, ...columns } = language.lexicon;
  writeFileSync(
    `public/${LEXICON_PACK}`,
    makePack<StoredLexicon>({ ...columns, ...frontCode(letters, columns.sizes) }),
  );
  writeFileSync(`public/${PHRASES_PACK}`, makePack(language.phrases));
  writeFileSync(`public/${SPELLING_PACK}`, makePack(language.spelling));
  console.log(`${language.lexicon.counts.length} answers`);
  const lexicon = new Lexicon(language.lexicon);
  writeFileSync(`public/${CLUED_WORDS_PACK}`, makePack(learnCluedWords(material.corpus.pairs, lexicon)));

  if (paths.listsOnly) return;
  const examples = gatherExamples(material, lexicon, paths.definitions?.flatMap(readTable) ?? []);
  console.log(`${examples.length} examples`);
  saveArrays(examples, paths.watch ? watchedExamples(paths.watch, lexicon) : [], lexicon, material);
}
