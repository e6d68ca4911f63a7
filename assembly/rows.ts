// The clue model's rows. A row is 256 values of two bits. In each 16 bytes, bits 2k and 2k + 1 of byte j hold
// value 16k + j of 64. The first rows have two further, lower bits, kept apart. Two bits stand for -3, -1, 1 or 3,
// and the high ones count four times.
import { sumLanes } from './scores';

const ROW_BYTES: usize = 64;
const VECTOR_BYTES: usize = 1024;
/** Vectors are multiplied eight at a time, so that a row's products fill two registers. */
const PRODUCT_BYTES: usize = 32;
/** For one byte of a row, the table has eight 16-bit products for each of 256 values. */
const PAGE_BYTES: usize = 4096;
/** Rows are multiplied in blocks, by a few pages of the table at a time, which then stay in the nearest cache. */
const BLOCK_ROWS: usize = 512;
const block = memory.data(i32(2 * BLOCK_ROWS * ROW_BYTES), 64);
const blockSums = memory.data(i32(2 * BLOCK_ROWS * 16), 64);
const halves = memory.data(512, 16);

let highBits: usize = 0;
let lowBits: usize = 0;
let scales: usize = 0;
let fineRows: usize = 0;

export function locate(high: usize, low: usize, rowScales: usize, fine: usize): void {
  highBits = high;
  lowBits = low;
  scales = rowScales;
  fineRows = fine;
}

function addFour(total: usize, values: v128, scale: v128): void {
  v128.store(total, f32x4.add(v128.load(total), f32x4.mul(f32x4.convert_i32x4_s(values), scale)));
}

function add(row: usize, total: usize): void {
  const mask = i8x16.splat(3);
  const isFine = row < fineRows;
  const middle = i8x16.splat(isFine ? 15 : 12);
  const scale = f32x4.splat(load<f32>(scales + row * 4));
  for (let from = row * ROW_BYTES; from < (row + 1) * ROW_BYTES; from += 16) {
    let high = v128.load(highBits + from);
    let low = isFine ? v128.load(lowBits + from) : i8x16.splat(0);
    for (let part = 0; part < 4; part++, total += 64) {
      const doubled = v128.or(i16x8.shl(v128.and(high, mask), 3), i16x8.shl(v128.and(low, mask), 1));
      const values = i8x16.sub(doubled, middle);
      const first = i16x8.extend_low_i8x16_s(values);
      const second = i16x8.extend_high_i8x16_s(values);
      inline.always(addFour(total, i32x4.extend_low_i16x8_s(first), scale));
      inline.always(addFour(total + 16, i32x4.extend_high_i16x8_s(first), scale));
      inline.always(addFour(total + 32, i32x4.extend_low_i16x8_s(second), scale));
      inline.always(addFour(total + 48, i32x4.extend_high_i16x8_s(second), scale));
      high = i16x8.shr_u(high, 2);
      low = i16x8.shr_u(low, 2);
    }
  }
}

/** Writes the sum of the listed rows, as 256 floats. */
export function sum(rows: usize, count: usize, total: usize): void {
  for (let at: usize = 0; at < VECTOR_BYTES; at += 16) v128.store(total + at, f32x4.splat(0));
  for (let at: usize = 0; at < count; at++) add(load<u32>(rows + at * 4), total);
}

function dot(a: usize, b: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < VECTOR_BYTES; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  return sumLanes(f32x4.add(even, odd));
}

/** Writes the products of one vector, taken at unit length, with some others. */
export function compare(vector: usize, others: usize, count: usize, out: usize): void {
  const length = sqrt<f32>(dot(vector, vector));
  for (let at: usize = 0; at < count; at++)
    store<f32>(out + at * 4, length > 0 ? dot(vector, others + at * VECTOR_BYTES) / length : 0);
}

/** The products of two values, chosen by four bits, with four lanes at two places of the vectors. */
function pairProducts(bits: i32, first: usize, second: usize): v128 {
  const a = f32x4.mul(v128.load(first), f32x4.splat(2 * f32(bits & 3) - 3));
  const b = f32x4.mul(v128.load(second), f32x4.splat(2 * f32(bits >> 2) - 3));
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.add(a, b)));
}

/**
 * Works out what every value of every byte of a row adds to its products with eight vectors, whose floats are
 * interleaved. A row then costs 64 look-ups for all eight. They must be scaled so that products fit 16 bits.
 */
export function tabulate(vectors: usize, table: usize): void {
  const stride: usize = 16 * PRODUCT_BYTES;
  for (let byte: usize = 0; byte < ROW_BYTES; byte++) {
    for (let half: usize = 0; half < 2; half++) {
      const first = vectors + ((byte >> 4) * 64 + half * 32 + (byte & 15)) * PRODUCT_BYTES;
      for (let bits = 0; bits < 16; bits++) {
        const low = pairProducts(bits, first, first + stride);
        const high = pairProducts(bits, first + 16, first + stride + 16);
        v128.store(halves + half * 256 + bits * 16, i16x8.narrow_i32x4_s(low, high));
      }
    }
    for (let high: usize = 0; high < 256; high += 16) {
      const upper = v128.load(halves + high, 256);
      for (let low: usize = 0; low < 256; low += 16, table += 16)
        v128.store(table, i16x8.add(upper, v128.load(halves + low)));
    }
  }
}

