// Scores Scan on PDFs, each beside a .puz of the same name, or on pictures of their pages.
// Usage: npm run bench:pdf -- FOLDER [--dpi 200] [--misses]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { examinePdf, makeLocalReaders } from '../../src/cli/scan-file';
import { messageOf } from '../../src/common/errors';
import { readPuzzle } from '../../src/formats';
import { entryName } from '../../src/puzzle/entries';
import { isOpen } from '../../src/puzzle/puzzle';
import type { SlotClue } from '../../src/scan/review-clues';
import type { GridReading } from '../../src/scan/squares/read-grid';
import { picturesOf, readPictures } from './read-pictures';
import { comparableClue } from './score';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dpi: { type: 'string' }, misses: { type: 'boolean' } },
});
const [folder] = positionals;
if (!folder) throw new Error('Give a folder of PDFs, each beside its .puz.');
const readers = makeLocalReaders();

async function read(pdf: string): Promise<{ reading?: GridReading; clues: SlotClue[]; solution?: string[] }> {
  if (values.dpi) return readPictures(picturesOf(pdf, Number(values.dpi)), readers);
  return examinePdf(readFileSync(pdf), readers).catch((error: unknown) => {
    console.log(messageOf(error));
    return { clues: [] };
  });
}

const total = { clues: 0, exact: 0, inexactFlagged: 0, exactFlagged: 0 };
for (const name of readdirSync(folder).filter((file) => file.endsWith('.pdf'))) {
  const pdf = join(folder, name);
  const { puzzle } = readPuzzle(readFileSync(pdf.replace(/pdf$/, 'puz')));
  const start = process.cpuUsage();
  const { reading, clues, solution } = await read(pdf);
  const { user, system } = process.cpuUsage(start);
  let exact = 0;
  for (const entry of puzzle.entries) {
    const { text = '', doubt } = clues.find(({ slot }) => entryName(slot) === entryName(entry)) ?? {};
    // The review shows a missing clue as missing.
    const isFlagged = !text || !!doubt;
    const isExact = comparableClue(text) === comparableClue(entry.clue);
    exact += Number(isExact);
    if (isFlagged) total[isExact ? 'exactFlagged' : 'inexactFlagged']++;
    if (!isExact && values.misses)
      console.log(`  ${isFlagged ? '?' : '!'} ${entryName(entry)}: ${text} ≠ ${entry.clue}`);
  }
  total.clues += puzzle.entries.length;
  total.exact += exact;
  const isLayoutRight = reading?.cells.map(isOpen).join() === puzzle.cells.map(isOpen).join();
  const parts = [
    `layout ${isLayoutRight ? 'right' : 'wrong'}`,
    solution && `solution ${solution.join() === puzzle.solution?.join() ? 'right' : 'wrong'}`,
    `${exact}/${puzzle.entries.length} clues exact`,
    `${((user + system) / 1e6).toFixed(1)} s of CPU`,
  ];
  console.log(`${name}: ${parts.filter(Boolean).join(', ')}`);
}
await readers.close();
const { clues, exact, inexactFlagged, exactFlagged } = total;
console.log(`Exact: ${exact}/${clues} (${((100 * exact) / clues).toFixed(1)}%).`);
console.log(`Flagged: ${inexactFlagged}/${clues - exact} inexact, ${exactFlagged}/${exact} exact.`);
