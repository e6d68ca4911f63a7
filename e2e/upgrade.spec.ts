// The files in release-0.1.0 are a dump of that release's database and its backup, both made through its own page.
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { chooseFiles, square } from './helpers';
import { withoutKnowledge, written } from './mini';

test.beforeEach(withoutKnowledge);

interface Dump {
  version: number;
  stores: Record<string, { keyPath: string; indexes: string[]; records: unknown[] }>;
}

const DUMP = JSON.parse(readFileSync('e2e/release-0.1.0/database.json', 'utf8')) as Dump;
const BACKUP = readFileSync('e2e/release-0.1.0/backup.json', 'utf8');

const rows = (page: Page) => page.getByRole('list', { name: 'Puzzles' }).getByRole('listitem');

async function installDatabase(page: Page): Promise<void> {
  await page.goto('./samples/index.json');
  await page.evaluate(async ({ version, stores }) => {
    const opening = indexedDB.open('crosslight', version);
    opening.onupgradeneeded = () => {
      for (const [name, { keyPath, indexes, records }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index, index);
        for (const record of records) store.put(record);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, DUMP);
}

async function restore(page: Page, content: string): Promise<void> {
  await chooseFiles(page, { name: 'backup.json', content });
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
}

async function expectEverything(page: Page): Promise<void> {
  await expect(rows(page)).toHaveCount(3);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('link', { name: 'Played' }).click();
  await expect.poll(() => written(page)).toBe('#BADCAG........#');
  for (const [cell, mark] of Object.entries({ 4: /pencilled/, 6: /revealed/, 8: /circled/ }))
    await expect(square(page, Number(cell))).toHaveAccessibleName(mark);

  await page.goto('./#/source');
  await expect(page.getByRole('textbox', { name: 'Definitions' })).toHaveValue(/Defined[^]*Half-typed/);

  await page.goto('./#/construct');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Seedling');
  expect(await written(page)).toContain('PLANT');
  await expect(square(page, 10)).toHaveAccessibleName(/theme/);
  await expect(page.getByRole('list', { name: 'across clues' })).toContainText('Fern or ficus');
  await expect(page.getByRole('switch', { name: 'mine.dict' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Allow ETUI' })).toBeVisible();
}

test('a database of release 0.1.0 opens whole, and its backup takes back no later work', async ({ page }) => {
  await installDatabase(page);
  await page.goto('./#/library');
  await expectEverything(page);
  await page.keyboard.type('q');
  await restore(page, BACKUP);
  await expect(page.getByText('Restored 0 puzzles. Already here: 3.')).toBeVisible();
  await restore(page, BACKUP.replace('"symmetry":"rotational"', '"symmetry":7'));
  await expect(page.getByText('Damaged, and left out: 1.')).toBeVisible();
  await expect(rows(page)).toHaveCount(3);
  await page.goto('./#/construct');
  await expect.poll(() => written(page)).toMatch(/Q.*PLANT/);
});

test('a backup of release 0.1.0 restores whole', async ({ page }) => {
  await restore(page, BACKUP);
  await expectEverything(page);
});
