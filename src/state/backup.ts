import { create } from 'zustand';
import { messageOf } from '../common/errors';
import { BACKUP_FORMAT, toBackedUp } from '../storage/backup';
import { announce } from '../storage/changes';
import { describeStorageError } from '../storage/database';
import type { RestoreReport } from '../storage/restore';
import type { BackupApi } from '../workers/backup/worker';
import { type JobOptions, makeWorkerClient } from '../workers/client';
import { saveNow, unsavedGames } from './autosave';
import './experts';
import './sources';
import { restoreValues, unsavedValues } from './persisted';
import { goTo, ROUTES } from './routes';
import { Task } from './task';
import { notify } from './toasts';

const worker = makeWorkerClient<BackupApi>(
  () => new Worker(new URL('../workers/backup/worker.ts', import.meta.url), { type: 'module' }),
);

interface BackupState {
  job?: { label: string; progress?: number };
  /** A backup that waits for the user to confirm its restore. */
  offered?: File;
}

export const useBackup = create<BackupState>(() => ({}));

/** Goes by how every backup begins, so that a file of any size is told at once. */
export async function isBackup(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => '');
  return start.replaceAll('\0', '').includes(`"${BACKUP_FORMAT}"`);
}

export function offerRestore(offered: File | undefined): void {
  useBackup.setState({ offered });
  goTo(ROUTES.library);
}

function explain(error: unknown): string {
  const isOurs = error instanceof Error && ['InputError', 'WorkerDied'].includes(error.name);
  return isOurs ? messageOf(error) : describeStorageError(error);
}

const task = new Task();

export const cancelBackup = (): void => task.cancel();

/** Gives nothing if the job was cancelled, or failed and the user has been told. */
function track<Result>(
  label: string,
  start: (options: JobOptions<number>) => Promise<Result>,
): Promise<Result | undefined> {
  const onProgress = (progress?: number): void => useBackup.setState({ job: { label, progress } });
  onProgress();
  return task.run(
    async (signal) => {
      await saveNow();
      return start({ signal, onProgress });
    },
    {
      onError: (error) =>
        notify({ tone: 'error', message: `${label} failed, and nothing has changed. ${explain(error)}` }),
      onEnd() {
        worker.stop();
        useBackup.setState({ job: undefined });
      },
    },
  );
}

/** Includes work that a full disk has kept out of the library. */
export function backUp(): Promise<Blob | undefined> {
  return track('The backup', (options) => {
    const unsaved = { games: unsavedGames().map(toBackedUp), values: unsavedValues() };
    return worker.run((api, job) => api.makeBackup(unsaved, job), options);
  });
}

function describeRestore({ restored, unchanged, keptBoth, damaged }: RestoreReport): string {
  const sentences = [
    `Restored ${restored} ${restored === 1 ? 'puzzle' : 'puzzles'}.`,
    unchanged > 0 && `Already here: ${unchanged}.`,
    keptBoth > 0 && `Differing from yours, and added as a copy: ${keptBoth}.`,
    damaged > 0 && `Damaged, and left out: ${damaged}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Each store checks its own value, so all must be loaded. These come only with their views. */
const loadStores = (): Promise<unknown> => Promise.all([import('./construct/words'), import('./contact')]);

export async function restore(file: File, replaceSettings: boolean): Promise<void> {
  const report = await track('The restore', async (options) => {
    await loadStores();
    return worker.run((api, job) => api.restoreBackup(file, job), options);
  });
  if (report) report.damaged += await restoreValues(report.values, replaceSettings);
  announce({ kind: 'everything' });
  if (report)
    notify({
      tone: report.damaged > 0 ? 'warning' : 'success',
      sticky: report.damaged > 0,
      message: describeRestore(report),
    });
}
