// One tour of the app in each engine. Parts are found by role and landmark, so that a redesign leaves it standing.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { readPuzzle } from '../../src/formats';
import { drawPage, PLAIN_STYLE } from '../../tools/scan/page';
import type { Browser } from './browser';
import { collisions } from './collisions';
import { openChromium, openFirefox } from './puppeteer';
import { lettersOnShow, openFile, type Part, press, read, see, visit } from './user';
import { openWebKit } from './webkit';

const ENGINES = { WebKit: openWebKit, Firefox: openFirefox, Chromium: openChromium };
/** WebKitGTK's window goes no narrower than this. */
const WINDOWS = { narrow: [500, 800], wide: [1440, 900] } as const;

const MINI = readFileSync('public/samples/mini.ipuz');
const mini = readPuzzle(MINI).puzzle;
const SOLUTION = mini.solution!.map((letter) => letter || '.').join('');

const HEADING: Part = { selector: 'main h1' };
const CONTROL: Part = { selector: 'main :is(button, a, select):not(:disabled)' };
const FIELD: Part = { selector: 'main :is(input, textarea)' };
const GRID: Part = { selector: 'main [role=grid]', side: 100 };
const CLUE: Part = { selector: '[role=status]', name: 'Current clue' };
const button = (name: string): Part => ({ selector: 'button, [role=menuitem]', name: `^${name}$` });
const square = (cell: number): Part => ({ selector: `[data-cell="${cell}"]` });

const viewsFor = (id: string): Record<string, Part[]> => ({
  '/': [button('Open a puzzle'), button('First Light.*')],
  [`/play/${id}`]: [GRID, square(12), CLUE],
  [`/edit/${id}`]: [GRID, square(12)],
  '/library': [{ selector: 'main a[href*="play/"]' }],
  '/lookup': [FIELD],
  '/cryptic': [FIELD],
  '/cryptic/course/anagram': [FIELD],
  '/scan': [],
  '/construct': [GRID, square(112)],
  '/minis': [button('Evolve')],
  '/source': [{ selector: 'main textarea', side: 100 }],
  '/settings': [{ selector: 'main [role=switch]' }],
});

async function keepScreenshot(browser: Browser, name: string): Promise<void> {
  writeFileSync(test.info().outputPath(`${name}.png`), await browser.screenshot());
}

async function choose(browser: Browser, cell: number): Promise<void> {
  await press(browser, square(cell));
  await see(browser, { selector: `${square(cell).selector}[aria-selected=true]` });
}

async function typeAndReload(browser: Browser): Promise<void> {
  await openFile(browser, 'mini.ipuz', '', MINI);
  await see(browser, CLUE);
  await see(browser, GRID);
  const [first, second] = mini.entries[0].cells;
  await choose(browser, second);
  await choose(browser, first);
  const word = SOLUTION.slice(first, second + 1);
  await browser.type(word.toLowerCase());
  const typed = ('.'.repeat(first) + word).padEnd(SOLUTION.length, '.');
  await expect.poll(() => lettersOnShow(browser)).toBe(typed);
  // The library lists what has been saved.
  await visit(browser, '/library');
  await expect.poll(() => read(browser)).toMatch(/\b[1-9]\d?%/);
  await press(browser, { selector: 'main a[href*="play/"]' });
  await see(browser, GRID);
  await browser.reload();
  await expect.poll(() => lettersOnShow(browser)).toBe(typed);
}

async function solve(browser: Browser): Promise<void> {
  await press(browser, button('Solve'));
  await expect.poll(() => lettersOnShow(browser), { timeout: 180_000 }).toBe(SOLUTION);
  await see(browser, button('Accept'));
  expect(await read(browser)).not.toContain('Running from memory');
  await keepScreenshot(browser, 'solved');
}

