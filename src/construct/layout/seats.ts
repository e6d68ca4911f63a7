// Where a theme's answers might go. The draws are loose, and the annealer's cost tells the good ones from the rest.
import { type Random, randomBelow } from '../../common/random';
import { pick } from '../choice';
import { type LayoutPlan, SHORTEST_ENTRY } from './plan';

/** `line` is the row of an across answer or the column of a down one, and `offset` its start in that line. */
export interface Seat {
  answer: string;
  isDown: boolean;
  line: number;
  offset: number;
}

/** Below this many lines a theme may run along the edge. */
const ROOMY = 11;
/** How often an answer is drawn away from both ends of its line. */
const INSET_SHARE = 0.15;
/** In a crowded theme, how often a pair runs down, and how often an answer that could take the middle row does not. */
const DOWN_SHARE = 0.4;
const OFF_CENTRE_SHARE = 0.2;
/** More rows of long entries than this leave little room between them. */
const EASY_ROWS = 4;

/** Answers of one length face each other, the first with the last. Any other faces an ordinary entry. */
function pairUp(theme: string[]): string[][] {
  const rest = [...theme];
  const pairs: string[][] = [];
  for (let first = rest.shift(); first; first = rest.shift()) {
    const { length } = first;
    const match = rest.findLastIndex((other) => other.length === length);
    pairs.push(match < 0 ? [first] : [first, ...rest.splice(match, 1)]);
  }
  return pairs;
}

/** `count` of the grid's `lines`, spread evenly from near one edge to as far from the other, give or take one. */
function spreadLines(count: number, lines: number, { style }: LayoutPlan, random: Random): number[] {
  const isLattice = style === 'lattice';
  const margin =
    lines < ROOMY
      ? randomBelow(random, 3)
      : isLattice
        ? 2 * randomBelow(random, 2)
        : 2 + randomBelow(random, 2);
  const first = Math.max(0, Math.min(margin, Math.floor((lines - 2 * count + 3) / 2)));
  const step = isLattice ? 2 : 1;
  return Array.from({ length: count }, (_, at) => {
    const ideal = count === 1 ? (lines - 1) / 2 : first + (at * (lines - 1 - 2 * first)) / (count - 1);
    return step * Math.floor(ideal / step + random());
  });
}

function drawOffset(slack: number, { style }: LayoutPlan, random: Random): number {
  const isInset = style === 'american' && slack > 1 && random() < INSET_SHARE;
  return isInset ? 1 + randomBelow(random, slack - 1) : pick(random, [0, slack]);
}

/** The answer for the middle row: one that can be centred, and would be left without a partner. */
function chooseCentre({ rows, cols, style, theme }: LayoutPlan, random: Random): string | undefined {
  if (!Number.isInteger((rows - 1) / (style === 'lattice' ? 4 : 2))) return undefined;
  const alike = (answer: string): string[] => theme.filter(({ length }) => length === answer.length);
  const fitting = theme.filter(
    (answer) => (cols - answer.length) % 2 === 0 && alike(answer).length % 2 === 1,
  );
  if (fitting.length === 0) return undefined;
  const odd = alike(pick(random, fitting));
  return odd[odd.length >> 1];
}

/** Whether rotational symmetry would need ordinary entries as long as the theme's, and many rows for them. */
export function isCrowded({ theme, cols }: LayoutPlan): boolean {
  const pairs = pairUp(theme);
  const single = pairs.filter(({ length }) => length === 1);
  const centred = Number(single.some(([{ length }]) => (cols - length) % 2 === 0));
  return single.length > centred && 2 * pairs.length - centred > EASY_ROWS;
}

export function seatRotationally(plan: LayoutPlan, mayRunDown: boolean, random: Random): Seat[] {
  const { rows, cols, theme } = plan;
  const centre = mayRunDown && random() < OFF_CENTRE_SHARE ? undefined : chooseCentre(plan, random);
  const pairs = pairUp(theme.filter((answer) => answer !== centre));
  const downs = pairs.filter(([{ length }]) => mayRunDown && length <= rows && random() < DOWN_SHARE);
  const seats: Seat[] = centre
    ? [{ answer: centre, isDown: false, line: (rows - 1) / 2, offset: (cols - centre.length) / 2 }]
    : [];
  for (const isDown of [false, true]) {
    const own = pairs.filter((pair) => downs.includes(pair) === isDown);
    const [lines, width] = isDown ? [cols, rows] : [rows, cols];
    const spread = spreadLines(2 * own.length + Number(!isDown && !!centre), lines, plan, random);
    for (const [at, [answer, partner]] of own.entries()) {
      const slack = width - answer.length;
      const near = { isDown, line: spread[at], offset: drawOffset(slack, plan, random) };
      const far = { isDown, line: lines - 1 - near.line, offset: slack - near.offset };
      if (partner) seats.push({ answer, ...near }, { answer: partner, ...far });
      else seats.push({ answer, ...pick(random, [near, far]) });
    }
  }
  return seats;
}

/** Mirror symmetry needs no partner for an answer that can be centred. Any other runs down, beside its partner. */
export function seatMirrored(plan: LayoutPlan, random: Random): Seat[] {
  const { rows, cols, theme } = plan;
  const centred = theme.filter(({ length }) => (cols - length) % 2 === 0);
  const spread = spreadLines(centred.length, rows, plan, random);
  const seats = centred.map((answer, at) => ({
    answer,
    isDown: false,
    line: centred.length > 1 ? spread[at] : pick(random, spreadLines(SHORTEST_ENTRY, rows, plan, random)),
    offset: (cols - answer.length) / 2,
  }));
  const pairs = pairUp(theme.filter((answer) => !centred.includes(answer)));
  const columns = spreadLines(2 * pairs.length, cols, plan, random);
  for (const [at, pair] of pairs.entries()) {
    const offset = drawOffset(rows - pair[0].length, plan, random);
    const lines = [columns[at], cols - 1 - columns[at]];
    const shift = pair.length === 1 ? randomBelow(random, 2) : 0;
    seats.push(...pair.map((answer, side) => ({ answer, isDown: true, line: lines[side + shift], offset })));
  }
  return seats;
}
