import { expect, test, vi } from 'vitest';
import { surveyExtras } from '../storage/extras';
import { downloadEverything, surveyDownloads, useDownloads } from './downloads';

const extra = { path: 'assets/scan.worker-1.js', bytes: 1e6, cache: 'crosslight-extras' } as const;

vi.mock('../storage/extras', () => ({ surveyExtras: vi.fn(), keepExtra: vi.fn() }));
vi.mock('./knowledge', () => ({}));
vi.mock('../workers/pack-host', () => ({ packCache: { status: {}, survey: vi.fn(), load: vi.fn() } }));

test('a slow survey does not list as missing what was downloaded meanwhile', async () => {
  let endSlowSurvey!: () => void;
  vi.mocked(surveyExtras)
    .mockReturnValueOnce(new Promise((resolve) => (endSlowSurvey = () => resolve([extra]))))
    .mockResolvedValueOnce([extra])
    .mockResolvedValue([]);
  const slow = surveyDownloads();
  await downloadEverything();
  endSlowSurvey();
  await slow;
  expect(useDownloads.getState()).toMatchObject({ missing: [], isBusy: false, error: undefined });
});
