import rows from '../../data/built/series.json';

const SERIES = new Map(
  rows.map(([name, members]) => [name, members.split(' ').map((member) => member.replaceAll('_', ' '))]),
);

/** The members of a row of `data/series.tsv`, in order. */
export function series(name: string): string[] {
  const members = SERIES.get(name);
  if (!members) throw new Error(`There is no series called ${name}.`);
  return members;
}
