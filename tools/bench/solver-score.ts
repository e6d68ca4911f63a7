import type { SolveResult } from '../../src/solver/result';
import { answerOf, type SolvedPuzzle } from '../puzzle-sets';
import { median } from './median';

export interface Score {
  words: number;
  rightWords: number;
  letters: number;
  rightLetters: number;
  ms: number;
}

export function scorePuzzle(puzzle: SolvedPuzzle, { letters }: SolveResult, ms: number): Score {
  const entries = puzzle.entries.filter(({ partOf }) => partOf === undefined);
  const squares = [...puzzle.solution.keys()].filter((cell) => puzzle.solution[cell] !== '');
  const isRight = (cell: number): boolean => letters[cell] === puzzle.solution[cell];
  return {
    words: entries.length,
    rightWords: entries.filter(({ cells }) => cells.every(isRight)).length,
    letters: squares.length,
    rightLetters: squares.filter(isRight).length,
    ms,
  };
}

export const percent = (part: number, whole: number, digits = 1): string =>
  whole === 0 ? '-' : `${((100 * part) / whole).toFixed(digits)}%`;

export const SCORE_COLUMNS = ['Puzzles', 'Words', 'Letters', 'Perfect', 'Median time'];

export function summarise(scores: Score[]): string[] {
  const total = (field: keyof Score): number => scores.reduce((sum, score) => sum + score[field], 0);
  const times = scores.map(({ ms }) => ms);
  return [
    String(scores.length),
    percent(total('rightWords'), total('words')),
    percent(total('rightLetters'), total('letters'), 2),
    percent(scores.filter(({ letters, rightLetters }) => letters === rightLetters).length, scores.length, 0),
    `${(median(times) / 1000).toFixed(2)} s`,
  ];
}

export function describeMisses(puzzle: SolvedPuzzle, { letters }: SolveResult): string[] {
  return puzzle.entries.flatMap((entry) => {
    const given = entry.cells.map((cell) => letters[cell]).join('');
    return given === answerOf(puzzle, entry)
      ? []
      : [`${puzzle.id}  ${answerOf(puzzle, entry)}, not ${given}: ${entry.clue}`];
  });
}

export function printTable(header: string[], rows: string[][]): void {
  const lines = [header, header.map(() => '---'), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
