import type { Job } from '../../common/job';
import type { EntryId } from '../../puzzle/puzzle';
import { explainCandidates } from '../../assist/explain';
import type { Candidate, SolveProgress } from '../../solver/result';
import { packTrace } from '../../solver/trace/parcel';
import { searchWords, type WordSearch } from '../../lookup';
import { searchClue } from '../../lookup/clues';
import { parsePattern } from '../../text/pattern';
import { exposeWorker } from '../job';
import { crypticApi } from './cryptic';
import { importedWords } from './imported-words';
import { inIdleTime, inTurn } from './turns';
import {
  type Assignment,
  closeSession,
  optionsFor,
  solveIn,
  type SolverSettings,
  withSession,
} from './sessions';
import { reasonsApi } from './reasons';

export interface ClueSearch {
  clue: string;
  pattern: string;
  limit: number;
  settings: SolverSettings;
}

/** A result for every entry; the later parts of a linked clue get `none`. */
async function askOfEveryEntry<Result>(
  { input }: Assignment,
  job: Job,
  none: Result,
  ask: (entry: EntryId) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [entry, { partOf }] of input.entries.entries()) {
    await job.checkpoint();
    results.push(partOf === undefined ? await ask(entry) : none);
  }
  return results;
}

const api = {
  ...crypticApi,
  ...reasonsApi,

  /** Resolves once the knowledge is loaded. */
  open: (job: Job) => inTurn(job, () => undefined),

  warmUp: (job: Job) => inIdleTime(job, (engine, idle) => engine.warmUp(idle)),

  solve: (assignment: Assignment, job: Job<SolveProgress>) =>
    withSession(assignment, job, (session) => solveIn(session, job)),

  /** A solve that records its thinking. */
  solveTraced: (assignment: Assignment, job: Job<SolveProgress>) =>
    withSession(assignment, job, async (session) => {
      const { trace, ...result } = await solveIn(session, job, true);
      return { result, trace: trace && packTrace(trace) };
    }),

  forgetSolve: (assignment: Assignment, job: Job) =>
    withSession(assignment, job, async (session) => session.forgetSolve()),

  closeSession: (job: Job) => inTurn(job, closeSession),

  candidatesByEntry: (assignment: Assignment, limit: number, job: Job) =>
    withSession(assignment, job, (session) =>
      askOfEveryEntry(assignment, job, [], (entry) => session.candidates(entry, limit)),
    ),

  /** The candidates from the clues alone, then a solve. */
  testSolve: (assignment: Assignment, limit: number, job: Job<SolveProgress>) =>
    withSession(assignment, job, async (session) => {
      const candidates = await askOfEveryEntry(assignment, job, [], (entry) => {
        job.report({ stage: 'clues', done: entry, total: assignment.input.entries.length });
        return session.candidates(entry, limit);
      });
      return { candidates, result: await solveIn(session, job) };
    }),

  expertAnswers: (assignment: Assignment, job: Job) =>
    withSession(assignment, job, (session) =>
      askOfEveryEntry(assignment, job, {}, (entry) => session.expertAnswers(entry)),
    ),

  easiestEntry: (assignment: Assignment, job: Job) =>
    withSession(assignment, job, (session) => session.easiestEntry(job)),

  searchClue: ({ clue, pattern, limit, settings }: ClueSearch, job: Job) =>
    inTurn(job, async (engine) => {
      async function lookUp(letters: string, count: number, enumeration?: string): Promise<Candidate[]> {
        await job.checkpoint();
        const options = await optionsFor(engine, [{ clue, length: letters.length }], settings, job);
        return engine.lookUp(clue, letters, count, options, enumeration);
      }
      const groups = await searchClue(lookUp, parsePattern(pattern), limit);
      return groups.map(({ length, candidates }) => ({
        length,
        candidates: explainCandidates(
          candidates,
          (answer) => ({ clue, answer, isTrusted: false }),
          engine.knowledge,
        ),
      }));
    }),

  searchWords: (search: WordSearch, wordLists: string[], job: Job) =>
    inTurn(job, async ({ knowledge }) =>
      searchWords(search, knowledge, await importedWords(wordLists, knowledge.lexicon)),
    ),
};

export type SolverApi = typeof api;
exposeWorker(api);
