import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { findSets, type SolvedPuzzle } from '../puzzle-sets';

export interface SolvedClue {
  clue: string;
  enumeration: string;
  answer: string;
  /** The definition as a blogger marked it, or "". */
  definition: string;
  /** A blogger's note on the wordplay, or "". */
  note: string;
}

/** The last rows of the training file are kept from every table and model, to fit the ranker on. */
const HELD_OUT_ROWS = 6000;
/** The first grids are for tuning, and the rest for reporting. */
const DEV_GRIDS = 12;

/** Without the header. */
function readRows(path: string): string[][] {
  const bytes = readFileSync(path);
  const lines = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trimEnd().split('\n');
  return lines.slice(1).map((line) => line.split('\t'));
}

export function readClues(path: string): SolvedClue[] {
  return readRows(path).map(([clue, enumeration, answer, definition = '', note = '']) => {
    return { clue, enumeration, answer, definition, note };
  });
}

export function readTrainingClues(shared: string): { learning: SolvedClue[]; heldOut: SolvedClue[] } {
  const clues = readClues(join(shared, 'cryptic/train.tsv.gz'));
  // The best-annotated clues come first, so that learning sets off in the right direction.
  const annotation = ({ definition, note }: SolvedClue): number => (definition ? 2 : note ? 1 : 0);
  const learning = clues.slice(0, -HELD_OUT_ROWS).sort((a, b) => annotation(b) - annotation(a));
  return { learning, heldOut: clues.slice(-HELD_OUT_ROWS) };
}

/** The judge of parses is fitted on the annotated clues, so only their notes are counted, and can be taken out. */
export function readMoreClues(shared: string): { plain: SolvedClue[]; annotated: SolvedClue[] } {
  const clues = readClues(join(shared, 'cryptic/train-more.tsv.gz'));
  const isAnnotated = ({ definition, note }: SolvedClue): boolean => definition !== '' || note !== '';
  return { plain: clues.filter((clue) => !isAnnotated(clue)), annotated: clues.filter(isAnnotated) };
}

export function readTables(
  shared: string,
): Record<'indicators' | 'abbreviations' | 'definitions', string[][]> {
  const read = (name: string): string[][] => readRows(join(shared, `cryptic/train-${name}.tsv.gz`));
  return {
    indicators: read('indicators'),
    abbreviations: read('abbreviations'),
    definitions: read('definitions'),
  };
}

export function readGrids(shared: string, use: 'dev' | 'test'): SolvedPuzzle[] {
  const all = [...findSets(join(shared, 'cryptic/puzzles'), [])[0].puzzles()];
  return use === 'dev' ? all.slice(0, DEV_GRIDS) : all.slice(DEV_GRIDS);
}
