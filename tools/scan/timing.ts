// Times a scan in Chromium against the built app, from choosing the file until nothing is left to read.
// Usage: npm run build && tsx tools/scan/timing.ts PICTURE
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../browser';

const RUNS = 4;

const [picture] = process.argv.slice(2);
if (!picture) throw new Error('Give a picture to scan.');
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${server.resolvedUrls?.local[0]}#/scan`);
  for (let run = 1; run <= RUNS; run++) {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a file or take a picture' }).click();
    const files = await chooser;
    const start = performance.now();
    const seconds = (): string => ((performance.now() - start) / 1000).toFixed(2);
    await files.setFiles(picture);
    await page.waitForFunction(() => document.querySelector('[role=grid]'));
    const grid = seconds();
    await page.waitForFunction(() => !document.querySelector('main [role=progressbar]'));
    console.log(
      `Run ${run}${run === 1 ? ' (loads the engine)' : ''}: grid ${grid} s, with clues ${seconds()} s`,
    );
    await page.getByRole('button', { name: 'Scan another' }).click();
  }
} finally {
  await browser.close();
  await server.close();
}
