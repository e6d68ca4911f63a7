// A whole puzzle from a seed. Nothing here reads a clock, so a seed gives the same puzzle on any machine.
import { InputError } from '../../common/errors';
import type { Job } from '../../common/job';
import { once } from '../../common/once';
import { makeRandom } from '../../common/random';
import { BUILT_IN_MIN_SCORE, type WordList } from '../../formats/word-list';
import { type Glossary, loadGlossary } from '../../knowledge/glossary/glossary';
import type { ReadPack } from '../../knowledge/packs';
import { loadWordNet, type WordNet } from '../../knowledge/wordnet';
import { makePuzzle } from '../../puzzle/numbering';
import type { Puzzle } from '../../puzzle/puzzle';
import { chooseClues } from '../clues/choose';
import type { ClueLevel } from '../clues/levels';
import { ClueBook } from '../clues/clue-book';
import { patternOf } from '../fill/problem';
import { WordIndex } from '../fill/word-table';
import { type Layout, tryLayouts } from '../layout/layouts';
import type { LayoutPlan } from '../layout/plan';
import { MACHINE_AUTHOR } from '../machine-author';
import { type BuiltInWords, CLUED, loadBuiltInWords } from '../words/built-in';

export interface Commission extends LayoutPlan {
  seed: number;
  level: ClueLevel;
}

const NOTES =
  'Machine-made: a program laid out and filled this grid, and chose its clues from a model-written glossary.';

/** Short words that are good enough all score alike, or the few best would be in every puzzle. */
const GOOD_ENOUGH = { score: 52, upToLength: 6 };
/** A word that has only a definition for a clue is for a tight corner. */
const DEFINED_SCORE = 38;
const SEARCH = { noise: 0.5, roundsPerSquare: 1.5 };
/** With the glossary's words alone, and then with the dictionary's too. */
const TRIES = { glossary: 14, themed: 4, dictionary: 60 };
/** The share of a grid's entries that may be weak. */
const MOST_WEAK = 0.04;

export class Composer {
  private readonly indexes: WordIndex[] = [];
  private readonly book: ClueBook;

  /** WordNet is loaded only for a grid that the glossary's words can't fill. */
  constructor(
    private readonly words: BuiltInWords,
    private readonly glossary: Glossary,
    private readonly loadWordNet: () => Promise<WordNet>,
  ) {
    this.book = new ClueBook(glossary, words);
  }

  /** Every entry has a clue, except perhaps the theme's. */
  async compose(commission: Commission, job: Pick<Job, 'checkpoint'>): Promise<Puzzle> {
    const { rows, cols, theme, seed } = commission;
    const search = { seed, noise: SEARCH.noise, polishRounds: SEARCH.roundsPerSquare * rows * cols };
    const isSmall = theme.length === 0 && rows * cols <= 15 ** 2;
    for (const clued of [CLUED.byGlossary, CLUED.byDefinition]) {
      const isStrict = clued === CLUED.byGlossary;
      const book = isStrict ? this.book : new ClueBook(this.glossary, this.words, await this.loadWordNet());
      let tries = isStrict ? (isSmall ? TRIES.glossary : TRIES.themed) : TRIES.dictionary;
      for await (const layout of tryLayouts(commission, this.index(clued), search, job)) {
        const isClean =
          layout?.faults.every(({ kind }) => kind === 'weak') &&
          (!isStrict || layout.faults.length <= MOST_WEAK * layout.words);
        const puzzle = layout && isClean && this.clue(layout, commission, book);
        if (puzzle) return puzzle;
        if (--tries === 0) break;
      }
    }
    const advice = theme.length > 0 ? 'a larger size, or fewer theme answers' : 'or more words';
    throw new InputError(`No grid was found that fills. Try another seed, ${advice}.`);
  }

  private clue(
    layout: Layout,
    { rows, cols, seed, level, style, theme }: Commission,
    book: ClueBook,
  ): Puzzle | undefined {
    const { grid, letters } = layout;
    const puzzle = makePuzzle(grid);
    const answers = puzzle.entries.map(({ cells }) => patternOf(cells, letters));
    const clues = chooseClues(answers, book, { level }, makeRandom(seed));
    if (answers.some((answer, at) => !clues[at] && !theme.includes(answer))) return undefined;
    const entries = puzzle.entries.map((entry, at) => ({
      ...entry,
      clue: clues[at] ?? '',
      ...(style === 'lattice' && { enumeration: this.enumerate(answers[at]) }),
    }));
    const title = `${cols}×${rows} no. ${seed}`;
    return {
      ...puzzle,
      entries,
      title,
      author: MACHINE_AUTHOR,
      notes: NOTES,
      solution: letters,
      style: 'plain',
    };
  }

  /** Only the glossary tells a phrase from a compound, so any other answer gets just its length. */
  private enumerate(answer: string): string {
    const spelling = this.glossary.senses(answer).at(0)?.spelling ?? answer;
    return spelling
      .normalize('NFD')
      .replace(/[^A-Za-z -]/g, '')
      .replace(/^[ -]+|[ -]+$/g, '')
      .replace(/[A-Za-z]+/g, ({ length }) => String(length))
      .replace(/ +/g, ',');
  }

  private index(clued: number): WordIndex {
    if (!this.indexes[clued]) {
      const { scores, roots } = this.words;
      const list: WordList = new Map();
      for (const word of this.words.clued[CLUED.byGlossary]) {
        const most = word.length <= GOOD_ENOUGH.upToLength ? GOOD_ENOUGH.score : Infinity;
        list.set(word, Math.min(most, scores.get(word) ?? 0));
      }
      if (clued === CLUED.byDefinition)
        for (const word of this.words.clued[clued]) list.set(word, DEFINED_SCORE);
      this.indexes[clued] = new WordIndex(list, BUILT_IN_MIN_SCORE, roots);
    }
    return this.indexes[clued];
  }
}

export async function loadComposer(read: ReadPack): Promise<Composer> {
  const [words, glossary] = await Promise.all([loadBuiltInWords(read), loadGlossary(read)]);
  return new Composer(
    words,
    glossary,
    once(() => loadWordNet(read)),
  );
}
