import { type Gray, sampleAt, WHITE } from '../../../src/scan/image/gray';
import type { Box } from '../../../src/scan/image/regions';

/** Pixels across one square, and around it. */
export const PITCH = 48;
export const SURROUND = 6;
export const SHEET_SIDE = PITCH + 2 * SURROUND;

/** Takes a point of the square to the point of a glyph that is drawn there. */
export type Warp = (u: number, v: number) => [number, number];

/** One square being drawn, in units of its side. */
export class Sheet {
  readonly levels: Float32Array;

  constructor(paper: number) {
    this.levels = new Float32Array(SHEET_SIDE * SHEET_SIDE).fill(paper);
  }

  /** Blends `level` in wherever `cover` is above 0. */
  paint(box: Box, level: number, cover: (u: number, v: number) => number): void {
    const first = (at: number): number => Math.max(0, Math.floor(at * PITCH + SURROUND) - 1);
    const last = (at: number): number => Math.min(SHEET_SIDE, Math.ceil(at * PITCH + SURROUND) + 1);
    for (let y = first(box.top), bottom = last(box.bottom); y < bottom; y++) {
      for (let x = first(box.left), right = last(box.right); x < right; x++) {
        const amount = Math.min(1, cover((x + 0.5 - SURROUND) / PITCH, (y + 0.5 - SURROUND) / PITCH));
        if (amount > 0) this.levels[y * SHEET_SIDE + x] += (level - this.levels[y * SHEET_SIDE + x]) * amount;
      }
    }
  }

  rectangle(left: number, top: number, right: number, bottom: number, level: number): void {
    const inside = (u: number, v: number): number => Math.min(u - left, right - u, v - top, bottom - v);
    this.paint({ left, top, right, bottom }, level, (u, v) => inside(u, v) * PITCH + 0.5);
  }

  stroke([u0, v0]: number[], [u1, v1]: number[], width: number, level: number): void {
    const [du, dv] = [u1 - u0, v1 - v0];
    const box = {
      left: Math.min(u0, u1) - width,
      top: Math.min(v0, v1) - width,
      right: Math.max(u0, u1) + width,
      bottom: Math.max(v0, v1) + width,
    };
    this.paint(box, level, (u, v) => {
      const along = Math.max(0, Math.min(1, ((u - u0) * du + (v - v0) * dv) / (du * du + dv * dv + 1e-9)));
      const distance = Math.sqrt((u - u0 - along * du) ** 2 + (v - v0 - along * dv) ** 2);
      return (width / 2 - distance) * PITCH + 0.5;
    });
  }

  ring(radius: number, width: number, level: number): void {
    this.paint({ left: 0, top: 0, right: 1, bottom: 1 }, level, (u, v) => {
      const distance = Math.abs(Math.sqrt((u - 0.5) ** 2 + (v - 0.5) ** 2) - radius);
      return (width / 2 - distance) * PITCH + 0.5;
    });
  }

  /** A `gamma` above 1 thins the strokes, and one below 1 thickens them. */
  glyph(ink: Gray, box: Box, level: number, warp: Warp, gamma = 1): void {
    this.paint(box, level, (u, v) => {
      const [x, y] = warp(u, v);
      const cover = sampleAt(ink, x, y);
      return cover > 32 ? (cover / WHITE) ** gamma : 0;
    });
  }
}
