import type { Job } from '../../common/job';
import type { ExpertWeights } from '../../experts/catalog';
import type { Query } from '../../experts/expert';
import { styleOf } from '../../clues/cryptic-reader';
import { answerAt } from '../../knowledge/lexicon';
import type { Engine, Session, SolverOptions } from '../../solver/engine';
import type { SolverInput } from '../../solver/input';
import type { SolveProgress, SolveResult } from '../../solver/result';
import { gatherOutsideOpinions, libraryAnswers, type OutsideOptions } from '../outside-opinions';
import { importedWords } from './imported-words';
import { noteSolve, tidy } from './tidying';
import { inTurn } from './turns';

/** The user's settings, as they bear on the solver. */
export interface SolverSettings extends OutsideOptions {
  weights: ExpertWeights;
  /** The ids of the imported word lists. */
  wordLists: string[];
}

/** All that the worker needs for a request, so that a fresh worker can take over from one that died. */
export interface Assignment {
  /** The same for as long as the clues are, so that they are read once. A one-off request has none. */
  key?: number;
  input: SolverInput;
  settings: SolverSettings;
}

/** Consults the clue library and the online sources, where the settings allow them. */
export async function optionsFor(
  { knowledge }: Engine,
  queries: Query[],
  settings: SolverSettings,
  job: Job,
): Promise<SolverOptions> {
  return {
    weights: settings.weights,
    outside: await gatherOutsideOpinions(queries, settings, job),
    async extraAnswers(length) {
      const shelf = (await importedWords(settings.wordLists, knowledge.lexicon)).shelf(length);
      const imported = Array.from({ length: shelf.size }, (_, index) => answerAt(shelf, index));
      return imported.concat(await libraryAnswers(length, settings));
    },
  };
}

async function openSession(engine: Engine, { input, settings }: Assignment, job: Job): Promise<Session> {
  // Wordplay has no use for the outside sources.
  if (styleOf(input) === 'cryptic') return engine.open(input, { weights: settings.weights });
  const queries = input.entries.map(({ clue, cells, partOf }) => ({
    clue: partOf === undefined ? clue : '',
    length: cells.length,
  }));
  return engine.open(input, await optionsFor(engine, queries, settings, job));
}

/** A session holds a score for every answer of every entry, so only the latest is kept. */
let latest: { identity: string; session: Session } | undefined;

export function closeSession(): void {
  if (!latest) return;
  tidy();
  latest.session.close();
  latest = undefined;
}

async function sessionFor(engine: Engine, assignment: Assignment, job: Job): Promise<Session> {
  const { key, input, settings } = assignment;
  if (key === undefined) return openSession(engine, assignment, job);
  const identity = JSON.stringify([key, settings]);
  if (latest?.identity !== identity) {
    closeSession();
    latest = { identity, session: await openSession(engine, assignment, job) };
  }
  const { letters, pins, bans } = input;
  latest.session.update({ letters, pins, bans });
  return latest.session;
}

export function withSession<Result>(
  assignment: Assignment,
  job: Job,
  work: (session: Session, engine: Engine) => Promise<Result>,
): Promise<Result> {
  return inTurn(job, async (engine) => {
    const session = await sessionFor(engine, assignment, job);
    try {
      return await work(session, engine);
    } finally {
      if (session !== latest?.session) session.close();
    }
  });
}

export function solveIn(session: Session, job: Job<SolveProgress>, traced = false): Promise<SolveResult> {
  noteSolve(session.entryCount);
  return session.solve(job, { traced });
}
