import { discard } from '../common/discard';
import type { Job } from '../common/job';
import { type CrypticSolver, loadCrypticSolver, looksCryptic } from '../cryptic';
import type { RankedAnswer } from '../cryptic/inquiry';
import { MAX_ANSWER_LENGTH } from '../text/letters';
import { splitWords } from '../text/words';
import type { Knowledge } from '../knowledge/knowledge';
import type { ReadPack } from '../knowledge/packs';
import type { ClueStyle, EntryId } from '../puzzle/puzzle';
import { CrypticDistribution } from './cryptic-distribution';
import type { ClueProgress, ClueReader, Distribution, Findings, Question, SolverEntry } from './distribution';
import { PlainClueReader } from './plain-reader';

/** Narrower than for a clue by itself, since the crossings bring forward what they miss. */
const SEARCHES = { first: { answers: 30, sieved: 4000 }, again: { answers: 20, sieved: 2000 } };
/** How sure an answer must be to stand in for its number in another clue. */
const FIRM_ANSWER = 0.7;
/** Cryptic setters name an entry by its bare number, and add the direction only where it could be either. */
const MENTION = /\b(\d{1,2})(?: ?(across|down|ac|dn)\b)?\b/gi;

export function styleOf(input: { style?: ClueStyle; entries: SolverEntry[] }): ClueStyle {
  return input.style ?? (looksCryptic(input.entries) ? 'cryptic' : 'plain');
}

class CrypticClueReader implements ClueReader {
  private readonly distributions = new Map<string, CrypticDistribution>();
  /** Each entry's best answer when it was last asked. */
  private readonly favourites = new Map<EntryId, RankedAnswer | undefined>();
  private readonly rewritten = new Map<EntryId, string>();
  /** For entries that have no words to parse. */
  private readonly plain: PlainClueReader;

  constructor(
    private readonly entries: SolverEntry[],
    private readonly solver: CrypticSolver,
    private readonly knowledge: Knowledge,
  ) {
    this.plain = new PlainClueReader(entries, {}, knowledge);
  }

  async read(questions: Question[], job: Job<ClueProgress>): Promise<Distribution[]> {
    const distributions: Distribution[] = [];
    // What one solve believed must not colour the next, which may have other letters.
    this.rewritten.clear();
    for (const question of questions) {
      if (this.canParse(question))
        distributions.push(this.readAs(question, this.entries[question.entry].clue));
      else distributions.push(...(await this.plain.read([question], job)));
      job.report({ stage: 'clues', done: distributions.length, total: questions.length });
      await job.checkpoint();
    }
    return distributions;
  }

  reread(question: Question, { pattern }: Findings): Distribution | undefined {
    if (!this.canParse(question)) return undefined;
    const { entry } = question;
    // A number may be just a number, so a clue that is already solved is left as it is.
    if (!this.firmAnswer(entry)) this.rewritten.set(entry, this.withReferences(entry));
    const first = this.readAs(question, this.rewritten.get(entry) ?? this.entries[entry].clue);
    if (!/[A-Z]/.test(pattern)) return first;
    const { answers } = first.inquiry.rank(pattern, { search: SEARCHES.again });
    this.favourites.set(entry, answers.at(0));
    const fresh = answers.filter(({ answer }) => !first.shortlist.includes(answer));
    if (fresh.length === 0) return first;
    return new CrypticDistribution(first.inquiry, [...first.ranked, ...fresh], this.knowledge);
  }

  close(): void {
    for (const { logs, inquiry } of this.distributions.values()) {
      discard(logs);
      inquiry.close();
    }
    this.distributions.clear();
    this.plain.close();
  }

  private canParse({ entry, length }: Question): boolean {
    return length <= MAX_ANSWER_LENGTH && splitWords(this.entries[entry].clue).length > 0;
  }

  private readAs({ entry, length }: Question, clue: string): CrypticDistribution {
    const key = `${entry} ${length} ${clue}`;
    let distribution = this.distributions.get(key);
    if (!distribution) {
      const inquiry = this.solver.open({ clue, length, enumeration: this.entries[entry].enumeration });
      const { answers } = inquiry.rank(undefined, { search: SEARCHES.first });
      this.distributions.set(key, (distribution = new CrypticDistribution(inquiry, answers, this.knowledge)));
    }
    this.favourites.set(entry, distribution.ranked.at(0));
    return distribution;
  }

  private firmAnswer(entry: EntryId): string | undefined {
    const favourite = this.favourites.get(entry);
    return favourite && favourite.confidence >= FIRM_ANSWER
      ? favourite.words.join(' ').toLowerCase()
      : undefined;
  }

  /** The clue with the answers that it names put in, where they are known. */
  private withReferences(entry: EntryId): string {
    return this.entries[entry].clue.replace(MENTION, (mention, label: string, direction?: string) => {
      const named = [...this.entries.keys()].filter((id) => {
        const { label: own, list } = this.entries[id];
        return id !== entry && own === label && (!direction || list[0] === direction[0].toLowerCase());
      });
      return (named.length === 1 && this.firmAnswer(named[0])) || mention;
    });
  }
}

export async function openCrypticReader(
  entries: SolverEntry[],
  read: ReadPack,
  knowledge: Knowledge,
): Promise<ClueReader> {
  return new CrypticClueReader(entries, await loadCrypticSolver(read, knowledge), knowledge);
}
