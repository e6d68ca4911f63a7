// Prints a dev puzzle in each style, beside its .puz, for pdf-bench.ts.
// Usage: tsx tools/scan/print.ts SHARED OUT [--seed N] [--held-back]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { readPuzzle, WRITERS } from '../../src/formats';
import { launchOptions } from '../browser';
import { findSets, hasRebus, type SolvedPuzzle } from '../puzzle-sets';
import { makeChance } from './chance';
import { HOUSE_STYLES, printIn } from './house-styles';
import { asCrissCross, asLattice } from './regrid';
import { HELD_BACK_STYLES, printWith, WEB_STYLES } from './web-styles';

/** The rest of the whole cryptics are test puzzles. */
const DEV_CRYPTICS = 12;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, 'held-back': { type: 'boolean' } },
});
const [shared, out] = positionals;
if (!out) throw new Error('Give the folder that holds puzzles/ and cryptic/, and a folder to write to.');

/** PDF's built-in fonts have only these. */
const isPrintable = ({ entries }: SolvedPuzzle): boolean =>
  entries.every(({ clue }) => /^[ -~¡-ÿ‘’“”–—…]+$/.test(clue));

const americans = findSets(join(shared, 'puzzles'), ['dev'])
  .flatMap((set) => [...set.puzzles()])
  .filter((puzzle) => puzzle.rows === 15 && puzzle.cols === 15 && !hasRebus(puzzle) && isPrintable(puzzle));
const crypticFolder = join(shared, 'cryptic', 'puzzles');
const cryptics = readdirSync(crypticFolder)
  .sort()
  .slice(0, DEV_CRYPTICS)
  .map((name) => readPuzzle(readFileSync(join(crypticFolder, name))).puzzle as SolvedPuzzle);
const chance = makeChance(Number(values.seed));

function save(name: string, pdf: Buffer, puzzle: SolvedPuzzle, hasSolution: boolean): void {
  const solution = hasSolution ? puzzle.solution : undefined;
  writeFileSync(join(out, `${name}.pdf`), pdf);
  writeFileSync(join(out, `${name}.puz`), WRITERS.puz.write({ puzzle: { ...puzzle, solution } }));
}

const REGRID = {
  american: (puzzle: SolvedPuzzle) => puzzle,
  lattice: asLattice,
  'criss-cross': asCrissCross,
};
mkdirSync(out, { recursive: true });
for (const [name, style] of Object.entries(values['held-back'] ? {} : HOUSE_STYLES)) {
  const puzzle = REGRID[style.grid](chance.pick(americans), chance);
  save(name, await buffer(printIn(style, puzzle)), puzzle, !!style.hasSolution);
}
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ deviceScaleFactor: 2 });
for (const [name, style] of Object.entries(values['held-back'] ? HELD_BACK_STYLES : WEB_STYLES)) {
  const puzzle = chance.pick(style.isCryptic ? cryptics : americans);
  save(name, await printWith(page, style, puzzle), puzzle, !!style.solution);
}
await browser.close();
