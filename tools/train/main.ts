import { Command } from 'commander';
import { readTable } from './corpus';
import { exportClueModel } from './export';
import { prepare } from './prepare';
import { inWorkspace, prepareWorkspace, run } from './workspace';

const command = new Command('npm run train --')
  .description('Retrain the lexicon, the phrase and spelling models and the clue model, into public/model.')
  .argument('<folder>', 'a folder of train-*.jsonl.gz sets, or of puzzle files with solutions')
  .option('--cryptic <file>', 'cryptic clues: a table of clue, enumeration and answer')
  .option('--definitions <file>', 'phrases and answers mined from them by `npm run train:cryptic`')
  .option('--speech <file>', 'a Sphinx language model', '/usr/share/pocketsphinx/model/en-us/en-us.lm.bin')
  .option('--watch <folder>', 'print recall after each epoch on the dev sets in this folder')
  .option('--epochs <number>', 'passes over the examples', '8')
  .parse();
const options = command.opts<{
  cryptic?: string;
  definitions?: string;
  speech: string;
  watch?: string;
  epochs: string;
}>();

prepareWorkspace();
await prepare(
  { ...options, puzzles: command.args[0] },
  options.definitions ? readTable(options.definitions) : [],
);
run(inWorkspace('python/bin/python'), [
  'tools/train/fit.py',
  inWorkspace('arrays'),
  '--epochs',
  options.epochs,
]);
exportClueModel();
console.log('Done. Now refit the merger: npm run train:merger -- FOLDER');
