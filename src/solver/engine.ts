import { InputError } from '../common/errors';
import { type Job, unattendedJob } from '../common/job';
import { patternTable } from '../experts/letter-table';
import { type Knowledge, loadKnowledge } from '../knowledge/knowledge';
import { letterRunsOf } from '../knowledge/letter-runs';
import type { ReadPack } from '../knowledge/packs';
import { MAX_SIDE } from '../puzzle/puzzle';
import { listCandidates } from './candidates';
import { openCrypticReader, styleOf } from '../clues/cryptic-reader';
import { EntryBelief } from './entry-belief';
import type { SolverInput } from './input';
import { consult } from '../clues/merger/assess';
import { warmUpShelves } from '../clues/merger/first-scores';
import { PlainClueReader, type SolverOptions } from '../clues/plain-reader';
import type { Candidate } from './result';
import { Session } from './session';

export type { Session, SolverOptions };

/** The solver's front door, for workers, the command line and benchmarks alike. */
export class Engine {
  constructor(
    readonly knowledge: Knowledge,
    private readonly read: ReadPack,
  ) {}

  async open(input: SolverInput, options: SolverOptions = {}): Promise<Session> {
    const { knowledge } = this;
    const style = styleOf(input);
    const reader =
      style === 'cryptic'
        ? await openCrypticReader(input.entries, this.read, knowledge)
        : new PlainClueReader(input.entries, options, knowledge);
    return new Session({ input, reader, knowledge }, style);
  }

  /** Answers to one clue that fit a pattern such as C?T??. `options.outside` has one element. */
  async lookUp(
    clue: string,
    pattern: string,
    limit: number,
    options: SolverOptions = {},
    enumeration?: string,
  ): Promise<Candidate[]> {
    if (!/^[A-Z?]+$/.test(pattern) || pattern.length > MAX_SIDE) {
      throw new InputError(`A pattern is 1 to ${MAX_SIDE} letters, with ? for each one that you don’t know.`);
    }
    const entry = { label: '', list: '', clue, enumeration, cells: [...pattern].map((_, at) => at) };
    const reader = new PlainClueReader([entry], options, this.knowledge);
    const [distribution] = await reader.read(
      [{ entry: 0, length: pattern.length }],
      unattendedJob(() => 0),
    );
    const belief = new EntryBelief(distribution, [], this.knowledge);
    const candidates = listCandidates(belief, patternTable(pattern), limit);
    reader.close();
    return candidates;
  }

  /** Builds the indexes that the first solve would otherwise wait for. */
  async warmUp(job: Job): Promise<void> {
    consult({ clues: ['Kind of word, for example'], length: 5, weights: {} }, this.knowledge);
    await warmUpShelves(this.knowledge, job);
    await job.checkpoint();
    letterRunsOf(this.knowledge.lexicon);
  }
}

export async function openEngine(read: ReadPack): Promise<Engine> {
  return new Engine(await loadKnowledge(read), read);
}
