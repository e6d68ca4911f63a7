// What depends on the real word list, the glossary and WordNet.
import { describe, expect, it } from 'vitest';
import { readPackFile } from '../cli/files';
import { unattendedJob } from '../common/job';
import { makeRandom } from '../common/random';
import { BUILT_IN_MIN_SCORE } from '../formats/word-list';
import { loadGlossary } from '../knowledge/glossary/glossary';
import { answerAt, loadLexicon, SOURCES } from '../knowledge/lexicon';
import { loadWordNet } from '../knowledge/wordnet';
import { gridFromRows, makePuzzle } from '../puzzle/numbering';
import type { Puzzle } from '../puzzle/puzzle';
import { chooseClues } from './clues/choose';
import { ClueBook } from './clues/clue-book';
import { dictionaryClues } from './clues/definitions';
import { containsAnswer, givesAway } from './clues/fairness';
import { type Commission, Composer } from './compose/compose';
import { composeDaily } from './compose/daily';
import { FIRST_PATTERN } from './draft/patterns';
import { problemOf } from './draft/problem';
import { findWarnings } from './draft/warnings';
import { attemptFill } from './fill/attempt';
import { completeWords } from './fill/problem';
import { replaceEntry } from './fill/replace';
import { rankWords } from './fill/survey';
import { WordIndex } from './fill/word-table';
import { suggestBlockPair } from './layout/block-pair';
import { findLayouts, tryLayouts } from './layout/layouts';
import { breedMini } from './minis/breed';
import { makeDictionary } from './minis/dictionary';
import { bredPuzzle } from './minis/puzzles';
import { DEFAULT_SETTINGS } from './minis/settings';
import { parseFillGrid } from './pattern-text';
import { loadBuiltInWords } from './words/built-in';
import { findFaults } from './words/faults';
import { WordLibrary } from './words/library';

const wordnet = await loadWordNet(readPackFile);
const glossary = await loadGlossary(readPackFile);
const builtIn = await loadBuiltInWords(readPackFile);
const { scores, roots } = builtIn;
const index = new WordIndex(scores, BUILT_IN_MIN_SCORE, roots, builtIn.weaknesses);
const book = new ClueBook(glossary, builtIn, wordnet);
const composer = new Composer(builtIn, glossary, async () => wordnet);
const job = unattendedJob(() => 0);
const QUICK = { steps: 5000, polishRounds: 0 };

const answersOf = (puzzle: Puzzle): string[] => completeWords(problemOf(puzzle));
const compose = (size: number, more: Partial<Commission> = {}): Promise<Puzzle> =>
  composer.compose(
    { rows: size, cols: size, style: 'american', theme: [], seed: 1, level: 'mixed', ...more },
    job,
  );

describe('the built-in list', () => {
  it('leaves out obscenities and slurs, but not words that merely contain them', () => {
    expect(
      ['SHIT', 'BULLSHIT', 'WOP', 'DAGOS', 'RETARD', 'SQUAW'].filter((word) => scores.has(word)),
    ).toEqual([]);
    expect(
      ['ASSORT', 'CUMIN', 'GRAPE', 'SPICE', 'QUEEN', 'TACO', 'CANAL'].filter((word) => !scores.has(word)),
    ).toEqual([]);
  });

  it('keeps crosswordese, scraps and pairs that are no phrase below the default minimum', () => {
    const words = ['PIZZA', 'ESNE', 'MCII', 'ICECREAM', 'INE', 'LEAGUEBASEBALL', 'WATCHFOOTBALL', 'EMOJI'];
    expect(words.filter((word) => (scores.get(word) ?? 0) >= BUILT_IN_MIN_SCORE)).toEqual([
      'PIZZA',
      'ICECREAM',
      'EMOJI',
    ]);
  });

  it('takes nothing on the word of the solver’s unvetted phrases', async () => {
    const shelf = (await loadLexicon(readPackFile)).shelf(9);
    const unvetted = [...shelf.sources.keys()].filter(
      (at) => shelf.sources[at] === SOURCES.recalled && shelf.counts[at] === 0,
    );
    expect(unvetted.length).toBeGreaterThan(0);
    expect(unvetted.map((at) => answerAt(shelf, at)).filter((answer) => scores.has(answer))).toEqual([]);
  });

  it('scores a lively long entry above a dull one', () => {
    expect(scores.get('SPOILERALERT')).toBeGreaterThan(scores.get('REASSESSMENT') ?? 0);
  });

  it('lets the tables overrule use in puzzles', () => {
    const tierOf = (word: string): number =>
      index.tiers.findIndex((tier) => tier.table(word.length).idOf(word) >= 0);
    expect(['HOVEL', 'PERCUSSION', 'TIS', 'ECHT', 'ESNE'].map(tierOf)).toEqual([0, 0, 1, 2, -1]);
  });

  it('fills the first pattern with clean words alone', async () => {
    const problem = problemOf(makePuzzle(gridFromRows(FIRST_PATTERN)));
    expect((await attemptFill(problem, index.tiers[0], QUICK, makeRandom(1), job)).letters).toBeDefined();
  });

  it('gives way to the user’s own scores and words', async () => {
    const own = { PIZZA: 1, QUOKKAS: 70 };
    const mine = await new WordLibrary(async () => builtIn).index({
      builtIn: true,
      lists: [],
      own,
      minScore: 35,
    });
    expect([mine.table(5).idOf('PIZZA') >= 0, mine.table(7).idOf('QUOKKAS') >= 0]).toEqual([false, true]);
  });
});

