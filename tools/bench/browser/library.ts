// A large library: how long its page takes to list, search, open a puzzle, back up and restore.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { firstCursor } from '../../../src/puzzle/cursor';
import { newGame } from '../../../src/puzzle/game';
import type { Move } from '../../../src/puzzle/moves';
import { BACKUP_FORMAT, BACKUP_VERSION, type BackedUpGame } from '../../../src/storage/backup';
import type { SolvedPuzzle } from '../../puzzle-sets';
import { median } from '../median';

const REPEATS = 5;

/** Played to the end, a letter at a time. */
function finishedGame(puzzle: SolvedPuzzle, number: number): BackedUpGame {
  const moves = puzzle.solution.flatMap((text, cell): Move[] =>
    text ? [{ type: 'write', letters: [{ cell, text }] }] : [],
  );
  return {
    id: `game-${number}`,
    log: { start: newGame({ ...puzzle, title: `Puzzle #${number}.` }), moves, position: moves.length },
    cursor: firstCursor(puzzle),
    seconds: 600,
    updatedAt: number,
  };
}

/** Milliseconds inside the page, from a click (or from typing `text`) until `expected` is on it and painted. */
function timeUntil(target: Locator, expected: string, text?: string): Promise<number> {
  return target.evaluate(
    async (element: HTMLElement, [expected, text]) => {
      const start = performance.now();
      if (text === undefined) element.click();
      else {
        (element as HTMLInputElement).select();
        document.execCommand('insertText', false, text);
      }
      while (!document.body.textContent.includes(expected)) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [expected, text] as const,
  );
}

/** The puzzles repeat until there are `count` games. `folder` takes the backup from which they are restored. */
export async function measureLibrary(
  page: Page,
  puzzles: SolvedPuzzle[],
  count: number,
  folder: string,
): Promise<void> {
  const games = Array.from({ length: count }, (_, at) => finishedGame(puzzles[at % puzzles.length], at));
  const backup = JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, values: [], games });
  const path = join(folder, 'backup.json');
  writeFileSync(path, backup);

  const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
  const library = page.getByRole('link', { name: 'Library', exact: true });
  const listed = ` of ${count.toLocaleString('en')}`;
  await library.click();
  const chooser = page.waitForEvent('filechooser');
  await button('Restore a backup').click();
  await (await chooser).setFiles(path);
  const restoreMs = await timeUntil(button('Restore'), listed);

  const runs = [];
  for (let run = 0; run < REPEATS; run++) {
    await page.getByRole('link', { name: 'Crosslight' }).click();
    await page.reload();
    const title = `Puzzle #${Math.floor((run * count) / REPEATS)}.`;
    const list = await timeUntil(library, listed);
    await page.getByRole('searchbox').focus();
    const search = await timeUntil(page.getByRole('searchbox'), 'Showing 1 of 1', title);
    const open = await timeUntil(page.getByRole('link', { name: title }), 'Where next?');
    runs.push({ list, search, open });
    await page.keyboard.press('Escape');
  }

  await library.click();
  const download = page.waitForEvent('download');
  const start = performance.now();
  await button('Back up everything').click();
  await (await download).path();
  console.table({
    Puzzles: count,
    'List them, after a reload (ms)': Math.round(median(runs.map((run) => run.list))),
    'Search (ms)': Math.round(median(runs.map((run) => run.search))),
    'Open one (ms)': Math.round(median(runs.map((run) => run.open))),
    'Back up (ms)': Math.round(performance.now() - start),
    'Restore (ms)': Math.round(restoreMs),
    'The backup (MB)': Math.round(Buffer.byteLength(backup) / 1e6),
  });
}
