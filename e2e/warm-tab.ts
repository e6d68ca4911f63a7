// Downloading and loading the knowledge takes longer than most tests of the solver do, so they share a tab.
import { expect, type Page, test } from '@playwright/test';
import { watchForeignRequests } from './helpers';

interface Tab {
  page: Page;
  foreign: string[];
}

/**
 * Its page is as the last such test left it, so a test must open a puzzle of its own and leave the settings as they
 * were. It fails if any request has left the app's origin.
 */
export const warmTest = test.extend<object, { tab: Tab }>({
  tab: [
    async ({ browser }, use, { project }) => {
      const { baseURL, viewport, contextOptions } = project.use;
      const context = await browser.newContext({
        ...contextOptions,
        baseURL,
        viewport,
        serviceWorkers: 'allow',
      });
      const page = await context.newPage();
      await use({ page, foreign: watchForeignRequests(page, baseURL) });
      await context.close();
    },
    { scope: 'worker' },
  ],
  async page({ tab }, use) {
    await use(tab.page);
    expect(tab.foreign).toEqual([]);
  },
});
