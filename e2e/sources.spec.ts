import { expect, type Locator, type Page, test } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { launchOptions } from '../tools/browser';
import { expectAccessible, square, type TestFile, watchForeignRequests } from './helpers';
import { miniIpuz, openMini, withoutKnowledge } from './mini';

// Wikipedia is played by a route. Should a request slip past it, no name resolves.
const { args, ...launch } = launchOptions();
test.use({
  launchOptions: { ...launch, args: [...args, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] },
});

const library = (page: Page): Locator => page.getByRole('region', { name: 'Your clue library' });
const collections = (page: Page): Locator => library(page).getByRole('list', { name: 'Imported clues' });

async function importFiles(page: Page, ...files: TestFile[]): Promise<void> {
  await page.goto('./#/settings');
  const chooser = page.waitForEvent('filechooser');
  await library(page).getByRole('button', { name: 'Import clues' }).click();
  const payloads = files.map(({ name, content }) => ({ name, mimeType: '', buffer: Buffer.from(content) }));
  await (await chooser).setFiles(payloads);
}

test('imports lists and puzzles, accounts for what it left out, and removes them', async ({ page }) => {
  await withoutKnowledge({ page });
  const list = 'pubid\tyear\tanswer\tclue\nab\t2020\tOWL\tNight bird\nab\t2020\tR2D2\tDroid\n';
  await importFiles(
    page,
    { name: '<b>xd.zip', content: zipSync({ 'clues.tsv': strToU8(list) }) },
    { name: 'mini.ipuz', content: miniIpuz() },
    { name: 'prices.csv', content: 'item,price\ntea,3\n' },
  );
  await expect(collections(page)).toContainText('<b>xd.zip and 2 more8 clues');
  await page.reload();
  await library(page).getByText('2 rows skipped, 1 file with errors').click();
  await expect(
    library(page).getByText('1 row with digits or symbols in the answer (clues.tsv, line 3)'),
  ).toBeVisible();
  await expect(library(page).getByText(/^prices.csv: It has no header/)).toBeVisible();
  await expectAccessible(page);

  await importFiles(page, { name: 'empty.csv', content: '' });
  await expect(library(page).getByRole('alert')).toHaveText(
    'Nothing was imported. empty.csv: The file is empty.',
  );

  await library(page)
    .getByRole('button', { name: /^Remove/ })
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(collections(page)).toBeHidden();
});

test('a cancelled import leaves nothing, and the next one works', async ({ page }) => {
  await withoutKnowledge({ page });
  // Holding the library's lock, as an import in another tab would, keeps this one waiting.
  await page.goto('./#/settings');
  await page.evaluate(() => {
    void navigator.locks.request(
      'crosslight-clues',
      () => new Promise((release) => addEventListener('release', release)),
    );
  });
  await importFiles(page, { name: 'first.csv', content: 'clue,answer\nNight bird,OWL' });
  await expect(library(page).getByRole('progressbar')).toBeVisible();
  await library(page).getByRole('button', { name: 'Cancel import' }).click();
  await importFiles(page, { name: 'second.csv', content: 'clue,answer\nNight bird,OWL' });
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(collections(page)).toContainText('second.csv');
  await expect(collections(page)).not.toContainText('first.csv');
});

test('the solver uses the library, and goes online only when allowed', async ({ page, baseURL }) => {
  const sent = watchForeignRequests(page, baseURL);
  const search = [{ title: 'Cap', snippet: 'The <span>hat</span> worn in Zork' }];
  await page.context().route(/^https:\/\/(en\.wikipedia|www\.wikidata)\.org\//, (route) =>
    route.fulfill({
      json: { query: { search, pages: [] } },
      headers: { 'Access-Control-Allow-Origin': '*' },
    }),
  );
  const candidates = page.getByRole('list', { name: 'Candidates' });
  const explain = async (answer: RegExp): Promise<void> => {
    const button = candidates.getByRole('button', { name: answer });
    if ((await button.getAttribute('aria-expanded')) === 'false') await button.click();
  };

  await importFiles(page, { name: 'mine.csv', content: 'clue,answer\nFar from good,BAD\nFar from good,QZX' });
  await expect(collections(page)).toBeVisible();
  await openMini(page, 'Zork');
  await page.getByRole('tab', { name: 'Candidates' }).click();
  await explain(/^QZX/);
  await expect(candidates).toContainText('The same clue in your library');
  expect(sent).toEqual([]);

  await page.goto('./#/settings');
  await page.getByRole('switch', { name: 'Search Wikipedia and Wikidata' }).check();
  await page.goBack();
  await page.getByRole('tab', { name: 'Candidates' }).click();
  await square(page, 4).dblclick();
  await explain(/^CAP/);
  await expect(candidates).toContainText('Wikipedia: “Cap: The hat worn in Zork”');
  expect(new Set(sent.map((url) => /srsearch=([^&]*)/.exec(url)?.[1]))).toEqual(new Set(['hat+zork']));

  await page.goto('./#/settings');
  await page.getByRole('button', { name: 'Clear saved searches' }).click();
  await expect(page.getByText('Searches saved on this device')).toBeHidden();
});
