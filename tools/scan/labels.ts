import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Direction } from '../../src/puzzle/puzzle';

/** The JSON file beside a picture, with the same name. */
export interface PictureLabel extends Partial<Record<Direction, Record<string, string>>> {
  /** Such as "screenshot", "scan" or "photo". */
  kind: string;
  /** `#` for a block, `.` for an empty square, otherwise its letter. */
  grid: string[];
}

const PICTURE = /\.(png|jpe?g)$/i;

export function findLabelled(folder: string): { file: string; label: PictureLabel }[] {
  const labelPath = (file: string): string => file.replace(PICTURE, '.json');
  const files = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .filter((file) => PICTURE.test(file) && existsSync(labelPath(file)));
  if (files.length === 0) throw new Error(`${folder} has no picture with a JSON label beside it.`);
  return files.map((file) => ({
    file,
    label: JSON.parse(readFileSync(labelPath(file), 'utf8')) as PictureLabel,
  }));
}
