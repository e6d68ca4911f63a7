import { InputError } from '../common/errors';
import { type Job, unattendedJob } from '../common/job';
import { patternTable } from '../experts/letter-table';
import { type Knowledge, loadKnowledge } from '../knowledge/knowledge';
import type { ReadPack } from '../knowledge/packs';
import { MAX_SIDE } from '../puzzle/puzzle';
import { listCandidates } from './candidates';
import { openCrypticReader, styleOf } from './cryptic-clues';
import { EntryBelief } from './entry-belief';
import type { SolverInput } from './input';
import { assess, type Assessment, type AssessRequest } from './merger/assess';
import { PlainClueReader, type SolverOptions } from './plain-clues';
import type { Candidate } from './result';
import { Session } from './session';

export type { Session, SolverOptions };

/** The lengths that nearly every grid has. */
const USUAL_LENGTHS = [4, 5, 3, 6, 7, 8, 9, 10, 11, 15];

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
  ): Promise<Candidate[]> {
    if (!/^[A-Z?]+$/.test(pattern) || pattern.length > MAX_SIDE) {
      throw new InputError(`A pattern is 1 to ${MAX_SIDE} letters, with ? for each one that you don’t know.`);
    }
    const entry = { label: '', list: '', clue, cells: [...pattern].map((_, at) => at) };
    const reader = new PlainClueReader([entry], options, this.knowledge);
    const [distribution] = await reader.read(
      [{ entry: 0, length: pattern.length }],
      unattendedJob(() => 0),
    );
    return listCandidates(new EntryBelief(distribution, [], this.knowledge), patternTable(pattern), limit);
  }

  /** This engine's share of another's work. */
  assess(request: AssessRequest): Assessment[] {
    return assess(request, this.knowledge);
  }

  /** Builds the indexes that the first solve would otherwise wait for. */
  async warmUp(job: Job): Promise<void> {
    for (const length of USUAL_LENGTHS) {
      this.assess({ length, clues: ['Kind of word, for example'], weights: {} });
      await job.checkpoint();
    }
  }
}

export async function openEngine(read: ReadPack): Promise<Engine> {
  return new Engine(await loadKnowledge(read), read);
}
