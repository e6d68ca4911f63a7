import type { Program } from './parse';

/** One Crossroads file, which may hold a schema, definitions or both. */
export interface Half {
  name: string;
  text: string;
  program: Program;
}

const stem = ({ name }: Half): string => name.replace(/\.[^.]*$/, '').toLowerCase();

const declaredName = ({ program: { schemas, sets } }: Half): string =>
  (schemas[0] ?? sets[0]).name.text.toLowerCase();

/**
 * Groups each schema with its definitions, the schema first; definitions without one stand alone. They are matched
 * by file name, then by declared name, then by being the only choice, so that names that differ get their error.
 */
export function pairUp(halves: Half[]): Half[][] {
  const groups = halves.filter((half) => half.program.schemas.length > 0).map((schema) => [schema]);
  const alone: Half[][] = [];
  for (const half of halves.filter(({ program }) => program.schemas.length === 0)) {
    const group =
      groups.find(([schema]) => stem(schema) === stem(half)) ??
      groups.find(([schema]) => declaredName(schema) === declaredName(half)) ??
      (halves.length === 2 ? groups[0] : undefined);
    if (group) group.push(half);
    else alone.push([half]);
  }
  return [...groups, ...alone];
}
