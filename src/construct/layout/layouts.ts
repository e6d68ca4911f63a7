// Grids round a theme, each proved by a fill.
import type { Job } from '../../common/job';
import { makeRandom } from '../../common/random';
import type { Symmetry } from '../../puzzle/features';
import type { Grid } from '../../puzzle/puzzle';
import { attemptFill, type Effort } from '../fill/attempt';
import { completeWords } from '../fill/problem';
import type { WordIndex } from '../fill/word-table';
import { averageScore, type EntryFault, findFaults } from '../words/faults';
import { excessBlocks, mostBlocks } from './crowding';
import { design } from './design';
import type { Frame } from './frame';
import { checkPlan, type LayoutPlan, usualWordCount } from './plan';
import { gridOf } from './runs';

export interface Layout {
  grid: Grid;
  symmetry: Symmetry;
  /** By square: the theme's letters alone, and with a fill round them. */
  theme: string[];
  letters: string[];
  words: number;
  /** How many more blocks it has than an editor would take. */
  excessBlocks: number;
  /** Of the fill, without the theme. */
  score: number;
  faults: EntryFault[];
}

export interface LayoutSearch extends Omit<Effort, 'steps'> {
  seed: number;
  banned?: string[];
  /** While it is true, a fill may use weak words at once. */
  isHurried?: () => boolean;
}

const STEPS_PER_SQUARE = 2;
/** How often a pattern is changed where its fill failed, and in how many of the entries to blame. */
const MOST_REPAIRS = 10;
const MOST_BLAMED = 3;
/** Each failure in a row makes the patterns this much more careful, and the search this much longer. */
const CAUTION = { first: 1, growth: 0.3, most: 4 };
/** After how many failures in a row each wish gives way. */
const GIVE_WAY = { spareBlocks: 2, cleanWords: 3, order: 5, soundWords: 11, blockLimit: 24 };
/** At first a grid stays this far under the limit, which is 42 blocks at 15×15. */
const SPARE_BLOCKS = 3;

function describe(
  plan: LayoutPlan,
  { symmetry, letters: theme }: Frame,
  filled: Pick<Layout, 'grid' | 'letters'>,
  index: WordIndex,
): Layout | undefined {
  const words = completeWords(filled);
  const fill = words.filter((word) => !plan.theme.includes(word));
  // Theme answers that touch can spell a non-word downwards, which no search would have looked at.
  if (fill.some((word) => !index.list.has(word))) return undefined;
  return {
    ...filled,
    symmetry,
    theme,
    words: words.length,
    excessBlocks: excessBlocks(filled.grid, plan.style),
    score: averageScore(fill, index) ?? 0,
    faults: findFaults(filled, index, theme.map(Boolean)),
  };
}

/** Endless. Yields for each try its layout, or nothing if it failed. The same seed gives the same series. */
export async function* tryLayouts(
  asked: LayoutPlan,
  index: WordIndex,
  { seed, banned, isHurried, ...effort }: LayoutSearch,
  job: Pick<Job, 'checkpoint'>,
): AsyncGenerator<Layout | undefined, never> {
  checkPlan(asked);
  const plan = { ...asked, words: asked.words ?? usualWordCount(asked) };
  const random = makeRandom(seed);
  const blockLimit = mostBlocks(plan, plan.style);
  let isLimitFeasible = false;
  async function tryOne(caution: number, failures: number): Promise<Layout | undefined> {
    const spare = failures < GIVE_WAY.spareBlocks ? SPARE_BLOCKS : 0;
    const lenience = Number(failures >= GIVE_WAY.cleanWords) + Number(failures >= GIVE_WAY.soundWords);
    const tier = isHurried?.() ? index : (index.tiers.at(lenience) ?? index);
    const leeway = {
      caution,
      mostBlocks: failures < GIVE_WAY.blockLimit || isLimitFeasible ? blockLimit - spare : Infinity,
      isFree: failures >= GIVE_WAY.order,
    };
    const annealer = design(plan, tier, leeway, random);
    const steps = STEPS_PER_SQUARE * plan.rows * plan.cols * Math.sqrt(caution);
    for (let repairs = 0; annealer?.best && repairs < MOST_REPAIRS; repairs++) {
      await job.checkpoint();
      const grid = gridOf(plan, annealer.best.blocks);
      const problem = { grid, letters: annealer.frame.letters, banned };
      const { letters, culprits } = await attemptFill(problem, tier, { ...effort, steps }, random, job);
      if (letters) return describe(plan, annealer.frame, { grid, letters }, index);
      annealer.repair(culprits.slice(0, MOST_BLAMED).map(({ cells }) => cells));
    }
    return undefined;
  }
  for (let caution = CAUTION.first, failures = 0; ;) {
    await job.checkpoint();
    const layout = await tryOne(caution, failures);
    isLimitFeasible ||= layout?.excessBlocks === 0;
    failures = layout ? failures >> 1 : failures + 1;
    caution = Math.max(CAUTION.first, Math.min(CAUTION.most, caution + (layout ? -1 : 1) * CAUTION.growth));
    yield layout;
  }
}

const WANTED = 6;
/** On a slow device, or round a hard theme, a few grids with weak words are better than none. */
const HURRY = { under: 3, timeLeft: 0.6 };
const POLISH_ROUNDS_PER_SQUARE = 1;
/** A small grid has few patterns, and the search ends when it keeps meeting the same ones. */
const MOST_REPEATS = 12;

type Ranked = Pick<Layout, 'excessBlocks' | 'faults' | 'score'>;

export const byQuality = (a: Ranked, b: Ranked): number =>
  a.excessBlocks - b.excessBlocks || a.faults.length - b.faults.length || b.score - a.score;
const sketch = ({ grid, theme }: Layout): string =>
  grid.cells.map(({ kind }, at) => theme[at] || kind).join();

/**
 * Up to six different layouts, the cleanest fill first. Those with too many blocks are last, and give way to better
 * ones while there is time. Reports the list whenever a layout is found.
 */
export async function findLayouts(
  plan: LayoutPlan,
  index: WordIndex,
  { seed, seconds, banned }: { seed: number; seconds: number; banned?: string[] },
  job: Job<Layout[]>,
): Promise<Layout[]> {
  const deadline = job.elapsed() + seconds * 1000;
  const polishRounds = POLISH_ROUNDS_PER_SQUARE * plan.rows * plan.cols;
  let layouts: Layout[] = [];
  let repeats = 0;
  const isHurried = (): boolean =>
    layouts.length < HURRY.under && deadline - job.elapsed() < HURRY.timeLeft * seconds * 1000;
  for await (const layout of tryLayouts(plan, index, { seed, banned, polishRounds, isHurried }, job)) {
    if (layout && layouts.some((other) => sketch(other) === sketch(layout))) repeats++;
    else if (layout) job.report((layouts = [...layouts, layout].sort(byQuality).slice(0, WANTED)));
    const isEnough = layouts.length === WANTED && layouts.every((kept) => kept.excessBlocks === 0);
    if (isEnough || repeats > MOST_REPEATS || job.elapsed() > deadline) break;
  }
  return layouts;
}
