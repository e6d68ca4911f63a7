import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { INPUTS_PER_LANE, runInLanes, serveLane } from '../lanes';
import { numberIn } from '../numbers';
import { drawGrid, runBatch } from '../output';
import type { SolveReport } from '../solve-file';

const JOBS_RANGE = { min: 1, max: 256, whole: true };
/** Each process holds its own copy of the knowledge. */
const MOST_JOBS_UNASKED = 16;

interface Flags {
  json?: boolean;
  trace?: boolean;
  jobs?: number;
  lane?: boolean;
}

async function solveFiles(
  files: string[],
  { json = false, trace = false, jobs, lane }: Flags,
): Promise<void> {
  const solveHere = async (file: string): Promise<SolveReport> =>
    (await import('../solve-file')).solveFile(file, trace);
  if (lane) return serveLane(solveHere);
  const worthwhile = Math.min(
    availableParallelism(),
    MOST_JOBS_UNASKED,
    Math.floor(files.length / INPUTS_PER_LANE),
  );
  const lanes = Math.min(jobs ?? worthwhile, files.length);
  await runBatch({
    inputs: files,
    field: 'file',
    json,
    run:
      lanes > 1
        ? runInLanes<SolveReport>(files, lanes, ['solve', '--lane', ...(trace ? ['--trace'] : []), '-'])
        : solveHere,
    describe: ({ file, grid, ms, rounds = [], steps = [] }) =>
      [`${file} (${ms} ms)`, ...[...rounds, ...steps].map(({ text }) => text), drawGrid(grid), ''].join('\n'),
  });
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('solve puzzles from their clues alone')
    .argument('<files...>', 'puzzle files in any format that Crosslight reads')
    .option('--json', 'print one JSON line per file')
    .option('--trace', 'also tell each round of propagation and each step of the fill')
    .option(
      '--jobs <number>',
      'files to solve at once (default: one for every three files, up to the number of cores)',
      numberIn(JOBS_RANGE),
    )
    .addOption(new Option('--lane').hideHelp())
    .action(solveFiles);
}
