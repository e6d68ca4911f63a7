// What the two networks see of a square. Training and reading both go through this file.
import { quantile } from '../stats';

export const PATCH_SIDE = 32;
/** How much of a square's width and height, from its top left, is searched for a number. */
const CORNER_SHARE = 0.68;
/** The margin of a patch where grid lines and neighbours show, in pixels. */
const MARGIN = 4;

/** Brightness within one square, whose sides run from 0 to 1. */
export type SquareView = (u: number, v: number) => number;

function samplePatch(view: SquareView, share: number): Float32Array {
  const patch = new Float32Array(PATCH_SIDE * PATCH_SIDE);
  const step = share / PATCH_SIDE;
  for (let y = 0; y < PATCH_SIDE; y++) {
    for (let x = 0; x < PATCH_SIDE; x++) patch[y * PATCH_SIDE + x] = view((x + 0.5) * step, (y + 0.5) * step);
  }
  return patch;
}

function interiorOf(patch: Float32Array): number[] {
  const levels: number[] = [];
  for (let y = MARGIN; y < PATCH_SIDE - MARGIN; y += 2) {
    for (let x = MARGIN; x < PATCH_SIDE - MARGIN; x++) levels.push(patch[y * PATCH_SIDE + x]);
  }
  return levels;
}

/** Distance from the paper's brightness, 0 to 1, so that light ink on dark looks like dark ink on light. */
function toInk(patch: Float32Array, paper: number): Float32Array {
  for (let i = 0; i < patch.length; i++) patch[i] = Math.abs(patch[i] - paper);
  // The floor keeps noise and show-through in an empty square from being stretched into ink.
  const floor = 12 + 0.25 * paper;
  const full = Math.max(floor, quantile(interiorOf(patch), 0.98));
  for (let i = 0; i < patch.length; i++) patch[i] = Math.min(1, patch[i] / full);
  return patch;
}

export function patchesOf(view: SquareView): { whole: Float32Array; corner: Float32Array } {
  const whole = samplePatch(view, 1);
  // A bold letter can cover most of the interior, so the rim gets a say in what is paper.
  const paper = quantile([...interiorOf(whole), ...rimOf(view)], 0.5);
  return { whole: toInk(whole, paper), corner: toInk(samplePatch(view, CORNER_SHARE), paper) };
}

/** Whether the part of a square that passes a test is all of one tone. */
function isBare(view: SquareView, isWithin: (u: number, v: number) => boolean): boolean {
  const [PLACES, INSET, TOLERANCE] = [22, 0.1, 12];
  let paper: number | undefined;
  for (let i = 0; i < PLACES * PLACES; i++) {
    const u = INSET + ((1 - 2 * INSET) * (i % PLACES)) / (PLACES - 1);
    const v = INSET + ((1 - 2 * INSET) * Math.floor(i / PLACES)) / (PLACES - 1);
    if (isWithin(u, v) && Math.abs(view(u, v) - (paper ??= view(u, v))) > TOLERANCE) return false;
  }
  return true;
}

export const isBlank = (view: SquareView): boolean => isBare(view, () => true);

/** A letter or a circle would reach beyond the corner where a number goes. */
export const hasOnlyNumber = (view: SquareView): boolean => isBare(view, (u, v) => v > 0.52 || u > 0.75);

/** A circle would cross the bottom right corner, which letters leave clear. */
export const lacksCircle = (view: SquareView): boolean =>
  isBare(view, (u, v) => u > 0.7 && v > 0.7 && u + v > 1.55);

function rimOf(view: SquareView): number[] {
  const inset = MARGIN / PATCH_SIDE;
  const levels: number[] = [];
  for (let along = inset; along < 1 - inset; along += 1 / 64) {
    levels.push(view(along, inset), view(along, 1 - inset), view(inset, along), view(1 - inset, along));
  }
  return levels;
}

/** Classes of the letter network's first output: A to Z, then these. */
export const NO_LETTER = 26;
export const SCRIBBLE = 27;
/** The letter network's outputs: the letter, and whether the square is circled. */
export const LETTER_HEADS = [28, 2];

export const NO_DIGIT = 10;
/** The number network's outputs: the first, second and third digit from the left. */
export const NUMBER_HEADS = [11, 11, 11];
