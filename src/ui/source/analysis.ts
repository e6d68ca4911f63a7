import { InputError } from '../../common/errors';
import { checkFileSize } from '../../formats/core/limits';
import { compile } from '../../formats/crossroads/compile';
import { parseCrossroads } from '../../formats/crossroads/parse';
import { type Position, SourceError } from '../../formats/crossroads/scanner';
import { writeDefinitions, writeSchema } from '../../formats/crossroads/write';
import type { Puzzle } from '../../puzzle/puzzle';

export interface Sources {
  schema: string;
  defs: string;
}
export type Part = keyof Sources;

export interface Problem {
  part: Part;
  message: string;
  position?: Position;
}

export interface Analysis {
  /** Has no clues while the definitions have a problem, and is absent while the schema has one. */
  puzzle?: Puzzle;
  problem?: Problem;
}

export const sourcesOf = (puzzle: Puzzle): Sources => ({
  schema: writeSchema(puzzle),
  defs: writeDefinitions(puzzle),
});

function toProblem(part: Part, error: unknown): Problem {
  if (!(error instanceof InputError)) throw error;
  return {
    part,
    message: error.message,
    position: error instanceof SourceError ? error.position : undefined,
  };
}

export function analyse({ schema, defs }: Sources, language?: string): Analysis {
  let puzzle: Puzzle | undefined;
  try {
    checkFileSize(schema.length + defs.length, 'The source');
    const first = parseCrossroads(schema);
    puzzle = compile(first, language);
    if (!defs.trim()) return { puzzle };
    const second = parseCrossroads(defs);
    const both = { schemas: [...first.schemas, ...second.schemas], sets: [...first.sets, ...second.sets] };
    return { puzzle: compile(both, language) };
  } catch (error) {
    return { puzzle, problem: toProblem(puzzle ? 'defs' : 'schema', error) };
  }
}

/** Whether two puzzles have the same entries in the same squares, so that one's clues suit the other. */
export function sameEntries(a: Puzzle, b: Puzzle): boolean {
  const outline = ({ cols, cells, entries }: Puzzle): string =>
    JSON.stringify([
      cols,
      cells.map(({ kind, barRight, barBelow }) => kind === 'open' && [!barRight, !barBelow]),
      entries.map(({ label, list }) => `${label} ${list}`).sort(),
    ]);
  return outline(a) === outline(b);
}
