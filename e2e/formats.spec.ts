import { readFile } from 'node:fs/promises';
import { expect, type Page, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { readPuzzle, WRITERS } from '../src/formats';
import {
  describeEntries,
  HOSTILE_CLUE,
  readText,
  RING_ENTRIES,
  RING_TEXT,
  withClue,
} from '../src/formats/testing/samples';
import { chooseFiles, expectAccessible, grid, gridLetters, openFile } from './helpers';
import { warmTest } from './warm-tab';

const ring = readText(`Ring\n${RING_TEXT}`);

async function chooseExport(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function downloaded(page: Page, act: () => Promise<void>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFile(await download.path());
}

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement!.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

test('a pasted grid takes pasted clues, and is saved with its progress', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Open a puzzle' }).focus();
  await paste(page, '...\n.#.\n...');
  await expect(grid(page)).toBeVisible();
  await paste(page, RING_TEXT.slice(RING_TEXT.indexOf('Across')));
  await expect(page.getByText('Attached 4 clues.')).toBeVisible();
  await page.keyboard.type('ca');

  const { puzzle, progress } = readPuzzle(await downloaded(page, () => chooseExport(page, 'Across Lite')));
  expect(describeEntries({ ...puzzle, solution: ring.puzzle.solution })).toEqual(RING_ENTRIES);
  expect(progress?.letters.join('')).toBe('CA');
});

test('a loss is announced before saving, and a hostile clue stays text in every export', async ({ page }) => {
  const cells = ring.puzzle.cells.with(1, { kind: 'open', shaded: true });
  const puzzle = { ...withClue(ring.puzzle, HOSTILE_CLUE), cells };
  await openFile(
    page,
    'misnamed.txt',
    WRITERS.jpz.write({ puzzle, progress: { letters: ['C'], seconds: 9 } }),
  );
  await expect(page.getByText(HOSTILE_CLUE).first()).toBeVisible();
  expect((await gridLetters(page))[0]).toBe('C');
  const press = (name: string) => () => page.getByRole('button', { name, exact: true }).click();

  await chooseExport(page, 'Across Lite');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['shading']);
  expect(readPuzzle(await downloaded(page, press('Save as .ipuz instead'))).puzzle).toEqual(puzzle);

  await chooseExport(page, 'picture or page');
  await expectAccessible(page);
  expect(String(await downloaded(page, press('Save')))).toMatch(/^%PDF[^]*Arimo-Bold[^]*%%EOF/);

  await chooseExport(page, 'picture or page');
  await page.getByLabel('Format').selectOption('png');
  const picture = PNG.sync.read(await downloaded(page, press('Save')));
  const dark = picture.data.filter((value, at) => at % 4 === 0 && value < 50).length;
  expect(dark).toBeGreaterThan(10_000);
  expect(dark).toBeLessThan((picture.width * picture.height) / 4);

  await chooseExport(page, 'picture or page');
  await page.getByLabel('Format').selectOption('xhtml');
  await page.getByLabel('Squares').selectOption('solution');
  const xhtml = await downloaded(page, press('Save'));
  await page.goto(`data:application/xhtml+xml;base64,${xhtml.toString('base64')}`);
  await expect(page.locator('li').first()).toContainText(HOSTILE_CLUE);
  await expect(page.locator('svg')).toContainText('W');
  await expect(page.locator('script, parsererror')).toHaveCount(0);
});

test('a 15×15 prints with its clues on one page', async ({ page }) => {
  const daily = await readFile('public/samples/daily.ipuz');
  const { puzzle } = readPuzzle(daily);
  expect([puzzle.rows, puzzle.cols]).toEqual([15, 15]);
  await openFile(page, 'daily.ipuz', daily);
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
  }
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(grid(page)).toBeHidden();
  const printed = (await page.locator('.print-sheet').textContent())!.replace(/\s/g, '');
  for (const { clue } of puzzle.entries) expect(printed).toContain(clue.replace(/\s/g, ''));
});

test('Crossroads files open as a pair, and their source can be edited', async ({ page }) => {
  const [schema, defs] = [WRITERS.schema, WRITERS.defs].map((writer) =>
    Buffer.from(writer.write(ring)).toString(),
  );
  await chooseFiles(page, { name: 'b.defs', content: defs }, { name: 'a.schema', content: schema });
  await expect(page.getByText('Café mouser').first()).toBeVisible();
  await chooseExport(page, 'Edit as Crossroads source');
  const editor = (name: string) => page.getByRole('textbox', { name });
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(editor('Schema')).toHaveValue(schema);

  await editor('Schema').fill(schema.replace('    1\n', '    3\n'));
  await expect(page.getByRole('alert')).toContainText('Line 5, column 5: the hole 3 is outside the grid');
  await expectAccessible(page);
  await editor('Schema').fill(schema.replace('3 x 3', '4 x 3'));
  await expect(preview.getByRole('gridcell')).toHaveCount(12);
  await expect(page.getByRole('alert')).toContainText('expected 3 across definitions, but found 2');
  await editor('Schema').fill(schema);

  const set = (language: string, taxi: string): string =>
    defs
      .slice(defs.indexOf('\n'), defs.lastIndexOf('end'))
      .replace('definitions', `definitions language is ${language}`)
      .replace('Taxi', taxi);
  await editor('Definitions').fill(`crossword Ring:${set('en', 'Taxi')}${set('it', 'Tassì')}end`);
  await preview.getByLabel('Language').selectOption({ label: 'Italian' });
  await expect(preview).toContainText('Tassì');
  await page.getByRole('button', { name: 'Update the puzzle' }).click();
  await expect(grid(page)).toBeVisible();
  await expect(page.getByText('Tassì').first()).toBeVisible();
});

warmTest('a Prolog theory holds the solver’s candidates', async ({ page }) => {
  await openFile(page, 'ring.txt', RING_TEXT);
  await chooseExport(page, 'Prolog theory');
  const theory = String(
    await downloaded(page, () => page.getByRole('button', { name: 'Save', exact: true }).click()),
  );
  expect(theory).toContain("candidate('1-Down', ['C', 'A', 'B']).");
  expect(theory.match(/^candidate\('2-Down'/gm)!.length).toBeGreaterThan(10);
});
