// Sets grids and clue lists on PDF pages, for the styles in house-styles.ts. Distances are in points.
import PDFDocument from 'pdfkit';
import { type Entry, isOpen, type Puzzle } from '../../src/puzzle/puzzle';
import { sum } from '../../src/scan/stats';
import { printedClue } from './page';

const FACES = { sans: ['Helvetica', 'Helvetica-Bold'], serif: ['Times-Roman', 'Times-Bold'] };
export const MARGIN = 36;
export const LETTER = { width: 612, height: 792 };

export interface Frame {
  x: number;
  width: number;
  top: number;
  bottom: number;
}

interface Type {
  size?: number;
  bold?: boolean;
  alignRight?: boolean;
}

export interface GridStyle {
  x: number;
  y: number;
  width: number;
  letters?: string[];
  hasNumbers?: boolean;
  /** A colour, or "none" for bare paper. */
  blocks?: string;
  upsideDown?: boolean;
}

export interface ListStyle {
  /** How far the text hangs in from the numbers. With 0, a clue's number is its first word. */
  indent: number;
  leading?: number;
  label?: (entry: Entry) => string;
  /** Printed level with the clue's first line, flush with the frame's right side. */
  aside?: (entry: Entry) => string;
}

/** A heading or a clue. */
export type Item = string | Entry;
type Word = Type & { text: string };

export class Printer {
  readonly pdf: PDFKit.PDFDocument;

  constructor(
    private readonly face: keyof typeof FACES,
    readonly size: number,
    readonly paper = LETTER,
  ) {
    this.pdf = new PDFDocument({ size: [paper.width, paper.height], margin: 0 });
  }

  private widthOf({ text, size = this.size, bold }: Word): number {
    return this.pdf.font(FACES[this.face][Number(!!bold)], size).widthOfString(text);
  }

  text(text: string, x: number, baseline: number, type: Type = {}): void {
    const width = this.widthOf({ ...type, text });
    const left = type.alignRight ? x - width : x;
    this.pdf.fillColor('black').text(text, left, baseline, { lineBreak: false, baseline: 'alphabetic' });
  }

  /** Returns where its bottom edge lies. */
  grid({ rows, cols, cells }: Puzzle, style: GridStyle): number {
    const { x, y, width, letters = [], hasNumbers = true, blocks = 'black' } = style;
    const side = width / cols;
    this.pdf.save().lineWidth(0.6);
    if (style.upsideDown) this.pdf.rotate(180, { origin: [x + width / 2, y + (rows * side) / 2] });
    cells.forEach((cell, id) => {
      const [left, top] = [x + side * (id % cols), y + side * Math.floor(id / cols)];
      if (isOpen(cell)) this.pdf.rect(left, top, side, side).stroke('black');
      else if (blocks !== 'none') this.pdf.rect(left, top, side, side).fillAndStroke(blocks, 'black');
      if (cell.label && hasNumbers)
        this.text(cell.label, left + 1.2, top + 0.3 * side, { size: 0.28 * side });
      const letter = { text: isOpen(cell) ? (letters[id] ?? '') : '', size: 0.62 * side };
      if (letter.text)
        this.text(letter.text, left + (side - this.widthOf(letter)) / 2, top + 0.8 * side, letter);
    });
    this.pdf.restore();
    return y + rows * side;
  }

  columns(count: number, top = MARGIN + 30, gutter = 12): Frame[] {
    const width = (this.paper.width - 2 * MARGIN + gutter) / count - gutter;
    const bottom = this.paper.height - MARGIN;
    return Array.from({ length: count }, (_, at) => ({
      x: MARGIN + at * (width + gutter),
      width,
      top,
      bottom,
    }));
  }

  private wrap(words: Word[], width: number): Word[][] {
    const lines: Word[][] = [[]];
    let used = 0;
    for (const word of words) {
      if (used > 0 && used + this.widthOf(word) > width) [lines[lines.length], used] = [[], 0];
      lines[lines.length - 1].push(word);
      used += this.widthOf({ text: `${word.text} ` });
    }
    return lines;
  }

  private wordsOf(text: string): Word[] {
    return text.split(' ').map((word) => ({ text: word }));
  }

  /** Returns the baseline of its last line. */
  item(
    item: Item,
    { x, width }: Frame,
    y: number,
    { indent, leading = 1.15, label, aside }: ListStyle,
  ): number {
    if (typeof item === 'string') {
      this.text(item, x, y + 1.6 * this.size, { bold: true });
      return y + 1.8 * this.size;
    }
    const number = label?.(item) ?? item.label;
    const words = this.wordsOf(indent > 0 ? printedClue(item) : `${number} ${printedClue(item)}`);
    const step = leading * this.size;
    if (indent > 0) this.text(number, x + 1.5 * this.size, y + step, { bold: true, alignRight: true });
    if (aside) this.text(aside(item), x + width, y + step, { alignRight: true });
    const lines = this.wrap(words, (aside ? 0.68 : 1) * width - indent);
    lines.forEach((line, at) =>
      this.text(line.map(({ text }) => text).join(' '), x + indent, y + step * (at + 1)),
    );
    return y + step * lines.length + 0.15 * this.size;
  }

  /** Through the frames in turn, and on through whole columns of further pages. */
  flow(items: Item[], first: Frame[], style: ListStyle): void {
    let frames = [...first];
    let y = frames[0].top;
    for (const item of items) {
      if (y > frames[0].bottom - 4 * this.size) {
        frames.shift();
        if (frames.length === 0) {
          this.pdf.addPage();
          frames = this.columns(first.length, MARGIN);
        }
        y = frames[0].top;
      }
      y = this.item(item, frames[0], y, style);
    }
  }

  /** One justified paragraph, with each word placed alone. Returns the baseline of its last line. */
  runIn(items: Item[], { x, width, top }: Frame, label = (entry: Entry): string => entry.label): number {
    const words = items.flatMap((item): Word[] =>
      typeof item === 'string'
        ? [{ text: item, bold: true }]
        : [{ text: label(item), bold: true }, ...this.wordsOf(printedClue(item))],
    );
    const lines = this.wrap(words, width);
    lines.forEach((line, row) => {
      const spare = width - sum(line.map((word) => this.widthOf(word)));
      const space = row === lines.length - 1 ? 0.3 * this.size : spare / (line.length - 1);
      line.reduce((left, word) => {
        this.text(word.text, left, top + 1.2 * this.size * (row + 1), word);
        return left + this.widthOf(word) + space;
      }, x);
    });
    return top + 1.2 * this.size * lines.length;
  }
}
