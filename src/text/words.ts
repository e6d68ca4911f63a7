import { stripAccents, toAnswer } from './letters';

export interface Word {
  /** As written, but unaccented and with straight apostrophes. */
  text: string;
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

const WORD = /(?<=\p{L}\.?)['’]s(?!\p{L})|[\p{L}\p{M}\p{N}]+(?:['’](?!s(?!\p{L}))[\p{L}\p{M}]+)*|[&£$]/giu;
const PAUSE = /[,;:?!…–—()]|\s-|\.\s/;

export function splitWords(clue: string): Word[] {
  let previousEnd = 0;
  return Array.from(clue.matchAll(WORD), ({ 0: written, index: start }) => {
    const afterPause = PAUSE.test(clue.slice(previousEnd, start));
    previousEnd = start + written.length;
    const text = stripAccents(written).replaceAll('’', "'");
    return { text, key: text.toLowerCase(), letters: toAnswer(text), start, end: previousEnd, afterPause };
  });
}

export const isPossessive = (word: Word): boolean => word.key === "'s";

/** As `splitWords`, but dotted initials such as "U.S.A." are one word. */
export function splitWordsAndInitials(text: string): Word[] {
  const words: Word[] = [];
  let inInitials = false;
  for (const word of splitWords(text)) {
    const last = words[words.length - 1];
    const isInitial = word.text.length === 1 && word.letters !== '';
    if (inInitials && isInitial && text.slice(last.end, word.start) === '.') {
      last.text += word.text;
      last.key += word.key;
      last.letters += word.letters;
      last.end = word.end;
    } else words.push(word);
    inInitials = isInitial;
  }
  return words;
}

/** Words and numbers with their capitals, and without their possessive endings. */
export function casedWords(text: string): string[] {
  // Most of a dictionary has no accents, apostrophes or initials, and the experts read much of it for each clue.
  if (!/[^ -~]|['.]/.test(text)) return text.match(/[A-Za-z0-9]+/g) ?? [];
  if (!/[^ -~]|[A-Za-z]\.[A-Za-z]/.test(text))
    return (text.match(WORD) ?? [])
      .filter((word) => /^\w/.test(word))
      .map((word) => word.replaceAll("'", ''));
  return splitWordsAndInitials(text).flatMap((word) =>
    isPossessive(word) ? [] : (word.text.replaceAll("'", '').match(/[A-Za-z0-9]+/g) ?? []),
  );
}

/** Running text as the words that a grid would hold: "Pooh's pal" is POOHS, PAL. */
export function wordsIn(text: string): string[] {
  const words: string[] = [];
  for (const word of splitWordsAndInitials(text)) {
    if (isPossessive(word) && words.length > 0) words[words.length - 1] += word.letters;
    else
      words.push(
        ...(word.text
          .replaceAll("'", '')
          .toUpperCase()
          .match(/[A-Z]+/g) ?? []),
      );
  }
  return words;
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
