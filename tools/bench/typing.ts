// Key to paint on a 21×21 in Chromium, with the solver at rest and at work.
// Usage: npm run bench:typing -- ../shared/puzzles [--keys 300]
import { parseArgs } from 'node:util';
import { chromium, type JSHandle, type Page } from '@playwright/test';
import { makeRandom } from '../../src/common/random';
import { launchOptions } from '../browser';
import { answerOf, findSets, hasRebus, type SolvedPuzzle } from '../puzzle-sets';
import { downloadEverything, openPuzzle, secondsUntilReady } from './browser/driver';
import { serveBuild } from './browser/site';
import { percentile } from './median';

const SIDE = 21;
/** A fast typist. The gaps vary, so that keys fall at every phase of the display's frame. */
const KEY_GAP_MS = { least: 50, most: 110 };
const PATIENCE_MS = 120_000;

interface Sample {
  /** From the key event's own timestamp to the end of the page's next paint. */
  toPaint: number;
  /** The same, less the time for which the page stood ready, waiting for the next frame to begin. */
  busy: number;
  solving: boolean;
}

/** Its listener is added after the app's, so it runs when the app has handled the key and updated the DOM. */
function recordKeys(page: Page): Promise<JSHandle<Sample[]>> {
  return page.evaluateHandle(() => {
    const samples: Sample[] = [];
    let isSolving = false;
    addEventListener('keydown', ({ timeStamp }) => {
      const handled = performance.now();
      const wasSolving = isSolving;
      isSolving = document.querySelector('[role=progressbar][aria-label=Solving]') !== null;
      // The first key after a solve counts with it, as the grid's arrival may have held it up.
      const solving = isSolving || wasSolving;
      requestAnimationFrame(() => {
        const waited = performance.now() - handled;
        // A message posted in a frame's callback is delivered after that frame's layout and paint. If the key's
        // release comes first, the frame is just as surely over, and Chromium holds the message back for another.
        const { port1, port2 } = new MessageChannel();
        const painted = new AbortController();
        for (const [target, type] of [
          [port1, 'message'],
          [window, 'keyup'],
        ] as const)
          target.addEventListener(
            type,
            () => {
              painted.abort();
              const toPaint = performance.now() - timeStamp;
              samples.push({ toPaint, busy: toPaint - waited, solving });
            },
            { signal: painted.signal },
          );
        port1.start();
        port2.postMessage(null);
      });
    });
    return samples;
  });
}

/** The across answers, with Tab between them. */
function keysFor(puzzle: SolvedPuzzle): string[] {
  return puzzle.entries
    .filter(({ list }) => list === 'across')
    .flatMap((entry) => [...answerOf(puzzle, entry), 'Tab']);
}

/** Types into one puzzle after another until it has enough keys. With `solving`, only keys during a solve count. */
async function measure(
  page: Page,
  puzzles: SolvedPuzzle[],
  wanted: number,
  solving: boolean,
): Promise<Sample[]> {
  const random = makeRandom(1);
  const samples: Sample[] = [];
  for (const puzzle of puzzles) {
    if (samples.length >= wanted) break;
    await page.reload();
    await openPuzzle(page, puzzle);
    await secondsUntilReady(page);
    const recorded = await recordKeys(page);
    if (solving) await page.getByRole('button', { name: 'Solve', exact: true }).click();
    for (const key of keysFor(puzzle).slice(0, wanted - samples.length)) {
      await page.keyboard.press(key);
      await new Promise((resolve) =>
        setTimeout(resolve, KEY_GAP_MS.least + random() * (KEY_GAP_MS.most - KEY_GAP_MS.least)),
      );
      if (await recorded.evaluate((all, solving) => all.at(-1)?.solving === !solving, solving)) break;
    }
    samples.push(...(await recorded.jsonValue()).filter((sample) => sample.solving === solving));
  }
  return samples;
}

function summarise(samples: Sample[]): Record<string, number> {
  const at = (measured: 'toPaint' | 'busy', share: number): number =>
    Number(
      percentile(
        samples.map((sample) => sample[measured]),
        share,
      )?.toFixed(1),
    );
  return {
    keys: samples.length,
    'median (ms)': at('toPaint', 0.5),
    '95th (ms)': at('toPaint', 0.95),
    'worst (ms)': at('toPaint', 1),
    '95th without the wait for a frame (ms)': at('busy', 0.95),
  };
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { keys: { type: 'string', default: '300' } },
});
const [folder = '../shared/puzzles'] = positionals;
const large = findSets(folder, ['test'])
  .flatMap((set) => [...set.puzzles()])
  .filter((puzzle) => puzzle.rows === SIDE && puzzle.cols === SIDE && !hasRebus(puzzle));
if (large.length < 2)
  throw new Error(`${folder} needs at least two ${SIDE}×${SIDE} puzzles without a rebus.`);
const half = Math.floor(large.length / 2);

const site = await serveBuild();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(site.url);
  await downloadEverything(page);
  console.table({
    'No solve running': summarise(await measure(page, large.slice(0, half), Number(flags.keys), false)),
    'During a solve': summarise(await measure(page, large.slice(half), Number(flags.keys), true)),
  });
} finally {
  await browser.close();
  site.close();
}
