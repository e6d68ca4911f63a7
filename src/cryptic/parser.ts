import { findJumbles, type Jumble } from './anagrams';
import { Chart } from './chart';
import { byCost, combine, leaf, type Parse, type Part } from './grammar';
import { surpriseOf } from './letter-play';
import type { PieceSettings } from './piece-maker';
import { makePieces } from './pieces';
import type { Reading } from './reading';
import { bind } from './binding';
import type { Sounds } from './sounds';
import { reverseAnagrams, soundAlikes } from './whole-answer';
import { MAX_PHRASE_WORDS, type Span, widthOf } from '../text/words';

const MAX_DEFINITION_WORDS = 7;
/** Clues of each kind are this much rarer than those with wordplay beside a definition. */
const KIND_COSTS = { 'double-definition': 0.5, 'and-lit': 3 };
/** Link words belong between the definition and the wordplay, and seldom at the far end. */
const OUTER_LINK_COST = 1;
/** What an unexplained piece costs beyond the surprise of its letters: once, and for each of its words. */
const UNEXPLAINED_COST = { piece: 1.5, word: 1.6 };
const MAX_UNEXPLAINED_WORDS = 6;

/** A phrase at one end of the clue, or all of it, and the cost of taking it to define a given answer. */
export interface Definition extends Span {
  cost: number;
}

export interface Substitutions {
  likely: Part[];
  /** The phrases that might, at a stretch, stand for some letters. Too many words qualify to list them. */
  remote(letters: string): Part[];
}

/** The spans that could be the definition. The last is the whole clue. */
export function definitionSpans(wordCount: number, maxWords = MAX_DEFINITION_WORDS): Span[] {
  const spans: Span[] = [];
  for (let width = 1; width < wordCount && width <= maxWords; width++) {
    spans.push({ from: 0, to: width }, { from: wordCount - width, to: wordCount });
  }
  return [...spans, { from: 0, to: wordCount }];
}

/** Reads one clue as wordplay for any answer of one length. */
export class Parser {
  readonly pieces: Part[];
  readonly jumbles: Map<number, Jumble[]>;
  readonly chart: Chart;
  private readonly wordCount: number;
  /** What a reverse anagram could be a clue for. */
  private readonly clued: Part[];

  constructor(
    readonly reading: Reading,
    substitutions: Substitutions,
    private readonly sounds: Sounds,
    settings: PieceSettings,
  ) {
    const pieces = makePieces(reading, substitutions.likely, sounds, settings);
    this.pieces = pieces.all;
    this.clued = [...pieces.fodder, ...(reading.signals('reverse-clue') ? substitutions.likely : [])];
    this.jumbles = findJumbles(reading, pieces, settings.length, settings.wanted);
    this.chart = new Chart(reading, this.pieces, this.jumbles, substitutions.remote);
    this.wordCount = reading.words.length;
  }

  /** The parses that account for every letter, cheapest first. */
  parse(words: string[], definitions: Definition[]): Parse[] {
    const { reading, chart } = this;
    const wordplays = [
      ...chart.derive(words.join('')),
      ...soundAlikes(reading, chart, this.sounds, words),
      ...(words.length > 1 || reading.reach.nests ? reverseAnagrams(reading, this.clued, words) : []),
    ];
    return this.beside(wordplays, definitions);
  }

  /** Each wordplay with each definition that it leaves room for, cheapest first. */
  beside(wordplays: Part[], definitions: Definition[]): Parse[] {
    const parses: Parse[] = [];
    for (const wordplay of wordplays) {
      if (wordplay.device === 'substitution' || wordplay.device === 'literal') continue;
      for (const definition of definitions) {
        const isWhole = widthOf(definition) === this.wordCount;
        const around = isWhole ? this.allInOneCost(wordplay) : this.linkCost(definition, wordplay);
        const cost = definition.cost + wordplay.cost + around;
        if (cost < Infinity)
          parses.push({ kind: isWhole ? 'and-lit' : 'wordplay', definition, wordplay, cost });
      }
    }
    return parses.sort(byCost);
  }

  /** The readings as two definitions, cheapest first. */
  doubleDefinitions(answer: string, definitions: Definition[]): Parse[] {
    const parses: Parse[] = [];
    for (const first of definitions) {
      for (const second of definitions) {
        if (first.from > 0 || second.to < this.wordCount) continue;
        const links = this.reading.linkCost(first.to, second.from);
        const cost = first.cost + second.cost + links + KIND_COSTS['double-definition'];
        if (cost === Infinity) continue;
        const wordplay = leaf('substitution', second, answer, second.cost);
        parses.push({ kind: 'double-definition', definition: first, wordplay, cost });
      }
    }
    return parses.sort(byCost);
  }

