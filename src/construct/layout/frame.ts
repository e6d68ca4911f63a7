// The part of a layout that is settled before any search: its symmetry, its theme, and a lattice's blocks.
import type { Random } from '../../common/random';
import type { Symmetry } from '../../puzzle/features';
import type { LayoutPlan } from './plan';
import { isCrowded, seatMirrored, seatRotationally } from './seats';

export const MUST = { beOpen: -1, beBlock: 1 } as const;

export interface Frame {
  symmetry: Exclude<Symmetry, 'none'>;
  /** By square: the theme's letter or "", one of `MUST` or 0, and the square that symmetry pairs it with. */
  letters: string[];
  musts: Int8Array;
  partners: Int16Array;
  /** How many of the theme's answers run down. */
  downs: number;
}

const MIRROR_SHARE = 0.35;

/**
 * One way to seat the theme, or nothing if this draw has answers in each other's way. A theme that pairs up runs
 * across in a rotational grid, unless `isFree`.
 */
export function drawFrame(plan: LayoutPlan, random: Random, isFree = false): Frame | undefined {
  const { rows, cols, style } = plan;
  const area = rows * cols;
  const isLoose = plan.theme.length > 0 && (isFree || isCrowded(plan));
  const isMirror = isLoose && random() < MIRROR_SHARE;
  const partners = Int16Array.from({ length: area }, (_, cell) =>
    isMirror ? cell + cols - 1 - 2 * (cell % cols) : area - 1 - cell,
  );
  const musts = Int8Array.from({ length: area }, (_, cell) =>
    style === 'lattice' && Math.floor(cell / cols) % 2 === 1 && (cell % cols) % 2 === 1 ? MUST.beBlock : 0,
  );
  const letters = Array<string>(area).fill('');
  const seats = isMirror ? seatMirrored(plan, random) : seatRotationally(plan, isLoose, random);
  const starts = new Set(seats.map(({ isDown, line, offset }) => `${isDown} ${line} ${offset}`));
  if (starts.size < seats.length) return undefined;
  for (const { answer, isDown, line, offset } of seats) {
    const width = isDown ? rows : cols;
    if (offset < 0 || offset + answer.length > width) return undefined;
    for (let at = Math.max(0, offset - 1); at <= Math.min(width - 1, offset + answer.length); at++) {
      const [cell, letter] = [isDown ? at * cols + line : line * cols + at, answer.charAt(at - offset)];
      const must = letter ? MUST.beOpen : MUST.beBlock;
      if ((letters[cell] && letters[cell] !== letter) || musts[cell] === -must) return undefined;
      letters[cell] = letter;
      musts[cell] = musts[partners[cell]] = must;
    }
  }
  const downs = seats.filter(({ isDown }) => isDown).length;
  return { symmetry: isMirror ? 'mirror' : 'rotational', letters, musts, partners, downs };
}
