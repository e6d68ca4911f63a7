// Vite bundles each worker apart, so a library that the page and its workers all use would be published in each.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Publishes `file`, a library's own one-file module, and has every bundle import that. List it for the workers too. */
export function shareLibrary(name: string, file: string): Plugin {
  const source = readFileSync(file, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, '');
  const published = `${name}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`;
  return {
    name: `share-${name}`,
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`^${name}$`) },
      handler: () => ({ id: name, external: true }),
    },
    outputOptions: (options) => ({ ...options, paths: { [name]: `./${published}` } }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: `assets/${published}`, source });
    },
  };
}
