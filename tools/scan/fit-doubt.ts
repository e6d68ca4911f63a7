// Writes src/scan/clues/doubt-weights.json from folders that print.ts and generate.ts have made.
// Usage: tsx tools/scan/fit-doubt.ts FOLDER...
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePicture } from '../../src/cli/pictures';
import { makeLocalReaders } from '../../src/cli/scan-file';
import { readPuzzle } from '../../src/formats';
import { entryName } from '../../src/puzzle/entries';
import { type Example, examplesOf, fitDoubt } from './doubt-model';
import { findLabelled } from './labels';
import { picturesOf, readPictures } from './read-pictures';

const DPI = 200;

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Give folders of PDFs beside their .puz, or of labelled pictures.');
const readers = makeLocalReaders();
const examples: Example[] = [];
for (const folder of folders) {
  const pdfs = readdirSync(folder).filter((name) => name.endsWith('.pdf'));
  for (const pdf of pdfs.map((name) => join(folder, name))) {
    const { entries } = readPuzzle(readFileSync(pdf.replace(/pdf$/, 'puz'))).puzzle;
    const { clues } = await readPictures(picturesOf(pdf, DPI), readers);
    examples.push(
      ...examplesOf(clues, ({ slot }) => entries.find((entry) => entryName(entry) === entryName(slot))?.clue),
    );
  }
  for (const { file, label } of pdfs.length > 0 ? [] : findLabelled(folder)) {
    const { clues } = await readPictures([decodePicture(readFileSync(file))], readers);
    examples.push(...examplesOf(clues, ({ slot }) => label[slot.list]?.[slot.label]));
  }
}
await readers.close();
writeFileSync('src/scan/clues/doubt-weights.json', `${JSON.stringify(fitDoubt(examples), undefined, 2)}\n`);
console.log(
  `Fitted on ${examples.length} clues, ${examples.filter(({ isSlip }) => isSlip).length} of them misread.`,
);
