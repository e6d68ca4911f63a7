import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { KERNEL_PACK } from '../../src/knowledge/kernel';
import { buildIfStale } from './stamp';

const SOURCES = ['rows', 'scan', 'scores'].map((name) => `assembly/${name}.ts`);

export const buildKernel = (): Promise<void> =>
  buildIfStale(`public/${KERNEL_PACK}`, SOURCES, async () => {
    const { compileString } = await import('assemblyscript/asc');
    const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'] };
    const texts = Object.fromEntries(SOURCES.map((path) => [basename(path), readFileSync(path, 'utf8')]));
    const { binary, stderr } = await compileString(texts, options);
    if (!binary) throw new Error(stderr.toString());
    return binary;
  });
