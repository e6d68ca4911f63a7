import { oncePer } from '../common/once';
import { stripAccents, toAnswer } from '../text/letters';
import type { Fact } from './glossary/facts';
import { fullMeaning, type Glossary } from './glossary/glossary';
import { ENDING_MARK, fullNamesOf, type GlossaryRow, isNameKind, partOf } from './glossary/rows';
import { TextIndex } from './text-index';
import { bitOf, type LetterRange, type PartOfSpeech, type SynsetId, type WordNet } from './wordnet';

export type ArticleKind = 'definition' | 'name' | 'example';

export interface Article {
  source: string;
  /** What it is about; none for an example. */
  titles: string[];
  text: string;
  part?: PartOfSpeech;
  synset?: SynsetId;
}

/** What the reference is made of. */
export interface Books {
  wordnet: WordNet;
  glossary: Glossary;
}

const GLOSSARY = 'Glossary';
const INSTANCE_OF = bitOf('instanceOf');

const titlesOfRow = (row: GlossaryRow): string[] => [row.spelling, ...fullNamesOf(row)];

const articleOfRow = (row: GlossaryRow): Article => ({
  source: GLOSSARY,
  titles: titlesOfRow(row),
  text: fullMeaning({ meaning: row.meaning, base: row.spelling }),
  part: partOf(row.kind),
});

const articleOfFact = ({ titles, part, category, details }: Fact): Article => ({
  source: GLOSSARY,
  titles,
  text: [category, ...details].join('; '),
  part,
});

/** "O'Hara" is one word, as it is in a clue. */
const withoutApostrophes = (text: string): string =>
  text.includes("'") ? text.replace(/'(?!s\b)/g, '') : text;

/** Everything that can be read offline, under one index: WordNet's definitions, its examples, then the glossary's rows and facts. */
export class Reference {
  readonly index: TextIndex;
  private readonly firstRow: number;
  private readonly firstFact: number;

  constructor(
    readonly wordnet: WordNet,
    private readonly glossary: Glossary,
  ) {
    this.firstRow = 2 * wordnet.size;
    this.firstFact = this.firstRow + glossary.rows.length;
    this.index = new TextIndex(this.firstFact + glossary.facts.length, (id) => this.searchableText(id));
  }

  kindOf(id: number): ArticleKind {
    const { wordnet } = this;
    if (id < wordnet.size) return wordnet.relationsOf(id) & INSTANCE_OF ? 'name' : 'definition';
    if (id < this.firstRow) return 'example';
    const isName =
      id < this.firstFact
        ? isNameKind(this.glossary.rows[id - this.firstRow].kind)
        : /[A-Z]/.test(this.glossary.facts[id - this.firstFact].titles[0]);
    return isName ? 'name' : 'definition';
  }

  article(id: number): Article {
    const { wordnet } = this;
    if (id >= this.firstFact) return articleOfFact(this.glossary.facts[id - this.firstFact]);
    if (id >= this.firstRow) return articleOfRow(this.glossary.rows[id - this.firstRow]);
    const synset = id % wordnet.size;
    const part = wordnet.partOfSpeech(synset);
    return id < wordnet.size
      ? { source: 'WordNet', titles: wordnet.words(synset), text: this.describe(synset), part, synset }
      : { source: 'WordNet example', titles: [], text: this.exampleText(synset), part, synset };
  }

  /** Those of an article's titles that have so many letters, without the cost of making the article. */
  titlesWithin(id: number, lengths: LetterRange): string[] {
    if (id < this.firstRow) return id < this.wordnet.size ? this.wordnet.wordsWithin(id, lengths) : [];
    const { rows, facts } = this.glossary;
    const titles =
      id < this.firstFact ? titlesOfRow(rows[id - this.firstRow]) : facts[id - this.firstFact].titles;
    return titles.filter((title) => {
      const { length } = toAnswer(title);
      return length >= lengths.least && length <= lengths.most;
    });
  }

  /** An article's words, without the cost of making the article. */
  private searchableText(id: number): string[] {
    const { wordnet } = this;
    if (id < wordnet.size) return [withoutApostrophes(wordnet.wordLines(id)), this.describe(id)];
    if (id < this.firstRow) return [this.exampleText(id - wordnet.size)];
    const { easy = '', hard = '' } = this.glossary.rows[id - this.firstRow] ?? {};
    const text = `${quoteArticle(this.article(id))}; ${easy}; ${hard}`;
    return [withoutApostrophes(stripAccents(text.replaceAll(ENDING_MARK, '')))];
  }

  /** A name's definition says "writer" where its class says "dramatist, playwright", and clues use either. */
  private describe(synset: SynsetId): string {
    const definition = this.wordnet.definition(synset);
    if (!(this.wordnet.relationsOf(synset) & INSTANCE_OF)) return definition;
    const classes = this.wordnet.related(synset, 'instanceOf');
    return `${definition} [${classes.flatMap((kind) => this.wordnet.words(kind)).join(', ')}]`;
  }

  private exampleText(synset: SynsetId): string {
    const gloss = this.wordnet.gloss(synset);
    const start = gloss.indexOf('"');
    return start < 0 ? '' : gloss.slice(start);
  }
}

const referencesOf = oncePer((wordnet: WordNet) =>
  oncePer((glossary: Glossary) => new Reference(wordnet, glossary)),
);

export const referenceOf = ({ wordnet, glossary }: Books): Reference => referencesOf(wordnet)(glossary);

export const quoteArticle = ({ titles, text }: Article): string =>
  titles.length > 0 ? `${titles.join(', ')}: ${text}` : text.replaceAll('"', '');
