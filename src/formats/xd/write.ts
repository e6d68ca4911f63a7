import { encodeText } from '../../common/text';
import { answersAt } from '../../puzzle/alphabet';
import { findSlots } from '../../puzzle/numbering';
import { type CellId, DIRECTIONS, type Puzzle } from '../../puzzle/puzzle';
import { inRows } from '../core/cells';
import { withEnumeration } from '../core/printed-enumerations';
import type { PuzzleFile } from '../core/format';
import { entriesBySlot } from '../core/placement';
import { oneLine, printable } from '../core/rich-text';
import { writeDesign } from './design';
import { makeXdMarkup } from './markup';
import { makeRebusValue } from './rebus';
import { escapeNote } from './sections';

const EMPTY = '.';
const USUAL_KEYS = '1234567890@$%&*+!';
/** A long run of characters that have no case and do not combine, for when the usual keys run out. */
const FIRST_SPARE_KEY = 0x4e00;

const isOwnMark = (text: string): boolean => /^[\p{Lu}\d]?$/u.test(text);

/** A one-character key for each text that cannot stand in the grid as it is. */
function chooseKeys(texts: string[]): Map<string, string> {
  const distinct = [...new Set(texts)];
  const free = [...USUAL_KEYS].filter((key) => !distinct.includes(key));
  const rebuses = distinct.filter((text) => !isOwnMark(text));
  return new Map(rebuses.map((text, at) => [text, free[at] ?? String.fromCharCode(FIRST_SPARE_KEY + at)]));
}

interface Specials {
  name: string;
  markOf(id: CellId): string | undefined;
  /** Texts and their lower-case keys. */
  rebuses: [string, string][];
}

/** Shows circles, or else shading, as lower case, for programs that know no Design section. */
function chooseSpecials({ cells }: Puzzle, solution: string[]): Specials {
  const flag = cells.some((cell) => cell.circled) ? 'circled' : 'shaded';
  const texts = [...new Set(solution.filter((text, id) => text && cells[id][flag]))];
  const free = [...'abcdefghijklmnopqrstuvwxyz'].filter((key) => !texts.includes(key.toUpperCase()));
  const isLetter = (text: string): boolean => /^[A-Z]$/.test(text);
  const rebuses = texts
    .filter((text) => !isLetter(text))
    .slice(0, free.length)
    .map((text, at): [string, string] => [text, free[at]]);
  const marks = new Map([
    ...texts.filter(isLetter).map((text) => [text, text.toLowerCase()] as const),
    ...rebuses,
  ]);
  return {
    name: texts.length === 0 ? '' : flag === 'circled' ? 'circle' : flag,
    markOf: (id) => (cells[id][flag] ? marks.get(solution[id]) : undefined),
    rebuses,
  };
}

function writeRows(
  puzzle: Puzzle,
  texts: string[],
  keys: Map<string, string>,
  specials?: Specials,
): string[] {
  const marks = puzzle.cells.map(({ kind }, id) => {
    if (kind !== 'open') return kind === 'block' ? '#' : '_';
    return specials?.markOf(id) ?? keys.get(texts[id]) ?? (texts[id] || EMPTY);
  });
  return inRows(puzzle, marks).map((row) => row.join(''));
}

function writeClues(puzzle: Puzzle): string[] {
  const entryAt = entriesBySlot(puzzle);
  const slots = findSlots(puzzle);
  const lists = DIRECTIONS.map((direction) =>
    slots
      .filter((slot) => slot.list === direction)
      .map((slot) => {
        const clue = oneLine(makeXdMarkup(withEnumeration(entryAt(slot))));
        const answer = slot.cells.map((id) => puzzle.solution?.[id] || EMPTY).join('');
        return `${direction[0].toUpperCase()}${slot.label}. ${clue} ~ ${answer}`;
      }),
  );
  return [...lists[0], '', ...lists[1]];
}

/** Writes the classic layout, or the one with headings when the grid needs a Design or Start section. */
export function writeXd({ puzzle, progress }: PuzzleFile): Uint8Array {
  const solution = puzzle.cells.map((_, id) => makeRebusValue(answersAt(puzzle, id)));
  const letters = (progress?.letters ?? []).map((text) => makeRebusValue([text]));
  const givens = puzzle.cells.map((cell) => makeRebusValue([cell.given ?? '']));
  const seconds = progress?.seconds ?? 0;
  const keys = chooseKeys([...solution, ...letters, ...givens]);
  const specials = chooseSpecials(puzzle, solution);
  const headers = Object.entries({
    Title: puzzle.title,
    Author: puzzle.author,
    Copyright: puzzle.copyright,
    Special: specials.name,
    Rebus: [...keys, ...specials.rebuses].map(([text, key]) => `${key}=${text}`).join(' '),
    // The format has no place for progress, but its readers ignore headers that they do not know.
    Progress: letters.some(Boolean) ? writeRows(puzzle, letters, keys).join(' ') : '',
    Timer: seconds > 0 ? String(Math.round(seconds)) : '',
  }).filter(([key, value]) => value || key === 'Title');
  const sections = {
    Metadata: headers.map(([key, value]) => oneLine(`${key}: ${value}`)),
    Grid: writeRows(puzzle, solution, keys, specials),
    Clues: writeClues(puzzle),
    Notes: puzzle.notes
      ? printable(puzzle.notes)
          .split('\n')
          .map((line) => escapeNote(line.trim()))
      : [],
    Design: writeDesign(puzzle),
    Start: givens.some(Boolean) ? writeRows(puzzle, givens, keys) : [],
  };
  const headed = sections.Design.length + sections.Start.length > 0;
  const blocks = Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    .map(([name, lines]) => [...(headed ? [`## ${name}`, ''] : []), ...lines].join('\n'));
  return encodeText(`${blocks.join(headed ? '\n\n' : '\n\n\n')}\n`);
}
