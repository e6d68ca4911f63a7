import { type Columns, parseRecord } from './columns';
import { cleanRow, type RowSink } from './rows';

/** A quoted field may run over this many lines. One that is still open then has a stray quotation mark. */
const MAX_RECORD_LINES = 4;

/** Reads a table record by record, so that a broken row costs that row and no other. */
export class TableReader {
  private waiting: string[] = [];
  private linesRead = 0;

  constructor(
    private readonly name: string,
    private readonly columns: Columns,
    private readonly sink: RowSink,
  ) {}

  push(newLines: string[], isLast: boolean): void {
    const lines = this.waiting.concat(newLines);
    const end = isLast ? lines.length : lines.length - MAX_RECORD_LINES;
    let at = 0;
    while (at < end) {
      const isData = this.linesRead >= this.columns.linesToSkip;
      const { fields, span } = isData ? this.recordAt(lines, at) : { fields: [], span: 1 };
      if (isData && lines[at] === this.columns.header) this.sink.skip('header', this.place);
      else if (fields.some((field) => field.trim() !== '')) this.take(fields);
      at += span;
      this.linesRead += span;
    }
    this.waiting = lines.slice(at);
  }

  private readonly place = (): string => `${this.name}, line ${this.linesRead + 1}`;

  private recordAt(lines: string[], at: number): { fields: string[]; span: number } {
    const { delimiter, quotesWrap, count } = this.columns;
    const literal = { fields: lines[at].split(delimiter), span: 1 };
    const mayBeWrapped = lines[at].includes(quotesWrap ? '"' : '""') || literal.fields.length !== count;
    for (let span = 1; mayBeWrapped && span <= MAX_RECORD_LINES; span++) {
      const { data, errors } = parseRecord(lines.slice(at, at + span).join('\n'), delimiter);
      if (errors.length === 0) return data.length === 1 ? { fields: data[0], span } : literal;
      if (errors[0].code !== 'MissingQuotes') break;
    }
    return literal;
  }

  private take(fields: string[]): void {
    const { answer, clue, count, delimiter } = this.columns;
    while (fields.length > count && fields[fields.length - 1].trim() === '') fields.pop();
    // Extra fields after a clue in the last column are the rest of that clue.
    const isWhole = fields.length > Math.max(answer, clue) && (fields.length <= count || clue === count - 1);
    const text = clue === count - 1 ? fields.slice(clue).join(delimiter) : fields[clue];
    const row = isWhole ? cleanRow(fields[answer], text) : 'columns';
    if (typeof row === 'string') this.sink.skip(row, this.place);
    else this.sink.row(row);
  }
}
