// A frame is a clue with its core replaced by X. Where two clues share a core and the length of their answers,
// their frames are evidence for a transformation if the answers are the same, and against it if not.
import { hashText } from '../hashing';
import { isKeyTerm, type Transformation } from './layout';

const CORE = 'X';
const MAX_CLUE_WORDS = 6;
const MAX_SIDE_WORDS = 2;
const MAX_FRAME_WORDS = 3;
/** About this many rows' worth of cores are studied, however large the library. */
const SAMPLE_ROWS = 150_000;
/** Pairs grow as the square of the clues that share a core. */
const MAX_USES_OF_CORE = 40;
const MIN_SUPPORT = 3;
/** Imagined failures, which keep a rule that was seen only a few times from looking certain. */
const DOUBT = 2;
const MIN_PRECISION = 0.25;
const MAX_TRANSFORMATIONS = 6000;

export interface Framing {
  frame: string;
  core: string;
}

/** Every way to see a short clue as a core in a frame. A core starts with a term, and one that `accepts` passes. */
export function framingsOf(words: string[], accepts: (first: string) => boolean = () => true): Framing[] {
  const framings: Framing[] = [];
  if (words.length > MAX_CLUE_WORDS) return framings;
  for (let before = 0; before <= MAX_SIDE_WORDS && before < words.length; before++) {
    if (!accepts(words[before]) || !isKeyTerm(words[before])) continue;
    const mostAfter = Math.min(MAX_SIDE_WORDS, MAX_FRAME_WORDS - before, words.length - before - 1);
    for (let end = words.length - mostAfter; end <= words.length; end++) {
      const frame = [...words.slice(0, before), CORE, ...words.slice(end)].join(' ');
      framings.push({ frame, core: words.slice(before, end).join(' ') });
    }
  }
  return framings;
}

export const fillFrame = (frame: string, core: string): string[] => frame.replace(CORE, core).split(' ');

/** Frames that agree next to the core say nothing that the pair with the longer core does not. */
function differAtCore(first: string, second: string): boolean {
  const [[firstBefore, firstAfter], [secondBefore, secondAfter]] = [first, second].map((frame) =>
    frame.split(CORE),
  );
  const sameBefore = firstBefore !== '' && firstBefore.split(' ').at(-2) === secondBefore.split(' ').at(-2);
  const sameAfter = firstAfter !== '' && firstAfter.split(' ')[1] === secondAfter.split(' ')[1];
  return !sameBefore && !sameAfter;
}

export class TransformationLearner {
  private readonly usesOfCore = new Map<string, { frame: string; answerKey: number }[]>();
  private readonly isSampled: (word: string) => boolean;

  /** Samples by core rather than by row, so that it sees all of the evidence about the cores that it studies. */
  constructor(rowCount: number) {
    const stride = Math.ceil(rowCount / SAMPLE_ROWS);
    this.isSampled = (word) => hashText(0, word) % stride === 0;
  }

  study(words: string[], answerKey: number, length: number): void {
    for (const { frame, core } of framingsOf(words, this.isSampled)) {
      const key = `${length} ${core}`;
      const uses = this.usesOfCore.get(key);
      if (!uses) this.usesOfCore.set(key, [{ frame, answerKey }]);
      else if (uses.length < MAX_USES_OF_CORE) uses.push({ frame, answerKey });
    }
  }

  /** Each in both directions, the most precise first. */
  conclude(): Transformation[] {
    const successes = this.countPairs((_, isSameAnswer) => isSameAnswer);
    const supported = new Map([...successes].filter(([, count]) => count >= MIN_SUPPORT));
    const trials = this.countPairs((pair) => supported.has(pair));
    return [...supported]
      .sort((a, b) => b[1] - a[1])
      .flatMap(([pair, count]) => {
        const [from, to] = pair.split('\n');
        const precision = count / ((trials.get(pair) ?? count) + DOUBT);
        if (precision < MIN_PRECISION || !differAtCore(from, to)) return [];
        return [
          { from, to, precision },
          { from: to, to: from, precision },
        ];
      })
      .slice(0, MAX_TRANSFORMATIONS)
      .sort((a, b) => b.precision - a.precision);
  }

  private countPairs(counts: (pair: string, isSameAnswer: boolean) => boolean): Map<string, number> {
    const tally = new Map<string, number>();
    for (const uses of this.usesOfCore.values()) {
      for (const first of uses) {
        for (const second of uses) {
          if (first.frame >= second.frame) continue;
          const pair = `${first.frame}\n${second.frame}`;
          if (counts(pair, first.answerKey === second.answerKey)) tally.set(pair, (tally.get(pair) ?? 0) + 1);
        }
      }
    }
    return tally;
  }
}
