// `crosslight solve` on one thread beside an earlier release, then solving again after a typed letter.
// Usage: npm run bench:speed -- ../shared/puzzles [--beside BUILT_CHECKOUT] [--every 6]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readPackFile } from '../../src/cli/files';
import { unattendedJob } from '../../src/common/job';
import { writeIpuz } from '../../src/formats';
import { gridFromRows, makePuzzle } from '../../src/puzzle/numbering';
import { openEngine } from '../../src/solver/engine';
import { makeSolverInput } from '../../src/solver/input';
import type { SolveProgress } from '../../src/solver/result';
import { findSets, type SolvedPuzzle } from '../puzzle-sets';
import { median } from './median';
import { printTable } from './solver-score';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: 'string' }, every: { type: 'string', default: '6' } },
});
const sampleOf = (set: string): SolvedPuzzle[] =>
  [...findSets(positionals[0], [set])[0].puzzles()].filter((_, at) => at % Number(flags.every) === 0);
const puzzles = sampleOf('test-modern');
const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

function timeCommand(name: string, words: string[]): string[] {
  const output = execFileSync('node', words, { encoding: 'utf8' });
  const times = output
    .trim()
    .split('\n')
    .map((line) => (JSON.parse(line) as { ms: number }).ms);
  const ofSide = (side: number): string =>
    seconds(median(times.filter((_, at) => puzzles[at].rows === side)));
  return [name, seconds(times.reduce((sum, ms) => sum + ms)), ofSide(15), ofSide(21)];
}

const engine = await openEngine(readPackFile);

async function timeAgain(puzzle: SolvedPuzzle): Promise<number> {
  const input = makeSolverInput(puzzle);
  const session = await engine.open(input);
  const { letters } = await session.solve(unattendedJob<SolveProgress>(() => 0));
  const cell = letters.findIndex(Boolean);
  session.update({ letters: input.letters.with(cell, letters[cell] === 'S' ? 'T' : 'S') });
  const job = unattendedJob<SolveProgress>(() => performance.now());
  await session.solve(job, { traced: true });
  const ms = job.elapsed();
  session.close();
  return ms;
}

async function medianAgain(from: SolvedPuzzle[]): Promise<string> {
  const times: number[] = [];
  for (const puzzle of from.filter(({ rows }) => rows === 15)) times.push(await timeAgain(puzzle));
  return `median ${seconds(median(times))} of ${times.length}`;
}

/** The worst case for its size: no answer is listed, and none is right. */
async function timeNonsense(): Promise<number> {
  const puzzle = makePuzzle(
    gridFromRows(Array<string>(21).fill('.'.repeat(21))),
    ({ label }) => `Blorf zib ${label}`,
  );
  const session = await engine.open(makeSolverInput({ ...puzzle, style: 'plain' }));
  const job = unattendedJob<SolveProgress>(() => performance.now());
  await session.solve(job);
  return job.elapsed();
}

const folder = mkdtempSync(join(tmpdir(), 'crosslight-speed-'));
try {
  const files = puzzles.map((puzzle, at) => {
    const file = join(folder, `${at}.ipuz`);
    writeFileSync(file, writeIpuz({ puzzle: { ...puzzle, solution: undefined } }));
    return file;
  });
  printTable(
    [`${files.length} puzzles`, 'All', 'Median 15×15', 'Median 21×21'],
    [
      ...(flags.beside
        ? [timeCommand('Earlier', [join(flags.beside, 'dist-cli/main.js'), 'solve', '--json', ...files])]
        : []),
      timeCommand('This', ['dist-cli/main.js', 'solve', '--json', '--jobs', '1', ...files]),
    ],
  );
} finally {
  rmSync(folder, { recursive: true });
}
console.log(`\nA 15×15 again, after a letter that the solver disagrees with: ${await medianAgain(puzzles)}`);
console.log(`The same with a rebus: ${await medianAgain(sampleOf('test-rebus'))}`);
console.log(`An open 21×21 whose clues are nonsense: ${seconds(await timeNonsense())}`);
