// What this device holds for use without a network: the knowledge packs, and the app's heavy parts.
import { create } from 'zustand';
import { type Extra, isForSolver, keepExtra, removeExtras, surveyExtras } from '../storage/extras';
import { packCache } from '../workers/pack-host';
import { retryDownload, savesData, selectHasSolver, useKnowledge } from './knowledge';

/** Not among the settings, since a backup must not carry it to another device. */
const WANTS_EVERYTHING = 'crosslight-download-everything';

interface Downloads {
  /** The extras that are not on this device. It is unknown where the browser has no cache to keep them in. */
  missing?: Extra[];
  isBusy: boolean;
  error?: string;
}

export const useDownloads = create<Downloads>(() => ({ isBusy: false }));

let surveys = 0;

export async function surveyDownloads(): Promise<Extra[]> {
  const own = ++surveys;
  const [missing] = await Promise.all([surveyExtras().catch(() => undefined), packCache.survey()]);
  // An earlier survey may end last, and list what has arrived since.
  if (own === surveys) useDownloads.setState({ missing });
  return missing ?? [];
}

async function keepExtras(isWanted: (extra: Extra) => boolean): Promise<void> {
  try {
    for (const extra of (await surveyDownloads()).filter(isWanted)) await keepExtra(extra);
  } finally {
    await surveyDownloads();
  }
}

/** A browser that refuses storage forgets the wish, as it does the downloads. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export async function downloadEverything(): Promise<void> {
  withStorage((storage) => storage.setItem(WANTS_EVERYTHING, 'yes'));
  useDownloads.setState({ isBusy: true, error: undefined });
  const packs = packCache.status.missing?.map(({ path }) => path);
  const [, extras] = await Promise.allSettled([packCache.load(packs), keepExtras(() => true)]);
  const failure =
    'Part of the app could not be downloaded. Check your connection and the room on this device.';
  const error = packCache.status.error ?? (extras.status === 'rejected' ? failure : undefined);
  useDownloads.setState({ isBusy: false, error });
}

export async function removeDownloads(): Promise<void> {
  withStorage((storage) => storage.removeItem(WANTS_EVERYTHING));
  await Promise.allSettled([packCache.removeAll(), removeExtras()]);
  await surveyDownloads();
}

/** Knowledge is no use offline without this release's code for it, which the service worker may not have seen. */
function keepSolverWhole(): void {
  keepExtras(isForSolver).catch(() => undefined);
}

export async function tendDownloads(): Promise<void> {
  addEventListener('online', retryDownload);
  useKnowledge.subscribe((status, before) => {
    if (selectHasSolver(status) && !selectHasSolver(before) && (before.missing || !savesData()))
      keepSolverWhole();
  });
  await surveyDownloads();
  const wantsEverything = withStorage((storage) => storage.getItem(WANTS_EVERYTHING));
  if (wantsEverything && !savesData() && navigator.onLine) await downloadEverything();
}
