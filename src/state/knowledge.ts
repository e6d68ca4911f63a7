import { create } from 'zustand';
import type { PackStatus } from '../storage/packs/cache';
import { packCache } from '../workers/pack-host';

export const useKnowledge = create<PackStatus>(() => packCache.status);
packCache.subscribe((status) => useKnowledge.setState(status, true));

/** Starts the download, or takes it up again after a failure. */
export function loadKnowledge(): void {
  void packCache.loadAll();
}
