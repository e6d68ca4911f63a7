import { InputError } from '../../common/errors';

/** A line such as "exolve-title: Pets", and the lines under it. */
export interface Section {
  name: string;
  value: string;
  lines: string[];
}

const SECTION = /^exolve-([\w-]+)\s*:?(.*)/;
const COMMENT = /#(?:\s.*)?$/;

const hasGrid = (text: string): boolean => /^[ \t]*exolve-grid[ \t]*:/m.test(text);

export const isExolve = (text: string): boolean => text.includes('exolve-begin') && hasGrid(text);

const unescapeScript = (text: string): string =>
  text.replace(/\\(?:u([\da-f]{4})|([\\`$'"]))/gi, (_, code?: string, plain = '') =>
    code ? String.fromCharCode(parseInt(code, 16)) : plain,
  );

/** A web page holds the puzzle in a script's template string, where a backslash escapes. */
function findPuzzle(text: string): string {
  const [before, ...parts] = text.split('exolve-begin');
  const puzzles = parts.map((part) => part.split('exolve-end')).filter(([body]) => hasGrid(body));
  if (puzzles.length > 1)
    throw new InputError(`The file holds ${puzzles.length} Exolve puzzles. Save one alone.`);
  const [body, after] = puzzles[0] ?? [];
  if (after === undefined)
    throw new InputError('The Exolve puzzle is cut short: it has no “exolve-end” line.');
  return before.includes('`') ? unescapeScript(body) : body;
}

export function readSections(text: string): Section[] {
  const sections: Section[] = [];
  for (const raw of findPuzzle(text).split('\n')) {
    const line = raw.replace(COMMENT, '').trim();
    const [, name, value] = SECTION.exec(line) ?? [];
    if (name) sections.push({ name, value: value.trim(), lines: [] });
    else if (line) sections.at(-1)?.lines.push(line);
  }
  return sections;
}

export const sectionsNamed = (sections: Section[], ...names: string[]): Section[] =>
  sections.filter(({ name }) => names.includes(name));

export const valueOf = (sections: Section[], ...names: string[]): string =>
  sectionsNamed(sections, ...names)
    .map(({ value }) => value)
    .join(' ');
