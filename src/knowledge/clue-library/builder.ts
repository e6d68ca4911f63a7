import { LimitError } from '../../common/errors';
import { groupBy } from '../../common/group';
import {
  answerKey,
  clueKey,
  type ClueRow,
  type CountedRow,
  type Directory,
  formatRow,
  keyWords,
  makePosting,
  termKeys,
  type WriteBlock,
} from './layout';
import { LinePartitions, PARTITION_COUNT, PostingPartitions, type Scratch } from './partitions';
import { TransformationLearner } from './transformations';

/** These keep an import to minutes, and its space on disk to about a gigabyte. */
const MAX_ROWS = 10_000_000;
const MAX_CHARACTERS = 450_000_000;
/** Small enough to read one for a single row, large enough that millions of rows are thousands of writes. */
const ROWS_PER_BLOCK = 400;
const NUMBERS_PER_BLOCK = 8192;
/** Of the work of `finish`, the share that goes into rows rather than postings. */
const ROWS_SHARE = 0.85;

interface Answer {
  key: number;
  rows: CountedRow[];
}

/** Counts repeated lines, and groups them by answer in order of key. */
function groupByAnswer(lines: string[]): Answer[] {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  const rows = Array.from(counts, ([line, count]): CountedRow => {
    const tab = line.indexOf('\t');
    return { answer: line.slice(0, tab), clue: line.slice(tab + 1), count };
  });
  const groups = groupBy(rows, ({ answer }) => answerKey(answer));
  return Array.from(groups, ([key, sameKey]) => ({ key, rows: sameKey })).sort((a, b) => a.key - b.key);
}

/** Takes rows one by one, then writes them and their indexes as blocks. */
export class CollectionBuilder {
  size = 0;
  private characters = 0;
  private readonly lines: LinePartitions;
  private readonly postings: PostingPartitions;
  private readonly answersByLength: string[][] = [];
  private readonly rowCounts: number[] = [];
  private readonly rowBlocks: { key: number; row: number }[] = [];
  private readonly firstPostingKeys: number[] = [];
  private nextRow = 0;

  constructor(
    private readonly write: WriteBlock,
    scratch: Scratch,
  ) {
    this.lines = new LinePartitions('rows', scratch);
    this.postings = new PostingPartitions('postings', scratch);
  }

  add({ answer, clue }: ClueRow): void {
    this.characters += answer.length + clue.length;
    if (++this.size > MAX_ROWS || this.characters > MAX_CHARACTERS) {
      throw new LimitError(
        `One import takes at most ${MAX_ROWS / 1e6} million clues and ${MAX_CHARACTERS / 1e6} MB of text. Split the list.`,
      );
    }
    this.lines.add(answerKey(answer), `${answer}\t${clue}`);
  }

  /** Moves the rows so far out of memory. Call it every few megabytes. */
  setAside(): Promise<void> {
    return this.lines.setAside();
  }

  /** Calls `afterStep` often, with the share done, and waits for it. */
  async finish(afterStep: (done: number) => Promise<void>): Promise<Directory> {
    const learner = new TransformationLearner(this.size);
    for (let partition = 0; partition < PARTITION_COUNT; partition++) {
      await this.writeRows(groupByAnswer(await this.lines.take(partition)), learner);
      await this.postings.setAside();
      await afterStep((ROWS_SHARE * partition) / PARTITION_COUNT);
    }
    for (let partition = 0; partition < PARTITION_COUNT; partition++) {
      await this.writePostings(await this.postings.takeSorted(partition));
      await afterStep(ROWS_SHARE + ((1 - ROWS_SHARE) * partition) / PARTITION_COUNT);
    }
    for (const [length, answers] of this.answersByLength.entries())
      if (answers) await this.write('answers', length, answers.join('\n'));
    await this.write('transformations', 0, learner.conclude());
    return {
      firstAnswerKeys: Uint32Array.from(this.rowBlocks, ({ key }) => key),
      firstRows: Uint32Array.from(this.rowBlocks, ({ row }) => row),
      firstPostingKeys: Uint32Array.from(this.firstPostingKeys),
      rowCounts: Array.from(this.rowCounts, (count = 0) => count),
    };
  }

  /** A block ends only between answers. */
  private async writeRows(answers: Answer[], learner: TransformationLearner): Promise<void> {
    const block: string[] = [];
    for (const [at, { key, rows }] of answers.entries()) {
      if (block.length === 0) this.rowBlocks.push({ key, row: this.nextRow });
      for (const row of rows) {
        block.push(formatRow(row));
        this.indexRow(row, key, learner);
      }
      if (block.length >= ROWS_PER_BLOCK || at === answers.length - 1)
        await this.write('rows', this.rowBlocks.length - 1, block.splice(0).join('\n'));
    }
    const spellings = new Set(answers.flatMap(({ rows }) => rows.map(({ answer }) => answer)));
    // Joined at once, because a slice of a string keeps the whole of it alive.
    for (const [length, group] of groupBy(spellings, (answer) => answer.length))
      (this.answersByLength[length] ??= []).push(group.join('\n'));
  }

  private indexRow({ answer: { length }, clue }: ClueRow, key: number, learner: TransformationLearner): void {
    const words = keyWords(clue);
    const terms = termKeys(words, length);
    const posting = makePosting(this.nextRow++, terms.length);
    this.postings.add(clueKey(words, length), posting);
    for (const term of terms) this.postings.add(term, posting);
    this.rowCounts[length] = (this.rowCounts[length] ?? 0) + 1;
    learner.study(words, key, length);
  }

  /** A block ends only between keys. */
  private async writePostings(pairs: Uint32Array): Promise<void> {
    for (let start = 0, end: number; start < pairs.length; start = end) {
      end = Math.min(start + NUMBERS_PER_BLOCK, pairs.length);
      while (end < pairs.length && pairs[end + 1] === pairs[end - 1]) end += 2;
      await this.write('postings', this.firstPostingKeys.push(pairs[start + 1]) - 1, pairs.slice(start, end));
    }
  }
}
