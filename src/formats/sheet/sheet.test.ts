import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, it } from 'vitest';
import { gridFromRows, makePuzzle } from '../../puzzle/numbering';
import { HOSTILE_CLUE, readText, RING_TEXT, withClue } from '../testing/samples';
import { layOut, PAGE } from './layout';
import { writeSvg } from './svg';
import { textWidth } from './wrap';
import { writeXhtml } from './xhtml';

const { puzzle } = readText(RING_TEXT);
const textOf = (markup: string): string => parseXml(markup).text.replace(/\s+/g, ' ');

describe.each([
  ['SVG', writeSvg],
  ['XHTML', writeXhtml],
])('%s', (_, write) => {
  it('shows letters and clues only when asked', () => {
    const bare = write(puzzle, { clues: false });
    const full = write(puzzle, { clues: true, letters: puzzle.solution });
    expect([bare.includes('>W</text>'), textOf(bare).includes('Café mouser')]).toEqual([false, false]);
    expect([full.includes('>W</text>'), textOf(full).includes('Café mouser')]).toEqual([true, true]);
  });

  it('is well-formed, and keeps markup in any field as text', () => {
    const hostile = {
      ...withClue(puzzle, HOSTILE_CLUE),
      title: '<script>',
      notes: '<script>\0',
      language: '"><script>',
    };
    const markup = write(hostile, { clues: true, letters: puzzle.cells.map(() => '<script>') });
    expect(markup).not.toContain('<script');
    expect(textOf(markup)).toContain(HOSTILE_CLUE);
  });
});

describe('layOut', () => {
  const lattice = (side: number, clue: string) => {
    const rows = Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, col) => ((row + col) % 6 === 5 ? '#' : '.')).join(''),
    );
    return makePuzzle(gridFromRows(rows), () => clue);
  };

  it('fits a wordy 15×15 on one page, clear of the grid and the margins', () => {
    const large = { ...lattice(15, 'A clue rather longer than most of those in newspapers'), title: 'Title' };
    const [{ lines, grid, height }, ...more] = layOut(large, true);
    expect(large.entries.length).toBeGreaterThanOrEqual(78);
    expect([more.length, height <= PAGE.height]).toEqual([0, true]);
    for (const { x, y, size, text, alignRight } of lines.slice(1)) {
      const right = alignRight ? x : x + textWidth(text.clue.trimEnd()) * size;
      expect(right).toBeLessThanOrEqual(y - size < grid!.y + 15 * grid!.square ? grid!.x : PAGE.width);
    }
  });

  it('runs on to more pages rather than drop clues', () => {
    const huge = lattice(45, 'Short');
    const pages = layOut(huge, true);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flatMap(({ lines }) => lines).filter(({ text }) => text.clue === 'Short')).toHaveLength(
      huge.entries.length,
    );
  });
});
