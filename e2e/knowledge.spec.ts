import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import { SOLVER_PACKS, withoutHash } from '../src/knowledge/pack-list';
import { serveBuild, type Site } from '../tools/bench/browser/site';
import { chooseFromMenu, MINI_ACROSS, openMini } from './mini';
import { assistant, SOLUTION, openFiveByFive, press, solve, suggested } from './solver-helpers';

/** Served as by `crosslight serve`, with its bytes counted. */
const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = await serveBuild();
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  serviceWorkers: 'allow',
});

const LEXICON = 'model/lexicon.bin';

function watchPackRequests(page: Page): string[] {
  const paths: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('.bin')) paths.push(withoutHash(new URL(request.url()).pathname.slice(1)));
  });
  return paths;
}

/** Overwrites a stored pack with as many zeros. */
async function damagePack(page: Page, path: string): Promise<void> {
  const pack = readFileSync(`public/${path}`);
  await page.evaluate(
    async ({ sha256, bytes }) => {
      const opening = indexedDB.open('crosslight-knowledge');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('packs', 'readwrite');
      writing.objectStore('packs').put(new Blob([new Uint8Array(bytes)]), sha256);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    { sha256: createHash('sha256').update(pack).digest('hex'), bytes: pack.length },
  );
}

test('the knowledge comes when asked for, heals itself, and solves offline', async ({
  page,
  context,
  site,
}) => {
  const requested = watchPackRequests(page);

  await test.step('playing fetches none', async () => {
    await openMini(page);
    await page.keyboard.type(MINI_ACROSS[0]);
    await chooseFromMenu(page, 'Check', 'Check grid');
    await expect(assistant(page).getByText(/^The first solve downloads \d\d MB/)).toBeVisible();
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(requested).toEqual([]);
    expect(site.bytesSent()).toBeLessThan(3e6);
  });

  await test.step('a download that breaks off is taken up again', async () => {
    let isBroken = true;
    await context.route('**/wordnet-*.bin', (route) =>
      isBroken ? route.fulfill({ body: 'cut short' }) : route.fallback(),
    );
    await openFiveByFive(page);
    await press(page, 'Solve');
    const retry = page.getByRole('button', { name: 'Retry download' });
    await expect(retry).toHaveAttribute('title', /^The solver’s knowledge.*cut short/);
    // Each waiting request tries the download again, so it stays broken until the solve has given up.
    await expect(page.getByRole('button', { name: 'Solve', exact: true })).toBeVisible({ timeout: 60_000 });
    await retry.click();
    isBroken = false;
    await expect(retry).toBeHidden();
    await solve(page);
    await context.unroute('**/wordnet-*.bin');
    expect([...new Set(requested)].sort()).toEqual(SOLVER_PACKS.toSorted());
    expect(site.bytesSent()).toBeLessThan(35e6);
  });

  await test.step('a later visit downloads only a pack that was damaged', async () => {
    await damagePack(page, LEXICON);
    requested.length = 0;
    await page.reload();
    await solve(page);
    expect(requested).toEqual([LEXICON]);
  });

  await test.step('offline', async () => {
    site.close();
    await context.setOffline(true);
    await page.reload();
    await solve(page);
    expect(await suggested(page)).toBe(SOLUTION);
    expect(requested).toEqual([LEXICON]);
  });
});

test('Save-Data fetches nothing ahead, and one button fetches everything', async ({
  page,
  context,
  site,
}) => {
  const requested = watchPackRequests(page);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  for (const [route, name] of Object.entries({ lookup: /^Look up/, cryptic: /^Cryptic/ })) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  }
  await page.getByRole('link', { name: 'Settings' }).click();
  const everything = page.getByRole('button', { name: 'Download everything' });
  await everything.waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(requested).toEqual([]);
  await everything.click();
  await expect(page.getByText('Everything is on this device.')).toBeVisible({ timeout: 120_000 });

  site.close();
  await context.setOffline(true);
  await page.reload();
  await page.goto('./#/minis');
  await page.getByRole('button', { name: 'Evolve', exact: true }).click();
  await expect(page.getByText(/^Perfect: /)).toBeVisible();

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Remove downloads' }).click();
  await expect(everything).toBeVisible();
});

test('with storage refused, it runs from memory and says so', async ({ page }) => {
  const requested = watchPackRequests(page);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Refused.', 'SecurityError');
    };
  });
  await openFiveByFive(page);
  await solve(page);
  await expect(page.getByText('Running from memory')).toBeVisible();
  expect(await suggested(page)).toBe(SOLUTION);
  expect(requested).toEqual([...new Set(requested)]);
});
