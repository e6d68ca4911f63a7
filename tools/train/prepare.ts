import { writeFileSync } from 'node:fs';
import { Lexicon, LEXICON_PACK } from '../../src/knowledge/lexicon';
import { PHRASES_PACK } from '../../src/knowledge/phrases';
import { SPELLING_PACK } from '../../src/knowledge/spelling';
import { tokenise } from '../../src/text/tokens';
import { findSets } from '../puzzle-sets';
import { saveArrays } from './arrays';
import { readCorpus, readTable } from './corpus';
import { type Example, GROUP } from './example';
import { gatherExamples } from './examples';
import { learnLanguage } from './language';
import { type MaterialPaths, readMaterial } from './material';
import { learnSpelling } from './spelling';
import { makePack } from '../packs/make-pack';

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
  writeFileSync(`public/${LEXICON_PACK}`, makePack(language.lexicon));
  writeFileSync(`public/${PHRASES_PACK}`, makePack(language.phrases));
  writeFileSync(`public/${SPELLING_PACK}`, makePack(learnSpelling([...material.corpus.counts.keys()])));
  console.log(`${language.lexicon.counts.length} answers`);

  if (paths.listsOnly) return;
  const lexicon = new Lexicon(language.lexicon);
  const examples = gatherExamples(material, lexicon, paths.definitions?.flatMap(readTable) ?? []);
  console.log(`${examples.length} examples`);
  saveArrays(examples, paths.watch ? watchedExamples(paths.watch, lexicon) : [], lexicon, material);
}
