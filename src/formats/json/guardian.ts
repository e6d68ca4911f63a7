import { z } from 'zod';
import { InputError } from '../../common/errors';
import { entryName } from '../../puzzle/entries';
import { type CellId, type ClueStyle, DIRECTIONS, type Grid, MAX_SIDE } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import { cellAt, filledCells } from '../core/cells';
import { type ParsedClue, parseReferences } from '../core/parsed';
import { integer, optional, optionalText } from '../core/fields';
import type { PuzzleFile, Reader } from '../core/format';
import { checkGridSize, checkLimit, MAX_CLUES } from '../core/limits';
import { htmlToText, parseHtml } from '../core/markup';
import { checkJson } from '../core/source';

const entry = z.object({
  number: integer,
  direction: z.string().toLowerCase().pipe(z.enum(DIRECTIONS)),
  position: z.object({ x: integer, y: integer }),
  length: integer.pipe(z.number().min(1).max(MAX_SIDE)),
  clue: optionalText,
  solution: optionalText,
  group: optional(z.array(z.string())),
});
type GuardianEntry = z.infer<typeof entry>;

const schema = z.object({
  name: optionalText,
  creator: optional(z.object({ name: optionalText })),
  instructions: optionalText,
  crosswordType: optionalText,
  dimensions: z.object({ rows: integer, cols: integer }),
  entries: z.array(entry),
});

function styleOf(series: string | undefined = ''): ClueStyle | undefined {
  if (/cryptic|prize|quiptic|everyman|azed|genius/.test(series)) return 'cryptic';
  return /quick|speedy|weekend|mini/.test(series) ? 'plain' : undefined;
}

function cellsOf(grid: Grid, { number, direction, position: { x, y }, length }: GuardianEntry): CellId[] {
  const cells = Array.from({ length }, (_, step) =>
    direction === 'across' ? cellAt(grid, y, x + step) : cellAt(grid, y + step, x),
  );
  if (cells.includes(-1)) {
    throw new InputError(`${entryName({ label: String(number), list: direction })} runs outside the grid.`);
  }
  return cells;
}

/** Only a head's own group is trusted. Parts that it leaves out are found by their "See 6" clues. */
function readClue(
  { number, direction, clue = '', group = [], solution }: GuardianEntry,
  cells: CellId[],
): ParsedClue {
  const [head, ...later] = group.flatMap(parseReferences);
  const isHead = head?.label === String(number) && head.list === direction;
  return {
    label: String(number),
    list: direction,
    cells,
    ...parseHtml(clue),
    answers: solution ? [solution] : undefined,
    continued: isHead ? later : [],
  };
}

function readGuardian(json: unknown): PuzzleFile {
  const file = checkJson(schema, json, 'Guardian');
  const { rows, cols } = file.dimensions;
  checkGridSize(rows, cols);
  checkLimit(file.entries.length, MAX_CLUES, 'clues');
  const grid = { rows, cols, cells: filledCells(rows * cols, 'block') };
  const solution: string[] = [];
  const clues = file.entries.map((listed) => {
    const cells = cellsOf(grid, listed);
    const letters = [...(listed.solution ?? '')];
    cells.forEach((id, at) => {
      grid.cells[id].kind = 'open';
      solution[id] ||= letters[at]?.trim() ?? '';
    });
    grid.cells[cells[0]].label = String(listed.number);
    return readClue(listed, cells);
  });
  return assemble({
    title: file.name,
    author: file.creator?.name,
    notes: htmlToText(file.instructions),
    style: styleOf(file.crosswordType),
    grid,
    clues,
    solution,
  });
}

/** The site serves the puzzle bare, or inside the data of its page. */
const findPuzzle = (json: Record<string, unknown> | undefined): unknown =>
  [json, json?.crossword, json?.data].find((part) => Array.isArray((part as typeof json)?.entries));

export const guardianReader: Reader = {
  recognises: ({ json }) => findPuzzle(json) !== undefined,
  read: ({ json }) => readGuardian(findPuzzle(json)),
};
