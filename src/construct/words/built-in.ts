import type { WordList } from '../../formats/word-list';
import { fieldsOf } from '../../knowledge/glossary/rows';
import { parsePack, type ReadPack } from '../../knowledge/packs';
import { type Breaks, Roots } from './roots';

export const FILL_WORDS_PACK = 'packs/fill-words.bin';

/** The best clue that there is for a word. */
export const CLUED = { not: 0, byDefinition: 1, byGlossary: 2 } as const;

export interface FillWordsPack {
  /** One a line. The next three are columns beside it. */
  words: string;
  scores: Uint8Array;
  breaks: Uint32Array;
  clued: Uint8Array;
  offensive: string;
  /** The table `data/weak-fill.tsv`. */
  weaknesses: string;
  /** A spelling, and perhaps a tab and a short description, on each line. */
  entries: string;
}

export interface BuiltInWords {
  scores: WordList;
  roots: Roots;
  /** Why an editor would query a word. */
  weaknesses: Map<string, string>;
  /** The words whose best clue is at each level of `CLUED`. */
  clued: string[][];
  /** Known words that are kept out of `scores`, of bred minis and of suggested clues. */
  offensive: Set<string>;
  /** The lively names and phrases of `data/entries`. */
  entries: { spelling: string; gist?: string }[];
}

/** From rows of a label, a tab and the answers that have it, between spaces. */
export const parseLabels = (table: string): Map<string, string> =>
  new Map(
    fieldsOf(table).flatMap(([label, answers]) =>
      answers.split(' ').map((answer) => [answer, label] as const),
    ),
  );

export async function loadBuiltInWords(read: ReadPack): Promise<BuiltInWords> {
  const pack = parsePack<FillWordsPack>(await read(FILL_WORDS_PACK));
  const scores: WordList = new Map();
  const breaks: Breaks = new Map();
  const clued = Object.values(CLUED).map((): string[] => []);
  pack.words.split('\n').forEach((word, at) => {
    scores.set(word, pack.scores[at]);
    if (pack.breaks[at] !== 0) breaks.set(word, pack.breaks[at]);
    clued[pack.clued[at]].push(word);
  });
  return {
    scores,
    roots: new Roots(scores, breaks),
    weaknesses: parseLabels(pack.weaknesses),
    clued,
    offensive: new Set(pack.offensive.split('\n')),
    entries: fieldsOf(pack.entries).map(([spelling, gist]) => ({ spelling, gist })),
  };
}
