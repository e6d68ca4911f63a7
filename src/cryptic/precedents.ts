// Setters come back to the same ideas for an answer, so the words of its earlier clues are evidence for it.
import { startsOf } from '../common/sorted';
import { TextList } from '../knowledge/text-list';
import type { Word } from '../text/words';

/** For each stem, the answers whose training clues used it. It has no word order, and no common words. */
export interface PrecedentPack {
  /** Both sorted, a line each. */
  stems: string;
  answers: string;
  /** By answer, its clues. */
  clueCounts: Uint8Array;
  answersPerStem: Uint16Array;
  /** How far each answer's line is from the last of the same stem. */
  answerSteps: Uint32Array;
  /** `tallyOf` the clues that had the stem. */
  tallies: Uint8Array;
}

const MAX_TALLY = 15;
/** An answer's own clues count for as much as clues in general once it has this many. */
const PRIOR_CLUES = 8;
const ENDING = /(?<=.{3})(ie[sd]|e[sd]|ing|ly|(?<!s)s|e|y)$/;

export const tallyOf = (anywhere: number, atEnd: number): number =>
  Math.min(anywhere, MAX_TALLY) | (Math.min(atEnd, MAX_TALLY) << 4);

/** Crude, but the same for most forms of a word. */
export const stemOf = (word: string): string => word.toLowerCase().replace(ENDING, '');

/** By word of a clue: the log of how much likelier it is with some answer than without. */
export interface Precedent {
  anywhere: Float32Array;
  /** Counting only the clues that the word opened or closed, as definitions do. */
  atEnd: Float32Array;
  /** As `anywhere`, for the best of the answer's inflections. */
  inflected: Float32Array;
}

/** What precedent says about the answers to one clue. */
export interface CluePrecedents {
  /** The answers of the right length that have any. */
  answers: string[];
  /** By word: minus the log of the share of clues that have it, or 0 for the commonest. */
  rarities: number[];
  of(answer: string): Precedent;
}

/** For each of some thousand texts, a lift by word of the clue. One array holds them all, and its first row stays zero. */
class Lifts {
  readonly rows = new Map<string, number>();
  private values: Float32Array;

  constructor(private readonly width: number) {
    this.values = new Float32Array(width);
  }

  raise(text: string, place: number, lift: number): void {
    const row = this.rows.get(text) ?? this.rows.size + 1;
    this.rows.set(text, row);
    const at = row * this.width + place;
    if (at >= this.values.length) {
      const { values } = this;
      (this.values = new Float32Array(2 * values.length)).set(values);
    }
    this.values[at] = Math.max(this.values[at], lift);
  }

  of(text: string): Float32Array {
    const start = (this.rows.get(text) ?? 0) * this.width;
    return this.values.subarray(start, start + this.width);
  }
}

export class Precedents {
  private readonly stems: TextList;
  private readonly answers: TextList;
  private readonly starts: Uint32Array;
  private readonly clueCount: number;

  constructor(private readonly pack: PrecedentPack) {
    this.stems = new TextList(pack.stems);
    this.answers = new TextList(pack.answers);
    this.starts = startsOf(pack.answersPerStem);
    this.clueCount = pack.clueCounts.reduce((sum, count) => sum + count, 0);
  }

  forClue(words: Word[], length: number): CluePrecedents {
    const { pack } = this;
    const [anywhere, atEnd, byStem] = [1, 2, 3].map(() => new Lifts(words.length));
    const rarities = words.map(({ key }, place) => {
      const row = this.stems.search(stemOf(key));
      if (row < 0) return Math.log(this.clueCount);
      const [first, end] = [this.starts[row], this.starts[row + 1]];
      const share = (end - first + 1) / this.clueCount;
      for (let at = first, line = 0; at < end; at++) {
        const answer = this.answers.at((line += pack.answerSteps[at]));
        if (Math.abs(answer.length - length) > 3) continue;
        const expected = share * (pack.clueCounts[line] + PRIOR_CLUES);
        const lift = Math.log1p((pack.tallies[at] & MAX_TALLY) / expected);
        byStem.raise(stemOf(answer), place, lift);
        if (answer.length !== length) continue;
        anywhere.raise(answer, place, lift);
        atEnd.raise(answer, place, Math.log1p((pack.tallies[at] >> 4) / expected));
      }
      return first === end ? 0 : -Math.log(share);
    });
    return {
      answers: [...anywhere.rows.keys()],
      rarities,
      of: (answer) => ({
        anywhere: anywhere.of(answer),
        atEnd: atEnd.of(answer),
        inflected: byStem.of(stemOf(answer)),
      }),
    };
  }
}
