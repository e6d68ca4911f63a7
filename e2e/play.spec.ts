import { expect, test } from '@playwright/test';
import { writeIpuz } from '../src/formats';
import { blankGrid } from '../src/puzzle/edit-grid';
import { makePuzzle } from '../src/puzzle/numbering';
import { expectAccessible, grid, openFile, square } from './helpers';
import {
  chooseFromMenu,
  MINI_ACROSS,
  MINI_ROWS,
  miniIpuz,
  openMini,
  withoutKnowledge,
  written,
} from './mini';

const LARGE = writeIpuz({ puzzle: makePuzzle(blankGrid(21, 21), ({ label }) => `Clue ${label}`) });

test.beforeEach(withoutKnowledge);

test('a whole puzzle is played by keyboard, with a reload in the middle', async ({ page }) => {
  await openMini(page);
  const clue = page.getByRole('status', { name: 'Current clue' });
  await expect(clue.locator('i')).toHaveText('good');
  await page.keyboard.type('bad');
  await page.keyboard.press('Tab');
  await expect(clue).toContainText('Home for a hamster (4)');
  await page.keyboard.type('cax');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('.g.');
  await expect(page.getByRole('timer')).not.toHaveText('0:00');

  // A second is all that the app may lose.
  await page.waitForTimeout(1000);
  await page.reload();
  await expect.poll(() => written(page)).toBe('#BADCAG........#');
  await expect(square(page, 6)).toHaveAccessibleName(/G, pencilled/);
  await expect(square(page, 7)).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Control+z');
  await expect.poll(() => written(page)).toBe('#BADCA.........#');
  await page.keyboard.press('Control+Shift+z');

  await page.keyboard.press('End');
  await page.keyboard.type('e\naloe\n');
  await expect(page.getByRole('button', { name: /^4 Hat/ })).toHaveAccessibleDescription(/referenced/);
  await page.keyboard.type('peg');
  await expect(page.getByRole('dialog', { name: 'Every square is right' })).toBeVisible();
});

test('check, reveal, rebus, pause and the finish', async ({ page }) => {
  await openMini(page);
  await page.keyboard.type('bxd');
  await chooseFromMenu(page, 'Check', 'Check word');
  await expect(square(page, 2)).toHaveAccessibleName(/X, wrong/);
  await expect(square(page, 1)).toHaveAccessibleName(/B, confirmed/);
  await square(page, 2).click();
  await chooseFromMenu(page, 'Reveal', 'Reveal square');
  await expect(square(page, 2)).toHaveAccessibleName(/A, revealed/);

  await page.getByRole('button', { name: /Home for a hamster/ }).click();
  await page.keyboard.press('Insert');
  await page.keyboard.type('cat\n');
  await expect(square(page, 4)).toHaveAccessibleName(/CAT/);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(grid(page)).toBeHidden();
  const time = await page.getByRole('timer').innerText();
  await page.keyboard.type('q', { delay: 1200 });
  await expect(page.getByRole('timer')).toHaveText(time);
  await page.getByRole('button', { name: 'Resume' }).click();

  await page.keyboard.type('age\naloe\npeg');
  await expect(page.getByText('at least one square is wrong')).toBeVisible();
  await square(page, 4).click();
  await page.keyboard.type('c');
  await expect(page.getByRole('dialog', { name: 'Every square is right' })).toContainText(
    'Squares revealed1',
  );
});

test('habits are settings, the shortcuts have a sheet, and focus can leave the grid', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByLabel('At the end of a word').selectOption('nextClue');
  await page.getByLabel('The space bar').selectOption('clear');
  await openMini(page);
  await page.keyboard.type('badc ge');
  expect(await written(page)).toBe('#BADC.GE.......#');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Clear the square and move on',
  );
  await page.keyboard.press('Escape');
  await expect(grid(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('list', { name: 'across clues' }).locator(':focus')).toHaveCount(1);
});

test('a 21×21 with its clues and panel fits 1440×900', async ({ page }) => {
  await openFile(page, 'large.ipuz', LARGE);
  await expect(square(page, 440)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('complementary', { name: 'Assistant' })).toBeInViewport({ ratio: 1 });
  expect(await page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('a whole puzzle is played by touch', async ({ page }) => {
    await openMini(page);
    await expectAccessible(page);
    const keyboard = page.getByRole('group', { name: 'On-screen keyboard' });
    const tapKeys = async (...names: string[]) => {
      for (const name of names) await keyboard.getByRole('button', { name, exact: true }).tap();
    };
    await tapKeys('Rebus', 'B', 'E', 'Done');
    await expect(square(page, 1)).toHaveAccessibleName(/BE/);
    await tapKeys('Backspace');
    for (const [row, answer] of MINI_ACROSS.entries()) {
      if (row === 1) await page.getByRole('button', { name: 'Next clue' }).tap();
      if (row > 1) await square(page, row * 4).tap();
      await tapKeys(...answer.toUpperCase());
    }
    await page.getByRole('button', { name: 'Back to the grid' }).tap();
    expect(await written(page)).toBe(MINI_ROWS.join(''));
  });

  test('a grid with accents does not scroll sideways from its last column', async ({ page }) => {
    await openFile(page, 'accents.ipuz', miniIpuz().replace('"E"', '"É"'));
    await square(page, 3).tap();
    await expect(page.locator('[data-grid-input]')).toBeFocused();
    expect(
      await page.locator('[data-frame]').evaluate((frame) => frame.scrollWidth - frame.clientWidth),
    ).toBe(0);
  });

  test('zoomed in on a 21×21, the current square stays clear of the keyboard', async ({ page }) => {
    await openFile(page, 'large.ipuz', LARGE);
    await page.getByRole('button', { name: 'Zoom' }).tap();
    await expect(square(page, 440)).not.toBeInViewport();
    await page.getByRole('radio', { name: 'Clues' }).tap();
    await page.getByRole('button', { name: 'Enlarge the panel' }).tap();
    await expect(square(page, 0)).not.toBeInViewport();
    await page.getByRole('list', { name: 'across clues' }).getByRole('button').last().tap();
    await page.getByRole('radio', { name: 'Keyboard' }).tap();
    await page.keyboard.press('End');
    await expect(square(page, 440)).toBeInViewport({ ratio: 1 });
    const corner = (await square(page, 440).boundingBox())!;
    const keyboard = (await page.getByRole('group', { name: 'On-screen keyboard' }).boundingBox())!;
    expect(corner.width).toBeGreaterThan(36);
    expect(corner.y + corner.height).toBeLessThan(keyboard.y);

    await page.getByRole('radio', { name: 'Assistant' }).tap();
    await openMini(page);
    await expect(page.getByRole('radio', { name: 'Keyboard' })).toBeChecked();
  });
});
