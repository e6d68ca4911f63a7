import { expect, test } from '@playwright/test';
import { expectAccessible, grid } from './helpers';
import { chooseFromMenu, openMini, withoutKnowledge } from './mini';

const MAKERS: Record<string, string> = {
  Construct: 'Construct a puzzle',
  Minis: 'Breed a mini',
  Source: 'Write as source',
};

test.beforeEach(withoutKnowledge);

test('every view has an address, keeps to the security policy and passes axe', async ({ page }) => {
  const violations: string[] = [];
  await page.exposeFunction('reportViolation', (directive: string) => violations.push(directive));
  await page.addInitScript(
    'addEventListener("securitypolicyviolation", (event) => reportViolation(event.violatedDirective))',
  );
  await page.goto('./');
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /default-src 'self'/,
  );
  await expect(page.getByText('Loading the samples')).toBeHidden();
  await expectAccessible(page);

  const views = ['Library', 'Look up', 'Cryptic', 'Scan', 'Construct', 'Minis', 'Source', 'Settings'];
  for (const [index, name] of views.entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    if (name in MAKERS) await chooseFromMenu(page, 'Make', MAKERS[name]);
    else await page.getByRole('banner').getByRole('link', { name, exact: true }).click();
    await expect(page).toHaveURL(
      new RegExp(`#/${name.replace(' ', '').replace('Construct', 'edit').toLowerCase()}`),
    );
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectAccessible(page);
  }
  await page.getByRole('radio', { name: 'Light' }).click();
  await expect(page.locator('meta[name=theme-color][media*=dark]')).toHaveAttribute('content', '#f7f5f0');
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Make', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
  expect(violations).toEqual([]);
});

test('a view that fails leaves the others usable', async ({ page }) => {
  await page.route('**/MinisView-*.js', (route) => route.abort());
  await openMini(page);
  await chooseFromMenu(page, 'Make', MAKERS.Minis);
  await expect(page.getByText('This part of Crosslight failed')).toBeVisible();
  await page.goBack();
  await expect(grid(page)).toBeVisible();
  await page.goto('./#/play/no-such-puzzle');
  await expect(page.getByText('This puzzle is not in your library')).toBeVisible();
});
