import { expect } from '@playwright/test';
import { writeIpuz } from '../src/formats';
import { gridFromRows, makePuzzle } from '../src/puzzle/numbering';
import { expectAccessible, openFile, square } from './helpers';
import { assistant, press } from './solver-helpers';
import { warmTest } from './warm-tab';

const ENTRIES = [
  ['SNOWTIRE', '*Winter grip'],
  ['FOOTNOTE', '*Small print'],
  ['HANDCART', '*Barrow'],
  ['MEATLOAF', '*Baked diner dish'],
  ['PLAYBALL', 'Cooperate … or a hint to the starts of the starred answers'],
];
const ROWS = ENTRIES.flatMap(([answer]) => [answer, '########']).slice(0, -1);

warmTest('the revealer lights its entries, and the theme has a ladder of its own', async ({ page }) => {
  const puzzle = makePuzzle(gridFromRows(ROWS), ({ label }) => ENTRIES[+label - 1][1]);
  puzzle.solution = [...ROWS.join('')].map((text) => text.replace('#', ''));
  await openFile(page, 'ball.ipuz', writeIpuz({ puzzle }));

  await expect(square(page, 16)).not.toHaveClass(/highlighted/);
  await square(page, 64).click();
  await expect(square(page, 16)).toHaveClass(/highlighted/);

  const rungs = assistant(page).getByRole('list', { name: 'Theme hints so far' }).getByRole('listitem');
  await press(page, 'What’s the theme?');
  await expect(rungs).toHaveText([/starred clues: 1-Across, .* 5-Across is the revealer/], {
    timeout: 120_000,
  });
  await press(page, 'What should I look for?');
  await expect(rungs.nth(1)).toContainText('first words');
  await expect(page.locator('body')).not.toContainText(/SNOW|BALL/);
  await press(page, 'Show the theme and its answers');
  await expect(rungs.nth(2)).toContainText('can all go before BALL');
  await expectAccessible(page);

  await square(page, 0).click();
  await press(page, 'Give me a hint');
  await expect(assistant(page)).toContainText('This is a theme entry.');
});
