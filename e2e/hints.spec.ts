import { readFile } from 'node:fs/promises';
import { expect, type Page, test } from '@playwright/test';
import { expectAccessible, grid, gridLetters, openFile, square } from './helpers';
import { chooseFromMenu } from './mini';
import { assistant, SOLUTION, openFiveByFive, press, suggested } from './solver-helpers';
import { warmTest } from './warm-tab';

/** The first square of 6-Across, CREAM. */
const CREAM = 10;

async function climbLadder(page: Page): Promise<void> {
  const rungs = assistant(page).getByRole('list', { name: 'Hints so far' }).getByRole('listitem');
  const expectNoSpoiler = () => expect(page.locator('body')).not.toContainText(/cream/i);
  await square(page, CREAM).click();
  await page.keyboard.type('c');
  await expectNoSpoiler();

  await press(page, 'Give me a hint');
  await expect(rungs).toHaveText([/The answer is a noun/], { timeout: 120_000 });
  await press(page, 'Give me an easier clue');
  await expect(rungs.nth(1)).toContainText(/“.{10,}”/);
  await press(page, 'Show one letter');
  await expect(rungs.nth(2)).toContainText('Square 2 of 5 is R.');
  await press(page, 'Write in the letter');
  expect((await gridLetters(page)).join('')).toBe('#CR#');
  await expectNoSpoiler();

  await press(page, 'Show the candidates');
  await expect(rungs.nth(3)).toContainText(/these: (CR[A-Z]{3}, ){2,}CR[A-Z]{3}$/);
  await expect(rungs.nth(3)).toContainText('CREAM');
  await press(page, 'Show the answer');
  await expect(rungs.nth(4)).toContainText(/Cream: .*milk.*Experts and statistics/);
  await press(page, 'Write in the answer');
  expect((await gridLetters(page)).join('')).toBe('#CREAM#');
  expect(await suggested(page)).toBe(SOLUTION.replace(/\w/g, '.'));
}

warmTest('every hint, with and without a solution, spoils nothing until asked', async ({ page }) => {
  await test.step('the ladder leads to the puzzle’s own answer', async () => {
    await openFiveByFive(page, { withSolution: true, fourDown: 'Several' });
    await climbLadder(page);
    await expect(assistant(page)).not.toContainText('opinion');
    await expectAccessible(page);
  });

  await test.step('after the finish, Review explains the answer that needed hints', async () => {
    for (const [cell, letter] of [...SOLUTION].entries()) {
      if (letter === '#' || (cell >= CREAM && cell < CREAM + 5)) continue;
      await square(page, cell).click();
      await page.keyboard.type(letter);
    }
    await page.getByRole('button', { name: 'Review' }).click();
    const review = page.getByRole('dialog', { name: 'Review' });
    await expect(review).toContainText(/1 of 1.*6-Across.*CREAM.*Hints.*Cream: .*milk/);
    await expectAccessible(page);
    await review.getByRole('button', { name: 'Done' }).click();
  });

  await test.step('without a solution it is the solver’s opinion', async () => {
    await openFiveByFive(page, { fourDown: 'Several' });
    await climbLadder(page);
    await expect(assistant(page)).toContainText('these hints are the solver’s opinion');
  });

  await test.step('“Where next?” goes to the clue that the letters have made easy', async () => {
    await square(page, 5).click();
    await page.keyboard.type('sett');
    await press(page, 'Where next?');
    const advice = assistant(page).getByText(/^Try \d-/);
    await expect(advice).not.toContainText('6-Across');
    const name = /\d-\w+/.exec(await advice.innerText())![0];
    await expect(assistant(page).getByText(name, { exact: true })).toBeVisible();
  });

  await test.step('Check marks the letters that the solver doubts', async () => {
    const doubted = grid(page).getByRole('gridcell', { name: /doubted/ });
    await square(page, 9).click();
    await page.keyboard.type('x');
    await chooseFromMenu(page, 'Check', 'Check grid');
    await expect(page.getByText(/doubts 1 letter.*only its opinion/)).toBeVisible();
    await expect(doubted).toHaveAttribute('data-cell', '9');
    await square(page, 9).click();
    await page.keyboard.type('o');
    await expect(doubted).toHaveCount(0);
  });
});

warmTest('a cryptic clue has a ladder of its own, and a drawn derivation', async ({ page }) => {
  await openFile(page, 'cryptic.ipuz', await readFile('public/samples/cryptic.ipuz'));
  const hints = assistant(page).getByRole('list', { name: 'Hints so far' });
  await press(page, 'How does the clue work?');
  await expect(hints).toContainText('The definition is “Odd”', { timeout: 120_000 });
  for (const rung of ['device', 'indicator', 'parts']) await press(page, `Show the ${rung}`);
  await expect(hints.getByTitle('Definition')).toHaveText('Odd');
  await expect(hints).toContainText('stands for ST (short for street)');
  await expect(hints).not.toContainText('RANGE');
  await assistant(page).getByRole('tab', { name: 'Candidates' }).click();
  await assistant(page).getByRole('tab', { name: 'Hints' }).click();
  await expect(hints).toContainText('stands for ST');
  for (const rung of ['one letter', 'the candidates', 'the answer']) await press(page, `Show ${rung}`);
  await expect(hints.getByRole('list', { name: 'Wordplay tree' })).toContainText('STRANGE');
});

warmTest('looks up clues, patterns, anagrams and definitions without a grid', async ({ page }) => {
  const pattern = page.getByRole('textbox', { name: /^Pattern/ });
  const matches = page.getByRole('list', { name: 'Matches' }).getByRole('listitem');
  await page.goto('./#/lookup');

  await page.getByRole('textbox', { name: 'Clue' }).fill('Provide food for a party');
  await pattern.fill('C?T??');
  const best = page.getByRole('list', { name: 'Answers of 5 letters' }).getByRole('listitem').first();
  await expect(best).toContainText(/^CATER.*Clue model/, { timeout: 120_000 });
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Pattern' }).click();
  await pattern.fill('C$');
  await expect(page.getByText('A pattern cannot hold “$”.')).toBeVisible();
  await pattern.fill('CR@SSW?RD');
  await expect(matches.first()).toHaveText(/CROSS ?WORD/);

  await page.getByRole('radio', { name: 'Anagram' }).click();
  await page.getByRole('textbox', { name: 'Letters' }).fill('cart horse');
  await expect(matches.first()).toHaveText('ORCHESTRA');

  await page.getByRole('radio', { name: 'Definition' }).click();
  await page.getByRole('textbox', { name: 'Definition' }).fill('young swan');
  await expect(matches.first()).toContainText('CYGNET');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Library' }).click();
  await page.goBack();
  await expect(matches.first()).toContainText('CYGNET');
});
