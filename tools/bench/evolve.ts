// How often the genetic algorithm reaches a perfect square, by its settings.
// Usage: npm run bench:evolve -- [--seeds 10]
import { parseArgs } from 'node:util';
import { readPackFile } from '../../src/cli/files';
import { unattendedJob } from '../../src/common/job';
import { breedMini, type MiniRun } from '../../src/construct/minis/breed';
import { makeDictionary } from '../../src/construct/minis/dictionary';
import { DEFAULT_SETTINGS, type MiniSettings } from '../../src/construct/minis/settings';
import { loadBuiltInWords } from '../../src/construct/words/built-in';
import { loadWordNet } from '../../src/knowledge/wordnet';
import { median } from './median';

const TRIALS: [name: string, changes: Partial<MiniSettings>][] = [
  ['4×4, defaults', {}],
  ['4×4, plain fitness', { fitness: 'plain' }],
  ['4×4, letter mutation', { mutation: 'letter' }],
  ['4×4, no restarts', { patience: 0 }],
  [
    '4×4, plain, letter, by square, no restarts',
    { fitness: 'plain', mutation: 'letter', crossover: 'squares', patience: 0 },
  ],
  ['5×5, defaults', { size: 5 }],
];

const seeds = Number(parseArgs({ options: { seeds: { type: 'string', default: '10' } } }).values.seeds);
const wordnet = await loadWordNet(readPackFile);
const builtIn = await loadBuiltInWords(readPackFile);

console.log(
  '| Settings | Perfect | Mean valid words | Median generations | Mean time |\n|---|---|---|---|---|',
);
for (const [name, changes] of TRIALS) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const dictionary = makeDictionary(settings.size, wordnet, builtIn);
  const job = unattendedJob(() => performance.now());
  const runs: MiniRun[] = [];
  for (let seed = 1; seed <= seeds; seed++)
    runs.push(await breedMini({ ...settings, seed }, dictionary, job));
  const columns = [
    name,
    `${runs.filter((run) => run.perfect).length} of ${seeds}`,
    (runs.reduce((sum, run) => sum + run.words, 0) / seeds).toFixed(1),
    Math.round(median(runs.map((run) => run.generations))),
    `${(job.elapsed() / seeds / 1000).toFixed(2)} s`,
  ];
  console.log(`| ${columns.join(' | ')} |`);
}
