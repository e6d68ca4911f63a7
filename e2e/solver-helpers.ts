import { expect, type Locator, type Page } from '@playwright/test';
import { writeIpuz } from '../src/formats';
import { gridFromRows, makePuzzle } from '../src/puzzle/numbering';
import { grid, openFile } from './helpers';

const ROWS = ['#PASS', 'SETTO', 'CREAM', 'USAGE', 'MEME#'];
export const SOLUTION = ROWS.join('');

const CLUES: Record<string, Record<string, string>> = {
  across: {
    1: 'Gap in the mountains',
    5: 'Brief fight',
    6: 'Coffee lightener',
    7: 'Customary practice',
    8: 'Viral image with a caption',
  },
  down: { 1: 'In and of itself', 2: 'Top squad', 3: 'Where actors perform', 5: 'Film on a pond' },
};

/** With another `fourDown` it is another puzzle to the library, and resumes no earlier test's game. */
export async function openFiveByFive(
  page: Page,
  { withSolution = false, fourDown = 'A few' } = {},
): Promise<void> {
  const puzzle = makePuzzle(gridFromRows(ROWS), ({ list, label }) => CLUES[list][label] ?? fourDown);
  if (withSolution) puzzle.solution = [...SOLUTION].map((text) => text.replace('#', ''));
  await openFile(page, 'mini.ipuz', writeIpuz({ puzzle }));
}

export const assistant = (page: Page): Locator => page.getByRole('complementary', { name: 'Assistant' });

export const press = (page: Page, name: string): Promise<void> =>
  assistant(page).getByRole('button', { name, exact: true }).click();

export const solveSummary = (page: Page): Locator => assistant(page).getByText(/^Filled in /);

export async function solve(page: Page): Promise<void> {
  await press(page, 'Solve');
  await expect(solveSummary(page)).toBeVisible({ timeout: 120_000 });
}

/** The solver's layer, a character a square: "#" for a block, and "." where it shows nothing. */
export async function suggested(page: Page): Promise<string> {
  const labels = await grid(page)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  return labels
    .map((label) => (label.endsWith('block') ? '#' : (/suggested (\w)/.exec(label)?.[1] ?? '.')))
    .join('');
}
