import { create } from 'zustand';
import type { CellId } from '../puzzle/puzzle';

/** What the assistant draws on the open grid. It is never saved, and goes when the grid changes shape. */
export interface Overlay {
  /** Suggested text by cell. */
  ghosts: readonly string[];
  /** By cell, from 0 (sure) to 1 (unsure). */
  heat: readonly number[];
  doubted: readonly CellId[];
  highlighted: readonly CellId[];
}

const EMPTY: Overlay = { ghosts: [], heat: [], doubted: [], highlighted: [] };

export const useOverlay = create<Overlay>(() => EMPTY);

export const setOverlay = (layers: Partial<Overlay>): void => useOverlay.setState(layers);

export const clearOverlay = (): void => useOverlay.setState(EMPTY);
