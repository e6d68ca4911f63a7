import { expect, test } from '@playwright/test';
import { expectAccessible, watchForeignRequests } from './helpers';

const LOADING = { timeout: 90_000 };

test('solves and explains single cryptic clues', async ({ page, baseURL }) => {
  test.setTimeout(150_000);
  const foreign = watchForeignRequests(page, baseURL);
  await page.goto('./#/cryptic');
  const clue = page.getByLabel('Clue', { exact: true });
  const steps = page.getByRole('list', { name: 'Steps' });

  await test.step('a clue with no enumeration asks for the length', async () => {
    await clue.fill('Spin broken shingle');
    await clue.press('Enter');
    await expect(page.getByLabel('How long is the answer?')).toBeFocused();
    await page.keyboard.type('7\n');
    await expect(page.getByRole('heading', { name: 'ENGLISH' })).toBeVisible(LOADING);
    await expect(steps).toContainText('“broken” says to rearrange SHINGLE, giving ENGLISH.');
    await expect(page.getByTitle('Definition')).toHaveText('Spin');
    await expect(page.getByRole('list', { name: 'Wordplay tree' })).toContainText('anagram');
    await expectAccessible(page);
  });

  await test.step('other answers can be browsed', async () => {
    const answers = page.getByRole('region', { name: 'Answers' }).getByRole('button');
    await expect(answers).toHaveCount(10);
    await answers.nth(1).click();
    await expect(page.getByRole('heading', { name: 'ENGLISH' })).toBeHidden();
  });

  await test.step('a given answer is explained, and the clue stays text', async () => {
    await clue.fill('Couch unfinished until now <> (4)');
    await page.getByLabel('Answer to explain').fill('couch');
    await page.getByRole('button', { name: 'Explain' }).click();
    await expect(page.getByRole('alert')).toContainText('asks for 4 letters');
    await page.getByLabel('Answer to explain').fill('sofa');
    await page.getByRole('button', { name: 'Explain' }).click();
    await expect(steps).toContainText('drop the last letter of SOFAR', LOADING);
    await expect(page.getByRole('region', { name: 'SOFA' })).toContainText('until now <>');
  });
  expect(foreign).toEqual([]);
});
