// Imports a generated clue list in Chromium, and reports the time and the memory that it took.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { preview } from 'vite';
import { makeRandom, randomBelow } from '../../src/common/random';
import { loadPhraseModel } from '../../src/knowledge/phrases';
import { launchOptions } from '../browser';

const ROWS_PER_WRITE = 100_000;
const DISTINCT_ANSWERS = 400_000;
const MAX_CLUE_WORDS = 7;
const SAMPLE_INTERVAL_MS = 500;
const MB = 2 ** 20;

/**
 * Rows in the xd corpus's columns. Words and answers follow Zipf's law, as real ones do; unlike real rows, hardly
 * any repeats, which leaves more to store.
 */
async function writeClueList(path: string, rows: number): Promise<void> {
  const { words } = await loadPhraseModel(async (pack) => readFileSync(`public/${pack}`));
  const random = makeRandom(1);
  const zipf = (items: string[]): string =>
    items[Math.floor(Math.exp(random() * Math.log(items.length))) - 1];
  const answers = Array.from({ length: DISTINCT_ANSWERS }, (_, at) => {
    const word = words[at % words.length];
    return word.length < 3 || at >= words.length ? word + zipf(words) : word;
  });
  const makeRow = (): string => {
    const clue = Array.from({ length: 1 + randomBelow(random, MAX_CLUE_WORDS) }, () => zipf(words));
    const answer = answers[Math.floor(answers.length * random() ** 4)];
    return `gen\t${1950 + randomBelow(random, 75)}\t${answer}\t${[...clue, words[randomBelow(random, words.length)]].join(' ').toLowerCase()}\n`;
  };
  writeFileSync(path, 'pubid\tyear\tanswer\tclue\n');
  for (let done = 0; done < rows; done += ROWS_PER_WRITE)
    appendFileSync(path, Array.from({ length: Math.min(ROWS_PER_WRITE, rows - done) }, makeRow).join(''));
}

/** The resident memory of the largest page process, which holds the worker, and the CPU time of all processes. */
async function usage(session: CDPSession): Promise<{ tabMb: number; browserMb: number; cpuSeconds: number }> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const largestMb = (type: string): number => {
    const pids = processInfo.filter((info) => info.type === type).map(({ id }) => id);
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', pids.join()], { encoding: 'utf8' });
    return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024;
  };
  const cpuSeconds = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return { tabMb: largestMb('renderer'), browserMb: largestMb('browser'), cpuSeconds };
}

async function measureImport(page: Page, session: CDPSession, path: string): Promise<void> {
  const card = page.getByRole('region', { name: 'Your clue library' });
  const outcome = card.getByRole('listitem').or(card.getByRole('alert')).first();
  const storedMb = async (): Promise<number> =>
    ((await page.evaluate(() => navigator.storage.estimate())).usage ?? 0) / MB;
  const [storedBefore, start] = [await storedMb(), performance.now()];
  const samples = [await usage(session)];
  await card.locator('input[type=file]').setInputFiles(path);
  while (!(await outcome.isVisible())) {
    await page.waitForTimeout(SAMPLE_INTERVAL_MS);
    samples.push(await usage(session));
  }
  console.log(await outcome.innerText());
  console.table({
    'File, MB': Math.round(statSync(path).size / MB),
    'Time, s': Math.round((performance.now() - start) / 1000),
    'CPU time, s': Math.round(samples[samples.length - 1].cpuSeconds - samples[0].cpuSeconds),
    'Tab before, MB': Math.round(samples[0].tabMb),
    'Tab at its peak, MB': Math.round(Math.max(...samples.map(({ tabMb }) => tabMb))),
    'Browser process at its peak, MB': Math.round(Math.max(...samples.map(({ browserMb }) => browserMb))),
    'Stored, MB': Math.round((await storedMb()) - storedBefore),
  });
}

const { values } = parseArgs({
  options: { rows: { type: 'string', default: '6000000' }, zip: { type: 'boolean' } },
});
const folder = mkdtempSync(join(tmpdir(), 'crosslight-'));
const [list, archive] = [join(folder, 'clues.tsv'), join(folder, 'clues.zip')];
const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'error' });
// A private window would keep IndexedDB in memory.
const context = await chromium.launchPersistentContext(join(folder, 'profile'), launchOptions());
try {
  await writeClueList(list, Number(values.rows));
  if (values.zip) writeFileSync(archive, zipSync({ 'xd/clues.tsv': readFileSync(list) }, { level: 1 }));
  const [page] = context.pages();
  await page.goto(`${server.resolvedUrls?.local[0]}#/settings`, { waitUntil: 'networkidle' });
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The browser gives no account of its processes.');
  await measureImport(page, session, values.zip ? archive : list);
} finally {
  await context.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
