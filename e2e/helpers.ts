import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

export const grid = (page: Page): Locator => page.getByRole('grid', { name: 'Crossword' });

export const square = (page: Page, cell: number): Locator => grid(page).locator(`[data-cell="${cell}"]`);

export interface TestFile {
  name: string;
  content: string | Uint8Array;
}

/** Gives files to the start page's picker. */
export async function chooseFiles(page: Page, ...files: TestFile[]): Promise<void> {
  await page.goto('./#/');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a puzzle' }).click();
  await (
    await chooser
  ).setFiles(
    files.map(({ name, content }) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  );
}

export async function openFile(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  await chooseFiles(page, { name, content });
  await expect(grid(page)).toBeVisible();
}

/** The letters typed into the open grid, by cell: "#" for a block and "" for an empty square. */
export async function gridLetters(page: Page): Promise<string[]> {
  const labels = await grid(page)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  return labels.map((label) => {
    const [content] = label
      .split(', ')
      .slice(2)
      .filter((part) => !part.startsWith('number '));
    return { block: '#', void: '#', empty: '' }[content] ?? content;
  });
}

/** Collects, from now on, the address of every request that leaves the app's origin. */
export function watchForeignRequests(page: Page, baseURL: string | undefined): string[] {
  const foreign: string[] = [];
  page.context().on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && url.origin !== new URL(baseURL!).origin) foreign.push(url.href);
  });
  return foreign;
}

export async function expectAccessible(page: Page): Promise<void> {
  // By default it opens a second tab, for the sake of frames, and describes every element that passes too.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

/** Narrows the window to a phone's, turns that, and widens it again, with a check at each size. */
export async function throughEveryLayout(page: Page, check: () => Promise<void>): Promise<void> {
  const layouts = {
    stacked: { width: 390, height: 844 },
    beside: { width: 844, height: 390 },
    wide: page.viewportSize()!,
  };
  for (const [layout, size] of Object.entries(layouts)) {
    await page.setViewportSize(size);
    await expect(page.locator('[data-workbench]')).toHaveClass(new RegExp(layout));
    await check();
  }
}
