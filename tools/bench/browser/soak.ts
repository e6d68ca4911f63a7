import type { CDPSession, Page } from '@playwright/test';
import { makeRandom } from '../../../src/common/random';
import type { SolvedPuzzle } from '../../puzzle-sets';
import { median } from '../median';
import { openPuzzle, shareRight, solve, suggestions } from './driver';
import { withUsage } from './usage';

/** Another puzzle's grid would match in about one square in twenty. */
const OWN_GRID_SHARE = 0.5;
/** Long enough for a stray result of the last puzzle to arrive. */
const STRAY_WAIT_MS = 300;
const ROWS = 5;
const ROUTINE = ['finish', 'finish', 'cancel', 'finish', 'leave'] as const;

/** Solves puzzle after puzzle in one tab, cancelling some and leaving others mid-solve. Returns the faults. */
export async function soak(page: Page, browser: CDPSession, puzzles: SolvedPuzzle[]): Promise<string[]> {
  const random = makeRandom(1);
  const faults: string[] = [];
  const peaks: number[] = [];
  let lastSolveMs = 0;
  let interrupted = 0;

  for (const [index, puzzle] of puzzles.entries()) {
    await openPuzzle(page, puzzle);
    await page.waitForTimeout(STRAY_WAIT_MS);
    if ((await suggestions(page)).some(Boolean)) faults.push(`${puzzle.id} showed letters before its solve.`);
    const action = ROUTINE[index % ROUTINE.length];
    if (action === 'finish') {
      const { finalSeconds, peakMb } = await withUsage(browser, () => solve(page));
      lastSolveMs = finalSeconds * 1000;
      peaks.push(peakMb);
      if (shareRight(await suggestions(page), puzzle) < OWN_GRID_SHARE)
        faults.push(`${puzzle.id} got a grid that is not its own.`);
      continue;
    }
    await page.getByRole('button', { name: 'Solve', exact: true }).click();
    await page.waitForTimeout((random() * lastSolveMs) / 2);
    interrupted += await page
      .getByRole('button', { name: 'Cancel' })
      .evaluateAll((buttons: HTMLElement[], cancel) => {
        if (cancel) buttons[0]?.click();
        return buttons.length;
      }, action === 'cancel');
  }

  const perRow = Math.ceil(peaks.length / ROWS);
  console.log(
    `${puzzles.length} puzzles in one tab; ${interrupted} were cancelled or left while being solved.`,
  );
  console.table(
    Array.from({ length: Math.ceil(peaks.length / perRow) }, (_, row) => {
      const part = peaks.slice(row * perRow, (row + 1) * perRow);
      return {
        'finished solves': `${row * perRow + 1}–${row * perRow + part.length}`,
        'median peak MB': Math.round(median(part)),
        'highest MB': Math.round(Math.max(...part)),
      };
    }),
  );
  return faults;
}
