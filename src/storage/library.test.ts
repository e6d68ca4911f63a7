import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { beforeEach, describe, expect, test } from 'vitest';
import { unattendedJob } from '../common/job';
import { newGame } from '../puzzle/game';
import { currentGame, record, startHistory, toLog } from '../puzzle/history';
import { gridFromRows, makePuzzle } from '../puzzle/numbering';
import { makeBackup } from './backup';
import { database, openDatabase, SCHEMA_VERSION } from './database';
import {
  Conflict,
  deleteGame,
  findSamePuzzle,
  listGames,
  loadGame,
  type SavedGame,
  saveGame,
  savePlace,
  summarise,
} from './library';
import { restoreBackup } from './restore';
import { storedValue } from './values';

const PUZZLE = { ...makePuzzle(gridFromRows(['..', '..'])), title: 'Tiny' };
const FRESH: SavedGame = {
  id: 'a',
  history: startHistory(newGame(PUZZLE)),
  cursor: { cell: 0, list: 'across' },
  seconds: 0,
  revision: 0,
};
const job = unattendedJob<number>(() => 0);
const words = storedValue<string[]>({
  key: 'words',
  version: 2,
  initial: [],
  parse: (stored, version) => (version === 1 ? (stored as string).split(' ') : (stored as string[])),
});

const typed = (game: SavedGame, cell: number, text: string): SavedGame => ({
  ...game,
  history: record(game.history, { type: 'write', letters: [{ cell, text }] }),
});
const lettersIn = async (id: string) => currentGame((await loadGame(id))!.history).letters.join('');
const wipe = () => deleteDB('crosslight');

beforeEach(wipe);

test('a library of the first schema keeps its games and gains the later stores', async () => {
  const old = await openDatabase(1, () => old.close());
  const game = { ...typed(FRESH, 0, 'A'), revision: 3 };
  expect([...old.objectStoreNames]).not.toContain('values');
  await old.put('summaries', summarise(game, 1));
  await old.put('games', { id: game.id, log: toLog(game.history) });

  expect((await database()).version).toBe(SCHEMA_VERSION);
  expect(await loadGame('a')).toEqual(game);
  expect(await words.update(() => ['NEW'])).toEqual(['NEW']);
});

describe('two writers', () => {
  test('the second to save one revision is refused', async () => {
    const shared = { ...FRESH, revision: await saveGame(FRESH) };
    await saveGame(typed(shared, 0, 'A'));
    await expect(saveGame(typed(shared, 0, 'B'))).rejects.toThrow(Conflict);
    expect(await lettersIn('a')).toBe('A');
  });

  test('clocks do not conflict, and the later time stands', async () => {
    await saveGame(FRESH);
    await savePlace({ ...FRESH, seconds: 9 });
    await savePlace({ ...FRESH, seconds: 4 });
    expect(await loadGame('a')).toMatchObject({ seconds: 9, revision: 1 });
  });

  test('both changes to a value are kept', async () => {
    await Promise.all(['A', 'B'].map((word) => words.update((list) => [...list, word])));
    expect(await words.read()).toEqual(['A', 'B']);
  });
});

test('a value of an older version is upgraded', async () => {
  await (await database()).put('values', { key: 'words', version: 1, value: 'OLD FORM' });
  expect(await words.read()).toEqual(['OLD', 'FORM']);
});

test('a puzzle is recognised under another title, but not with another clue', async () => {
  await saveGame(FRESH);
  expect((await findSamePuzzle({ ...PUZZLE, title: 'Other' }))?.id).toBe('a');
  expect(await findSamePuzzle(makePuzzle(PUZZLE, () => 'Clue'))).toBeUndefined();
});

describe('backups', () => {
  async function backUpOneLetter(): Promise<Blob> {
    await saveGame({ ...typed(FRESH, 0, 'A'), seconds: 7 });
    await words.update(() => ['THEIRS']);
    return makeBackup([], job);
  }

  test('restore everything into an empty library', async () => {
    const backup = await backUpOneLetter();
    const [summaries, game] = [await listGames(), await loadGame('a')];
    await wipe();
    expect(await restoreBackup(backup, false, job)).toMatchObject({ restored: 1, damaged: 0 });
    expect([await listGames(), await loadGame('a'), await words.read()]).toEqual([
      summaries,
      game,
      ['THEIRS'],
    ]);
  });

  test('never take a game back, and replace values only when asked', async () => {
    const backup = await backUpOneLetter();
    await saveGame(typed((await loadGame('a'))!, 1, 'B'));
    await words.update(() => ['MINE']);
    expect(await restoreBackup(backup, false, job)).toMatchObject({ restored: 0, unchanged: 1 });
    expect([await lettersIn('a'), await words.read()]).toEqual(['AB', ['MINE']]);
    await restoreBackup(backup, true, job);
    expect(await words.read()).toEqual(['THEIRS']);
  });

  test('keep both versions of a game that went two ways, once', async () => {
    const backup = await backUpOneLetter();
    await deleteGame('a');
    await saveGame(typed(FRESH, 0, 'Z'));
    expect(await restoreBackup(backup, true, job)).toMatchObject({ keptBoth: 1 });
    await restoreBackup(backup, true, job);
    expect((await listGames()).map(({ title }) => title).sort()).toEqual(['Tiny', 'Tiny (from backup)']);
    expect(await lettersIn('a')).toBe('Z');
  });

  test('hold work that could not be saved, and leave out a damaged game', async () => {
    const json = JSON.parse(await (await makeBackup([FRESH, { ...FRESH, id: 'b' }], job)).text());
    json.games[1].log.start.puzzle.rows = 3;
    expect(await restoreBackup(new Blob([JSON.stringify(json)]), true, job)).toMatchObject({
      restored: 1,
      damaged: 1,
    });
  });

  test.each([
    ['a shopping list', /not a Crosslight backup/],
    ['{"format":"crosslight-backup","version":1,"games":[{"id"', /damaged or cut short/],
    ['{"format":"crosslight-backup","version":99}', /newer Crosslight/],
  ])('refuse %s', async (text, reason) => {
    await expect(restoreBackup(new Blob([text]), true, job)).rejects.toThrow(reason);
  });
});
