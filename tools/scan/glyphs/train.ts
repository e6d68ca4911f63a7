// Trains the letter and number networks on squares drawn from the installed fonts.
// Usage: tsx tools/scan/glyphs/train.ts [--python PATH] [--squares N] [--epochs N]
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LETTER_HEADS, NO_DIGIT, NUMBER_HEADS, PATCH_SIDE, patchesOf } from '../../../src/scan/squares/patch';
import { makeChance } from '../chance';
import { drawSquare } from './draw-square';
import { renderFonts } from './fonts';

const { values: options } = parseArgs({
  options: {
    python: { type: 'string', default: 'python3' },
    squares: { type: 'string', default: '200000' },
    epochs: { type: 'string', default: '5' },
  },
});

const FOLDER = '.training/glyphs';
const count = Number(options.squares);

/** Each record is a patch, one byte per pixel, and then one byte for each output's class. */
function makeExamples(name: string, heads: number[]) {
  const size = PATCH_SIDE ** 2 + heads.length;
  const records = new Uint8ClampedArray(count * size);
  return {
    set(index: number, patch: Float32Array, classes: number[]): void {
      for (let i = 0; i < patch.length; i++) records[index * size + i] = patch[i] * 255;
      records.set(classes, index * size + patch.length);
    },
    fit(): void {
      const [examples, weights] = [`${FOLDER}/${name}.bin`, `src/scan/squares/weights/${name}.json`];
      writeFileSync(examples, records);
      const command = ['tools/scan/glyphs/fit.py', examples, weights, options.epochs, ...heads.map(String)];
      execFileSync(options.python, command, { stdio: 'inherit' });
    },
  };
}

const fonts = await renderFonts();
const chance = makeChance(1);
const letters = makeExamples('letters', LETTER_HEADS);
const numbers = makeExamples('numbers', NUMBER_HEADS);
for (let index = 0; index < count; index++) {
  const { view, letter, circled, number } = drawSquare(chance, fonts);
  const { whole, corner } = patchesOf(view);
  const digits = NUMBER_HEADS.map((_, place) => Number(number[place] ?? NO_DIGIT));
  letters.set(index, whole, [letter, Number(circled)]);
  numbers.set(index, corner, digits);
}
mkdirSync(FOLDER, { recursive: true });
letters.fit();
numbers.fit();
