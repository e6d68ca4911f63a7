// An open expert for answers that no list holds: any run of common words, weighted by closeness to the clue.
import { ALPHABET_SIZE } from '../text/letters';
import { logAdd } from '../common/log-math';
import { TopIndexes } from '../common/top';
import type { Address } from '../knowledge/kernel';
import type { Knowledge } from '../knowledge/knowledge';
import { START, type WordId } from '../knowledge/phrases';
import {
  LONGEST_LATTICE_WORD,
  PULL_STEP,
  type Pulls,
  ROLE,
  type WordGroup,
  wordGroups,
} from './lattice-words';
import type { LetterTable } from './letter-table';
import { WordScan } from './word-scan';

/** Of the words for one span, only so many, and only those this near the best, are kept. */
const WORDS_PER_SPAN = 24;
const SPAN_MARGIN = 8;
/** A word is dropped if the best phrase through it is this much worse than the best of all. */
const PATH_MARGIN = 10;
/** Where the evidence leaves a long entry's spans all open, each keeps fewer words, so that all keep only so many. */
const MOST_ARCS = 1000;
const FEWEST_PER_SPAN = 4;
const BEAM = 12;

/** Where a word can stand. */
interface Span {
  start: number;
  end: number;
  role: number;
}

/** Words at positions, in order of their starts, as parallel columns. */
interface Arcs {
  starts: Uint8Array;
  lengths: Uint8Array;
  /** Each word's place in the group of its length. */
  indexes: Uint16Array;
  weights: Float64Array;
}

interface Hypothesis {
  text: string;
  last: WordId;
  score: number;
}

const spansByLength: Span[][] = [];

function spansOf(length: number): Span[] {
  if (spansByLength[length]) return spansByLength[length];
  const spans: Span[] = [];
  for (let start = 0; start < length; start++) {
    const longest = Math.min(LONGEST_LATTICE_WORD, length - Math.max(1, start));
    for (let end = start + 1; end <= start + longest; end++)
      spans.push({ start, end, role: start === 0 ? ROLE.first : end === length ? ROLE.last : ROLE.middle });
  }
  return (spansByLength[length] = spans);
}

/** Every span, if a word is too long for the lattice. */
function spansBetween(length: number, breaks: number): Span[] {
  const bounds = breaks | 1 | (1 << length);
  const isWord = ({ start, end }: Span): boolean =>
    ((bounds >> start) & ((2 << (end - start)) - 1)) === (1 | (1 << (end - start)));
  const words = spansOf(length).filter(isWord);
  return words.reduce((sum, { start, end }) => sum + end - start, 0) === length ? words : spansOf(length);
}

const makeArcs = (count: number): Arcs => ({
  starts: new Uint8Array(count),
  lengths: new Uint8Array(count),
  indexes: new Uint16Array(count),
  weights: new Float64Array(count),
});

/** Working space, shared so that a sweep allocates nothing. */
let draft = makeArcs(0);
let [before, after] = [new Float64Array(), new Float64Array()];

export class PhraseLattice {
  private arcs = makeArcs(0);
  private readonly spans: Span[];
  private readonly groups: WordGroup[];
  /** The log weight of all its phrases. */
  readonly logTotal: number;

  /** With `breaks`, in the form of `Shelf.breaks`, it has only the phrases that are spaced so. */
  constructor(
    private readonly length: number,
    private readonly pulls: Pulls,
    private readonly knowledge: Knowledge,
    breaks?: number,
  ) {
    this.spans = breaks === undefined ? spansOf(length) : spansBetween(length, breaks);
    this.groups = wordGroups(knowledge);
    if (draft.starts.length < this.spans.length * WORDS_PER_SPAN)
      draft = makeArcs(this.spans.length * WORDS_PER_SPAN);
    if (before.length <= length)
      [before, after] = [new Float64Array(length + 1), new Float64Array(length + 1)];
    this.logTotal = this.sumAllPhrases();
  }

  /** Keeps just the words that matter given the log evidence. The other methods see only those. */
  focus(logEvidence: LetterTable): void {
    const { spans, groups, length } = this;
    const { kernel } = this.knowledge;
    const size = Math.max(...groups.map((group) => group.size));
    const scan = new WordScan(kernel, logEvidence, { size, limit: WORDS_PER_SPAN });
    const logs = this.pullWeights();
    const bests = spans.map(({ start, end }, at) =>
      scan.find(groups[end - start], logs[at], start, 1, 0) > 0 ? scan.scoreAt(0) : -Infinity,
    );
    before.fill(-Infinity)[0] = after.fill(-Infinity)[length] = 0;
    spans.forEach(({ start, end }, at) => (before[end] = Math.max(before[end], before[start] + bests[at])));
    for (let at = spans.length - 1; at >= 0; at--) {
      const { start, end } = spans[at];
      after[start] = Math.max(after[start], after[end] + bests[at]);
    }
    const floors = spans.map(({ start, end }) => after[0] - PATH_MARGIN - before[start] - after[end]);
    const open = [...spans.keys()].filter((at) => bests[at] > floors[at]);
    const limit = Math.min(WORDS_PER_SPAN, Math.max(FEWEST_PER_SPAN, Math.floor(MOST_ARCS / open.length)));
    let count = 0;
    for (const at of open) {
      const { start, end } = spans[at];
      const found = scan.find(groups[end - start], logs[at], start, limit, SPAN_MARGIN, floors[at]);
      for (let rank = 0; rank < found; rank++, count++) {
        draft.starts[count] = start;
        draft.lengths[count] = end - start;
        draft.indexes[count] = scan.indexAt(rank);
        draft.weights[count] = Math.exp(kernel.floats[logs[at] / 4 + scan.indexAt(rank)]);
      }
    }
    this.arcs = {
      starts: draft.starts.slice(0, count),
      lengths: draft.lengths.slice(0, count),
      indexes: draft.indexes.slice(0, count),
      weights: draft.weights.slice(0, count),
    };
  }

