// Reads a puzzle from pictures of its pages, as the app does when it is given them together.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodePicture } from '../../src/cli/pictures';
import { unattendedJob } from '../../src/common/job';
import type { Gray } from '../../src/scan/image/gray';
import { isFilled } from '../../src/scan/pdf/survey';
import { findClues, type SlotClue } from '../../src/scan/review-clues';
import { scanGrid, scanText, type TextLine, type TextReaders } from '../../src/scan/scan';
import type { GridReading } from '../../src/scan/squares/read-grid';

const job = unattendedJob<unknown>(() => performance.now());

/** Drawn by Poppler's pdftoppm. */
export function picturesOf(pdf: string, dpi: number): Gray[] {
  const folder = mkdtempSync(join(tmpdir(), 'crosslight-'));
  execFileSync('pdftoppm', ['-r', String(dpi), '-png', pdf, join(folder, 'page')]);
  const pages = readdirSync(folder)
    .sort()
    .map((name) => decodePicture(readFileSync(join(folder, name))));
  rmSync(folder, { recursive: true });
  return pages;
}

export async function readPictures(
  pictures: Gray[],
  readers: TextReaders,
): Promise<{ reading?: GridReading; clues: SlotClue[] }> {
  const readings: GridReading[] = [];
  const texts: TextLine[][] = [];
  for (const gray of pictures) {
    const found = await scanGrid({ gray }, job);
    if (found) readings.push(found);
    texts.push(await scanText({ gray }, found?.mesh, readers, job));
  }
  const reading = readings.find((each) => !isFilled(each)) ?? readings.at(0);
  return { reading, clues: reading ? findClues(reading, texts) : [] };
}
