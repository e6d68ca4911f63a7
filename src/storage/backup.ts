import type { Job } from '../common/job';
import type { Cursor } from '../puzzle/cursor';
import { type Log, toLog } from '../puzzle/history';
import { database } from './database';
import type { SavedGame } from './library';

export const BACKUP_FORMAT = 'crosslight-backup';
export const BACKUP_VERSION = 1;

export interface BackedUpGame {
  id: string;
  log: Log;
  cursor: Cursor;
  seconds: number;
  updatedAt: number;
}

/** The whole library as one JSON document. It is written a game at a time, so no string grows huge. */
export async function makeBackup(unsaved: SavedGame[], job: Job<number>): Promise<Blob> {
  const stored = await database();
  const lines = unsaved.map(({ id, history, cursor, seconds }) =>
    JSON.stringify({
      id,
      log: toLog(history),
      cursor,
      seconds,
      updatedAt: Date.now(),
    } satisfies BackedUpGame),
  );
  const summaries = (await stored.getAll('summaries')).filter(
    ({ id }) => !unsaved.some((game) => game.id === id),
  );
  for (const [index, { id, cursor, seconds, updatedAt }] of summaries.entries()) {
    await job.checkpoint();
    job.report(index / summaries.length);
    const game = await stored.get('games', id);
    if (game)
      lines.push(JSON.stringify({ id, log: game.log, cursor, seconds, updatedAt } satisfies BackedUpGame));
  }
  const values = JSON.stringify(await stored.getAll('values'));
  return new Blob([
    `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},"values":${values},"games":[`,
    ...lines.map((line, index) => `${index > 0 ? ',' : ''}\n${line}`),
    '\n]}\n',
  ]);
}
