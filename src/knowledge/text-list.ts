/** Many short texts kept as one string, a line each, to spare the heap an object per text. */
export class TextList {
  readonly size: number;
  private readonly starts: Uint32Array;

  constructor(private readonly text: string) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
    this.size = starts.length;
    starts.push(text.length + 1);
    this.starts = Uint32Array.from(starts);
  }

  at(index: number): string {
    return this.lines(index, index + 1);
  }

  /** Several texts in a row, still a line each. */
  lines(from: number, to: number): string {
    return this.text.slice(this.starts[from], this.starts[to] - 1);
  }
}
