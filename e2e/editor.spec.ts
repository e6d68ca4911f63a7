import { expect, test } from '@playwright/test';
import { expectAccessible, square } from './helpers';
import { chooseFromMenu, withoutKnowledge, written } from './mini';

test.use({ serviceWorkers: 'block' });
test.beforeEach(withoutKnowledge);

test('a blank rectangle is given blocks, bars, clues and a solution, and then played', async ({ page }) => {
  const clue = page.getByRole('status', { name: 'Current clue' });
  await page.goto('./');
  await page.getByRole('button', { name: 'New blank puzzle' }).click();
  await page.getByLabel('Columns').fill('101');
  await expect(page.getByText('A whole number from 1 to 100.')).toBeVisible();
  await page.getByLabel('Columns').fill('5');
  await page.getByLabel('Rows').fill('3');
  await page.getByRole('button', { name: 'Create' }).click();

  await page.getByLabel('Clue', { exact: true }).fill('Top <b>row</b>');
  await page.getByRole('button', { name: 'Block', exact: true }).click();
  await square(page, 0).click();
  expect(await written(page)).toBe('#.............#');
  await page.getByRole('button', { name: 'Letters', exact: true }).click();
  await square(page, 6).click();
  await page.keyboard.type('*|');
  await expect(square(page, 6)).toHaveAccessibleName(/circled/);
  await expect(clue).toContainText('2 squares');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(clue).toContainText('5 squares');

  await square(page, 1).click();
  await page.getByLabel('Continues in').selectOption({ label: '6-Across' });
  await page.getByLabel('Enumeration').fill('4,4');
  await expect(clue).toContainText('1-Across, 6-Across Top <b>row</b> (4,4)');
  await square(page, 2).click();
  await page.keyboard.press('Home');
  await page.keyboard.type('longword');
  expect(await written(page)).toBe('#LONG.....WORD#');
  await page.getByRole('button', { name: 'Make the letters the solution' }).click();
  await page.getByRole('button', { name: 'Clear the letters' }).click();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Done editing' }).click();
  await chooseFromMenu(page, 'Reveal', 'Reveal word');
  expect(await written(page)).toBe('#LONG.....WORD#');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitemradio', { name: 'Cryptic' }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'More' }).click();
  await expect(page.getByRole('menuitemradio', { name: 'Cryptic' })).toBeChecked();
});
