import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { readPuzzle } from '../src/formats';
import { writePdfPages } from '../src/formats/pdf/write';
import { layOut } from '../src/formats/sheet/layout';
import { readFontFile } from '../src/cli/files';
import { gridFromRows, makePuzzle } from '../src/puzzle/numbering';
import type { Puzzle } from '../src/puzzle/puzzle';
import { drawPage, PLAIN_STYLE } from '../tools/scan/page';
import { expectAccessible, gridLetters, watchForeignRequests } from './helpers';
import { chooseFromMenu } from './mini';
import { warmTest } from './warm-tab';

const mini = readPuzzle(readFileSync('public/samples/mini.ipuz')).puzzle;
const solution = mini.solution!;

const withClues = (list?: string): Puzzle => ({
  ...mini,
  entries: mini.entries.filter((entry) => entry.list === list),
});

async function screenshot(page: Page, html: string): Promise<Buffer> {
  const sheet = await page.context().newPage();
  await sheet.setContent(html);
  const picture = await sheet.locator('body').screenshot();
  await sheet.close();
  return picture;
}

async function give(page: Page, button: string, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles({ name: 'picture.png', mimeType: 'image/png', buffer });
}

async function scan(page: Page, picture: Buffer): Promise<void> {
  await page.goto('./#/scan');
  await give(page, 'Choose a file or take a picture', picture);
}

const runScan = (...files: string[]) =>
  spawnSync(process.execPath, ['dist-cli/main.js', 'scan', '--json', ...files], {
    encoding: 'utf8',
  });

const squares = (page: Page): Locator =>
  page.getByRole('grid', { name: 'Scanned grid' }).getByRole('gridcell');
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

warmTest('goes from one screenshot of an empty grid and its clues to the solved grid', async ({ page }) => {
  await scan(page, await screenshot(page, drawPage(mini, [], { ...PLAIN_STYLE, current: mini.entries[0] })));
  await expect(page.getByText('10 of 10 clues')).toBeVisible({ timeout: 90_000 });
  await expectAccessible(page);
  await press(page, 'Open in the workbench');
  await press(page, 'Solve');
  await page.getByRole('button', { name: 'Accept', exact: true }).click({ timeout: 120_000 });
  await page.getByRole('menuitem', { name: 'All letters' }).click();
  await expect.poll(() => gridLetters(page)).toEqual(solution.map((letter) => letter || '#'));
});

test('opens a PDF with its solution page, fetching pdf.js only then and no OCR at all', async ({
  page,
  baseURL,
}) => {
  const foreign = watchForeignRequests(page, baseURL);
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const pages = [...layOut(mini, true), { ...layOut(mini, false)[0], letters: solution }];
  const { content } = await writePdfPages(mini, pages, { paper: 'a4', readFont: readFontFile });
  await page.goto('./#/scan');
  await expect(page.getByText('Drop or paste a PDF')).toBeVisible();
  expect(fetched.filter((url) => url.includes('/pdf/'))).toEqual([]);
  await give(page, 'Choose a file or take a picture', Buffer.from(content));
  await expect(page.getByText('all its clues. The solution was read too')).toBeVisible({ timeout: 90_000 });
  await page.reload();
  await expect(page.getByLabel('1-Across')).toHaveValue(mini.entries[0].clue);
  await press(page, 'Open in the workbench');
  await expect(page.getByText(mini.title).first()).toBeVisible();
  await chooseFromMenu(page, 'Reveal', 'Reveal word');
  await expect.poll(async () => (await gridLetters(page)).slice(1, 5)).toEqual(solution.slice(1, 5));
  expect([...foreign, ...fetched.filter((url) => url.includes('/ocr/'))]).toEqual([]);
});

