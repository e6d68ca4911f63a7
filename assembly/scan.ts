// Finds the words that do best on their own logs plus the log evidence for their letters. Words lie in tiles of
// sixteen, position by position. Each first gets a cost of one byte, sixteen at a time, and then only the cheapest are
// scored exactly. Invariant: no word scores more than the greatest log less its cost.
import { greatest, ROUNDER } from './scores';

const LETTERS: usize = 26;
/** A position's costs fill two registers. */
const COST_BYTES: usize = 32;
const IMPOSSIBLE: i32 = 255;
/** Words are scored in bands of this many costs, until no later band can hold a better one. */
const BAND: i32 = 8;

/** Turns log evidence, which must not exceed zero, into whole steps, of which a nat has `perNat`. */
export function costLetters(evidence: usize, positions: usize, perNat: f64, costs: usize): void {
  for (let at: usize = 0; at < positions; at++, costs += COST_BYTES) {
    for (let letter: usize = 0; letter < LETTERS; letter++, evidence += 8) {
      const cost = -load<f64>(evidence) * perNat;
      store<u8>(costs + letter, cost == Infinity ? IMPOSSIBLE : min(IMPOSSIBLE - 1, max(0, i32(cost))));
    }
  }
}

/** Four logs' steps below the top, rounded down, in the low bits of their lanes. */
function stepsBelow(logs: v128, top: v128, perNat: v128): v128 {
  const steps = f32x4.sub(f32x4.mul(f32x4.sub(top, logs), perNat), f32x4.splat(0.501));
  return i32x4.sub(f32x4.add(steps, f32x4.splat(ROUNDER)), f32x4.splat(ROUNDER));
}

/** Writes each word's cost, and returns the least. */
function costWords(
  tiles: usize,
  size: usize,
  length: usize,
  logs: usize,
  top: f32,
  letterCosts: usize,
  perNat: f32,
  out: usize,
): i32 {
  const tops = f32x4.splat(top);
  const scale = f32x4.splat(perNat);
  const sixteen = i8x16.splat(16);
  const impossible = i8x16.splat(<i8>IMPOSSIBLE);
  const dearest = i8x16.splat(<i8>(IMPOSSIBLE - 1));
  const lastCosts = letterCosts + length * COST_BYTES;
  let least = impossible;
  for (const end = out + size; out < end; out += 16, logs += 64) {
    const a = inline.always(stepsBelow(v128.load(logs), tops, scale));
    const b = inline.always(stepsBelow(v128.load(logs, 16), tops, scale));
    const c = inline.always(stepsBelow(v128.load(logs, 32), tops, scale));
    const d = inline.always(stepsBelow(v128.load(logs, 48), tops, scale));
    let total = i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
    let worst = i8x16.splat(0);
    for (let costs = letterCosts; costs < lastCosts; costs += COST_BYTES, tiles += 16) {
      const letters = v128.load(tiles);
      const cost = v128.or(
        i8x16.swizzle(v128.load(costs), letters),
        i8x16.swizzle(v128.load(costs, 16), i8x16.sub(letters, sixteen)),
      );
      total = i8x16.add_sat_u(total, cost);
      worst = i8x16.max_u(worst, cost);
    }
    total = v128.or(i8x16.min_u(total, dearest), i8x16.eq(worst, impossible));
    v128.store(out, total);
    least = i8x16.min_u(least, total);
  }
  least = i8x16.min_u(least, v128.shuffle<i32>(least, least, 2, 3, 0, 1));
  least = i8x16.min_u(least, v128.shuffle<i32>(least, least, 1, 0, 0, 0));
  least = i8x16.min_u(least, i32x4.shr_u(least, 16));
  return i8x16.extract_lane_u(i8x16.min_u(least, i32x4.shr_u(least, 8)), 0);
}

/** Puts a word in the place of the worst in a min-heap. */
function sink(scores: usize, indexes: usize, size: usize, score: f64, index: u32): void {
  let at: usize = 0;
  for (let child: usize = 1; child < size; child = 2 * at + 1) {
    child += i32(child + 1 < size) & i32(load<f64>(scores + child * 8, 8) < load<f64>(scores + child * 8));
    const lower = load<f64>(scores + child * 8);
    if (lower >= score) break;
    store<f64>(scores + at * 8, lower);
    store<u32>(indexes + at * 4, load<u32>(indexes + child * 4));
    at = child;
  }
  store<f64>(scores + at * 8, score);
  store<u32>(indexes + at * 4, index);
}

function rise(scores: usize, indexes: usize, at: usize, score: f64, index: u32): void {
  while (at > 0) {
    const parent = (at - 1) >> 1;
    const upper = load<f64>(scores + parent * 8);
    if (upper <= score) break;
    store<f64>(scores + at * 8, upper);
    store<u32>(indexes + at * 4, load<u32>(indexes + parent * 4));
    at = parent;
  }
  store<f64>(scores + at * 8, score);
  store<u32>(indexes + at * 4, index);
}

/** Sorts a min-heap, best first. */
function sortHeap(scores: usize, indexes: usize, size: usize): void {
  while (size-- > 1) {
    const score = load<f64>(scores);
    const index = load<u32>(indexes);
    sink(scores, indexes, size, load<f64>(scores + size * 8), load<u32>(indexes + size * 4));
    store<f64>(scores + size * 8, score);
    store<u32>(indexes + size * 4, index);
  }
}

/**
 * Writes, best first, at most `limit` words that score over `floor` and within `reach` of the best, and returns how
 * many. `costs` is working space of a byte for each word.
 */
export function scan(
  tiles: usize,
  size: usize,
  length: usize,
  logs: usize,
  evidence: usize,
  letterCosts: usize,
  perNat: f32,
  limit: usize,
  reach: f64,
  floor: f64,
  costs: usize,
  scores: usize,
  indexes: usize,
): usize {
  const top = greatest(logs, size);
  if (top <= floor || limit == 0) return 0;
  let count: usize = 0;
  let band = costWords(tiles, size, length, logs, top, letterCosts, perNat, costs);
  for (; band < IMPOSSIBLE && top - <f64>band / perNat > floor; band += BAND) {
    const lowest = i8x16.splat(<i8>band);
    const width = i8x16.splat(i8(min(BAND, IMPOSSIBLE - band) - 1));
    for (let first: usize = 0; first < size; first += 16) {
      let found = i8x16.bitmask(i8x16.le_u(i8x16.sub(v128.load(costs + first), lowest), width));
      for (; found != 0; found &= found - 1) {
        const lane = <usize>ctz(found);
        let score = <f64>load<f32>(logs + (first + lane) * 4);
        const letters = tiles + first * length + lane;
        for (let at: usize = 0; at < length; at++)
          score += load<f64>(evidence + (at * LETTERS + load<u8>(letters + at * 16)) * 8);
        if (!(score > floor)) continue;
        if (count < limit) rise(scores, indexes, count++, score, <u32>(first + lane));
        else sink(scores, indexes, count, score, <u32>(first + lane));
        if (score - reach > floor) floor = score - reach;
        if (count == limit && load<f64>(scores) > floor) floor = load<f64>(scores);
      }
    }
  }
  sortHeap(scores, indexes, count);
  while (count > 1 && load<f64>(scores + (count - 1) * 8) <= load<f64>(scores) - reach) count--;
  return count;
}
