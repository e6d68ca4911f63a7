// One promising pattern, by successive halving: many seatings of the theme get a short annealing, and ever fewer a
// longer one. Annealing is cheaper than a fill that fails.
import type { Random } from '../../common/random';
import { shuffled } from '../choice';
import type { WordIndex } from '../fill/word-table';
import { Annealer, type Leeway } from './anneal';
import { drawFrame } from './frame';
import type { LayoutPlan } from './plan';

const DRAWS = 400;
const ROUNDS = [
  { entrants: 32, stepsPerSquare: 1 },
  { entrants: 8, stepsPerSquare: 3 },
  { entrants: 2, stepsPerSquare: 14 },
];

const byCost = (a: Annealer, b: Annealer): number => a.cost - b.cost;

/** The annealer that holds it. If `isFree`, the theme may change its order and direction. */
export function design(
  plan: Required<LayoutPlan>,
  index: WordIndex,
  leeway: Leeway & { isFree: boolean },
  random: Random,
): Annealer | undefined {
  const rounds = plan.theme.length > 0 ? ROUNDS : ROUNDS.slice(-1);
  let field: Annealer[] = [];
  for (let draw = 0; draw < DRAWS && field.length < rounds[0].entrants; draw++) {
    const theme = leeway.isFree ? shuffled(random, plan.theme) : plan.theme;
    const frame = drawFrame({ ...plan, theme }, random, leeway.isFree);
    const annealer = frame && new Annealer(plan, frame, index, leeway, random);
    if (annealer?.isViable) field.push(annealer);
  }
  for (const { entrants, stepsPerSquare } of rounds) {
    field = field.slice(0, entrants);
    for (const annealer of field) annealer.run(stepsPerSquare);
    field.sort(byCost);
  }
  return field.find(({ best }) => best);
}
