import { unattendedJob } from '../common/job';
import { once } from '../common/once';
import type { ClueStyle } from '../puzzle/puzzle';
import { openEngine } from '../solver/engine';
import { makeSolverInput } from '../solver/input';
import type { SolveProgress } from '../solver/result';
import { readPackFile } from './files';
import { type GridRows, toGridRows } from './output';
import { readPuzzleFile } from './puzzle-files';
import { reportTrace, reportTrick } from './trace';

export interface SolveReport extends Partial<ReturnType<typeof reportTrace>> {
  file: string;
  grid: GridRows;
  ms: number;
  style: ClueStyle;
  trick: ReturnType<typeof reportTrick> | null;
}

const getEngine = once(() => openEngine(readPackFile));

export async function solveFile(file: string, traced: boolean): Promise<SolveReport> {
  const { puzzle } = await readPuzzleFile(file);
  const session = await (await getEngine()).open(makeSolverInput(puzzle));
  const job = unattendedJob<SolveProgress>(() => performance.now());
  const result = await session.solve(job, { traced });
  session.close();
  const { letters, style, trick, trace } = result;
  return {
    file,
    grid: toGridRows(puzzle, letters),
    ms: Math.round(job.elapsed()),
    style,
    trick: trick ? reportTrick(puzzle, trick) : null,
    ...(trace && reportTrace(puzzle, result, trace)),
  };
}