async function visitEveryView(browser: Browser, id: string, width: string): Promise<void> {
  for (const [route, parts] of Object.entries(viewsFor(id))) {
    await test.step(route, async () => {
      await visit(browser, route);
      for (const part of [...parts, CONTROL, HEADING]) await see(browser, part);
      expect(await read(browser)).not.toMatch(/This part of Crosslight failed|A new version/);
      const overhang = () => document.querySelector('main')!.scrollWidth - innerWidth;
      await expect.poll(() => browser.evaluate(overhang, null)).toBeLessThanOrEqual(0);
      await expect.poll(() => browser.evaluate(collisions, null)).toEqual([]);
      await keepScreenshot(browser, width + route.replace(id, '').replaceAll('/', '-'));
    });
  }
}

async function seeDefinitionMarked(browser: Browser): Promise<void> {
  await visit(browser, '/cryptic/course/anagram');
  await see(browser, { selector: '[title=Definition]' });
  const mark = () => getComputedStyle(document.querySelector('[title=Definition]')!).textDecorationLine;
  expect(await browser.evaluate(mark, null)).toBe('underline');
}

/** A page that is already laid out can go wrong where a fresh one would not. */
async function narrowTheStartPage(browser: Browser): Promise<void> {
  await visit(browser, '/');
  await see(browser, button('First Light.*'));
  await browser.resize(...WINDOWS.narrow);
  await expect.poll(() => browser.evaluate(collisions, null)).toEqual([]);
}

async function useTray(browser: Browser, id: string): Promise<void> {
  await visit(browser, `/play/${id}`);
  await choose(browser, 12);
  await press(browser, button('Q'));
  await expect.poll(async () => (await lettersOnShow(browser))[12]).toBe('Q');
  await press(browser, button('Clues'));
  await see(browser, { selector: 'ol[aria-label$=clues] button' });
  await press(browser, button('Assistant'));
  await see(browser, { selector: 'aside [role=tabpanel]', side: 100 });
  await see(browser, square(12));
}

async function scan(browser: Browser, picture: Buffer): Promise<void> {
  await openFile(browser, 'picture.png', 'image/png', picture);
  // Most clues, not all: each engine decodes and scales a picture in its own way.
  const cluesRead = async () => {
    const text = await read(browser);
    return mini.entries.filter(({ clue }) => text.includes(clue)).length;
  };
  await expect.poll(cluesRead, { timeout: 180_000 }).toBeGreaterThan(mini.entries.length / 2);
  await see(browser, GRID);
  expect(await lettersOnShow(browser)).toHaveLength(mini.cells.length);
  const tallestClue = () =>
    Math.max(...[...document.querySelectorAll('textarea')].map((clue) => clue.offsetHeight));
  expect(await browser.evaluate(tallestClue, null)).toBeLessThan(60);
  await keepScreenshot(browser, 'scanned');
}

let picture: Buffer;
test.beforeAll(async ({ browser }) => {
  const sheet = await browser.newPage();
  await sheet.setContent(drawPage(mini, [], PLAIN_STYLE));
  picture = await sheet.locator('body').screenshot();
  await sheet.close();
});

for (const [engine, open] of Object.entries(ENGINES)) {
  test(engine, async ({ baseURL }) => {
    const browser = await open();
    try {
      await browser.goto(baseURL!);
      await browser.resize(...WINDOWS.wide);
      await test.step('type and reload', () => typeAndReload(browser));
      const id = await browser.evaluate(() => location.hash.split('/')[2], null);
      await test.step('solve', () => solve(browser));
      await test.step('every view, wide', () => visitEveryView(browser, id, 'wide'));
      await test.step('a definition is marked', () => seeDefinitionMarked(browser));
      await test.step('the start page narrows', () => narrowTheStartPage(browser));
      await test.step('every view, narrow', () => visitEveryView(browser, id, 'narrow'));
      await test.step('the tray', () => useTray(browser, id));
      await browser.resize(...WINDOWS.wide);
      await test.step('scan', () => scan(browser, picture));
    } finally {
      await keepScreenshot(browser, 'last').finally(() => browser.close());
    }
  });
}
