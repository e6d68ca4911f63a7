// The short words that would spell best in a square, between the letters on either side of it.
import { oncePer } from '../../common/once';
import { topIndexes } from '../../common/top';
import type { PhraseModel } from '../../knowledge/phrases';
import { advance, EDGE, FIRST_CONTEXT, type SpellingContext } from '../../knowledge/spelling';
import { letterAt } from '../../text/letters';

const AMONG = 30_000;
const LONGEST = 6;
/** A four-gram sees this many letters back. No word is shorter, so only its start depends on what comes before. */
const CONTEXT = 3;

function contextAfter(text: string): SpellingContext {
  let context = FIRST_CONTEXT;
  for (let at = 0; at < text.length; at++) context = advance(context, letterAt(text, at));
  return context;
}

const listOf = oncePer((phrases: PhraseModel) => {
  const words = phrases.words.slice(0, AMONG).filter(({ length }) => length >= CONTEXT && length <= LONGEST);
  const starts = new Uint8Array(words.length * CONTEXT);
  const ends = new Uint16Array(words.length);
  /** The log probability of the letters after each word's start. */
  const rests = new Float32Array(words.length);
  words.forEach((word, index) => {
    for (let at = 0; at < word.length; at++) {
      if (at < CONTEXT) starts[index * CONTEXT + at] = letterAt(word, at);
      else rests[index] += phrases.spelling.logNext(ends[index], letterAt(word, at));
      ends[index] = advance(ends[index], letterAt(word, at));
    }
  });
  return { words, starts, ends, rests };
});

export class ShortWords {
  private readonly worths: Float32Array;
  private readonly totals: Float32Array;

  /** `worthOf` is what a word brings with it, wherever it stands. */
  constructor(
    private readonly phrases: PhraseModel,
    worthOf: (word: string) => number,
  ) {
    this.worths = Float32Array.from(listOf(phrases).words, worthOf);
    this.totals = new Float32Array(this.worths.length);
  }

  between(sides: { before: string; after: string }[], limit: number): string[] {
    this.totals.set(this.worths);
    for (const { before, after } of sides) this.addSpelling(before, after);
    return topIndexes(this.totals, limit).map((index) => listOf(this.phrases).words[index]);
  }

  private addSpelling(before: string, after: string): void {
    const { totals } = this;
    const { spelling } = this.phrases;
    const { starts, ends, rests } = listOf(this.phrases);
    const first = contextAfter(before);
    const next = [...Array.from(after, (_, at) => letterAt(after, at)), EDGE].slice(0, CONTEXT);
    for (let index = 0; index < totals.length; index++) {
      let total = rests[index];
      for (let at = index * CONTEXT, context = first; at < (index + 1) * CONTEXT; at++) {
        total += spelling.logNext(context, starts[at]);
        context = advance(context, starts[at]);
      }
      for (let at = 0, context = ends[index]; at < next.length; at++) {
        total += spelling.logNext(context, next[at]);
        context = advance(context, next[at]);
      }
      totals[index] += total;
    }
  }
}
