import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { expectAccessible, grid, square, throughEveryLayout } from './helpers';
import { chooseFromMenu, openMini, withoutKnowledge, written } from './mini';

test.beforeEach(withoutKnowledge);

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();
const currentClue = (page: Page): Locator => page.getByRole('status', { name: 'Current clue' });

test('a blank rectangle is given blocks, bars, clues and answers, and then played and exported', async ({
  page,
}) => {
  const clue = currentClue(page);
  await page.goto('./');
  await button(page, 'New grid').click();
  await page.getByLabel('Columns').fill('101');
  await expect(page.getByText('Give a whole number from 1 to 100.')).toBeVisible();
  await page.getByLabel('Columns').fill('5');
  await page.getByLabel('Rows').fill('3');
  await button(page, 'Start blank').click();

  await tab(page, 'Clues');
  await page.getByLabel('Clue', { exact: true }).fill('Top <b>row</b>');
  await tab(page, 'Grid');
  await button(page, 'Block').click();
  await square(page, 0).click();
  expect(await written(page)).toBe('#.............#');
  await tab(page, 'Clues');
  await square(page, 6).click();
  await page.keyboard.type('*|');
  await expect(square(page, 6)).toHaveAccessibleName(/circled/);
  await expect(clue).toContainText('2 squares');
  await button(page, 'Undo').click();
  await expect(clue).toContainText('5 squares');

  await square(page, 1).click();
  await page.getByLabel('Continues in').selectOption({ label: '6-Across' });
  await page.getByLabel('Enumeration').fill('4,4');
  await expect(clue).toContainText('1-Across, 6-Across Top <b>row</b> (4,4)');
  await square(page, 2).click();
  await page.keyboard.press('Home');
  await page.keyboard.type('longword');
  expect(await written(page)).toBe('#LONG.....WORD#');
  await expectAccessible(page);

  await button(page, 'Play').click();
  await expect(button(page, 'Reveal')).toBeVisible();
  expect(await written(page)).toBe('#.............#');
  await expect(button(page, 'Undo')).toBeDisabled();
  await chooseFromMenu(page, 'Reveal', 'Reveal word');
  expect(await written(page)).toBe('#LONG.....WORD#');
  await button(page, 'More').click();
  await page.getByRole('menuitemradio', { name: 'Cryptic' }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
  await button(page, 'More').click();
  await expect(page.getByRole('menuitemradio', { name: 'Cryptic' })).toBeChecked();
  await page.keyboard.press('Escape');

  await chooseFromMenu(page, 'Export', '.ipuz');
  await expect(page.getByRole('dialog')).toContainText('6 blank clues and 5 squares with no answer');
  const download = page.waitForEvent('download');
  await button(page, 'Save anyway').click();
  const file = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect([file.solution[0].join(''), file.saved]).toEqual(['#LONG', undefined]);
  await expect(page.getByText('it leaves out the letters that you played')).toBeVisible();
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByRole('list', { name: 'Puzzles' }).getByRole('listitem')).toHaveText([/Draft/]);
});

test('editing a puzzle in play keeps its solution, clues and marks, and it can be reopened', async ({
  page,
}) => {
  await openMini(page);
  await page.keyboard.type('.m.');
  await chooseFromMenu(page, 'More', 'Edit grid and clues');
  await square(page, 5).click();
  await page.keyboard.type('.');
  expect(await written(page)).toBe('#M...#....#....#');
  await page.keyboard.type('.');
  await expect(currentClue(page)).toContainText('Home for a hamster');
  await tab(page, 'Details');
  await button(page, 'Add the letters to the solution').click();

  await chooseFromMenu(page, 'Export', 'Edit as Crossroads source');
  const definitions = page.getByRole('textbox', { name: 'Definitions' });
  await definitions.fill((await definitions.inputValue()).replace('hamster', 'canary'));
  await openMini(page, 'Another');
  await page.goto('./#/source');
  await expect(definitions).toHaveValue(/canary/);
  await button(page, 'Update the puzzle').click();
  await expect(currentClue(page)).toContainText('Home for a canary');
  await expect(square(page, 1)).toHaveAccessibleName(/M, pencilled/);

  await chooseFromMenu(page, 'More', 'Edit grid and clues');
  await tab(page, 'Fill');
  await button(page, 'Reopen as a draft').click();
  expect(await written(page)).toBe('#MADCAGEALOEPEG#');
});

test('a change of layout keeps dialogs open, and unsent text in view', async ({ page }) => {
  async function typeThroughEveryLayout(label: string): Promise<void> {
    const field = page.getByRole('textbox', { name: label });
    await field.fill('A');
    await throughEveryLayout(page, async () => {
      await expect(field).toBeFocused();
      await page.keyboard.type('B');
    });
    await expect(field).toHaveValue('ABBB');
    await page.keyboard.press('Escape');
  }

  await openMini(page);
  await button(page, 'Rebus').click();
  await typeThroughEveryLayout('Rebus');
  await chooseFromMenu(page, 'Export', 'Manuscript for an editor…');
  await typeThroughEveryLayout('Contact details');
  await chooseFromMenu(page, 'Export', 'Manuscript for an editor…');
  await expect(page.getByLabel('Contact details')).toHaveValue('ABBB');
  await page.keyboard.press('Escape');

  await page.goto('./#/construct');
  await typeThroughEveryLayout('Banned words');
  await button(page, 'New grid').click();
  await typeThroughEveryLayout('Theme answers');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('drafts are typed on the keyboard of Play, and a new grid leaves the last one alone', async ({
    page,
  }) => {
    await page.goto('./#/construct');
    const keyboard = page.getByRole('group', { name: 'On-screen keyboard' });
    for (const name of 'HI') await keyboard.getByRole('button', { name, exact: true }).tap();
    await button(page, 'Set or clear a block').tap();
    expect(await written(page)).toMatch(/^HI#/);
    await chooseFromMenu(page, 'More', 'New grid');
    for (const side of ['Rows', 'Columns']) await page.getByLabel(side).fill('5');
    await button(page, 'Start blank').tap();
    await expect(grid(page).getByRole('gridcell')).toHaveCount(25);
    await page.goto('./#/library');
    await expect(page.getByRole('list', { name: 'Puzzles' }).getByRole('listitem')).toHaveText([
      /5 × 5/,
      /15 × 15/,
    ]);
    await page.getByRole('searchbox').fill('15 × 15');
    await page.getByRole('link', { name: 'Untitled puzzle' }).tap();
    await expect.poll(() => written(page)).toMatch(/^HI#/);
  });
});
