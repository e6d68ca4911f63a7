import { WordIndex } from '../fill/word-table';
import { parseWordList, type WordList } from '../../formats/word-list';
import type { BuiltInWords } from './built-in';

export interface WordChoice {
  builtIn: boolean;
  /** Imported lists, by id. Where lists disagree on a score the last one wins. */
  lists: string[];
  /** The user's own scores, which override every list's. */
  own?: Record<string, number>;
  minScore: number;
}

/** Holds the user's lists, and the index of the mix that was last asked for. */
export class WordLibrary {
  private readonly lists = new Map<string, WordList>();
  private latest?: { key: string; index: WordIndex };

  constructor(
    private readonly builtIn: () => Promise<Pick<BuiltInWords, 'scores' | 'roots' | 'weaknesses'>>,
  ) {}

  has(id: string): boolean {
    return this.lists.has(id);
  }

  add(id: string, text: string): void {
    this.lists.set(id, parseWordList(text).words);
  }

  async index({ builtIn, lists, own = {}, minScore }: WordChoice): Promise<WordIndex> {
    const base = await this.builtIn();
    const key = JSON.stringify([builtIn, lists, own]);
    if (this.latest?.key !== key) {
      const merged: WordList = new Map(builtIn ? base.scores : []);
      for (const id of lists) this.lists.get(id)?.forEach((score, word) => merged.set(word, score));
      for (const [word, score] of Object.entries(own)) merged.set(word, score);
      this.latest = { key, index: new WordIndex(merged, minScore, base.roots, base.weaknesses) };
    } else if (this.latest.index.minScore !== minScore) {
      this.latest.index = new WordIndex(this.latest.index.list, minScore, base.roots, base.weaknesses);
    }
    return this.latest.index;
  }
}
