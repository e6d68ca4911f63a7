import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { expectAccessible, grid, gridLetters, square } from './helpers';
import { chooseFromMenu } from './mini';

const tab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();
const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const draftText = async (page: Page): Promise<string> => (await grid(page).textContent())!.replace(/\d/g, '');

/** Only the test solve needs the clue model, which is slow to download and start. */
async function skipModel(page: Page): Promise<void> {
  await page.route('**/model/*.bin', () => undefined);
}

async function importFile(page: Page, buttonName: string, name: string, content: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, buttonName).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

test('a mini goes from a theme word to a clued, test-solved, playable puzzle', async ({ page, browser }) => {
  await page.goto('./#/settings');
  await importFile(page, 'Import clues', 'clues.csv', 'clue,answer\nPot dweller,PLANT\nHouseplant kin,PLANT');
  await expect(page.getByText('The clues are in your library.')).toBeVisible();
  await page.goto('./#/construct');
  await button(page, 'New grid').click();
  await page.getByLabel('Theme answers').fill('plant');
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('5');
  await button(page, 'Find grids').click();
  const layouts = page.getByRole('group', { name: 'Grids that fill' }).getByRole('button');
  await expect(layouts.first()).toContainText('10 words');
  await expectAccessible(page);
  await layouts.first().click();
  await expect.poll(() => draftText(page)).toMatch(/^[A-Z]+PLANT[A-Z]+$/);
  await button(page, 'Clear').click();
  await page.getByRole('menuitem', { name: 'Clear autofill' }).click();
  await expect.poll(() => draftText(page)).toBe('PLANT');
  await tab(page, 'Words');
  await square(page, 7).click();
  await expect(page.getByRole('list', { name: 'Words that fit' }).getByText('Fills').first()).toBeVisible();
  await expectAccessible(page);

  await tab(page, 'Fill');
  await button(page, 'Autofill').click();
  await expect.poll(() => draftText(page)).toMatch(/^[A-Z]+PLANT[A-Z]+$/);
  await expect(grid(page)).toBeFocused();
  await expectAccessible(page);
  const first = await draftText(page);
  await button(page, 'Another fill').click();
  await expect.poll(() => draftText(page)).toMatch(new RegExp(`^(?!${first})[A-Z]+PLANT[A-Z]+$`));

  const top = (await gridLetters(page)).slice(0, 5).join('').replaceAll('#', '');
  await page.getByLabel('Add or rescore').fill(top);
  await page.getByLabel('Its score').fill('5');
  await button(page, 'Set').click();
  await expect(page.getByRole('list', { name: 'Words to look at' })).toContainText('scores 5');
  await button(page, `Replace ${top}`).click();
  await expect(page.getByText(`${top} is now`)).toBeVisible();
  await expect(page.getByRole('tab', { name: /^Clues ?10 missing/ })).toBeVisible();

  await tab(page, 'Clues');
  await page.getByRole('button', { name: /PLANT/ }).click();
  const suggestions = page.getByRole('list', { name: 'Suggested clues' });
  await expect(suggestions).toContainText('Easy');
  await expect(suggestions).not.toContainText('plant');
  await suggestions.getByText('Pot dweller').click();
  await expect(page.getByLabel('Clue', { exact: true })).toHaveValue('Pot dweller');
  await page.getByLabel('Clue', { exact: true }).fill('Fern or <b>ficus</b>');
  await button(page, 'Suggest missing clues').click();
  await page.getByRole('menuitem', { name: 'Easy clues' }).click();
  const clued = 1 + Number(/\d/.exec((await page.getByText(/^Suggested \d of 9/).textContent())!)![0]);
  await button(page, 'Test-solve').click();
  await expect(page.getByText(new RegExp(`The solver got \\d+ of ${clued} answers`))).toBeVisible({
    timeout: 120_000,
  });
  await tab(page, 'Fill');
  await expect(page.getByText(/^(Easy|Medium|Hard|Missed)$/)).toHaveCount(clued);

  await chooseFromMenu(page, 'Export', 'Manuscript for an editor…');
  await page.getByLabel('Contact details').fill('setter@example.com');
  const download = page.waitForEvent('download');
  await button(page, 'Save').click();
  expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF/);
  await chooseFromMenu(page, 'Export', 'Link for a solver…');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const solver = await browser.newPage();
  await skipModel(solver);
  await solver.goto(link.slice(0, -40));
  await expect(solver.getByText(/The link can’t be opened.*cut short/).first()).toBeVisible();
  await solver.goto(link);
  await expect(solver.getByText('Fern or <b>ficus</b>').first()).toBeVisible();
  await solver.close();

  await page.reload();
  await button(page, 'Play').click();
  await expect.poll(() => draftText(page)).toBe('');
  await expect(page.getByText('Fern or <b>ficus</b>').first()).toBeVisible();
});

