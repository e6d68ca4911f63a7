import { basename, dirname } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { SECURITY_HEADERS } from './src/common/security-policy.ts';
import { prepareHosting } from './tools/site/hosting.ts';
import { workOffline } from './tools/site/offline.ts';
import { publishPacks } from './tools/site/packs.ts';
import { shareLibrary } from './tools/site/shared-library.ts';

/** As docs/guide.md states them. */
const OLDEST_BROWSERS = ['chrome111', 'firefox128', 'safari16.4', 'ios16.4'];

/** Every worker's entry is a `worker.ts`, so it goes by its folder's name. */
const nameWorker = ({ facadeModuleId }: { facadeModuleId: string | null }): string =>
  `assets/${basename(dirname(facadeModuleId ?? ''))}.worker-[hash].js`;

const shareDetector = () => shareLibrary('jschardet', 'node_modules/jschardet/dist/jschardet.esm.min.js');

export default defineConfig({
  base: './',
  plugins: [react(), shareDetector(), publishPacks(), prepareHosting(), workOffline()],
  preview: { headers: SECURITY_HEADERS },
  worker: {
    format: 'es',
    plugins: () => [shareDetector()],
    rolldownOptions: { output: { entryFileNames: nameWorker } },
  },
  build: {
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
});
