// What the project wrote for itself, under data/.
import { readdirSync, readFileSync } from 'node:fs';
import { factOf } from '../../../src/knowledge/glossary/facts';
import { ENDING_MARK, fieldsOf } from '../../../src/knowledge/glossary/rows';
import { wordsIn } from '../../../src/text/words';
import { readGlossaryRows } from '../../glossary/files';

export interface Written {
  spelling: string;
  /** Meanings and clues. */
  texts: string[];
}

const readFields = (path: string): string[][] => fieldsOf(readFileSync(`data/${path}`, 'utf8'));

export const readWritten = (): Written[] => [
  ...readGlossaryRows().map(({ spelling, meaning, easy, hard }) => ({
    spelling,
    texts: [meaning, easy, hard].map((text) => text.replaceAll(ENDING_MARK, '')),
  })),
  ...readdirSync('data/entries')
    .flatMap((name) => readFields(`entries/${name}`))
    .map(([spelling, ...texts]) => ({ spelling, texts })),
  ...readFields('acronyms.tsv').map(([spelling, ...texts]) => ({ spelling, texts })),
  ...readFields('facts.tsv')
    .map(factOf)
    .flatMap(({ titles, category, details }) =>
      titles.map((spelling) => ({ spelling, texts: details.map((detail) => `${detail} ${category}`) })),
    ),
];

/** Entries that a setter might use for the first time, as their words. Unlike the rest, nobody has read them over. */
export const readRecalled = (): string[][] =>
  readdirSync('data/recalled').flatMap((name) =>
    readFields(`recalled/${name}`).map(([spelling]) => wordsIn(spelling)),
  );