describe('faulty entries', () => {
  it.each([
    ['BASED', 'BASEJUMPING', true],
    ['ATE', 'EATSUP', true],
    ['EYES', 'EYELID', true],
    ['CATS', 'CATCHTHECAT', true],
    ['CAR', 'CARPET', false],
    ['CORN', 'CORNER', false],
    ['ONTHEGO', 'INTHEBAG', false],
  ])('%s beside %s is a repeat: %s', (first, second, isRepeat) => {
    expect(roots.findRepeats([first, second]).length > 0).toBe(isRepeat);
  });

  it('are listed, the gravest first, but never the theme', () => {
    const problem = {
      ...parseFillGrid('ETUI#TACO##\n###########\nBASED######\n###########\nBASEJUMPING'),
      banned: ['TACO'],
    };
    const locked = problem.letters.map((_, cell) => cell >= 44);
    expect(findFaults(problem, index, locked).at(-1)?.why).toMatch(/^crosswordese, scores \d+$/);
    expect(findFaults(problem, index, locked).map(({ word, kind }) => `${word} ${kind}`)).toEqual([
      'TACO banned',
      'BASED repeat',
      'ETUI weak',
    ]);
  });

  it('are replaced without touching what is locked', async () => {
    const puzzle = await compose(5);
    const problem = { ...problemOf(puzzle), banned: [answersOf(puzzle)[0]] };
    const last = puzzle.entries[4].cells.slice(-1);
    const locked = problem.letters.map((_, cell) => last.includes(cell));
    const letters = await replaceEntry(problem, { cells: puzzle.entries[0].cells, locked }, index, 1, job);
    expect(findFaults({ ...problem, letters: letters! }, index)).toEqual([]);
    expect(letters![last[0]]).toBe(problem.letters[last[0]]);
  });

  it('are offered the words that fit before those that do not', async () => {
    const puzzle = await compose(5);
    const { options } = await rankWords(problemOf(puzzle), puzzle.entries[2], index, job);
    const places = options.map(({ verdict }) => ['filled', 'undecided', 'impossible'].indexOf(verdict));
    expect(new Set(places).size).toBeGreaterThan(1);
    expect(places).toEqual(places.toSorted());
  });
});

describe('layouts', () => {
  it('are different, valid and filled, hold the theme, and come the cleanest first', async () => {
    const plan = {
      rows: 9,
      cols: 11,
      style: 'american',
      words: 36,
      theme: ['MOONBEAM', 'SUNSHINE'],
    } as const;
    const layouts = await findLayouts(
      { ...plan, theme: [...plan.theme] },
      index,
      { seed: 1, seconds: 1 },
      job,
    );
    expect(new Set(layouts.map(({ letters }) => letters.join())).size).toBe(6);
    for (const layout of layouts) {
      expect(findWarnings(makePuzzle(layout.grid), layout.symmetry)).toEqual([]);
      expect(completeWords(layout)).toEqual(expect.arrayContaining([...plan.theme]));
      expect(completeWords(layout)).toHaveLength(layout.words);
      expect(layout.words).toBeLessThanOrEqual(plan.words);
    }
    const faults = layouts.map((layout) => layout.faults.length);
    expect(faults).toEqual(faults.toSorted((a, b) => a - b));
  });

  it('keep to an editor’s count of blocks when the theme’s lengths don’t pair up', async () => {
    const theme = ['MOONLIGHTER', 'STARGAZING', 'SUNFLOWERSEED'];
    const search = { seed: 1, polishRounds: 0 };
    for await (const layout of tryLayouts(
      { rows: 15, cols: 15, style: 'american', theme },
      index,
      search,
      job,
    )) {
      if (!layout) continue;
      expect(layout.excessBlocks).toBe(0);
      expect(completeWords(layout)).toEqual(expect.arrayContaining(theme));
      break;
    }
  });

  it('get a block where an entry has no word', async () => {
    const { grid, letters } = parseFillGrid(['CAT.DOG', ...Array<string>(6).fill('.......')].join('\n'));
    const pair = await suggestBlockPair(
      { ...makePuzzle(grid), solution: letters },
      { symmetry: 'rotational' },
      index,
      job,
    );
    expect(pair).toMatchObject({ cells: [3, 45], words: 16, scoreBefore: undefined });
  });
});

