import { InputError } from '../../common/errors';
import { groupBy } from '../../common/group';
import { findSlots } from '../../puzzle/numbering';
import { type CellId, DIRECTIONS, type Grid, isOpen, isDirection } from '../../puzzle/puzzle';
import { cellAt, positionOf } from '../core/cells';
import { checkClueLength, checkLimit, MAX_CLUES } from '../core/limits';
import { listNamed, type ParsedClue, quote } from '../core/parsed';
import { parseXdMarkup } from './markup';
import { CLUE_LINE, CLUE_METADATA } from './sections';

/** A uniclue has no letter for its group, so its list is "" until the grid shows which it is. */
export type XdClue = ParsedClue & { answers: string[] };

const FURTHER_ANSWER = /^\s+\p{Lu}{2,}$/u;
const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })));

/** The header reads "B=Bends T=Twists", or is just the heading of the one other group. */
function listOf(letter: string, header: string): string {
  const direction = DIRECTIONS.find((name) => name[0].toUpperCase() === letter);
  if (direction || !letter) return direction ?? '';
  const pair = header
    .split(/[\s,;]+(?=[A-Z]\s?=)/)
    .find((each) => each.startsWith(letter) && each.includes('='));
  return listNamed(pair?.replace(/.*?=/, '') ?? ((!header.includes('=') && header) || letter));
}

/** A last tilde has the answer after it. Any before it belong to the clue, unless they too stand before capitals. */
function splitAnswers(text: string): [clue: string, answers: string[]] {
  const parts = ` ${text} `.split(/\s~(?=\s)/);
  const body = parts.findLastIndex(
    (part, at) => at === 0 || (at < parts.length - 1 && !FURTHER_ANSWER.test(part)),
  );
  const answers = parts.slice(body + 1).map((part) => part.split(/\/\/|\s\(/)[0].replace(/[\s|]/g, ''));
  return [parts.slice(0, body + 1).join(' ~'), answers.filter(Boolean)];
}

function readClue(line: string, groupHeader: string): XdClue {
  const [, letter = '', label, rest = ''] = CLUE_LINE.exec(line) ?? [];
  if (!label) throw new InputError(`Expected a clue such as “A1. Clue ~ ANSWER”, but found ${quote(line)}.`);
  const [clue, answers] = splitAnswers(rest);
  return {
    label,
    list: listOf(letter.toUpperCase(), groupHeader),
    ...parseXdMarkup(clue),
    answers: answers.map((answer) => answer.toUpperCase()),
  };
}

/** Of the lines that annotate a clue, only Puzzmo's "A1 ^alt: …" matters: it gives another answer. */
export function readClues(lines: string[], groupHeader: string): XdClue[] {
  checkLimit(lines.length, MAX_CLUES, 'clues');
  const clues: XdClue[] = [];
  for (const line of lines) {
    checkClueLength(line);
    if (!CLUE_METADATA.test(line)) clues.push(readClue(line, groupHeader));
    else clues.at(-1)?.answers.push(...(/^\w+\s+\^alt\d*:\s*(\S+)/i.exec(line)?.slice(1) ?? []));
  }
  return clues;
}

/** The straight line of squares from `start` that spells the answer, whichever way it runs. */
function trace(grid: Grid, solution: string[], start: CellId, answer: string): CellId[] | undefined {
  const { row, col } = positionOf(grid, start);
  for (const { down, right } of STEPS.filter((step) => step.down || step.right)) {
    const cells: CellId[] = [];
    for (let spelt = ''; answer.startsWith(spelt);) {
      if (spelt === answer) return cells;
      const id = cellAt(grid, row + down * cells.length, col + right * cells.length);
      if (!isOpen(grid.cells[id]) || !solution[id]) break;
      cells.push(id);
      spelt += solution[id];
    }
  }
  return undefined;
}

/** Finds by their answers the places of uniclues, which may serve both directions, and of other groups' clues. */
export function placeByAnswers(grid: Grid, solution: string[], clues: XdClue[]): XdClue[] {
  const slots = groupBy(findSlots(grid), ({ label }) => label);
  return clues.flatMap((clue) => {
    if (isDirection(clue.list)) return [clue];
    const own = slots.get(clue.label) ?? [];
    const [answer] = clue.answers;
    if (clue.list) {
      const cells = own[0] && answer ? trace(grid, solution, own[0].cells[0], answer) : undefined;
      return [{ ...clue, cells }];
    }
    if (own.length === 0)
      throw new InputError(`There is a clue for ${clue.label}, but the grid has no such entry.`);
    const named = own.filter(({ cells }) => cells.map((id) => solution[id]).join('') === answer);
    // The one answer of a clue that serves both directions runs through both.
    return (named.length > 0 ? named : own).map(({ list }) => ({ ...clue, list, answers: [] }));
  });
}
