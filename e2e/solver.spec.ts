import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { expectAccessible, grid, gridLetters, square, throughEveryLayout } from './helpers';
import { assistant, SOLUTION, openFiveByFive, press, solve, solveSummary, suggested } from './solver-helpers';
import { warmTest } from './warm-tab';

const NOTHING = SOLUTION.replace(/\w/g, '.');
/** The first square of 6-Across, CREAM. */
const CREAM = 10;

const candidates = (page: Page): Locator =>
  assistant(page).getByRole('list', { name: 'Candidates' }).getByRole('listitem');
const thirdRow = async (page: Page): Promise<string> => (await suggested(page)).slice(CREAM, CREAM + 5);

warmTest(
  'solves a puzzle that has no solution, explains it and steps through it, all on this origin',
  async ({ page }) => {
    await openFiveByFive(page);
    await solve(page);

    await test.step('the letters are a layer of their own', async () => {
      expect(await suggested(page)).toBe(SOLUTION);
      expect((await gridLetters(page)).join('')).toBe('##');
    });

    await test.step('a clue shows its candidates and their derivations', async () => {
      await square(page, CREAM).click();
      const best = candidates(page).first();
      await expect(best).toContainText(/CREAM.*% from the clue alone.*% with the crossings/);
      await expect(best.getByText(/^Cream: .*milk/)).toBeVisible();
      await best.getByText('Experts and statistics').click();
      await expect(best.getByText(/The clue words that weighed most: .*“(coffee|lightener)/i)).toBeVisible();
      await expectAccessible(page);
    });

    await test.step('the steps go both ways, scrub and play', async () => {
      await page.getByRole('tab', { name: 'Steps' }).click();
      await press(page, 'To the start');
      const step = assistant(page).getByRole('group', { name: 'This step' });
      const slider = assistant(page).getByRole('slider', { name: 'Step' });
      const believed = grid(page).getByRole('gridcell', { name: /believed [A-Z]/ });
      await expect(step).toContainText('Each clue is read on its own');
      expect(await suggested(page)).toBe(NOTHING);
      await expect(believed).toHaveCount(23);

      await slider.press('ArrowRight');
      await expect(slider).toHaveAttribute('aria-valuetext', /^Rounds, 1 of \d+$/);
      await expect(assistant(page).getByRole('group', { name: 'Together' })).toContainText(/Together\s*C/);
      await expect(assistant(page).getByRole('img', { name: /after round 1: CREAM/ })).toBeVisible();
      await expectAccessible(page);

      const rounds = (await slider.getAttribute('aria-valuetext'))!.split(' ').at(-1)!;
      await slider.fill(rounds);
      await press(page, 'Step forward');
      await expect(step).toContainText(/Placed [A-Z]+ at \d-\w+.*% sure.*None of its letters was in place/);
      const placed = /Placed ([A-Z]+)/.exec(await step.innerText())![1];
      expect((await suggested(page)).replace(/[#.]/g, '')).toBe(placed);
      await expect(believed).toHaveCount(23 - placed.length);
      await press(page, 'Step back');
      expect(await suggested(page)).toBe(NOTHING);

      await slider.press('Space');
      await expect.poll(() => suggested(page)).not.toBe(NOTHING);
      await slider.press('End');
      await expect.poll(() => suggested(page)).toBe(SOLUTION);

      const track = (await slider.locator('..').boundingBox())!;
      await page.mouse.move(track.x + track.width - 2, track.y + 15);
      await page.mouse.down();
      await page.mouse.move(track.x + 0.3 * track.width, track.y + 15);
      await page.mouse.up();
      await expect(step).toContainText(/^Round \d+/);

      await press(page, 'Jump to');
      await page.getByRole('menuitem', { name: /First footholds/ }).click();
      await expect(slider).toHaveValue('0');
    });

    await test.step('accepting takes the finished grid from any moment, as one move', async () => {
      await press(page, 'Accept');
      await page.getByRole('menuitem', { name: 'All letters' }).click();
      expect((await gridLetters(page)).join('')).toBe(SOLUTION);
      await grid(page).press('ControlOrMeta+z');
      expect(await suggested(page)).toBe(SOLUTION);
    });
  },
);

test('can be cancelled, and follows bans, pins and typed letters', async ({ page }) => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route('**/lexicon-*.bin', (route) => released.then(() => route.continue()));
  await openFiveByFive(page);

  await test.step('cancel', async () => {
    await assistant(page).getByRole('button', { name: 'Solve', exact: true }).dblclick();
    await press(page, 'Cancel');
    await expect(assistant(page).getByText('Cancelled.')).toBeVisible();
    release();
    await square(page, CREAM).click();
    await expect(candidates(page).first()).toBeVisible({ timeout: 120_000 });
    expect(await suggested(page)).toBe(NOTHING);
  });

  await test.step('ban', async () => {
    await solve(page);
    await expect(candidates(page).first()).toContainText('CREAM');
    await press(page, 'Ban');
    await expect.poll(() => thirdRow(page)).not.toBe('CREAM');
    await press(page, 'Allow CREAM again');
    await expect.poll(() => suggested(page)).toBe(SOLUTION);
    await expect(assistant(page).locator('[aria-busy=true]')).toHaveCount(0);
  });

  await test.step('pin', async () => {
    const runnerUp = candidates(page).nth(1);
    const answer = (await runnerUp.locator('b').innerText()).replaceAll(' ', '');
    await runnerUp.getByRole('button').click();
    await press(page, 'Pin');
    await expect.poll(() => thirdRow(page)).toBe(answer);
    await press(page, 'Pin');
    await expect.poll(() => suggested(page)).toBe(SOLUTION);
  });

  await test.step('typed letters are kept, even wrong ones', async () => {
    await page.keyboard.type('syrup');
    await expect(candidates(page)).toHaveText([/^SYRUP/]);
    await expect.poll(() => suggested(page)).not.toBe(SOLUTION.replace('CREAM', '.....'));
    await expect(solveSummary(page)).toBeVisible();
    expect((await gridLetters(page)).slice(CREAM, CREAM + 5).join('')).toBe('SYRUP');
  });

  await test.step('the heat map marks the squares that those letters put in doubt', async () => {
    const unsure = grid(page).getByRole('gridcell', { name: /unsure/ });
    await expect(unsure).toHaveCount(0);
    await press(page, 'Heat map');
    await expect(unsure.first()).toBeVisible();
  });

  await test.step('the steps do not pass off the typed word as the solver’s', async () => {
    await page.getByRole('tab', { name: 'Steps' }).click();
    await expect(assistant(page)).toContainText('6-Across was typed, pinned or given');
    await page.getByRole('tab', { name: 'Candidates' }).click();
  });

  await test.step('the controls keep to one row at 1280 px', async () => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const topOf = async (name: string): Promise<number> =>
      (await assistant(page).getByRole('button', { name }).boundingBox())!.y;
    expect(await topOf('Hide the solver’s letters')).toBe(await topOf('Accept'));
  });

  await test.step('once hidden and erased, the word leaves no mark on the candidates', async () => {
    await press(page, 'Hide the solver’s letters');
    for (let cell = CREAM; cell < CREAM + 5; cell++) {
      await square(page, cell).click();
      await page.keyboard.press('Delete');
    }
    await page.getByText('Top squad').first().click();
    await page.getByRole('tab', { name: 'Candidates' }).click();
    await expect(candidates(page).first()).toContainText(/^A ?TEAM/);
  });

  await test.step('a worker that dies is replaced', async () => {
    const worker = page.workers().find((candidate) => candidate.url().includes('solver.worker'))!;
    const replaced = page.waitForEvent('worker');
    await worker.evaluate(() => void setTimeout(close));
    await worker.waitForEvent('close');
    await square(page, 1).click();
    await replaced;
    await expect(candidates(page).first()).toBeVisible({ timeout: 120_000 });
  });

  await test.step('another puzzle starts clean', async () => {
    await openFiveByFive(page, { withSolution: true });
    expect(await suggested(page)).toBe(NOTHING);
    await expect(page.getByRole('tab', { name: 'Hints' })).toHaveAttribute('aria-selected', 'true');
  });
});

warmTest('insights show each expert’s hits, and the settings switch one off', async ({ page }) => {
  const insights = page.getByRole('dialog', { name: 'Insights' });
  const wordNetRow = insights.getByRole('rowheader', { name: 'WordNet' });
  const wordNetSwitch = page.getByRole('switch', { name: 'WordNet' });
  async function showInsights(): Promise<void> {
    await solve(page);
    await press(page, 'Insights');
    await expect(insights.getByRole('row', { name: /^Clue model 10 \d+ \d+%/ })).toBeVisible();
  }

  await openFiveByFive(page, { withSolution: true });
  await showInsights();
  await expect(insights).toContainText('The solver got 10 of 10 answers right.');
  await expect(wordNetRow).toBeVisible();
  await insights.getByRole('tab', { name: 'Every clue' }).click();
  await throughEveryLayout(page, () => expect(insights.getByRole('table', { name: 'Clues' })).toBeVisible());
  await expect(insights.getByRole('row', { name: /7-Across/ })).toContainText(/USAGE.*Clue model #\d/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Settings' }).click();
  await wordNetSwitch.uncheck();
  await page.getByRole('slider', { name: 'Weight of Word vectors' }).fill('1.5');
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export weights' }).click();
  const buffer = await readFile(await (await saved).path());
  expect(JSON.parse(buffer.toString()).experts).toMatchObject({
    wordnet: { on: false },
    vectors: { weight: 1.5 },
  });

  const experts = page.getByRole('region', { name: 'Experts' });
  const picker = experts.locator('input[type=file]');
  await experts.getByRole('button', { name: 'Reset' }).click();
  await picker.setInputFiles({
    name: 'notes.json',
    mimeType: 'application/json',
    buffer: Buffer.from('[1,'),
  });
  await expect(experts.getByRole('alert')).toContainText('not valid JSON');
  await expect(wordNetSwitch).toBeChecked();
  await picker.setInputFiles({ name: 'experts.json', mimeType: 'application/json', buffer });
  await expect(wordNetSwitch).not.toBeChecked();

  await page.goBack();
  await showInsights();
  await expect(wordNetRow).toHaveCount(0);

  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Settings' }).click();
  await experts.getByRole('button', { name: 'Reset' }).click();
  await expect(wordNetSwitch).toBeChecked();
});
