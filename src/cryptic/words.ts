import { stripAccents, toAnswer } from '../common/letters';

export interface Word {
  /** Lower case and unaccented. A possessive "'s" is a word of its own. */
  key: string;
  /** A to Z only, so empty for a number. */
  letters: string;
  /** UTF-16 offsets in the clue. */
  start: number;
  end: number;
  /** Whether a comma, dash or the like stands before it. */
  afterPause: boolean;
}

/** Words `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** The most words that act together as one substitution, indicator or remembered definition. */
export const MAX_PHRASE_WORDS = 4;

const WORD = /(?<=\p{L})['’]s(?!\p{L})|[\p{L}\p{M}\p{N}]+(?:['’](?!s(?!\p{L}))[\p{L}\p{M}]+)*|[&£$]/giu;
const PAUSE = /[,;:?!…–—()]|\s-|\.\s/;

export function splitWords(clue: string): Word[] {
  let previousEnd = 0;
  return Array.from(clue.matchAll(WORD), ({ 0: text, index: start }) => {
    const afterPause = PAUSE.test(clue.slice(previousEnd, start));
    previousEnd = start + text.length;
    const key = stripAccents(text).toLowerCase().replaceAll('’', "'");
    return { key, letters: toAnswer(text), start, end: previousEnd, afterPause };
  });
}

export const widthOf = (span: Span): number => span.to - span.from;

export function keyOf(words: Word[], { from, to }: Span): string {
  let key = words[from].key;
  for (let at = from + 1; at < to; at++) key += ` ${words[at].key}`;
  return key;
}

export function lettersOf(words: Word[], { from, to }: Span): string {
  let letters = '';
  for (let at = from; at < to; at++) letters += words[at].letters;
  return letters;
}

/** Every run of up to `maxWidth` words, shortest first. */
export function spansOf(wordCount: number, maxWidth: number): Span[] {
  const spans: Span[] = [];
  for (let width = 1; width <= maxWidth; width++) {
    for (let from = 0; from + width <= wordCount; from++) spans.push({ from, to: from + width });
  }
  return spans;
}

/** The words as the clue has them. A span of all the words takes the closing punctuation too. */
export function textOf(clue: string, words: Word[], span: Span): string {
  return widthOf(span) === words.length ? clue : clue.slice(words[span.from].start, words[span.to - 1].end);
}
