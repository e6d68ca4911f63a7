import type { PartOfSpeech } from '../wordnet';
import { BRANDS } from './brands';
import { FICTION } from './fiction';
import { MUSICIANS } from './musicians';
import { PLACES } from './places';
import { PUBLIC_FIGURES } from './public-figures';
import { SCREEN_PEOPLE } from './screen-people';
import { SPORTS } from './sports';
import { VOCABULARY } from './vocabulary';

export interface AlmanacEntry {
  titles: string[];
  text: string;
  part: PartOfSpeech;
}

/**
 * The almanac holds what WordNet, which dates from 2011 and has few living people, lacks. Its facts are
 * model-written. In a table, "# heading" describes all that follow it, up to the next heading; entries are
 * "Title/Other title: facts", separated by bars or lines. A heading that starts with "verb" or "adjective"
 * sets their part of speech.
 */
function parseTable(table: string): AlmanacEntry[] {
  return table
    .split(/^# /m)
    .slice(1)
    .flatMap((section) => {
      const [heading, ...entries] = section.trim().split(/\s*[|\n]\s*/);
      const part = (['verb', 'adjective'] as const).find((name) => heading.startsWith(name)) ?? 'noun';
      return entries.map((entry) => {
        const [titles, ...facts] = entry.split(': ');
        return { titles: titles.split('/'), text: [heading, ...facts].join('; '), part };
      });
    });
}

export const readAlmanac = (): AlmanacEntry[] =>
  [SCREEN_PEOPLE, MUSICIANS, SPORTS, PUBLIC_FIGURES, FICTION, BRANDS, PLACES, VOCABULARY].flatMap(parseTable);
