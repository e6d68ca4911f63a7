// Where a solve's time goes, beside each stage's floor: the time that just reading its bytes would take.
// Usage: npm run bench:stages -- ../shared/puzzles [--sets test-modern] [--every 6]
import { parseArgs } from 'node:util';
import { readPackFile } from '../../src/cli/files';
import { unattendedJob } from '../../src/common/job';
import { Kernel, KERNEL_PACK } from '../../src/knowledge/kernel';
import { openEngine } from '../../src/solver/engine';
import { makeSolverInput } from '../../src/solver/input';
import type { SolveProgress } from '../../src/solver/result';
import { findSets } from '../puzzle-sets';
import { profileShares } from './profile';
import { percent, printTable } from './solver-score';
import { countBytes, NAMED_STAGES, REST, stageOf } from './stage-bytes';

/** About the size of what the solver reads, and more than a core's own caches hold. */
const STREAMED_BYTES = 2 ** 26;
const STREAMINGS = 8;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: 'string', default: 'test-modern' }, every: { type: 'string', default: '6' } },
});
const puzzles = findSets(positionals[0], flags.sets.split(',')).flatMap((set) =>
  [...set.puzzles()].filter((_, at) => at % Number(flags.every) === 0),
);
const engine = await openEngine(readPackFile);

async function solveAll(): Promise<void> {
  for (const puzzle of puzzles) {
    const session = await engine.open(makeSolverInput(puzzle));
    await session.solve(unattendedJob<SolveProgress>(() => 0));
    session.close();
  }
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measureBytesPerMs(): Promise<number> {
  const kernel = await Kernel.open(await readPackFile(KERNEL_PACK));
  const values = kernel.put(new Float32Array(STREAMED_BYTES / 4).fill(1));
  const times = Array.from({ length: STREAMINGS }, () => {
    const start = performance.now();
    kernel.run.greatest(values, STREAMED_BYTES / 4);
    return performance.now() - start;
  });
  return STREAMED_BYTES / Math.min(...times);
}

// The first pass builds the indexes. Counting comes last, since it slows the code down for good.
await solveAll();
let ms = 0;
const shares = await profileShares(
  async () => {
    const start = cpuMs();
    await solveAll();
    ms = cpuMs() - start;
  },
  stageOf,
  REST,
);
const bytes = countBytes();
await solveAll();
const bytesPerMs = await measureBytesPerMs();

const each = (total: number, unit: string): string => `${(total / puzzles.length).toFixed(1)} ${unit}`;
printTable(
  [`A mean of ${puzzles.length} puzzles`, 'Share', 'Time', 'Reads', 'Floor'],
  ([...NAMED_STAGES, REST] as const).map((stage) => {
    const [share, read] = [shares.get(stage) ?? 0, bytes.get(stage)];
    const floor = read ? [each(read / 1e6, 'MB'), each(read / bytesPerMs, 'ms')] : ['', ''];
    return [stage, percent(share, 1, 0), each(share * ms, 'ms'), ...floor];
  }),
);
console.log(`\nAll: ${each(ms, 'ms')}. One core reads ${(bytesPerMs / 1e6).toFixed(1)} GB a second.`);
