// The solver as a user meets it, in Chromium: bytes, time until ready, time to a grid, and the tab's memory.
// Usage: npm run bench:browser -- ../shared/puzzles [--limit 10] [--sets test] [--visits | --soak | --library | --cryptic]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../browser';
import { findSets, hasRebus, type SolvedPuzzle } from '../puzzle-sets';
import { measureCryptics } from './browser/cryptics';
import {
  downloadEverything,
  openPuzzle,
  secondsUntilReady,
  shareRight,
  solve,
  suggestions,
} from './browser/driver';
import { measureLibrary } from './browser/library';
import { serveBuild, type Site } from './browser/site';
import { soak } from './browser/soak';
import { tile } from './browser/tiles';
import { withUsage } from './browser/usage';
import { median } from './median';

const TILES = { count: 10, across: 5 };
const LATER_VISITS = 3;
const PATIENCE_MS = 300_000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    limit: { type: 'string' },
    sets: { type: 'string', default: 'test' },
    visits: { type: 'boolean' },
    soak: { type: 'boolean' },
    library: { type: 'boolean' },
    cryptic: { type: 'boolean' },
  },
});
const limit = Number(flags.limit ?? (flags.library ? 2000 : flags.soak ? 100 : 10));
const [folder = '../shared/puzzles'] = positionals;
const all = findSets(folder, flags.sets.split(',')).flatMap((set) => [...set.puzzles()]);

/** Spread evenly over the sets. */
function sample(side: number, count: number, from = all): SolvedPuzzle[] {
  const pool = from.filter(({ rows, cols }) => rows === side && cols === side);
  const taken = Math.min(count, pool.length);
  return Array.from({ length: taken }, (_, index) => pool[Math.floor((index * pool.length) / taken)]);
}

const rounded = (value: number, digits = 2): number => Number(value.toFixed(digits));

async function measureVisits(page: Page, browser: CDPSession, site: Site): Promise<void> {
  await page.evaluate(() => navigator.serviceWorker.ready);
  const startBytes = site.bytesSent();
  await openPuzzle(page, sample(15, 1)[0] ?? all[0]);
  await solve(page);
  const firstBytes = site.bytesSent();
  const seconds: number[] = [];
  for (let visit = 0; visit < LATER_VISITS; visit++) {
    await page.reload();
    seconds.push(await secondsUntilReady(page));
  }
  const cold = await withUsage(browser, () => solve(page));
  console.table({
    'Start page, and all that it keeps for offline play (MB)': rounded(startBytes / 1e6, 1),
    'First visit, up to a solve (MB)': rounded(firstBytes / 1e6, 1),
    'Each later visit (MB)': rounded((site.bytesSent() - firstBytes) / 1e6 / LATER_VISITS, 3),
    'Ready on a later visit (s)': rounded(median(seconds)),
    'A solve begun at that moment (s)': rounded(cold.finalSeconds),
    'Peak memory in it (MB)': rounded(cold.peakMb, 0),
  });
}

async function measureSolves(page: Page, browser: CDPSession, puzzles: SolvedPuzzle[]): Promise<object> {
  const runs = [];
  for (const puzzle of puzzles) {
    await openPuzzle(page, puzzle);
    const run = await withUsage(browser, () => solve(page));
    runs.push({ ...run, entries: puzzle.entries.length, right: shareRight(await suggestions(page), puzzle) });
  }
  return {
    puzzles: runs.length,
    entries: median(runs.map((run) => run.entries)),
    'first full grid (s)': rounded(median(runs.map((run) => run.firstFullSeconds))),
    'final grid (s)': rounded(median(runs.map((run) => run.finalSeconds))),
    'ms an entry': rounded(median(runs.map((run) => (1000 * run.finalSeconds) / run.entries)), 0),
    'CPU (s)': rounded(median(runs.map((run) => run.cpuSeconds))),
    'letters (%)': rounded(100 * median(runs.map((run) => run.right)), 1),
    'highest memory (MB)': rounded(Math.max(...runs.map((run) => run.peakMb)), 0),
  };
}

async function measureSizes(page: Page, browser: CDPSession): Promise<void> {
  const tiled = (from: SolvedPuzzle[]): SolvedPuzzle[] => {
    const tiles = sample(15, TILES.count, from);
    return tiles.length === TILES.count ? [tile(tiles, TILES.across)] : [];
  };
  const sizes = {
    '5×5': sample(5, limit),
    '15×15': sample(15, limit),
    '21×21': sample(21, Math.ceil(limit / 2)),
    'ten 15×15s as one': tiled(all),
    'ten with no rebus': tiled(all.filter((puzzle) => !hasRebus(puzzle))),
  };
  await openPuzzle(page, sample(15, 1)[0] ?? all[0]);
  // The first solve of a visit also waits for the knowledge, and `measureVisits` has timed that.
  await solve(page);
  const rows: Record<string, object> = {};
  for (const [name, puzzles] of Object.entries(sizes)) {
    if (puzzles.length > 0) rows[name] = await measureSolves(page, browser, puzzles);
  }
  console.table(rows);
}

const site = await serveBuild();
// A profile on disk, as a user has; a private one would keep IndexedDB in memory.
const profile = mkdtempSync(join(tmpdir(), 'crosslight-profile-'));

/** A tab that has downloaded the knowledge keeps a copy for Playwright, 66 MB that a user's tab does not hold. */
async function inNewBrowser<Result>(
  work: (page: Page, browser: CDPSession) => Promise<Result>,
): Promise<Result> {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    viewport: { width: 1440, height: 900 },
  });
  try {
    const browser = await context.browser()?.newBrowserCDPSession();
    if (!browser) throw new Error('Chromium did not start.');
    const [page] = context.pages();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(site.url);
    return await work(page, browser);
  } finally {
    await context.close();
  }
}

try {
  if (flags.soak || flags.cryptic) await inNewBrowser(downloadEverything);
  if (flags.soak) {
    const faults = await inNewBrowser((page, browser) => soak(page, browser, sample(15, limit)));
    console.log(faults.join('\n') || 'No result landed on the wrong puzzle.');
    process.exitCode = faults.length > 0 ? 1 : 0;
  } else if (flags.cryptic) {
    await inNewBrowser((page, browser) => measureCryptics(page, browser, join(folder, '..'), limit));
  } else if (flags.library) {
    await inNewBrowser((page) => measureLibrary(page, all, limit, profile));
  } else {
    await inNewBrowser((page, browser) => measureVisits(page, browser, site));
    if (!flags.visits) await inNewBrowser(measureSizes);
  }
} finally {
  site.close();
  rmSync(profile, { recursive: true });
}
