import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { writeProlog } from './prolog';
import { HOSTILE_CLUE, readText, RING_TEXT, withClue } from './testing/samples';

const prolog = createRequire(import.meta.url)('tau-prolog');
const MAX_INFERENCES = 1_000_000;

/** Every answer that Tau Prolog finds to `solution(Rows)`, as rows joined by slashes. */
async function solutionsOf(theory: string): Promise<string[]> {
  const session = prolog.create(MAX_INFERENCES);
  await new Promise((success, error) =>
    session.consult(theory, { file: false, url: false, script: false, success, error }),
  );
  await new Promise((success, error) => session.query('solution(Rows).', { success, error }));
  const found: string[] = [];
  for (;;) {
    const rows = await new Promise<string[][] | undefined>((resolve, reject) =>
      session.answer({
        success: (answer: { links: { Rows: { toJavaScript(): string[][] } } }) =>
          resolve(answer.links.Rows.toJavaScript()),
        fail: () => resolve(undefined),
        error: reject,
        limit: reject,
      }),
    );
    if (!rows) return found;
    found.push(rows.map((row) => row.join('')).join('/'));
  }
}

describe('a Prolog theory', () => {
  const { puzzle } = readText(RING_TEXT);
  const candidates = [
    ['DOG', 'CAT', 'KITTEN'],
    ['BOW', 'BOP', 'ARC'],
    ['CAB', 'DUB'],
    ['TUG', 'TOW', 'TOP'],
  ];

  it('yields every consistent fill and no other', async () => {
    expect(await solutionsOf(writeProlog(puzzle, candidates))).toEqual(['CAT/A#O/BOW', 'CAT/A#O/BOP']);
    expect(await solutionsOf(writeProlog(puzzle, candidates.with(2, ['DUB'])))).toEqual([]);
  });

  it('yields a given fill first, rebus squares and all', async () => {
    const fill = ['D', "O'\\", 'G', 'U', '', 'É', 'B', 'I', 'LL'];
    const [first, ...others] = await solutionsOf(writeProlog(puzzle, candidates, fill));
    expect(first).toBe("DO'\\G/U#É/BILL");
    expect(others.sort()).toEqual(['CAT/A#O/BOP', 'CAT/A#O/BOW', 'DOG/U#É/BILL']);
  });

  it('keeps given letters, and clues out of the program', async () => {
    const cells = puzzle.cells.with(8, { kind: 'open', given: 'P' });
    const theory = writeProlog(
      { ...withClue(puzzle, HOSTILE_CLUE), cells, title: 'a\nsolution([[x]]).' },
      candidates,
    );
    expect(await solutionsOf(theory)).toEqual(['CAT/A#O/BOP']);
  });
});
