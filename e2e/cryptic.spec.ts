import { expect, test } from '@playwright/test';
import { expectAccessible } from './helpers';
import { warmTest } from './warm-tab';

const LOADING = { timeout: 90_000 };

warmTest('solves and explains single cryptic clues', async ({ page }) => {
  test.setTimeout(150_000);
  await page.goto('./#/cryptic');
  const clue = page.getByLabel('Clue', { exact: true });
  const steps = page.getByRole('list', { name: 'Steps' });

  await test.step('a clue with no enumeration asks for the length', async () => {
    await clue.fill('Grave where lemons are scattered');
    await clue.press('Enter');
    await expect(page.getByLabel('How long is the answer?')).toBeFocused();
    await page.keyboard.type('six\n');
    await expect(page.getByRole('alert')).toContainText('“six” is not a length');
    await page.getByLabel('How long is the answer?').fill('6');
    await page.keyboard.press('Enter');
  });

  await test.step('hints come first, and keep their place', async () => {
    const turn = page.getByRole('region', { name: 'Your turn' });
    await turn.getByRole('button', { name: 'Show the definition' }).click(LOADING);
    await turn.getByRole('button', { name: 'Show the device' }).click();
    await page.getByRole('button', { name: 'Learn cryptics' }).click();
    await page.goBack();
    await expect(turn).toContainText('Anagram: some letters are rearranged.');
    await expect(page.getByRole('main')).not.toContainText('SOLEMN');
    await expectAccessible(page);
  });

  await test.step('a guess is checked', async () => {
    await page.getByLabel('Your answer').fill('tombed');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Probably not')).toBeVisible();
    await page.getByLabel('Your answer').fill('solemn');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'SOLEMN' })).toBeVisible(LOADING);
    await expect(steps).toContainText('says to rearrange LEMONS, giving SOLEMN.');
    await expect(page.getByTitle('Definition')).toHaveText('Grave');
    await expect(page.getByRole('list', { name: 'Wordplay tree' })).toContainText('anagram');
    await expectAccessible(page);
  });

  await test.step('other answers can be browsed', async () => {
    const answers = page.getByRole('region', { name: 'Answers' }).getByRole('button');
    await expect(answers).toHaveCount(10);
    await answers.nth(1).click();
    await expect(page.getByRole('heading', { name: 'SOLEMN' })).toBeHidden();
  });

  await test.step('a given answer is explained, and the clue stays text', async () => {
    await clue.fill('Scheme of factory losing time <> (4)');
    await page.getByLabel('Answer to explain').fill('plant');
    await page.getByRole('button', { name: 'Explain' }).click();
    await expect(page.getByRole('alert')).toContainText('asks for 4 letters');
    await page.getByLabel('Answer to explain').fill('plan');
    await page.getByRole('button', { name: 'Explain' }).click();
    await expect(steps).toContainText('take T out of PLANT', LOADING);
    await expect(page.getByRole('region', { name: 'PLAN' })).toContainText('losing time <>');
  });
});

test('a lesson is worked through, and its progress kept', async ({ page }) => {
  await page.goto('./#/cryptic/course');
  await page.getByRole('link', { name: /Containers/ }).click();
  const turn = page.getByRole('region', { name: 'Your turn' });
  for (const hint of ['definition', 'device', 'indicator'])
    await turn.getByRole('button', { name: `Show the ${hint}` }).click();
  await expect(turn.getByTitle('Indicator')).toHaveText('holding');
  for (const [guess, verdict] of [
    ['carts', 'has 4 letters, and yours has 5'],
    ['dray', 'not it'],
    ['cart', 'That’s right'],
  ]) {
    await turn.getByLabel('Your answer').fill(guess);
    await page.keyboard.press('Enter');
    await expect(turn.getByRole('status')).toContainText(verdict);
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'All lessons' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: /Containers/ })).toContainText('1 of 11 solved');
});
