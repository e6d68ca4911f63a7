// What a trace costs to record and keep, and whether scrubbing it keeps up with the pointer on a 21×21.
// Usage: npm run bench:trace -- ../shared/puzzles [--limit 5] [--only recording|scrubbing]
import { parseArgs } from 'node:util';
import { serialize } from 'node:v8';
import { chromium, type Page } from '@playwright/test';
import { makeTimeline, type Timeline } from '../../src/assist/review/timeline';
import { readPackFile } from '../../src/cli/files';
import { unattendedJob } from '../../src/common/job';
import { openEngine } from '../../src/solver/engine';
import { makeSolverInput } from '../../src/solver/input';
import type { SolveProgress, SolveResult } from '../../src/solver/result';
import { packTrace, unpackTrace } from '../../src/solver/trace/parcel';
import { launchOptions } from '../browser';
import { findSets, type SolvedPuzzle } from '../puzzle-sets';
import { downloadEverything, openPuzzle, secondsUntilReady, solve } from './browser/driver';
import { serveBuild } from './browser/site';
import { percentile } from './median';
import { profileShares } from './profile';

const SIDE = 21;
/** Pointer moves in one pass along the timeline. Each puzzle is scrubbed there and back. */
const MOVES = 60;
const PATIENCE_MS = 300_000;

/** As in the page, the trace is copied out of the worker and then laid out. */
function receiveTrace(result: SolveResult): Timeline | undefined {
  return result.trace && makeTimeline(result, unpackTrace(structuredClone(packTrace(result.trace))));
}

/** By profile, because two timings of one solve can differ by more than the cost in question. */
async function measureRecording(puzzles: SolvedPuzzle[]): Promise<Record<string, number>> {
  const engine = await openEngine(readPackFile);
  const run = async (puzzle: SolvedPuzzle): Promise<Timeline | undefined> => {
    const session = await engine.open(makeSolverInput(puzzle));
    return receiveTrace(
      await session.solve(
        unattendedJob<SolveProgress>(() => 0),
        { traced: true },
      ),
    );
  };
  // The first solve also builds the indexes, which would flatter the share.
  await run(puzzles[0]);
  const timelines: (Timeline | undefined)[] = [];
  const shares = await profileShares(
    async () => {
      for (const puzzle of puzzles) timelines.push(await run(puzzle));
    },
    ({ url, functionName }) =>
      url.endsWith('recorder.ts') || functionName === receiveTrace.name ? 'tracing' : undefined,
    'solving',
  );
  const tracing = shares.get('tracing') ?? 0;
  return {
    'added to the solve (%)': (100 * tracing) / (1 - tracing),
    'largest timeline (MB)': Math.max(...timelines.map((timeline) => serialize(timeline).length)) / 1e6,
  };
}

/** For each move that shows another moment, the time from its timestamp to the end of the next paint. */
async function scrub(page: Page): Promise<number[]> {
  const slider = page.locator('input[aria-label=Step]');
  const recorded = await slider.evaluateHandle((input: HTMLInputElement) => {
    const times: number[] = [];
    let shown = input.value;
    addEventListener('pointermove', ({ timeStamp }) =>
      requestAnimationFrame(() => {
        if (input.value === shown) return;
        shown = input.value;
        // A message posted in a frame's callback is delivered after that frame's layout and paint.
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener('message', () => times.push(performance.now() - timeStamp));
        port1.start();
        port2.postMessage(null);
      }),
    );
    return times;
  });
  const { x, y, width, height } = await slider.evaluate((input) => input.getBoundingClientRect());
  await page.mouse.move(x + width - 1, y + height / 2);
  await page.mouse.down();
  for (const end of [x, x + width]) await page.mouse.move(end, y + height / 2, { steps: MOVES });
  await page.mouse.up();
  return recorded.jsonValue();
}

async function measureScrubbing(puzzles: SolvedPuzzle[]): Promise<Record<string, number>> {
  const site = await serveBuild();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(site.url);
    await downloadEverything(page);
    const tools = await page.context().newCDPSession(page);
    await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busySeconds = async (): Promise<number> =>
      (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        ?.value ?? NaN;
    const times: number[] = [];
    let busy = 0;
    for (const puzzle of puzzles) {
      await openPuzzle(page, puzzle);
      await secondsUntilReady(page);
      await solve(page);
      await page.getByRole('tab', { name: 'Steps' }).click();
      const before = await busySeconds();
      times.push(...(await scrub(page)));
      busy += (await busySeconds()) - before;
    }
    return {
      moves: times.length,
      'main thread CPU for each (ms)': (1000 * busy) / times.length,
      'move to paint, median (ms)': percentile(times, 0.5),
      'move to paint, 95th (ms)': percentile(times, 0.95),
    };
  } finally {
    await browser.close();
    site.close();
  }
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { limit: { type: 'string', default: '5' }, only: { type: 'string' } },
});
const [folder = '../shared/puzzles'] = positionals;
const large = findSets(folder, ['test'])
  .flatMap((set) => [...set.puzzles()])
  .filter(({ rows, cols }) => rows === SIDE && cols === SIDE)
  .slice(0, Number(flags.limit));
if (large.length === 0) throw new Error(`${folder} has no ${SIDE}×${SIDE} puzzle.`);

const figures = {
  ...(flags.only !== 'scrubbing' && (await measureRecording(large))),
  ...(flags.only !== 'recording' && (await measureScrubbing(large))),
};
for (const [name, value] of Object.entries(figures)) console.log(`${name}: ${Number(value.toFixed(1))}`);
