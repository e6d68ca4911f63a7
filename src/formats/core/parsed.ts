import type { CellId, ClueStyle, Direction, Entry, Grid } from '../../puzzle/puzzle';
import { oneLine, type RichText } from './rich-text';

/** A mention of an entry, such as "12 Down". Files often leave the direction out. */
export interface ClueReference {
  label: string;
  list?: string;
}

export interface ParsedClue extends RichText, Pick<Entry, 'label' | 'list' | 'translations'> {
  /** Left out when the label alone says where the answer goes. */
  cells?: CellId[];
  enumeration?: string;
  /** The later parts of a linked clue, in order. */
  continued?: ClueReference[];
  /** What the file says beside the clue, apart from its grid. */
  answers?: string[];
}

/** What a reader has found in a file, before `assemble` checks it and makes a puzzle of it. */
export interface ParsedPuzzle {
  title?: string;
  author?: string;
  copyright?: string;
  notes?: string;
  /** Gets standard numbering if no square has a label. */
  grid: Grid;
  clues: ParsedClue[];
  /** Clues that the solver has to find a place for. They are shown in the notes. */
  looseClues?: ParsedClue[];
  solution?: string[];
  /** By square: further texts that are right in it. */
  alternatives?: (string[] | undefined)[];
  locked?: boolean;
  letters?: string[];
  seconds?: number;
  style?: ClueStyle;
  language?: string;
}

export const ARROWWORD = 'This is an arrowword, with clues inside its squares, which Crosslight cannot show.';

/** "ACROSS" and "Across clues:" are the across list; any other heading names a list of its own. */
export function listNamed(heading: string): string {
  const name = oneLine(heading);
  const direction = /^(across|down)(?: clues)?:?$/i.exec(name)?.[1].toLowerCase();
  return direction ?? (name || 'Clues');
}

export const listHeading = (list: string): string => list.charAt(0).toUpperCase() + list.slice(1);

/** The entries named in text such as "13, 12 and 18 Down" or "5/3/1A". */
export function parseReferences(text: string): ClueReference[] {
  const mentions = text.matchAll(/(\d+)[- ]?(?:(across|ac|a|down|dn|d)\b)?/gi);
  return Array.from(mentions, ([, label, suffix]) => {
    const list: Direction = /^a/i.test(suffix) ? 'across' : 'down';
    return suffix ? { label, list } : { label };
  });
}

/** Says which entry or square is meant, without repeating a whole damaged file back. */
export function quote(text: string): string {
  const longest = 40;
  const line = oneLine(text.slice(0, 10 * longest));
  return `“${line.length > longest ? `${line.slice(0, longest)}…` : line}”`;
}