describe('clues', () => {
  const best = (answer: string): string | undefined => book.suggest(answer).at(0)?.text;

  it('never hold the answer', () => {
    const answers = [...scores.keys()].filter((word, at) => word.length === 4 && at % 10 === 0);
    const pairs = answers.flatMap((answer) => book.suggest(answer).map(({ text }) => ({ answer, text })));
    expect(pairs.length).toBeGreaterThan(answers.length);
    expect(pairs.filter(({ answer, text }) => text.toUpperCase().includes(answer))).toEqual([]);
  });

  it('take the usual sense from the glossary, before any definition', () => {
    expect(book.suggest('MAO')[0].source).toBe('easy');
    expect(`${best('MAO')} ${best('SANG')}`).not.toMatch(/enzyme|herb/i);
    expect(book.suggest('GLEE').map(({ text }) => text)).toContain('___ club');
    expect(best('QZXJ')).toBeUndefined();
  });

  it('put a definition in the answer’s form and commonest sense', () => {
    const texts = (word: string): string[] => [...dictionaryClues([word], wordnet)].map(({ text }) => text);
    expect(texts('DEVOURED')).toContain('destroyed completely');
    expect(texts('SANG')[0]).not.toMatch(/herb/);
  });

  it('see an answer that is split or accented, and its root', () => {
    expect(containsAnswer('Café au lait', 'CAFEAU')).toBe(true);
    expect(containsAnswer('Satin', 'AT')).toBe(false);
    expect([
      givesAway('One who teaches', 'teacher'),
      givesAway('Had eaten', 'ate'),
      givesAway('Tutor', 'teacher'),
    ]).toEqual([true, true, false]);
  });

  it('are easy or harder as asked, and never the same twice', () => {
    const choose = (level: 'easy' | 'harder'): unknown =>
      chooseClues(['RUSE'], book, { level }, makeRandom(1));
    const [easy, harder] = book.fromGlossary('RUSE').map(({ text }) => text);
    expect([choose('easy'), choose('harder')]).toEqual([[easy], [harder]]);
    expect(chooseClues(['RUSE'], book, { level: 'easy', otherClues: [easy] }, makeRandom(1))).toEqual([
      harder,
    ]);
  });
});

describe('composing', () => {
  it.each([3, 4, 5, 6, 7, 9, 15])('gives a valid, clued puzzle of side %i', async (size) => {
    const puzzle = await compose(size);
    expect(findWarnings(puzzle)).toEqual([]);
    expect(answersOf(puzzle)).toHaveLength(puzzle.entries.length);
    expect(roots.findRepeats(answersOf(puzzle))).toEqual([]);
    expect(new Set(puzzle.entries.map(({ clue }) => clue).filter(Boolean)).size).toBe(puzzle.entries.length);
  });

  it('gives the same puzzle for a seed, and another for another', async () => {
    expect(await compose(5, { seed: 7 })).toEqual(await compose(5, { seed: 7 }));
    expect(answersOf(await compose(5, { seed: 8 }))).not.toEqual(answersOf(await compose(5, { seed: 7 })));
  });

  it('makes a lattice, with enumerations', async () => {
    const puzzle = await compose(9, { style: 'lattice', theme: ['CROSSWORD'] });
    expect(findWarnings(puzzle).map(({ kind }) => kind)).toEqual(['unchecked']);
    expect(answersOf(puzzle)).toContain('CROSSWORD');
    const lengths = puzzle.entries.map(({ enumeration }) =>
      enumeration!.split(/\D/).reduce((sum, part) => sum + Number(part), 0),
    );
    expect(lengths).toEqual(puzzle.entries.map(({ cells }) => cells.length));
  });

  it('offers a day only a puzzle that the solver got right, without showing it the solution', async () => {
    const drafts: Puzzle[] = [];
    const puzzle = await composeDaily('2026-03-14', 5, {
      compose: async (commission) => drafts[drafts.push(await composer.compose(commission, job)) - 1],
      solve: async ({ solution }) => solution ?? (drafts.length < 2 ? [] : drafts[1].solution!),
    });
    expect(drafts).toHaveLength(2);
    expect(puzzle).toMatchObject({ title: 'Mini, 14 March 2026', solution: drafts[1].solution });
  });
});

describe('minis', () => {
  it.each([1, 2, 3, 4])('breeds a perfect, clued square of side %i', async (size) => {
    const run = await breedMini({ ...DEFAULT_SETTINGS, size }, makeDictionary(size, wordnet, builtIn), job);
    expect(new Set(run.lines.map(({ text }) => text).filter((text) => wordnet.has(text))).size).toBe(
      size === 1 ? 1 : 2 * size,
    );
    expect(bredPuzzle(run, book).entries.map(({ clue }) => clue)).toEqual(
      run.lines.map(() => expect.stringMatching(/^(?!Not a word)./)),
    );
  });

  it('marks the lines that are not words', async () => {
    const run = await breedMini(
      { ...DEFAULT_SETTINGS, generations: 1 },
      makeDictionary(4, wordnet, builtIn),
      job,
    );
    expect(run.perfect).toBe(false);
    expect(bredPuzzle(run, book).entries.map(({ clue }) => !clue.startsWith('Not a word'))).toEqual(
      run.lines.map(({ valid }) => valid),
    );
  });
});
