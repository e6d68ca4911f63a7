import { Command } from 'commander';
import { readPackFile } from '../../src/cli/files';
import { unattendedJob } from '../../src/common/job';
import { EXPERT_CATALOG, EXPERT_IDS, type ExpertId, type ExpertWeights } from '../../src/experts/catalog';
import { openEngine, type Session } from '../../src/solver/engine';
import { makeSolverInput } from '../../src/solver/input';
import type { SolveProgress } from '../../src/solver/result';
import { answerOf, findSets, hasRebus, type SolvedPuzzle } from '../puzzle-sets';
import { CandidateTally } from './candidate-tally';
import {
  describeMisses,
  percent,
  printTable,
  type Score,
  SCORE_COLUMNS,
  scorePuzzle,
  summarise,
} from './solver-score';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
/** These have nothing to say without a library, a network or a cryptic puzzle. */
const IDLE_EXPERTS: ExpertId[] = ['library', 'wikipedia', 'cryptic'];

const command = new Command('npm run bench --')
  .argument('<folder>', 'a folder of .jsonl.gz sets, or of puzzle files with solutions')
  .option('--sets <prefixes>', 'the sets to run, by the start of their names, with commas between', 'test')
  .option('--every <n>', 'take only every nth puzzle', Number, 1)
  .option('--ablate', 'solve again without each expert in turn')
  .option('--misses', 'print every wrong answer')
  .parse();
const options = command.opts<{ sets: string; every: number; ablate?: boolean; misses?: boolean }>();
const engine = await openEngine(readPackFile);
await engine.warmUp(unattendedJob(() => 0));

async function solveOne(
  puzzle: SolvedPuzzle,
  weights: ExpertWeights,
): Promise<{ score: Score; session: Session }> {
  const job = unattendedJob<SolveProgress>(() => performance.now());
  const session = await engine.open(makeSolverInput(puzzle), { weights });
  const result = await session.solve(job);
  const score = scorePuzzle(puzzle, result, job.elapsed());
  if (options.misses) for (const line of describeMisses(puzzle, result)) console.log(line);
  return { score, session };
}

async function benchSet(name: string, puzzles: SolvedPuzzle[], candidates: CandidateTally): Promise<void> {
  const scores: Score[] = [];
  for (const puzzle of puzzles) {
    const { score, session } = await solveOne(puzzle, {});
    scores.push(score);
    await candidates.add(name, puzzle, session);
  }
  const row = (label: string, isIn: (puzzle: SolvedPuzzle) => boolean): string[][] => {
    const chosen = scores.filter((_, at) => isIn(puzzles[at]));
    return chosen.length > 0 ? [[label, ...summarise(chosen)]] : [];
  };
  printTable(
    [name, ...SCORE_COLUMNS],
    [
      ...row('All', () => true),
      ...row('Without a rebus', (puzzle) => !hasRebus(puzzle)),
      ...row('With a rebus', hasRebus),
      ...WEEKDAYS.flatMap((day, at) => row(day, ({ date }) => new Date(date).getUTCDay() === at)),
    ],
  );
}

async function ablate(puzzles: SolvedPuzzle[]): Promise<void> {
  const rows: string[][] = [];
  for (const expert of [undefined, ...EXPERT_IDS.filter((id) => !IDLE_EXPERTS.includes(id))]) {
    const scores: Score[] = [];
    // Crossings make up for most of what a small expert adds, so its worth shows best before them.
    let firsts = 0;
    for (const puzzle of puzzles) {
      const { score, session } = await solveOne(puzzle, expert ? { [expert]: 0 } : {});
      scores.push(score);
      for (const [id, entry] of puzzle.entries.entries())
        firsts += Number((await session.rankByClue(id, 1))[0]?.answer === answerOf(puzzle, entry));
    }
    const words = scores.reduce((sum, score) => sum + score.words, 0);
    rows.push([
      expert ? EXPERT_CATALOG[expert].name : 'Nothing',
      percent(firsts, words),
      ...summarise(scores),
    ]);
  }
  printTable(['Left out', 'First from the clue', ...SCORE_COLUMNS], rows);
}

const sets = findSets(command.args[0], options.sets.split(',')).map(({ name, puzzles }) => {
  return { name, puzzles: [...puzzles()].filter((_, at) => at % options.every === 0) };
});
if (options.ablate) await ablate(sets.flatMap(({ puzzles }) => puzzles));
else {
  const candidates = new CandidateTally();
  for (const { name, puzzles } of sets) await benchSet(name, puzzles, candidates);
  candidates.print();
}