  /** The cheapest parse in which one run of words is left to supply the letters that the rest do not. */
  partialParse(answer: string, definitions: Definition[]): Parse | undefined {
    const { chart } = this;
    const ends = definitions.toSorted(byCost);
    let best: Parse | undefined;
    for (const gap of gapsIn(answer, chart.canContain)) {
      const find =
        gap.place === 'inside' ? chart.piece : gap.place === 'around' ? chart.chain : chart.wordplay;
      for (const known of find(gap.known)) {
        const gapCost = surpriseOf(gap.missing) + UNEXPLAINED_COST.piece;
        for (const definition of ends) {
          if (definition.cost + known.cost + gapCost + UNEXPLAINED_COST.word >= (best?.cost ?? Infinity))
            break;
          if (known.from < definition.to && definition.from < known.to) continue;
          for (const wordplay of this.completions(answer, gap, known, definition, gapCost)) {
            const cost = definition.cost + wordplay.cost + this.linkCost(definition, wordplay);
            if (cost < (best?.cost ?? Infinity)) best = { kind: 'partial', definition, wordplay, cost };
          }
        }
      }
    }
    return best;
  }

  private completions(answer: string, gap: Gap, known: Part, definition: Span, cost: number): Part[] {
    const start = definition.from === 0 ? definition.to : 0;
    const end = definition.from === 0 ? this.wordCount : definition.from;
    const unexplained = (from: number, to: number): Part | undefined =>
      from < to && to - from <= MAX_UNEXPLAINED_WORDS
        ? leaf('unexplained', { from, to }, gap.missing, cost + UNEXPLAINED_COST.word * (to - from))
        : undefined;
    if (gap.place === 'before' || gap.place === 'after') {
      const part = gap.place === 'before' ? unexplained(start, known.from) : unexplained(known.to, end);
      if (!part) return [];
      return [combine('charade', answer, gap.place === 'before' ? [part, known] : [known, part], undefined)];
    }
    const wordplays: Part[] = [];
    const wrap = (part: Part | undefined): void => {
      if (!part) return;
      const parts = gap.place === 'inside' ? [known, part] : [part, known];
      for (const { indicator, orderCost } of bind(this.reading, 'container', parts[0], parts[1])) {
        if (indicator.from >= start && indicator.to <= end)
          wordplays.push(combine('container', answer, parts, indicator, orderCost));
      }
    };
    for (let width = 1; width < MAX_PHRASE_WORDS; width++) {
      wrap(unexplained(start, known.from - width));
      wrap(unexplained(known.to + width, end));
    }
    return wordplays;
  }

  private linkCost(definition: Span, wordplay: Span): number {
    const { reading, wordCount } = this;
    const [between, beyond] =
      definition.from === 0
        ? [reading.linkCost(definition.to, wordplay.from), reading.linkCost(wordplay.to, wordCount)]
        : [reading.linkCost(wordplay.to, definition.from), reading.linkCost(0, wordplay.from)];
    return between + (beyond > 0 ? beyond + OUTER_LINK_COST : 0);
  }

  private allInOneCost(wordplay: Span): number {
    const links =
      this.reading.linkCost(0, wordplay.from) + this.reading.linkCost(wordplay.to, this.wordCount);
    return KIND_COSTS['and-lit'] + links;
  }
}

/** An answer cut into letters that the wordplay might explain and the letters left over. */
interface Gap {
  known: string;
  missing: string;
  /** Where the missing letters stand. */
  place: 'before' | 'after' | 'inside' | 'around';
}

function* gapsIn(answer: string, canContain: boolean): Iterable<Gap> {
  for (let start = 1; start < answer.length; start++) {
    const [head, tail] = [answer.slice(0, start), answer.slice(start)];
    yield { known: tail, missing: head, place: 'before' };
    yield { known: head, missing: tail, place: 'after' };
    for (let end = start + 1; canContain && end < answer.length; end++) {
      const [inner, outer] = [answer.slice(start, end), head + answer.slice(end)];
      yield { known: outer, missing: inner, place: 'inside' };
      yield { known: inner, missing: outer, place: 'around' };
    }
  }
}
