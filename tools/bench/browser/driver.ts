// Uses the app as a person would, and reads the outcome off the page.
import type { Page } from '@playwright/test';
import { writeIpuz } from '../../../src/formats';
import type { SolvedPuzzle } from '../../puzzle-sets';

export interface Timing {
  firstFullSeconds: number;
  finalSeconds: number;
}

/** Dropped on the start page, without the solution. With the picker, Playwright would keep every start page alive. */
export async function openPuzzle(page: Page, puzzle: SolvedPuzzle): Promise<void> {
  const ipuz = writeIpuz({ puzzle: { ...puzzle, title: puzzle.id, solution: undefined } });
  await page.getByRole('link', { name: 'Crosslight' }).click();
  await page.getByRole('button', { name: 'Open a puzzle' }).waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'puzzle.ipuz'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, Buffer.from(ipuz).toString());
  await page.getByRole('button', { name: 'Solve', exact: true }).waitFor();
}

/** Leaves the solver's knowledge on the device, as on any visit after a first solve. */
export async function downloadEverything(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Download everything' }).click();
  await page.getByText('Everything is on this device.').waitFor();
}

/** Seconds from the start of the page's navigation until the panel says that the solver is ready. */
export async function secondsUntilReady(page: Page): Promise<number> {
  const isReady = () =>
    document.querySelector('[aria-label=Solver]')?.textContent.includes('Ready.') && performance.now();
  return Number(await (await page.waitForFunction(isReady, null, { polling: 20 })).jsonValue()) / 1000;
}

/** Timed inside the page, from the click to the changes in its DOM. */
export function solve(page: Page): Promise<Timing> {
  return page.getByRole('button', { name: 'Solve', exact: true }).evaluate((button: HTMLElement) => {
    const panel = button.closest('[aria-label=Solver]') as Element;
    const start = performance.now();
    let firstFullSeconds: number | undefined;
    button.click();
    return new Promise<Timing>((resolve, reject) => {
      const observer = new MutationObserver(() => {
        const seconds = (performance.now() - start) / 1000;
        const failure = panel.querySelector('[role=alert]');
        if (!document.querySelector('[role=gridcell][aria-label$=empty]')) firstFullSeconds ??= seconds;
        if (!failure && !panel.textContent.includes('Filled in')) return;
        observer.disconnect();
        if (failure) reject(new Error(failure.textContent));
        else resolve({ firstFullSeconds: firstFullSeconds ?? seconds, finalSeconds: seconds });
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
  });
}

/** The solver's letters on show, by cell. */
export function suggestions(page: Page): Promise<string[]> {
  return page
    .locator('[role=gridcell]')
    .evaluateAll((cells) => cells.map((cell) => /suggested (\w+)/.exec(cell.ariaLabel ?? '')?.[1] ?? ''));
}

export function shareRight(letters: string[], { solution }: SolvedPuzzle): number {
  return (
    solution.filter((text, cell) => text && text === letters[cell]).length / solution.filter(Boolean).length
  );
}