function copyRow(from: usize, place: usize): void {
  const to = block + place * ROW_BYTES;
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
  v128.store(blockSums + place * 16, i16x8.splat(0));
}

function lookUpFour(pages: usize, bytes: u32): v128 {
  const a = v128.load(pages + ((bytes << 4) & 0xff0));
  const b = v128.load(pages + ((bytes >> 4) & 0xff0), 4096);
  const c = v128.load(pages + ((bytes >> 12) & 0xff0), 8192);
  const d = v128.load(pages + ((bytes >> 20) & 0xff0), 12288);
  return i16x8.add(i16x8.add(a, b), i16x8.add(c, d));
}

function multiplyBlock(count: usize, table: usize): void {
  for (let byte: usize = 0; byte < ROW_BYTES; byte += 8) {
    const pages = table + byte * PAGE_BYTES;
    const later = pages + 4 * PAGE_BYTES;
    let from = block + byte;
    for (let to = blockSums; to < blockSums + count * 16; to += 16, from += ROW_BYTES) {
      const first = inline.always(lookUpFour(pages, load<u32>(from)));
      const second = inline.always(lookUpFour(later, load<u32>(from, 4)));
      v128.store(to, i16x8.add(v128.load(to), i16x8.add(first, second)));
    }
  }
}

function storeProducts(out: usize, high: v128, low: v128, scale: v128): void {
  v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(i32x4.add(i32x4.shl(high, 2), low)), scale));
}

/** Multiplies the listed rows by the eight vectors of a table, each of which is in steps of its own. */
export function project(rows: usize, count: usize, table: usize, steps: usize, out: usize): void {
  for (let first: usize = 0; first < count; first += BLOCK_ROWS) {
    const end = min(count, first + BLOCK_ROWS);
    let place: usize = 0;
    for (let at = first; at < end; at++) {
      const row = <usize>load<u32>(rows + at * 4);
      inline.always(copyRow(highBits + row * ROW_BYTES, place++));
      if (row < fineRows) inline.always(copyRow(lowBits + row * ROW_BYTES, place++));
    }
    multiplyBlock(place, table);
    for (let at = first, sums = blockSums; at < end; at++, out += PRODUCT_BYTES) {
      const row = <usize>load<u32>(rows + at * 4);
      const isFine = i32(row < fineRows);
      const high = v128.load(sums);
      const low = v128.and(v128.load(sums, 16), i32x4.splat(-isFine));
      sums += 16 << isFine;
      const scale = v128.load32_splat(scales + row * 4);
      const early = f32x4.mul(scale, v128.load(steps));
      const late = f32x4.mul(scale, v128.load(steps, 16));
      inline.always(storeProducts(out, i32x4.extend_low_i16x8_s(high), i32x4.extend_low_i16x8_s(low), early));
      inline.always(
        storeProducts(out + 16, i32x4.extend_high_i16x8_s(high), i32x4.extend_high_i16x8_s(low), late),
      );
    }
  }
}

/** Writes the weighted sum of the products over each bag of 16-bit places. A weight is a byte, which chooses a level. */
export function sumBags(
  products: usize,
  sizes: usize,
  places: usize,
  weights: usize,
  levels: usize,
  count: usize,
  out: usize,
): void {
  for (let bag: usize = 0; bag < count; bag++, out += PRODUCT_BYTES) {
    let first = f32x4.splat(0);
    let second = first;
    for (const end = places + 2 * <usize>load<u8>(sizes + bag); places < end; places += 2) {
      const product = products + <usize>load<u16>(places) * PRODUCT_BYTES;
      first = f32x4.add(first, v128.load(product));
      second = f32x4.add(second, v128.load(product, 16));
    }
    const weight = v128.load32_splat(levels + 4 * <usize>load<u8>(weights + bag));
    v128.store(out, f32x4.mul(first, weight));
    v128.store(out, f32x4.mul(second, weight), 16);
  }
}

/** Copies one vector's products out from among the eight. */
export function spread(products: usize, count: usize, lane: usize, out: usize): void {
  products += lane * 4;
  for (const end = out + count * 4; out < end; out += 16, products += 4 * PRODUCT_BYTES) {
    let four = v128.load32_zero(products);
    four = v128.load32_lane(products, four, 1, 32);
    four = v128.load32_lane(products, four, 2, 64);
    v128.store(out, v128.load32_lane(products, four, 3, 96));
  }
}
