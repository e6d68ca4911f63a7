import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { readPdfPuzzle } from '../../src/cli/scan-file';
import { readPuzzle } from '../../src/formats';
import type { SolvedPuzzle } from '../puzzle-sets';
import { makeChance } from './chance';
import { HOUSE_STYLES, printIn } from './house-styles';
import { asCrissCross } from './regrid';

const mini = readPuzzle(readFileSync('public/samples/mini.ipuz')).puzzle as SolvedPuzzle;

it.each(['solution-upside-down', 'earlier-solution', 'bare-paper'])(
  'reads a PDF in the style %s',
  async (name) => {
    const style = HOUSE_STYLES[name];
    const printed = style.grid === 'criss-cross' ? asCrissCross(mini, makeChance(1)) : mini;
    const { puzzle } = await readPdfPuzzle(await buffer(printIn(style, printed)));
    expect(puzzle.entries.map(({ cells, clue }) => [cells, clue])).toEqual(
      printed.entries.map(({ cells, clue }) => [cells, clue]),
    );
    expect(puzzle.solution).toEqual(style.hasSolution ? mini.solution : undefined);
  },
);
