// Lays out themes, composes puzzles and fills patterns from the built-in list, over 20 seeds each.
// Usage: npm run bench:construct -- ../shared [--only themes,compose,fill] [--count 20] [--cpu] [--verbose]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readPackFile } from '../../src/cli/files';
import { unattendedJob } from '../../src/common/job';
import { loadComposer } from '../../src/construct/compose/compose';
import { autofill } from '../../src/construct/fill/autofill';
import { completeWords } from '../../src/construct/fill/problem';
import { WordIndex } from '../../src/construct/fill/word-table';
import { countBlocks } from '../../src/construct/layout/crowding';
import { findLayouts } from '../../src/construct/layout/layouts';
import { parseTheme } from '../../src/construct/layout/plan';
import { parseFillGrid } from '../../src/construct/pattern-text';
import { loadBuiltInWords } from '../../src/construct/words/built-in';
import { BUILT_IN_MIN_SCORE, parseWordList } from '../../src/formats/word-list';
import { fieldsOf } from '../../src/knowledge/glossary/rows';
import { cpuMs } from './cpu-time';
import { median } from './median';

const SECONDS = 10;
const GOOD_SCORE = 50;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: 'themes,compose,fill' },
    count: { type: 'string', default: '20' },
    /** Times by the process's CPU, for a busy machine. */
    cpu: { type: 'boolean' },
    verbose: { type: 'boolean' },
  },
});
const [shared = '../shared'] = positionals;
const seeds = Array.from({ length: Number(flags.count) }, (_, at) => at + 1);
const now = flags.cpu ? cpuMs : () => performance.now();

const { scores, roots } = await loadBuiltInWords(readPackFile);
const index = new WordIndex(scores, BUILT_IN_MIN_SCORE, roots);
/** The judge of fills. Nothing that makes a fill sees it. */
const judge = parseWordList(readFileSync(join(shared, 'wordlists/spreadthewordlist.dict'), 'utf8')).words;

function report(name: string, times: number[], words: string[]): void {
  const good = words.filter((word) => (judge.get(word) ?? 0) >= GOOD_SCORE).length;
  const inTime = times.filter((ms) => ms <= SECONDS * 1000);
  const [middle, slowest] = [median(times), Math.max(...inTime)].map(Math.round);
  const share = ((100 * good) / words.length).toFixed(1);
  const different = Math.round((100 * new Set(words).size) / words.length);
  console.log(
    `| ${name} | ${inTime.length} of ${times.length} | ${middle} | ${slowest} | ${share}% | ${different}% |`,
  );
}

async function benchThemes(): Promise<void> {
  const sets = fieldsOf(readFileSync('tools/bench/theme-sets.tsv', 'utf8')).slice(0, seeds.length);
  const [times, words]: [number[], string[]] = [[], []];
  const blocks: number[] = [];
  for (const [at, [text]] of sets.entries()) {
    const theme = parseTheme(text);
    const clock = unattendedJob(now);
    let first = Infinity;
    // The clock jumps at the first layout, which ends the search.
    const job = {
      ...clock,
      elapsed: () => (first < Infinity ? Infinity : clock.elapsed()),
      report: () => void (first = clock.elapsed()),
    };
    const plan = { rows: 15, cols: 15, style: 'american', words: 78, theme } as const;
    const layout = (await findLayouts(plan, index, { seed: at + 1, seconds: SECONDS }, job)).at(0);
    times.push(first);
    if (layout) words.push(...completeWords(layout).filter((word) => !theme.includes(word)));
    if (layout) blocks.push(countBlocks(layout.grid));
    if (flags.verbose) console.error(text, Math.round(first), 'ms', layout?.words, 'words');
  }
  report(
    `15×15 round a theme, first layout (${Math.min(...blocks)} to ${Math.max(...blocks)} blocks)`,
    times,
    words,
  );
}

async function benchCompose(): Promise<void> {
  const composer = await loadComposer(readPackFile);
  for (const size of [5, 9, 15]) {
    const [times, words]: [number[], string[]] = [[], []];
    for (const seed of seeds) {
      const job = unattendedJob(now);
      const puzzle = await composer.compose(
        { rows: size, cols: size, style: 'american', theme: [], level: 'mixed', seed },
        job,
      );
      times.push(job.elapsed());
      words.push(...completeWords({ grid: puzzle, letters: puzzle.solution ?? [] }));
    }
    report(`Compose ${size}×${size}`, times, words);
  }
}

/** The daily patterns in turn, with the settings that the editor starts with. */
async function benchFill(): Promise<void> {
  const files = readdirSync(join(shared, 'grids')).filter((name) => name.startsWith('daily'));
  const [times, words]: [number[], string[]] = [[], []];
  for (const seed of seeds) {
    const problem = parseFillGrid(
      readFileSync(join(shared, 'grids', files.sort()[seed % files.length]), 'utf8'),
    );
    const job = unattendedJob(now);
    const result = await autofill(problem, index, { seed, seconds: SECONDS }, job);
    times.push(result.status === 'filled' ? job.elapsed() : Infinity);
    if (result.status === 'filled') words.push(...completeWords({ ...problem, letters: result.letters }));
  }
  report('Default fill of a daily pattern', times, words);
}

console.log(
  `| Task | Within ${SECONDS} s | Median ms | Slowest of those | Entries at ${GOOD_SCORE} or more | Different entries |`,
);
console.log('|---|---|---|---|---|---|');
for (const [name, bench] of Object.entries({ themes: benchThemes, compose: benchCompose, fill: benchFill })) {
  if (flags.only.split(',').includes(name)) await bench();
}
