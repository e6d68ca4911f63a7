// Prints a seeded draw of fills or of composed clues, for a reader to label by rubric.md.
// Usage: npm run -s construct:draw -- fills|clues [--seed 1] > draw.tsv
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readPackFile } from '../../src/cli/files';
import { unattendedJob } from '../../src/common/job';
import { loadComposer } from '../../src/construct/compose/compose';
import { autofill } from '../../src/construct/fill/autofill';
import { completeWords } from '../../src/construct/fill/problem';
import { WordIndex } from '../../src/construct/fill/word-table';
import { tryLayouts } from '../../src/construct/layout/layouts';
import { parseTheme } from '../../src/construct/layout/plan';
import { loadBuiltInWords } from '../../src/construct/words/built-in';
import { BUILT_IN_MIN_SCORE } from '../../src/formats/word-list';
import { fieldsOf } from '../../src/knowledge/glossary/rows';
import { answerAt } from '../../src/puzzle/draft';
import { drawBySeed } from '../assist/seeded-draw';

const PUZZLES = 20;
const SIZES = [5, 9, 15];
const CLUES_DRAWN = 300;
const MOST_TRIES = 30;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' } },
});
const firstSeed = Number(values.seed) * 1000;
// A clock that stands still, so that the draw is the same on any machine.
const job = unattendedJob(() => 0);

/** For each theme set, a default autofill of the first grid that is found for it. */
async function drawFills(): Promise<void> {
  const { scores, roots } = await loadBuiltInWords(readPackFile);
  const index = new WordIndex(scores, BUILT_IN_MIN_SCORE, roots);
  console.log('grid\tentries\tqueried');
  for (const [at, [text]] of fieldsOf(readFileSync('tools/bench/theme-sets.tsv', 'utf8')).entries()) {
    const [theme, seed] = [parseTheme(text), firstSeed + at];
    const plan = { rows: 15, cols: 15, style: 'american', theme } as const;
    let tries = 0;
    for await (const layout of tryLayouts(plan, index, { seed, polishRounds: 0 }, job)) {
      if (!layout && ++tries < MOST_TRIES) continue;
      if (!layout) {
        console.error(`No grid was found for ${text}.`);
        break;
      }
      const { grid } = layout;
      const result = await autofill({ grid, letters: layout.theme }, index, { seed, seconds: 10 }, job);
      if (result.status !== 'filled') throw new Error(result.reason);
      const fill = completeWords({ grid, letters: result.letters }).filter((word) => !theme.includes(word));
      console.log(`${at + 1}\t${fill.join(' ')}\t`);
      break;
    }
  }
}

async function drawClues(): Promise<void> {
  const composer = await loadComposer(readPackFile);
  const rows: string[] = [];
  for (let at = 0; at < PUZZLES; at++) {
    const size = SIZES[at % SIZES.length];
    const plan = { rows: size, cols: size, style: 'american', level: 'mixed', seed: firstSeed + at } as const;
    const puzzle = await composer.compose({ ...plan, theme: [] }, job);
    rows.push(...puzzle.entries.map(({ clue }, entry) => `${answerAt(puzzle, entry)}\t${clue}\t`));
  }
  console.log(['answer\tclue\tlabel', ...drawBySeed(rows, CLUES_DRAWN, firstSeed)].join('\n'));
}

const draw = new Map([
  ['fills', drawFills],
  ['clues', drawClues],
]).get(positionals[0]);
if (!draw) throw new Error('Say what to draw: fills or clues.');
await draw();
