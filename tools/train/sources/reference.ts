// Reference works as tables with a header: Wiktionary's senses and idioms, and Wikipedia's people, films and topics.
import { join } from 'node:path';
import { readTable } from '../corpus';

/** A word, name or title, and a line on what it is. */
export interface Article {
  title: string;
  text: string;
}

export interface Reference {
  senses: Article[];
  idioms: Article[];
  people: Article[];
  films: (Article & { year: number; cast: string[] })[];
  topics: Article[];
  /** Other names of the topics. */
  aliases: string[];
}

export const NO_REFERENCE: Reference = {
  senses: [],
  idioms: [],
  people: [],
  films: [],
  topics: [],
  aliases: [],
};

const OUT_OF_USE = /^\([^)]*\b(?:obsolete|rare|dialect|chemistry|mineralogy|zoology|slur|offensive)/;
const withoutBrackets = (text: string): string => text.replace(/\s*\([^)]*\)/g, '').trim();
/** "Jaws is a 1975 thriller" says "1975 thriller". */
const predicateOf = (sentence: string): string =>
  /\b(?:is|was|are|were) (?:an? |the )?(.*)/.exec(sentence)?.[1] ?? '';

export function readReference(folder: string): Reference {
  const read = (name: string): string[][] => readTable(join(folder, `${name}.tsv.gz`)).slice(1);
  const article = (title: string, text = ''): Article => ({
    title: withoutBrackets(title),
    text: withoutBrackets(text),
  });
  return {
    senses: read('wiktionary').flatMap(([word, , text]) =>
      OUT_OF_USE.test(text) ? [] : article(word, text),
    ),
    idioms: read('wiktionary-idioms').map(([idiom, text]) => article(idiom, text)),
    people: read('people').map(([name, text]) => article(name, text)),
    films: read('films').map(([title, year, cast, sentence]) => ({
      ...article(title, predicateOf(sentence)),
      year: Number(year),
      cast: cast.split('|').filter(Boolean),
    })),
    topics: [
      ...read('wikipedia-popular').flatMap(([title, text, sentence]) => [
        article(title, text),
        article(title, predicateOf(sentence)),
      ]),
      ...read('wikidata').map(([label, text]) => article(label, text)),
    ],
    aliases: read('wikidata').flatMap(([, , aliases = '']) =>
      aliases.split('|').filter((alias) => /^[A-Za-z .'-]+$/.test(alias)),
    ),
  };
}
