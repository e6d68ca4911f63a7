// Arithmetic on runs of floats. Each run has room after it up to a multiple of 64 bytes, which may be overwritten.

export function sumLanes(four: v128): f32 {
  const two = f32x4.add(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(two, 0) + f32x4.extract_lane(two, 1);
}

/** It also fills the room after the values with minus infinity. */
export function greatest(values: usize, count: usize): f32 {
  for (let at = count; at & 15; at++) store<f32>(values + at * 4, -Infinity);
  let even = f32x4.splat(-Infinity);
  let odd = even;
  for (const end = values + count * 4; values < end; values += 64) {
    even = f32x4.pmax(even, f32x4.pmax(v128.load(values), v128.load(values, 16)));
    odd = f32x4.pmax(odd, f32x4.pmax(v128.load(values, 32), v128.load(values, 48)));
  }
  const four = f32x4.pmax(even, odd);
  const two = f32x4.pmax(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return max(f32x4.extract_lane(two, 0), f32x4.extract_lane(two, 1));
}

/** Adding this to a float rounds it to a whole number, which then stands in its lowest bits. */
export const ROUNDER: f32 = 12582912;

/** The log of the sum of the exponentials, to about one part in ten thousand. */
export function logSum(logs: usize, count: usize): f64 {
  const top = greatest(logs, count);
  if (top == -Infinity) return top;
  const tops = f32x4.splat(top);
  const rounder = f32x4.splat(ROUNDER);
  const toPowers = f32x4.splat(Mathf.LOG2E);
  const lowest = f32x4.splat(-60);
  const one = f32x4.splat(1);
  const linear = f32x4.splat(0.69328293);
  const square = f32x4.splat(0.24221097);
  const cube = f32x4.splat(0.05500893);
  let total: f64 = 0;
  for (const end = logs + count * 4; logs < end;) {
    // Small terms would be lost in one long sum of floats.
    let part = f32x4.splat(0);
    for (const pause = min(end, logs + 1024); logs < pause; logs += 16) {
      const power = f32x4.pmax(lowest, f32x4.mul(f32x4.sub(v128.load(logs), tops), toPowers));
      const whole = f32x4.add(power, rounder);
      const rest = f32x4.sub(power, f32x4.sub(whole, rounder));
      const curve = f32x4.add(linear, f32x4.mul(rest, f32x4.add(square, f32x4.mul(rest, cube))));
      part = f32x4.add(part, i32x4.add(f32x4.add(one, f32x4.mul(rest, curve)), i32x4.shl(whole, 23)));
    }
    total += sumLanes(part);
  }
  return top + Math.log(total);
}

/** Each value becomes `weight × base + factor × slope × value`. */
export function blend(
  values: usize,
  count: usize,
  bases: usize,
  weight: f32,
  slopes: usize,
  factor: f32,
): void {
  const weights = f32x4.splat(weight);
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < count * 4; at += 16) {
    const gain = f32x4.mul(f32x4.mul(v128.load(slopes + at), factors), v128.load(values + at));
    v128.store(values + at, f32x4.add(f32x4.mul(v128.load(bases + at), weights), gain));
  }
}

export function shift(values: usize, count: usize, by: f32): void {
  const four = f32x4.splat(by);
  for (const end = values + count * 4; values < end; values += 16)
    v128.store(values, f32x4.add(v128.load(values), four));
}

/** Writes each value plus so many steps, given as a signed byte. */
export function addBytes(values: usize, count: usize, bytes: usize, step: f32, out: usize): void {
  const steps = f32x4.splat(step);
  for (let at: usize = 0; at < count; at += 4) {
    const four = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(bytes + at)));
    const gain = f32x4.mul(f32x4.convert_i32x4_s(four), steps);
    v128.store(out + at * 4, f32x4.add(v128.load(values + at * 4), gain));
  }
}
