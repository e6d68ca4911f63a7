import Papa from 'papaparse';
import { anyHeading } from './headings';

const MAX_HEADING_LENGTH = 300;

/** A sheet saved as CSV, as it would be if it were pasted: with tabs. It is told by headings that have fields beside them. */
export function withTabs(text: string): string {
  const headings = text
    .split('\n')
    .filter((line) => line.length < MAX_HEADING_LENGTH && /[,;]/.test(line))
    .filter((line) => line.split(/[,;]/).every((field) => /^[\s"]*$/.test(field) || anyHeading(field)));
  const lists = new Set(
    headings.flatMap((line) => line.split(/[,;]/).flatMap((field) => anyHeading(field) ?? [])),
  );
  if (lists.size < 2) return text;
  const delimiter = headings[0].includes(';') ? ';' : ',';
  const table = text.replace(/^sep=.\n/i, '').replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(table, { delimiter, newline: '\n' });
  if (errors.length > 0) return text;
  return data.map((row) => row.map((field) => field.replace(/\s+/g, ' ').trim()).join('\t')).join('\n');
}
