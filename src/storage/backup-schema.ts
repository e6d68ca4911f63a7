// A backup file comes from outside, so every game in it is checked before it reaches the library.
// The checks only judge: a game that passes is restored as it is, with any fields that they don't name.
import * as z from 'zod';
import { AIDS } from '../puzzle/aid';
import { SYMMETRIES } from '../puzzle/features';
import { type Game, MARKS, STAGES } from '../puzzle/game';
import type { Move } from '../puzzle/moves';
import { EMPHASIS_STYLES, MAX_SIDE, type Puzzle } from '../puzzle/puzzle';
import type { BackedUpGame } from './backup';

/** The latest time that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const index = z.int().nonnegative();
const side = z.int().min(1).max(MAX_SIDE);
const flag = z.boolean().optional();
const optionalText = z.string().optional();
const style = z.enum(['plain', 'cryptic']).optional();
const details = z.object({ title: z.string(), author: z.string(), copyright: z.string(), notes: z.string() });

const mark = z.enum(MARKS);
const time = z.number().min(0).max(MAX_TIME);
const letters = z.array(z.object({ cell: index, text: z.string() }));
const source = z.object({ schema: z.string(), defs: z.string() }).optional();
const options = z.object({
  stage: z.enum(STAGES).optional(),
  symmetry: z.enum(SYMMETRIES).optional(),
  review: z
    .object({ reading: index, squares: z.array(index), clues: z.record(z.string(), z.string()) })
    .optional(),
});

const cell = z.object({
  kind: z.enum(['open', 'block', 'void']),
  label: optionalText,
  given: optionalText,
  circled: flag,
  shaded: flag,
  barRight: flag,
  barBelow: flag,
});

const edits = z.array(z.object({ cell: index, set: cell.partial() }));

const entry = z.object({
  label: z.string(),
  list: z.string(),
  cells: z.array(index),
  clue: z.string(),
  emphasis: z.array(z.object({ style: z.enum(EMPHASIS_STYLES), start: index, end: index })).optional(),
  enumeration: optionalText,
  partOf: index.optional(),
  translations: z.record(z.string(), z.string()).optional(),
});

function isCoherent({ rows, cols, cells, entries, solution }: Puzzle): boolean {
  return (
    cells.length === rows * cols &&
    (solution?.length ?? cells.length) === cells.length &&
    entries.every(
      ({ cells: own, partOf = 0 }) => partOf < entries.length && own.every((id) => id < cells.length),
    )
  );
}

const puzzle = details.extend({
  rows: side,
  cols: side,
  cells: z.array(cell),
  entries: z.array(entry),
  solution: z.array(z.string()).optional(),
  alternatives: z.record(z.string(), z.array(z.string())).optional(),
  locked: flag,
  style,
  language: optionalText,
});

const move: z.ZodType<Move> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('write'), letters, pencil: flag }),
  z.object({ type: z.literal(['check', 'reveal', 'unlock']), cells: z.array(index) }),
  z.object({ type: z.literal('clear'), seconds: z.number().nonnegative().optional() }),
  z.object({ type: z.literal('grid'), edits, size: z.object({ rows: side, cols: side }).optional() }),
  z.object({ type: z.literal('answers'), letters, mark: z.enum(['autofill', 'theme']).optional() }),
  z.object({
    type: z.literal('entries'),
    puzzle: z.strictObject({ cells: z.array(cell), entries: z.array(entry), language: optionalText }),
  }),
  z.object({ type: z.literal('options'), options: options.strict() }),
  z.object({ type: z.literal('source'), source }),
  z.object({ type: z.literal('replace'), game: z.lazy(() => start) }),
  z.object({ type: z.literal('all'), moves: z.array(z.lazy(() => move)) }),
  z.object({ type: z.literal('cells'), edits }),
  z.object({ type: z.literal('resize'), rows: side, cols: side }),
  z.object({ type: z.literal('clue'), entry: index, clue: z.string(), enumeration: optionalText }),
  z.object({ type: z.literal('link'), head: index, part: index }),
  z.object({ type: z.literal('unlink'), head: index }),
  z.object({ type: z.literal('details'), details: details.partial().strict() }),
  z.object({ type: z.literal('style'), style }),
  z.object({ type: z.literal('language'), language: z.string() }),
  z.object({ type: z.literal('solution') }),
  z.object({ type: z.literal('puzzle'), puzzle }),
]);

const asideSquare = z.object({ cell, letter: z.string(), mark, answer: z.string(), answerMark: mark });
const asideClue = entry
  .omit({ label: true, list: true, cells: true })
  .extend({ place: z.string(), answer: z.string() });
const setAside = z
  .object({
    squares: z.record(z.string().regex(/^\d+$/), asideSquare),
    entries: z.array(entry),
    clues: z.array(asideClue),
  })
  .partial();

export function isCoherentGame({ puzzle, letters, marks, answerMarks = marks }: Game): boolean {
  return (
    isCoherent(puzzle) && [letters, marks, answerMarks].every(({ length }) => length === puzzle.cells.length)
  );
}

const start = options.extend({
  puzzle,
  letters: z.array(z.string()),
  marks: z.array(mark),
  answerMarks: z.array(mark).optional(),
  setAside: setAside.optional(),
  source,
});

const game: z.ZodType<BackedUpGame> = z.object({
  id: z.string().regex(/^[\w-]+$/),
  log: z
    .object({ start, moves: z.array(move), position: index })
    .refine((log) => log.position <= log.moves.length),
  cursor: z.object({ cell: index, list: z.string(), entry: index.optional() }),
  seconds: z.number().nonnegative(),
  aid: z.enum(AIDS).optional(),
  updatedAt: time,
  deletedAt: time.optional(),
});

export const isBackedUpGame = (value: unknown): value is BackedUpGame => game.safeParse(value).success;

export const backupHeader = z.object({ format: z.string(), version: z.int() });

export const backupBody = z.object({
  games: z.array(z.unknown()),
  values: z.array(z.object({ key: z.string(), version: z.int(), value: z.unknown() })),
});
