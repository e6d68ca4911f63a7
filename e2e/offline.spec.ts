import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { grid } from './helpers';
import { MINI_ACROSS, openMini, written } from './mini';

const SUB_PATH = '/games/crosslight';

interface Host {
  url: string;
  /** Paths asked for outside the sub-path. */
  strays: string[];
  publishNewVersion(): void;
  shutDown(): void;
}

/** A plain static host that keeps the build under a sub-path. */
const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async host({}, use) {
    const serve = sirv('dist', { dev: true });
    const strays: string[] = [];
    let version = 1;
    const server = createServer((request, response) => {
      const path = request.url!;
      if (!path.startsWith(SUB_PATH)) strays.push(path);
      request.url = path.slice(SUB_PATH.length);
      if (request.url !== '/sw.js') return serve(request, response);
      response.setHeader('Content-Type', 'text/javascript');
      response.end(`${readFileSync('dist/sw.js', 'utf8')}\n// Version ${version}`);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
    const shutDown = () => server.close().closeAllConnections();
    await use({ url, strays, publishNewVersion: () => version++, shutDown });
    shutDown();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: 'allow',
});

async function firstVisit(page: Page): Promise<void> {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

test('under a sub-path, the app is installable and whole without a network', async ({
  page,
  context,
  host,
}) => {
  await firstVisit(page);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  host.shutDown();
  await context.setOffline(true);

  await page.reload();
  await openMini(page);
  await page.keyboard.type(MINI_ACROSS.join('\n'));
  await page.getByRole('button', { name: 'Another puzzle' }).click();
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByText('Solved unaided')).toBeVisible();
  expect(host.strays).toEqual([]);
});

test('an update waits until it is asked for', async ({ page, host }) => {
  await firstVisit(page);
  await openMini(page);
  await page.keyboard.type('ba');
  const sameDocument = await grid(page).elementHandle();
  host.publishNewVersion();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await page.keyboard.type('d');
  expect(await sameDocument!.isVisible()).toBe(true);

  const reloaded = page.waitForEvent('load');
  await page.getByRole('button', { name: 'Update now' }).click();
  await reloaded;
  await expect.poll(() => written(page)).toBe('#BAD...........#');
});
