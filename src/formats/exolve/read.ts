// Exolve's format: https://github.com/viresh-ratnakar/exolve
import { InputError } from '../../common/errors';
import { assemble } from '../core/assemble';
import type { PuzzleFile, Reader } from '../core/format';
import { checkLimit, MAX_CLUES } from '../core/limits';
import { htmlToText } from '../core/markup';
import { listNamed } from '../core/parsed';
import { readClue, withoutAnnotation } from './clues';
import { readGrid } from './grid';
import { isExolve, readSections, sectionsNamed, valueOf } from './sections';

function readExolve(text: string): PuzzleFile {
  const sections = readSections(text);
  if (valueOf(sections, '3d'))
    throw new InputError('This Exolve puzzle is three-dimensional, which Crosslight cannot read.');
  const { grid, lights, solution } = readGrid(sections);
  const preamble = sectionsNamed(sections, 'preamble', 'prelude').flatMap(({ value, lines }) => [
    value,
    ...lines,
  ]);
  const notes = [
    preamble.join(' '),
    ...sectionsNamed(sections, 'question').map(({ value }) => withoutAnnotation(value)),
    ...sectionsNamed(sections, 'credits', 'postscript').map(({ value, lines }) =>
      [value, ...lines].join(' '),
    ),
  ];
  const clues = sectionsNamed(sections, 'across', 'down', 'nodir').flatMap(({ name, value, lines }) => {
    checkLimit(lines.length, MAX_CLUES, 'clues');
    const list = name === 'nodir' ? listNamed(htmlToText(value)) : name;
    return lines.flatMap((line) => {
      const found = readClue(line, list, grid, lights);
      if (!found) notes.push(line.replace(/^-{3,}/, ''));
      return found ?? [];
    });
  });
  return assemble({
    title: htmlToText(valueOf(sections, 'title')),
    author: htmlToText(valueOf(sections, 'setter')),
    copyright: htmlToText(valueOf(sections, 'copyright')),
    notes: notes.map(htmlToText).join('\n'),
    grid,
    clues,
    solution,
  });
}

export const exolveReader: Reader = {
  recognises: ({ text }) => isExolve(text),
  read: ({ text }) => readExolve(text),
};
