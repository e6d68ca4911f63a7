import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { newGame } from '../src/puzzle/game';
import { gridFromRows, makePuzzle } from '../src/puzzle/numbering';
import { chooseFiles, expectAccessible, grid } from './helpers';
import { chooseFromMenu, MINI_ACROSS, miniIpuz, openMini, withoutKnowledge, written } from './mini';

test.beforeEach(withoutKnowledge);

const rows = (page: Page) => page.getByRole('list', { name: 'Puzzles' }).getByRole('listitem');
const goToLibrary = (page: Page) => page.getByRole('link', { name: 'Library' }).click();

async function restore(page: Page, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore a backup' }).click();
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
}

function deliver(page: Page, type: 'drop' | 'paste', text: string): Promise<void> {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([text], 'dropped.puz'));
      else data.setData('text/plain', text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options),
      );
    },
    [type, text],
  );
}

test('a drop opens a puzzle, a paste attaches clues, and a bad file changes nothing', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await deliver(page, 'drop', miniIpuz());
  await expect(grid(page)).toBeFocused();
  await page.keyboard.type('ba');
  await deliver(page, 'drop', 'eggs, milk');
  await expect(page.getByRole('alert').filter({ hasText: 'dropped.puz:' })).toBeVisible();
  await deliver(
    page,
    'paste',
    'ACROSS\n1 Naughty\n4 Coop\n5 Succulent\n6 Pin\nDOWN\n1 Bundle\n2 Eager\n3 River\n4 Lid',
  );
  await expect(page.getByRole('status', { name: 'Current clue' })).toContainText('Naughty');
  expect(await written(page)).toBe('#BA............#');
});

test('puzzles are searched, renamed, deleted, and restored in a clean profile', async ({
  page,
  browser,
  baseURL,
}) => {
  await chooseFiles(page, ...['Monday', 'Tuesday'].map((day) => ({ name: day, content: miniIpuz(day) })));
  await page.getByRole('link', { name: 'Monday' }).click();
  await expect(grid(page)).toBeFocused();
  await page.keyboard.type('bad\ncage');
  await page.goBack();
  await expect(rows(page).first()).toContainText(/Monday.*50%/);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Rename Tuesday' }).click();
  await page.getByLabel('Title').fill('Café');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Delete Monday' }).click();
  await expect(rows(page)).toHaveText([/Café/]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole('searchbox').fill('cafe');
  await expect(rows(page)).toHaveText([/Café/]);

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Dark' }).click();
  await goToLibrary(page);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Back up everything' }).click();
  const backup = readFileSync(await (await download).path());

  const clean = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await withoutKnowledge({ page: clean });
  await clean.goto('./#/library');
  await restore(clean, backup.subarray(0, 300));
  await expect(clean.getByText('damaged or cut short')).toBeVisible();
  await chooseFiles(clean, { name: 'backup.json', content: backup });
  await clean.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(rows(clean)).toHaveCount(2);
  await expect(clean.locator('html')).toHaveAttribute('data-theme', 'dark');
  await clean.getByRole('link', { name: 'Monday' }).click();
  await expect.poll(() => written(clean)).toBe('#BADCAGE.......#');
  await clean.close();
});

test('a double click deletes one puzzle, and the bin gives back any', async ({ page }) => {
  const days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];
  await chooseFiles(page, ...days.map((day) => ({ name: day, content: miniIpuz(day) })));
  await expect(rows(page)).toHaveCount(5);
  await page.getByRole('button', { name: 'Delete Friday' }).dblclick({ delay: 150 });
  for (const day of days.slice(0, 3)) await page.getByRole('button', { name: `Delete ${day}` }).click();
  await expect(rows(page)).toHaveText([/Thursday/]);
  await page.reload();
  await page.getByRole('button', { name: 'Show', exact: true }).click();
  await page.getByRole('button', { name: 'Put back Friday' }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole('button', { name: 'Empty the bin' }).click();
  await page.getByRole('button', { name: 'Delete for good', exact: true }).click();
  await expect(page.getByRole('heading', { name: /^Bin/ })).toBeHidden();
});

test('letters outlast an instant reload, a rename outlasts Undo, and the library tells of help', async ({
  page,
}) => {
  await openMini(page);
  await page.keyboard.type('bad');
  await page.reload();
  await expect.poll(() => written(page)).toBe('#BAD...........#');
  await goToLibrary(page);
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Title').fill('Mine');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Mine' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await written(page)).toBe('#BA............#');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mine');
  await chooseFromMenu(page, 'Reveal', 'Reveal word');
  await page.keyboard.type('\ncage\naloe\npeg');
  await expect(page.getByRole('dialog')).toContainText('solved with reveals');

  await openMini(page, 'Alone');
  await page.keyboard.type(MINI_ACROSS.join('\n'));
  await page.goto('./#/library');
  await expect(rows(page)).toHaveText([/Alone.*Solved unaided/, /Mine.*Solved with reveals/]);
});

test('a library of 2,000 puzzles draws one page and searches them all', async ({ page }) => {
  const puzzle = makePuzzle(gridFromRows(['..', '..']));
  const games = Array.from({ length: 2000 }, (_, number) => ({
    id: `game-${number}`,
    log: { start: newGame({ ...puzzle, title: `Number ${number}` }), moves: [], position: 0 },
    cursor: { cell: 0, list: 'across' },
    seconds: 0,
    updatedAt: number,
  }));
  await page.goto('./#/library');
  await restore(
    page,
    Buffer.from(JSON.stringify({ format: 'crosslight-backup', version: 1, values: [], games })),
  );
  await expect(page.getByText('Showing 50 of 2,000')).toBeVisible();
  await page.getByRole('searchbox').fill('1234');
  await expect(rows(page)).toHaveText([/Number 1234/]);
});

test('a second tab follows the first', async ({ page, context }) => {
  await openMini(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(grid(other)).toBeFocused();
  await page.keyboard.type('ba');
  await expect.poll(() => written(other)).toBe('#BA............#');
  await other.keyboard.type('d');
  await expect.poll(() => written(page)).toBe('#BAD...........#');
});

test('two tabs that write at once both keep their work, and say so', async ({ page, context }) => {
  await openMini(page);
  const other = await context.newPage();
  // This tab hears nothing from the first, like one that the browser has put to sleep.
  await other.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  await other.goto(page.url());
  await expect(grid(other)).toBeFocused();
  await page.keyboard.type('bad');
  await goToLibrary(page);
  await expect(rows(page)).toContainText(['21%']);

  await other.keyboard.type('x');
  await expect(other.getByText('Both versions are kept')).toBeVisible();
  await expect(rows(page)).toHaveText([/Little one \(copy\).*7%/, /Little one.*21%/]);
  expect(await written(other)).toBe('#X.............#');
});

test('a full disk is reported, and saving resumes when there is room', async ({ page }) => {
  await openMini(page);
  const realPut = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
    return put;
  });
  await page.keyboard.type('bad');
  const warning = page.getByRole('alert').filter({ hasText: 'not being saved' });
  await expect(warning).toContainText('The disk is full');
  await realPut.evaluate((put) => void (IDBObjectStore.prototype.put = put));
  await expect(warning).toBeHidden();
  await page.reload();
  await expect.poll(() => written(page)).toBe('#BAD...........#');
});

test('with storage refused, a puzzle is played from memory', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await openMini(page);
  await page.keyboard.type('bad');
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toBeVisible();
  await goToLibrary(page);
  await page.getByRole('link', { name: 'Little one' }).click();
  await expect.poll(() => written(page)).toBe('#BAD...........#');
});
