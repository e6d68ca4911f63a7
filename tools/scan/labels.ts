import type { Direction } from '../../src/puzzle/puzzle';

/** The JSON file beside a picture, with the same name. */
export interface PictureLabel extends Partial<Record<Direction, Record<string, string>>> {
  /** Such as "screenshot", "scan" or "photo". */
  kind: string;
  /** `#` for a block, `.` for an empty square, otherwise its letter. */
  grid: string[];
}