  /**
   * Adds to `support`, by forward-backward, each letter's weight given the evidence at every other position.
   * Returns the total weight given all the evidence.
   */
  addSupport(evidence: LetterTable, mass: number, support: LetterTable): number {
    const { starts, lengths, indexes, weights } = this.arcs;
    const [forward, backward, values] = [before.fill(0), after.fill(0), draft.weights];
    forward[0] = mass * Math.exp(-this.logTotal);
    backward[this.length] = 1;
    for (let arc = 0; arc < weights.length; arc++) {
      const start = starts[arc];
      const length = lengths[arc];
      const { letters } = this.groups[length];
      let value = weights[arc];
      for (let at = 0, first = indexes[arc] * length; at < length && value > 0; at++)
        value *= evidence[(start + at) * ALPHABET_SIZE + letters[first + at]];
      forward[start + length] += forward[start] * value;
      values[arc] = value;
    }
    for (let arc = weights.length - 1; arc >= 0; arc--) {
      const start = starts[arc];
      const length = lengths[arc];
      const onward = values[arc] * backward[start + length];
      if (onward === 0) continue;
      backward[start] += onward;
      const { letters } = this.groups[length];
      for (let at = 0, first = indexes[arc] * length; at < length; at++) {
        const place = (start + at) * ALPHABET_SIZE + letters[first + at];
        support[place] += (forward[start] * onward) / evidence[place];
      }
    }
    return forward[this.length];
  }

  /** The best phrases given the log evidence, by beam search with word pairs. */
  propose(logEvidence: LetterTable, limit: number): string[] {
    const { phrases } = this.knowledge;
    const { starts, lengths, indexes } = this.arcs;
    const idOf = (arc: number): WordId => this.groups[lengths[arc]].ids[indexes[arc]];
    // By position: the best ways to reach it, each as an arc and a place in the beam at that arc's start.
    const reaching: (TopIndexes | undefined)[] = [];
    const beams: Hypothesis[][] = [[{ text: '', last: START, score: 0 }]];
    const bestDistinct = (position: number, most: number): Hypothesis[] => {
      const best: Hypothesis[] = [];
      for (const { index, score } of reaching[position]?.ranked() ?? []) {
        const arc = Math.floor(index / BEAM);
        const text = beams[starts[arc]][index % BEAM].text + phrases.words[idOf(arc)];
        if (best.length < most && !best.some((other) => other.text === text))
          best.push({ text, last: idOf(arc), score });
      }
      return best;
    };
    for (let arc = 0; arc < starts.length; arc++) {
      const start = starts[arc];
      const { length, letters, first } = this.groups[lengths[arc]];
      const [id, isLast] = [idOf(arc), start + length === this.length];
      const beam = (beams[start] ??= bestDistinct(start, BEAM));
      const top = (reaching[start + length] ??= new TopIndexes(2 * (isLast ? limit : BEAM)));
      let gain = this.pulls[first + indexes[arc]] * PULL_STEP + (isLast ? phrases.logEnd(id) : 0);
      for (let at = 0; at < length; at++)
        gain += logEvidence[(start + at) * ALPHABET_SIZE + letters[indexes[arc] * length + at]];
      for (let from = 0; from < beam.length && beam[from].score + gain > top.threshold; from++)
        top.offer(arc * BEAM + from, beam[from].score + gain + phrases.logNext(beam[from].last, id));
    }
    return bestDistinct(this.length, limit).map(({ text }) => text);
  }

  /** By span: where its words' log weights, with the clue's pulls, now lie in the kernel's working space. */
  private pullWeights(): Address[] {
    const { kernel } = this.knowledge;
    const pulls = kernel.put(this.pulls);
    const pulled = new Map<Address, Address>();
    return this.spans.map(({ start, end, role }) => {
      const { first, size, logWeights } = this.groups[end - start];
      let address = pulled.get(logWeights[role]);
      if (address === undefined) {
        pulled.set(logWeights[role], (address = kernel.reserve(size * 4)));
        kernel.run.addBytes(logWeights[role], size, pulls + first, PULL_STEP, address);
      }
      return address;
    });
  }

  /** The log weight of every phrase of this length, by which each one's weight is divided. */
  private sumAllPhrases(): number {
    const { kernel } = this.knowledge;
    kernel.clear();
    const logs = this.pullWeights();
    const sums = new Map<Address, number>();
    before.fill(-Infinity)[0] = 0;
    this.spans.forEach(({ start, end }, at) => {
      const sum = sums.get(logs[at]) ?? kernel.run.logSum(logs[at], this.groups[end - start].size);
      sums.set(logs[at], sum);
      before[end] = logAdd(before[end], before[start] + sum);
    });
    return before[this.length];
  }
}
