import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/browser';

const port = Number(process.env.E2E_PORT ?? 4273);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    launchOptions: launchOptions(),
    // Each new profile would download the whole app for it. The tests of offline use allow it.
    serviceWorkers: 'block',
    // A spinner, drawn in software, takes the core that the awaited work needs.
    contextOptions: { reducedMotion: 'reduce' },
  },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, url: baseURL },
});