test('an imported list fills a region, and a ban leaves a named entry without a word', async ({ page }) => {
  await skipModel(page);
  await page.goto('./#/construct');
  const words = '# mine\r\nabcd;60\r\naxxxx\r\nbxxxx\r\ncxxxx\r\nd xxx\r\nxxxxx\r\nxxxx\r\n';
  await importFile(page, 'Import a list', 'mine.dict', words);
  await expect(page.getByText('Imported 7 words from mine.dict.')).toBeVisible();
  await page.getByRole('switch', { name: 'Built-in list' }).click();
  await expect(page.getByText('7 words qualify')).toBeVisible();

  await button(page, 'New grid').click();
  await page.getByLabel('Rows').fill('3');
  await page.getByLabel('Columns').fill('4');
  await button(page, 'Start blank').click();
  await expect(grid(page).getByRole('gridcell')).toHaveCount(12);
  await tab(page, 'Grid');
  await button(page, 'Block').click();
  for (const cell of [4, 5]) await square(page, cell).click();
  await expect(page.getByText('The grid is disconnected: it falls into 2 parts.')).toBeVisible();

  await tab(page, 'Fill');
  await button(page, 'Region').click();
  for (const cell of [0, 3]) await square(page, cell).click();
  await button(page, 'Fill region').click();
  await expect.poll(() => draftText(page)).toBe('ABCD');

  await button(page, 'Region').click();
  await page.getByLabel('Banned words').fill('xxxx, dxxx');
  await button(page, 'Ban').click();
  await button(page, 'Autofill').click();
  await expect(page.getByRole('alert')).toHaveText('No fill exists: no word fits 2-Across (????).');
  await button(page, 'Undo').first().click();
  await expect.poll(() => draftText(page)).toBe('');
});

test('a hopeless fill can be cancelled, or runs out of time', async ({ page }) => {
  await skipModel(page);
  await page.goto('./#/construct');
  await button(page, 'New grid').click();
  for (const side of ['Rows', 'Columns']) await page.getByLabel(side).fill('9');
  await button(page, 'Start blank').click();
  await button(page, 'Autofill').click();
  await expect(page.getByText('Searching for a fill…')).toBeVisible();
  await button(page, 'Cancel').click();
  await page.getByLabel('Time limit').fill('0.2');
  await button(page, 'Autofill').click();
  await expect(page.getByText(/^Out of time after 0.2 s/)).toBeVisible();
  await button(page, 'Suggest a block').click();
  await button(page, 'Place').click();
  await expect(page.getByText(/^Blocks[12]$/)).toBeVisible();
});

test('minis are bred, swept, exported and played', async ({ page }) => {
  await skipModel(page);
  await page.goto('./#/minis');
  await button(page, 'Evolve').click();
  await expect(page.getByText(/^Perfect: 8 of 8 words/)).toBeVisible();
  await expect(page.getByLabel('Seed', { exact: true })).not.toHaveValue('1');
  await expect(
    page.getByRole('img', { name: 'Best fitness by generation', exact: true }).locator('canvas'),
  ).toBeVisible();

  await page.getByLabel('Vary').selectOption('size');
  await page.getByLabel('Values').fill('2, 3');
  await button(page, 'Run sweep').click();
  await expect(page.getByRole('cell', { name: '5 of 5' })).toHaveCount(2);
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^generation,size=2,size=3\r\n0,/);
  await expectAccessible(page);

  await button(page, 'Play this grid').click();
  await expect(grid(page).getByRole('gridcell')).toHaveCount(16);
  await page.goto('./#/minis');
  await button(page, 'New mini').click();
  await expect(grid(page).getByRole('gridcell')).toHaveCount(25);
});

test('a daily puzzle is made only when asked for, as the command line makes it, and counts to a streak', async ({
  page,
}) => {
  const args = ['dist-cli/main.js', 'compose', '--size', '5', '--date', '2026-03-14', '--to', 'ipuz'];
  const composed = promisify(execFile)('node', args);
  const packs: string[] = [];
  page.on('request', (request) => request.url().endsWith('.bin') && packs.push(request.url()));
  await page.clock.install({ time: new Date(2026, 2, 14, 12) });
  await page.goto('./');
  await expect(page.getByText('14 March 2026')).toBeVisible();
  await expectAccessible(page);
  expect(packs).toEqual([]);

  await page.getByRole('button', { name: /^Mini 5 × 5/ }).click();
  await expect(grid(page).getByRole('gridcell')).toHaveCount(25, { timeout: 120_000 });
  const { solution } = JSON.parse((await composed).stdout) as { solution: string[][] };
  for (const row of solution) await page.keyboard.type(`${row.join('').replaceAll('#', '')}\n`);
  await expect(page.getByRole('dialog')).toContainText(/Solved/i);
  const firstStreak = page.waitForFunction(() => /Your streak is \d+/.exec(document.body.textContent)?.[0]);
  await page.goto('./#/library');
  expect(await (await firstStreak).jsonValue()).toBe('Your streak is 1');
  await expect(page.getByRole('button', { name: /Mini, 14 March 2026: Solved in/ })).toBeVisible();
  await expectAccessible(page);
});
