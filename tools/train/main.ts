import { Command } from 'commander';
import { exportClueModel, exportNorms } from './export';
import { prepare } from './prepare';
import { inWorkspace, prepareWorkspace, run } from './workspace';

const command = new Command('npm run train --')
  .description('Retrain the lexicon, the phrase and spelling models and the clue model, into public/model.')
  .argument('<folder>', 'a folder of train-*.jsonl.gz sets, or of puzzle files with solutions')
  .option('--reference <folder>', 'tables from Wiktionary, Wikipedia and Wikidata')
  .option('--lists-only', 'relearn all that is learned by counting, and keep the clue model')
  .option('--cryptic <files...>', 'cryptic clues: tables of clue, enumeration and answer')
  .option('--definitions <files...>', 'phrases and answers, as `npm run train:cryptic` mines them')
  .option('--speech <file>', 'a Sphinx language model', '/usr/share/pocketsphinx/model/en-us/en-us.lm.bin')
  .option('--watch <folder>', 'print recall after each epoch on the dev sets in this folder')
  .option('--epochs <number>', 'passes over the examples', '8')
  .parse();
const options = command.opts<{
  reference?: string;
  listsOnly?: boolean;
  cryptic?: string[];
  definitions?: string[];
  speech: string;
  watch?: string;
  epochs: string;
}>();

prepareWorkspace();
await prepare({ ...options, puzzles: command.args[0] });
if (!options.listsOnly) {
  run(inWorkspace('python/bin/python'), [
    'tools/train/fit.py',
    inWorkspace('arrays'),
    '--epochs',
    options.epochs,
  ]);
  exportClueModel();
}
await exportNorms();
console.log('Done. Now refit the merger: npm run train:merger -- FOLDER');
