import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { addFillCommand } from './fill';

const folder = mkdtempSync(join(tmpdir(), 'crosslight-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function fill(...args: string[]): Promise<unknown[]> {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const program = new Command();
  addFillCommand(program);
  await program.parseAsync(['fill', ...args, '--json'], { from: 'user' });
  return log.mock.calls.map(([line]) => JSON.parse(line));
}

it('prints a line for each grid: a fill, a reason or an error', async () => {
  const grids = [file('a.txt', 'Z..#'), file('b.txt', '..\n.'), file('c.txt', 'Q..')];
  const words = file('words.dict', 'zzz;50\r\nqua;10\r\n');
  expect(await fill(...grids, '--words', words, '--min-score', '50')).toMatchObject([
    { grid: [['Z', 'Z', 'Z', null]], ms: expect.any(Number) },
    { error: expect.stringContaining('Line 2') },
    { grid: null, reason: 'No fill exists: no word fits 1-Across (Q??).' },
  ]);
  expect(process.exitCode).toBe(1);
});

it('names a word list that it cannot read', async () => {
  expect(await fill(file('a.txt', '...'), '--words', 'missing.dict')).toMatchObject([
    { error: "The word list missing.dict can't be used. There is no such file." },
  ]);
});
