// Fills each pattern with Crosslight and with any peers that are named, from the same words, and checks every fill.
// All are timed by the CPU that they use, so that other work on the machine favours none.
// Usage: npm run bench:fill -- ../shared [--seconds 10] [--seed 1] [--qxw /usr/games/qxw] [--ingrid ingrid_core]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { unattendedJob } from '../../src/common/job';
import { autofill } from '../../src/construct/fill/autofill';
import { completeWords, type FillProblem } from '../../src/construct/fill/problem';
import { WordIndex } from '../../src/construct/fill/word-table';
import { parseFillGrid } from '../../src/construct/pattern-text';
import { parseWordList } from '../../src/formats/word-list';
import { findSlots } from '../../src/puzzle/numbering';
import { cpuMs } from './cpu-time';
import { median } from './median';

const MIN_SCORE = 50;
/** What a peer may take to read the list, besides the time allowed for filling. */
const LOADING_SECONDS = 1;
const NOT_FOUND = 127;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    qxw: { type: 'string' },
    ingrid: { type: 'string' },
  },
});
const [shared = '../shared'] = positionals;
const seconds = Number(flags.seconds);

const list = parseWordList(readFileSync(join(shared, 'wordlists/spreadthewordlist.dict'), 'utf8')).words;
const allowed = new Set([...list].filter(([, score]) => score >= MIN_SCORE).map(([word]) => word));
const scratch = mkdtempSync(join(tmpdir(), 'crosslight-fill-'));
const dictionaryFile = join(scratch, 'words.txt');
writeFileSync(dictionaryFile, [...allowed].join('\n'));
const scoredFile = join(scratch, 'words.dict');
writeFileSync(scoredFile, [...allowed].map((word) => `${word};${list.get(word)}`).join('\n'));

function checkFill(words: string[], { grid }: FillProblem): void {
  const isValid = new Set(words).size === findSlots(grid).length && words.every((word) => allowed.has(word));
  if (!isValid) throw new Error(`An invalid fill: ${words.join(' ')}`);
}

/** Milliseconds, indexing the words included; Infinity for no fill in time. */
async function timeCrosslight(problem: FillProblem): Promise<number> {
  const job = unattendedJob(cpuMs);
  const result = await autofill(
    problem,
    new WordIndex(list, MIN_SCORE),
    { seed: Number(flags.seed), seconds },
    job,
  );
  const ms = job.elapsed();
  if (result.status !== 'filled' || ms > seconds * 1000) return Infinity;
  checkFill(completeWords({ ...problem, letters: result.letters }), problem);
  return ms;
}

/** A program's output and CPU time, or nothing if it failed or ran out of time. */
function runPeer(
  program: string,
  args: string[],
): { stdout: string; stderr: string; ms: number } | undefined {
  const script = `ulimit -c 0 -t ${Math.ceil(seconds) + LOADING_SECONDS}; TIMEFORMAT='CPU %3U %3S'; time "$@"`;
  const { status, stdout, stderr, error } = spawnSync('bash', ['-c', script, 'peer', program, ...args], {
    encoding: 'utf8',
  });
  if (error || status === NOT_FOUND) throw error ?? new Error(`There is no program ${program}.`);
  const [, user, system] = /^CPU ([\d.]+) ([\d.]+)$/m.exec(stderr) ?? [];
  return status === 0 ? { stdout, stderr, ms: 1000 * (Number(user) + Number(system)) } : undefined;
}

const inTime = (ms: number): number => (ms > seconds * 1000 ? Infinity : Math.max(1, ms));

/** Milliseconds, less `startup`; Infinity for no fill in time. */
function timeQxw(program: string, problem: FillProblem, startup: number): number {
  const deck = join(scratch, 'deck.qxd');
  const lines = findSlots(problem.grid).map(({ cells }) => cells.map((cell) => `c${cell}`).join(' '));
  writeFileSync(deck, `${lines.join('\n')}\n`);
  const run = runPeer(program, ['-b', '-d', dictionaryFile, deck]);
  if (!run) return Infinity;
  checkFill(
    Array.from(run.stdout.matchAll(/^W\d+ ([A-Z]+)/gm), (match) => match[1]),
    problem,
  );
  return inTime(run.ms - startup);
}

/** Milliseconds, less the share that Ingrid's own clock gives to loading the list; Infinity for no fill in time. */
function timeIngrid(program: string, problem: FillProblem): number {
  const { cols, cells } = problem.grid;
  const pattern = join(scratch, 'pattern.txt');
  writeFileSync(
    pattern,
    cells.map(({ kind }, cell) => (kind === 'open' ? '.' : '#') + ((cell + 1) % cols ? '' : '\n')).join(''),
  );
  const run = runPeer(program, [
    '--time',
    '--wordlist',
    scoredFile,
    '--min-score',
    String(MIN_SCORE),
    pattern,
  ]);
  if (!run) return Infinity;
  const [loading, filling] = Array.from(
    run.stderr.matchAll(/([\d.]+)(s|ms|µs) (?:loading|finding)/g),
    ([, amount, unit]) => Number(amount) * (unit === 's' ? 1000 : unit === 'ms' ? 1 : 0.001),
  );
  if (!filling) throw new Error(`Ingrid gave no time: ${run.stderr}`);
  checkFill(completeWords(parseFillGrid(run.stdout)), problem);
  return inTime((run.ms * filling) / (loading + filling));
}

// No program is charged for starting up and reading the list.
const timers = new Map<string, (problem: FillProblem) => number | Promise<number>>([
  ['Crosslight', timeCrosslight],
]);
const { qxw, ingrid } = flags;
if (qxw) {
  const startup = median([1, 2, 3].map(() => timeQxw(qxw, parseFillGrid('...'), 0)));
  timers.set('Qxw', (problem) => timeQxw(qxw, problem, startup));
}
if (ingrid) timers.set('Ingrid', (problem) => timeIngrid(ingrid, problem));

const show = (ms: number): string => (Number.isFinite(ms) ? `${Math.round(ms)} ms` : 'no fill');
const programs = [...timers.keys()];
const rows: { name: string; times: number[] }[] = [];
console.log(`| Pattern | ${programs.join(' | ')} |\n|---|${'---|'.repeat(programs.length)}`);
for (const file of readdirSync(join(shared, 'grids')).sort()) {
  const problem = parseFillGrid(readFileSync(join(shared, 'grids', file), 'utf8'));
  const row = { name: basename(file, '.txt'), times: [] as number[] };
  for (const time of timers.values()) row.times.push(await time(problem));
  rows.push(row);
  console.log(`| ${row.name} | ${row.times.map(show).join(' | ')} |`);
}
rmSync(scratch, { recursive: true });

for (const [at, program] of programs.entries()) {
  const filled = rows.filter(({ times }) => Number.isFinite(times[at])).length;
  const daily = median(rows.filter(({ name }) => name.startsWith('daily')).map(({ times }) => times[at]));
  console.log(`${program}: ${filled} of ${rows.length} within ${seconds} s; daily median ${show(daily)}`);
  if (at === 0) continue;
  const logs = rows.map(({ times }) => Math.log(times[at] / times[0])).filter(Number.isFinite);
  const ratio = Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
  console.log(
    `  Its time over Crosslight's, geometric mean of the ${logs.length} that both fill: ${ratio.toFixed(1)}`,
  );
}