test('turns a sideways picture, and keeps corrections, more pictures and pasted clues whatever follows', async ({
  page,
}) => {
  const sideways = '<style>.grid { rotate: 90deg }</style>';
  await scan(page, await screenshot(page, drawPage(withClues(), solution, PLAIN_STYLE) + sideways));
  await expect(squares(page).nth(1)).toHaveAccessibleName(/number 1, V/);

  const onlyClues = drawPage(withClues('across'), [], PLAIN_STYLE) + '<style>.grid { display: none }</style>';
  await give(page, 'Add a picture', await screenshot(page, onlyClues));
  await expect(page.getByText('5 of 10 clues')).toBeVisible({ timeout: 90_000 });
  await press(page, 'Remove picture 2');
  await expect(page.getByText('0 of 10 clues')).toBeVisible();
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(page.getByText('5 of 10 clues')).toBeVisible();
  await press(page, 'Paste clues');
  await page.getByLabel('Clue lists').fill('Down\n1. Sound of a singer\n2. Two cubed');
  await press(page, 'Add the clues');
  await expect(page.getByText('7 of 10 clues')).toBeVisible();
  await page.getByLabel('3-Down').fill('What a fire leaves');

  await squares(page).nth(1).click();
  await page.keyboard.type('Z');
  await squares(page).nth(23).click();
  await press(page, 'Block');

  await page.reload();
  await expect(page.getByLabel('3-Down')).toHaveValue('What a fire leaves');
  await page.getByLabel('Rows').selectOption('3');
  await press(page, 'Read the grid');
  await expect(squares(page)).toHaveCount(15);
  await page.getByLabel('Rows').selectOption('5');
  await press(page, 'Read the grid');
  await expect(squares(page).nth(1)).toHaveAccessibleName(/Z/);
  await press(page, 'Turn right');
  await expect(squares(page).nth(9)).toHaveAccessibleName(/Z/);
  await press(page, 'Turn left');
  await expect(squares(page).nth(1)).toHaveAccessibleName(/Z/);

  const another = makePuzzle(
    gridFromRows(['......', '.#..#.', '......', '.#..#.', '......', '......']),
    () => 'Stray',
  );
  await give(page, 'Add a picture', await screenshot(page, drawPage(another, [], PLAIN_STYLE)));
  await expect(page.getByText('A picture shows a different grid')).toBeVisible();
  await press(page, 'Scan another');
  await page.getByRole('link', { name: 'Scanned puzzle' }).click();
  await press(page, 'Open in the workbench');
  await expect(page.getByText('What a fire leaves')).toBeVisible();
  await expect(page.getByText('Two cubed')).toBeVisible();
  expect(await gridLetters(page)).toEqual(
    solution
      .map((letter) => letter || '#')
      .with(1, 'Z')
      .with(23, '#'),
  );
  await chooseFromMenu(page, 'More', 'Check against the pictures');
  await press(page, 'Drop the pictures');
  await expect(page.getByText('Two cubed')).toBeVisible();
  await page.reload();
  await page.goBack();
  await expect(page.getByText('The pictures of this scan are not here')).toBeVisible();
});

test('explains an unreadable file, and offers corners for a picture with no grid', async ({ page }) => {
  await scan(page, Buffer.from('Not a picture, whatever its name says.'));
  await expect(page.getByRole('alert')).toContainText('not a picture that the browser can read');

  await give(
    page,
    'Choose a file or take a picture',
    await screenshot(page, '<body style="width: 400px; height: 300px">'),
  );
  await expect(page.getByText('No crossword grid was found')).toBeVisible();
  const corner = page.getByRole('button', { name: /Top left corner/ });
  const before = (await corner.boundingBox())!;
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(before.x - 20, before.y - 10);
  await page.mouse.up();
  expect((await corner.boundingBox())!.x).toBeLessThan(before.x - 20);
  await page.getByLabel('Rows').selectOption('4');
  await page.getByLabel('Columns').selectOption('6');
  await press(page, 'Read the grid');
  await expect(squares(page)).toHaveCount(24);
});

test('keeps the grid when reading the clues is cancelled, and can carry on', async ({ page }) => {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.context().route('**/ocr/*', async (route) => held.then(() => route.continue()));
  await scan(page, await screenshot(page, drawPage(mini, [], PLAIN_STYLE)));
  await expect(page.getByRole('progressbar', { name: 'Reading the clues' })).toBeVisible();
  await press(page, 'Cancel');
  await expect(squares(page)).toHaveCount(25);
  release();
  await press(page, 'Read the clues');
  await expect(page.getByText('10 of 10 clues')).toBeVisible({ timeout: 90_000 });
});

test('the command prints a line for each picture, and fails for a bad one', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('mini.png');
  writeFileSync(file, await screenshot(page, drawPage(mini, solution, PLAIN_STYLE)));
  const { stdout, status } = runScan('LICENSE', file);
  const [bad, good] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(status).toBe(1);
  expect(bad).toEqual({ file: 'LICENSE', error: 'This is not a PNG or JPEG picture.' });
  expect(good.grid.flat()).toEqual(solution.map((letter) => letter || null));
  expect(good.across['1']).toBe(mini.entries[0].clue);
});

test('the command gives a sideways grid as it lies, with its letters and clues', async ({
  page,
}, testInfo) => {
  const file = testInfo.outputPath('sideways.png');
  const sideways = '<style>body { width: 1000px; height: 1000px; rotate: 90deg }</style>';
  writeFileSync(file, await screenshot(page, drawPage(mini, solution, PLAIN_STYLE) + sideways));
  const result = JSON.parse(runScan(file).stdout);
  expect(result.suggestedTurn).toBe(270);
  expect(result.grid.map((row: string[]) => row[4])).toEqual(
    solution.slice(0, 5).map((letter) => letter || null),
  );
  expect(result.across['1']).toBe(mini.entries[0].clue);
});
