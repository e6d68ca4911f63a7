import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readPuzzle } from '../formats';
import { describeEntries, RING_ENTRIES, RING_TEXT } from '../formats/testing/samples';
import { convert, type ConvertOptions } from './conversion';

const folder = mkdtempSync(join(tmpdir(), 'crosslight-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const run = (path: string, options: Partial<ConvertOptions>) =>
  convert(path, { to: 'ipuz', squares: 'empty', clues: true, ...options });

it('converts a file, and says what the format leaves out', async () => {
  const path = saved('ring.txt', RING_TEXT);
  const { content, losses } = await run(path, { to: 'puz' });
  expect([describeEntries(readPuzzle(content as Uint8Array).puzzle), losses]).toEqual([RING_ENTRIES, []]);
  expect((await run(path, { to: 'crossroads' })).losses).toEqual(['the solution']);
  expect((await run(path, { to: 'svg', squares: 'solution' })).content).toContain('>W</text>');
});

it('finds the definitions beside a schema, in the language asked for', async () => {
  const set = (code: string, clue: string) =>
    `definitions language is ${code}:\nacross:\ndef "${clue}"\ndown:\n`;
  const path = saved('pair.schema', 'crossword a:\nsize is 1 x 2\nholes schema:\nend');
  saved('pair.defs', `crossword a:\n${set('en', 'Yes')}${set('it', 'Sì')}end`);
  const { content } = await run(path, { language: 'it' });
  expect(readPuzzle(content as Uint8Array).puzzle.entries[0].clue).toBe('Sì');
  await expect(run(path, { language: 'fr' })).rejects.toThrow('It has en, it.');
  await expect(run(path, { to: 'svg', squares: 'solution' })).rejects.toThrow('no solution');
});
