// Draws labelled pictures of puzzles in varied styles, for tools/scan/bench.ts.
// Usage: tsx tools/scan/generate.ts PUZZLES OUT [--count N] [--seed N] [--unusual]
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { type Direction, isOpen, type Puzzle } from '../../src/puzzle/puzzle';
import { toGray } from '../../src/scan/image/gray';
import { range } from '../../src/scan/stats';
import { launchOptions } from '../browser';
import { findSets, hasRebus } from '../puzzle-sets';
import { type Chance, makeChance } from './chance';
import type { PictureLabel } from './labels';
import { LOOKS } from './looks';
import { drawPage, type PageStyle, PLAIN_STYLE, printedClue, type Theme } from './page';
import { photograph, toPicture } from './photograph';
import { asLattice } from './regrid';

const PAPER = PLAIN_STYLE.theme;
const DARK = { ...PAPER, page: '#141414', ink: '#f2f2f2', entry: '#3a5878', cursor: '#8a7410' };
const PRINT_THEMES: Theme[] = [
  { ...PAPER, line: '#000' },
  { ...PAPER, line: '#222', block: '#666' },
];
const SCREEN_THEMES: Theme[] = [
  ...PRINT_THEMES,
  PAPER,
  { ...PAPER, line: '#ccc', block: '#222', entry: '#ddd', cursor: '#2f6fe0' },
  { ...PAPER, page: '#f3f0e8', line: '#102050', block: '#102050', entry: '#fff3a8', cursor: '#f59b42' },
  { ...PAPER, page: '#e4e8ec', line: '#888', block: '#aaa', ink: '#1a2a80' },
  { ...DARK, square: '#56565c', block: '#000', line: '#141414' },
  { ...DARK, square: '#202020', block: '#9a9a9a', line: '#777' },
  { ...DARK, square: '#2a2d33', block: '#08080a', line: '#666' },
];

/** The app's two typefaces, which the letter network never trains on, and some common ones. */
const WEB_FONTS = { Inter: 'inter', 'Source Serif': 'source-serif-4' };
const FONTS = [
  ...Object.keys(WEB_FONTS),
  'Liberation Sans',
  'Liberation Serif',
  'DejaVu Sans',
  'Liberation Sans Narrow',
];

function fontFaces(): string {
  const faces = Object.entries(WEB_FONTS).map(([family, name]) => {
    const file = readFileSync(
      `node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`,
    );
    return `@font-face { font-family: '${family}'; font-weight: 200 900; src: url(data:font/woff2;base64,${file.toString('base64')}) }`;
  });
  return faces.join('\n');
}

function pickStyle(puzzle: Puzzle, isPhoto: boolean, chance: Chance): PageStyle {
  const lineWidth = chance.pick([1, 1, 2]);
  return {
    theme: chance.pick(isPhoto ? PRINT_THEMES : SCREEN_THEMES),
    font: `'${chance.pick(FONTS)}'`,
    pitch: puzzle.cols > 9 ? chance.whole(22, 42) : chance.whole(45, 100),
    lineWidth,
    frameWidth: chance.pick([lineWidth, lineWidth, 3]),
    textSize: chance.whole(13, 17),
    lineHeight: chance.between(1.12, 1.4),
    letterSize: chance.between(0.5, 0.75),
    numberSize: chance.odds(0.1) ? 0 : chance.between(0.22, 0.33),
    boldLetters: chance.odds(0.3),
    layout: chance.pick(['beside', 'below', 'newspaper']),
    numbers: chance.pick(['hanging', 'dotted', 'inline']),
    current: !isPhoto && chance.odds(0.6) ? chance.pick(puzzle.entries) : undefined,
  };
}

function labelOf(puzzle: Puzzle, letters: string[], kind: string): PictureLabel {
  const marks = puzzle.cells.map((cell, id) => (isOpen(cell) ? letters[id] || '.' : '#')).join('');
  const cluesOf = (direction: Direction): Record<string, string> =>
    Object.fromEntries(
      puzzle.entries
        .filter(({ list }) => list === direction)
        .map((entry) => [entry.label, printedClue(entry)]),
    );
  const grid = range(puzzle.rows).map((row) => marks.slice(row * puzzle.cols, (row + 1) * puzzle.cols));
  return { kind, grid, across: cluesOf('across'), down: cluesOf('down') };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '24' },
    seed: { type: 'string', default: '1' },
    unusual: { type: 'boolean' },
  },
});
const [puzzleFolder, out] = positionals;
if (!out) throw new Error('Give a folder of puzzles and a folder to write to.');
const sets = findSets(puzzleFolder, ['dev'])
  .map((set) => [...set.puzzles()].filter((puzzle) => !hasRebus(puzzle)))
  .filter(({ length }) => length > 0);
const chance = makeChance(Number(values.seed));
const faces = fontFaces();
const looks = Object.values(LOOKS);
mkdirSync(out, { recursive: true });

const browser = await chromium.launch(launchOptions());
for (const index of range(Number(values.count))) {
  const isPhoto = !values.unusual && index % 4 === 3;
  const source = chance.pick(chance.pick(sets));
  const puzzle =
    source.rows === 15 && source.cols === 15 && chance.odds(0.4) ? asLattice(source, chance) : source;
  const [filled, circled] = [chance.pick([0, 0.4, 1]), chance.pick([0, 0, 0.08])];
  for (const cell of puzzle.cells) cell.circled = chance.odds(circled);
  const letters = puzzle.solution.map((letter) => (chance.odds(filled) ? letter : ''));
  const page = await browser.newPage({ deviceScaleFactor: isPhoto ? 1.5 : chance.pick([1, 1, 1.25, 2]) });
  const name = join(out, `picture-${String(index + 1).padStart(3, '0')}`);
  await page.setContent(drawPage(puzzle, letters, pickStyle(puzzle, isPhoto, chance)));
  await page.addStyleTag({ content: faces });
  if (values.unusual) await page.addStyleTag({ content: looks[index % looks.length] });
  const screenshot = await page.locator('body').screenshot();
  await page.close();
  if (isPhoto)
    writeFileSync(
      `${name}.jpg`,
      jpeg.encode(toPicture(photograph(toGray(PNG.sync.read(screenshot)), chance)), 75).data,
    );
  else writeFileSync(`${name}.png`, screenshot);
  writeFileSync(`${name}.json`, JSON.stringify(labelOf(puzzle, letters, isPhoto ? 'photo' : 'screenshot')));
}
await browser.close();
