// Second opinions on whether some words of a clue mean an answer, from sources too slow to ask about a whole shelf.
import { dot } from '../knowledge/vector-math';
import { lettersOf, type Span, textOf, type Word } from '../text/words';
import { essenceOf } from './conventions';
import { type CluePrecedents, stemOf } from './precedents';
import type { Resources } from './resources';

export interface Affinities {
  /** What speaks for a run of words as the definition. */
  of(span: Span): number[];
  /** By word: how strongly precedent ties it to the answer. */
  ties: Float32Array;
  /** A cosine, with the words read as a plain crossword's clue. */
  plainFit(span: Span): number;
}

/** A definition has the grammatical form of its answer. */
const ENDINGS = [/[^SU]S$/, /..ING$/, /..ED$/, /..LY$/, /..EST$/];

/** A bit for each ending. */
const endingsOf = (words: string[]): number =>
  ENDINGS.reduce((bits, ending, at) => bits | (Number(words.some((word) => ending.test(word))) << at), 0);

/** What a run of words brings to any answer. */
interface Phrase {
  vector: Float32Array | undefined;
  /** The letters of its essence. */
  letters: string;
  categories: bigint;
  endings: number;
}

export class Affinity {
  readonly precedents: CluePrecedents;
  private readonly phrases = new Map<number, Phrase>();
  private readonly stems: string[];

  /** Only `spans` are given to the clue model. */
  constructor(
    private readonly resources: Resources,
    clue: string,
    private readonly words: Word[],
    spans: Span[],
    length: number,
  ) {
    const texts = spans.map((span) => textOf(clue, words, span));
    resources.knowledge.clueModel.encodeClues(texts).forEach((vector, at) => {
      this.phraseAt(spans[at]).vector = vector;
    });
    this.precedents = resources.precedents.forClue(words, length);
    this.stems = words.map(({ key }) => stemOf(key));
  }

  with(answerWords: string[], vector: Float32Array): Affinities {
    const { precedents } = this;
    const { thesaurus, usage } = this.resources;
    const key = answerWords.join(' ').toLowerCase();
    const { anywhere, atEnd, inflected } = precedents.of(answerWords.join(''));
    const entry = thesaurus.entryFor(key);
    const ownMeanings = usage.get(key)?.meanings;
    const endings = endingsOf(answerWords);
    const plainFit = (span: Span): number => {
      const phrase = this.phraseAt(span).vector;
      return phrase ? dot(phrase, vector) : 0;
    };
    const of = (span: Span): number[] => {
      const phrase = this.phraseAt(span);
      const turned = ownMeanings?.get(phrase.letters);
      let [sum, most, mostAtEnd, mostInflected, glossed] = [0, 0, 0, 0, 0];
      for (let at = span.from; at < span.to; at++) {
        sum += anywhere[at];
        most = Math.max(most, anywhere[at]);
        mostAtEnd = Math.max(mostAtEnd, atEnd[at]);
        mostInflected = Math.max(mostInflected, inflected[at]);
        if (entry.stems.has(this.stems[at])) glossed += precedents.rarities[at];
      }
      return [
        plainFit(span),
        Math.log1p(turned ? turned.definition + turned.substitution : 0),
        Math.log1p(sum),
        most,
        mostAtEnd,
        mostInflected,
        Math.log1p(glossed),
        Number((phrase.categories & entry.categories) > 0),
        Number((endings & phrase.endings) > 0),
        Number((endings & ~phrase.endings) > 0),
        Number((phrase.endings & ~endings) > 0),
      ];
    };
    return { of, plainFit, ties: anywhere };
  }

  private phraseAt(span: Span): Phrase {
    const { words, resources } = this;
    const place = span.from * words.length + span.to;
    let phrase = this.phrases.get(place);
    if (!phrase) {
      const core = essenceOf(words, span);
      const [first, last] = [words[core.from], words[core.to - 1]];
      const categoriesOf = ({ key }: Word): bigint => resources.thesaurus.entryFor(key).categories;
      phrase = {
        vector: undefined,
        letters: lettersOf(words, core),
        categories: categoriesOf(first) | categoriesOf(last),
        endings: endingsOf([first.letters, last.letters]),
      };
      this.phrases.set(place, phrase);
    }
    return phrase;
  }
}
