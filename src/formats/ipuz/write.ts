import { encodeText } from '../../common/text';
import { ownCells } from '../../puzzle/entries';
import { type CellId, type EntryId, type Puzzle, isDirection } from '../../puzzle/puzzle';
import { inRows, positionOf, sameCells, SHADE } from '../core/cells';
import { listHeading } from '../core/parsed';
import type { PuzzleFile } from '../core/format';
import { laterParts } from '../core/links';
import { makeLocator } from '../core/placement';
import { escapeText, makeHtml } from '../core/xml';
import { CRYPTIC_KIND, EXTENSION } from './schema';

const BLOCK = '#';
const EMPTY = 0;

const listKey = (list: string): string =>
  isDirection(list) ? listHeading(list) : `Clues:${escapeText(list)}`;

const numberOrText = (label: string): number | string =>
  /^[1-9]\d{0,8}$/.test(label) ? Number(label) : label;

function writeSquare(puzzle: Puzzle, id: CellId): unknown {
  const { kind, label, circled, shaded, barRight, barBelow, given } = puzzle.cells[id];
  if (kind === 'void') return null;
  const cell = kind === 'block' ? BLOCK : label ? numberOrText(label) : EMPTY;
  const style = {
    shapebg: circled ? 'circle' : undefined,
    color: shaded ? SHADE : undefined,
    barred: `${barRight ? 'R' : ''}${barBelow ? 'B' : ''}` || undefined,
  };
  const styled = Object.values(style).some(Boolean);
  return styled || given ? { cell, style: styled ? style : undefined, value: given } : cell;
}

function writeLetters(puzzle: Puzzle, letters: string[], others: Puzzle['alternatives'] = {}): unknown[][] {
  const values = puzzle.cells.map(({ kind }, id) => {
    if (kind !== 'open') return kind === 'block' ? BLOCK : null;
    const text = letters[id];
    if (text && others[id]) return [text, ...others[id]];
    return text === BLOCK || text === String(EMPTY) ? { value: text } : text || EMPTY;
  });
  return inRows(puzzle, values);
}

/**
 * Programs count coordinates differently, so squares are listed only if some number does not find its own.
 * Then every clue lists them, because a reader that sees some may look no further for the rest.
 */
function needsSquares(puzzle: Puzzle): boolean {
  const locate = makeLocator(puzzle);
  return puzzle.entries.some(({ label, list }, id) => {
    const cells = ownCells(puzzle, id);
    return !(cells[0] < cells[1] && sameCells(cells, locate(label, list)));
  });
}

function writeClue(puzzle: Puzzle, id: EntryId, withSquares: boolean): unknown {
  const entry = puzzle.entries[id];
  const cells = ownCells(puzzle, id);
  const positions = cells.map((cell) => positionOf(puzzle, cell)).map(({ row, col }) => [col + 1, row + 1]);
  const parts = laterParts(puzzle.entries, id);
  const continued = parts.map(({ list, label }) => ({ direction: listKey(list), number: label }));
  return {
    number: numberOrText(entry.label),
    clue: makeHtml(entry),
    enumeration: entry.enumeration?.replaceAll(',', ' '),
    cells: withSquares ? positions : undefined,
    continued: parts.length > 0 ? continued : undefined,
    [EXTENSION]: entry.translations && { translations: entry.translations },
  };
}

function writeClues(puzzle: Puzzle): Record<string, unknown[]> {
  const withSquares = needsSquares(puzzle);
  const lists: Record<string, unknown[]> = {};
  puzzle.entries.forEach(({ list }, id) =>
    (lists[listKey(list)] ??= []).push(writeClue(puzzle, id, withSquares)),
  );
  return lists;
}

export function writeIpuz({ puzzle, progress }: PuzzleFile): Uint8Array {
  const extras = { seconds: progress?.seconds, style: puzzle.style, language: puzzle.language };
  const squares = puzzle.cells.map((_, id) => writeSquare(puzzle, id));
  const ipuz = {
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1', ...(puzzle.style === 'cryptic' ? [CRYPTIC_KIND] : [])],
    origin: 'Crosslight',
    title: escapeText(puzzle.title),
    author: escapeText(puzzle.author),
    copyright: escapeText(puzzle.copyright),
    notes: escapeText(puzzle.notes).replaceAll('\n', '<br>'),
    showenumerations: puzzle.entries.some((entry) => entry.enumeration),
    dimensions: { width: puzzle.cols, height: puzzle.rows },
    puzzle: inRows(puzzle, squares),
    solution: puzzle.solution && writeLetters(puzzle, puzzle.solution, puzzle.alternatives),
    saved: progress && writeLetters(puzzle, progress.letters),
    clues: writeClues(puzzle),
    [EXTENSION]: Object.values(extras).some(Boolean) ? extras : undefined,
  };
  return encodeText(`${JSON.stringify(ipuz)}\n`);
}
