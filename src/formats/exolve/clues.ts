import type { Slot } from '../../puzzle/numbering';
import type { Grid } from '../../puzzle/puzzle';
import { parseEnumeration } from '../../text/enumeration';
import { checkClueLength } from '../core/limits';
import { parseHtml } from '../core/markup';
import type { ParsedClue, ClueReference } from '../core/parsed';
import { parsePlace } from './grid';

const LABEL = String.raw`(?:\d+(?:ac|dn|[adbu])?\b|[adbu]\d+\b|\[[^\]]+\])`;
/** Any squares, the label, the labels of later parts, and a stop that is not part of an ellipsis. */
const HEAD = new RegExp(String.raw`^((?:#\w+\s*)*)(${LABEL}(?:\s*[,&]\s*${LABEL})*)(?:\s*\.(?!\.))?`, 'i');
const IN_WORDS = /(?:\b|\d)(?:words?|wr?ds?|letters?|ltrs?)\.?$|\d ?[wl]$|\?$/i;
const DELETED = '*';

function parseLabel(text: string): ClueReference {
  if (text.startsWith('[')) return { label: text.slice(1, -1).replace(/\.$/, '') };
  const label = text.replace(/\D/g, '');
  // "b" and "u" are for reversed entries, which run back or up.
  return label === text ? { label } : { label, list: /[ab]/i.test(text) ? 'across' : 'down' };
}

/** A clue ends at "[]" or with its enumeration, which "*" hides. What follows explains the answer. */
export function withoutAnnotation(line: string): string {
  const [text] = line.split('[]');
  const brackets = Array.from(
    text.matchAll(/\(([^()]*)\)(\*?)/g),
    ({ 0: whole, 1: inside, 2: hidden, index }) => ({
      isLengths: parseEnumeration(inside) !== undefined,
      isWords: IN_WORDS.test(inside),
      kept: text.slice(0, hidden ? index : index + whole.length),
      rest: text.slice(index + whole.length),
    }),
  ).filter(({ isLengths, isWords }) => isLengths || isWords);
  const last =
    brackets.find(({ rest }) => /^\s*\[/.test(rest)) ??
    brackets.findLast(({ isLengths }) => isLengths) ??
    brackets[0];
  return last?.kept ?? text;
}

/** "~{" and "}~" mark the definition, which is shown only with the answer. */
const withoutMarks = (text: string): string => text.replace(/~\{(?:\{[^{}]*\})?|\}~/g, '');

/** Undefined for a line that is not a clue. A label that the line puts in a square is added to the grid. */
export function readClue(line: string, list: string, grid: Grid, lights: Slot[]): ParsedClue[] | undefined {
  checkClueLength(line);
  const head = HEAD.exec(line);
  if (!head) return undefined;
  const text = line.slice(head[0].length).trim();
  if (text === DELETED) return [];
  const [{ label }, ...continued] = Array.from(head[2].matchAll(new RegExp(LABEL, 'gi')), ([each]) =>
    parseLabel(each),
  );
  const cells = (head[1].match(/\w+/g) ?? []).map((place) => parsePlace(grid, place) ?? -1);
  const start = grid.cells[cells[0]];
  if (start && (cells.length === 1 || !start.label)) start.label = label;
  const clue = parseHtml(withoutMarks(withoutAnnotation(text)));
  // A label in brackets is no square's number, even if it is a number.
  const isNumber = !head[2].startsWith('[');
  const light = lights.find(
    (each) => each.list === list && (start ? each.cells[0] === cells[0] : isNumber && each.label === label),
  );
  const elsewhere = start || isNumber ? undefined : [];
  return [{ label, list, ...clue, continued, cells: cells.length > 1 ? cells : (light?.cells ?? elsewhere) }];
}
