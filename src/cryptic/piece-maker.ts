// The devices that make pieces, each applied to the sources that it is given.
import { bind } from './binding';
import { combine, type Indicator, type IndicatorRole, type LetterDevice, type Part } from './grammar';
import { LETTER_PLAY, moves, replacements, reversed } from './letter-play';
import type { Reading } from './reading';
import type { Sounds } from './sounds';
import { keyOf, lettersOf, type Span, widthOf } from '../text/words';

/** A device's less usual result, such as a word's second half, and each further word that it acts on. */
const VARIANT_COST = 0.8;
const FURTHER_WORD_COST = 0.4;
const HIDING_PLACE_COST = 1.5;
/** A letter that moves could have gone to several other places. */
const MOVE_COST = 1.5;
/** Words that may stand between those whose letters one indicator picks: "hints of red and blue". */
export const CONJUNCTIONS = new Set(['and', '&', 'or']);
/** What stands between the two things in "swapping one for the other". */
const EXCHANGE_WORDS = new Set(['for', 'with', 'to', 'by', 'into', 'over']);
/** What may tie a replacement to the word that it happens in. */
const SETTINGS = new Set([
  'in',
  'with',
  'in which',
  'where',
  'when',
  'after',
  'if',
  'but',
  'has',
  'having',
  'of',
  'from',
]);
const SETTING_COST = 1;
/** The words tried in spoonerisms: so many for each span, so cheap as a pair, and so near the answer's length. */
const SPOONED = { meanings: 80, maxCost: 19, maxExcess: 2 };

/** What one run of words may stand for, cheapest first. */
export interface Sources extends Span {
  parts: Part[];
}

export interface PieceSettings {
  length: number;
  /** Lets a caller that knows the answer turn down letters that cannot be in it. */
  wanted(letters: string): boolean;
}

/** An indicator, and perhaps one of reversal that stands between it and its words: "partly upset". */
interface Sign {
  indicator: Indicator;
  turn?: Indicator;
}

export class PieceMaker {
  readonly pieces: Part[] = [];

  constructor(
    private readonly reading: Reading,
    private readonly settings: PieceSettings,
    private readonly maxCost = reading.reach.maxPieceCost,
  ) {}

  fits(letters: string): boolean {
    return letters.length > 0 && letters.length <= this.settings.length && this.settings.wanted(letters);
  }

  add(piece: Part): void {
    if (piece.cost <= this.maxCost && this.fits(piece.letters)) this.pieces.push(piece);
  }

  /** Applies a device to each source that is cheap enough, once for each indicator. */
  apply(device: Part['device'], sources: Part[], signs: Sign[], play: (source: Part) => string[]): void {
    const room = this.maxCost - Math.min(...signs.map(({ indicator }) => indicator.cost));
    for (const source of sources) {
      if (source.cost > room) break;
      const breadth = source.device === 'literal' ? FURTHER_WORD_COST * (widthOf(source) - 1) : 0;
      play(source).forEach((letters, rank, { length }) => {
        if (!this.fits(letters)) return;
        const ownCost = breadth + (rank > 0 ? Math.max(VARIANT_COST, Math.log(length)) : 0);
        for (const sign of signs) this.add(signed(device, letters, source, sign, ownCost));
      });
    }
  }

  playWithLetters(device: LetterDevice, span: Span, sources: Part[]): void {
    const role = device === 'odd' || device === 'even' ? 'alternate' : device === 'fourth' ? 'third' : device;
    const signs = this.signsFor(span, role).filter(
      ({ indicator }) => device !== 'move' || indicator.cost < this.reading.reach.clearSignCost - MOVE_COST,
    );
    this.apply(device, sources, signs, (source) => LETTER_PLAY[device](wordsIn(this.reading, source)));
  }

  signsFor(span: Span, role: IndicatorRole): Sign[] {
    const { reading } = this;
    const signs: Sign[] = reading.beside(span, role).map((indicator) => ({ indicator }));
    if (role === 'homophone' || !reading.signals('reversal')) return signs;
    for (const turn of reading.beside(span, 'reversal')) {
      if (turn.cost > reading.reach.clearSignCost) continue;
      const { ending, starting } = reading.indicators(role);
      const beyond = turn.to === span.from ? ending[turn.from] : starting[turn.to];
      signs.push(...beyond.map((indicator) => ({ indicator, turn })));
    }
    return signs;
  }

  /** Takes a short piece out of a source. */
  subtract(whole: Sources, taken: Sources): void {
    for (const { indicator, orderCost } of bind(this.reading, 'deletion', whole, taken)) {
      for (const small of taken.parts) {
        const room = this.maxCost - indicator.cost - orderCost - small.cost;
        for (const source of whole.parts) {
          if (source.cost > room) break;
          if (!source.letters.includes(small.letters)) continue;
          for (const letters of replacements(source.letters, small.letters)) {
            if (letters.length > 1)
              this.add(combine('deletion', letters, [source, small], indicator, orderCost));
          }
        }
      }
    }
  }

  /** Reads "WHOLE with LETTER moving", "moving LETTER in WHOLE" and the like. */
  shift(wholes: Sources[], moved: Sources): void {
    const { reading } = this;
    for (const indicator of reading.beside(moved, 'move')) {
      if (indicator.cost > reading.reach.clearSignCost) continue;
      const [from, to] = [Math.min(moved.from, indicator.from), Math.max(moved.to, indicator.to)];
      for (const whole of wholes) {
        const ownCost = MOVE_COST + this.gapCost(whole, { from, to });
        for (const small of moved.parts.filter(({ letters }) => letters.length === 1)) {
          for (const source of whole.parts) {
            if (source.cost + indicator.cost + ownCost + small.cost > this.maxCost) break;
            if (source.letters.length < 3 || !this.fits(source.letters)) continue;
            for (const letters of moves(source.letters, small.letters))
              this.add(combine('move', letters, [source, small], indicator, ownCost));
          }
        }
      }
    }
  }

  /** Reads "NEW for OLD", "OLD becoming NEW" and "swapping OLD with NEW", before or after the whole. */
  replace(wholes: Sources[], added: Sources, taken: Sources): void {
    const { reading } = this;
    const [first, role, second] =
      added.from < taken.from ? ([added, 'replaces', taken] as const) : ([taken, 'becomes', added] as const);
    const between = reading.indicators(role).starting[first.to].find(({ to }) => to === second.from);
    if (between) this.replaceIn(wholes, added, taken, between);
    if (second.from !== first.to + 1 || !EXCHANGE_WORDS.has(reading.words[first.to].key)) return;
    for (const verb of reading.indicators('exchanges').ending[first.from])
      if (verb.cost < reading.reach.clearSignCost) this.replaceIn(wholes, added, taken, verb);
  }

  private replaceIn(wholes: Sources[], added: Sources, taken: Sources, indicator: Indicator): void {
    const from = Math.min(added.from, taken.from, indicator.from);
    const to = Math.max(added.to, taken.to);
    for (const whole of wholes) {
      // "X for Y in Z", and "Z in which X replaces Y".
      const gap = whole.from >= to ? { from: to, to: whole.from } : { from: whole.to, to: from };
      const isSetting = widthOf(gap) > 0 && widthOf(gap) < 3 && SETTINGS.has(keyOf(this.reading.words, gap));
      const links = isSetting ? SETTING_COST : this.gapCost(whole, { from, to });
      if (links === Infinity) continue;
      for (const old of taken.parts) {
        for (const fresh of added.parts) {
          const room = this.maxCost - indicator.cost - links - old.cost - fresh.cost;
          for (const source of whole.parts) {
            if (source.cost > room || old.letters === fresh.letters) break;
            if (source.letters.length <= old.letters.length + 1) continue;
            if (!source.letters.includes(old.letters)) continue;
            for (const letters of replacements(source.letters, old.letters, fresh.letters)) {
              this.add(combine('replacement', letters, [source, old, fresh], indicator, links));
            }
          }
        }
      }
    }
  }

  spoonerise(sounds: Sounds, first: Sources, second: Sources): void {
    const links = this.reading.joinCost(first.to, second.from);
    const indicators = this.reading.beside({ from: first.from, to: second.to }, 'spoonerism');
    if (links === Infinity || indicators.length === 0) return;
    for (const head of first.parts.slice(0, SPOONED.meanings)) {
      for (const tail of second.parts.slice(0, SPOONED.meanings)) {
        const excess = Math.abs(head.letters.length + tail.letters.length - this.settings.length);
        if (head.cost + tail.cost > SPOONED.maxCost) break;
        if (excess > SPOONED.maxExcess) continue;
        for (const letters of sounds.spoonerisms(head.letters, tail.letters)) {
          if (letters.length !== this.settings.length || !this.fits(letters)) continue;
          for (const sign of indicators)
            this.pieces.push(combine('spoonerism', letters, [head, tail], sign, links));
        }
      }
    }
  }

  /** Runs of the answer's length, forwards or to be reversed, that start in the first word and end in the last. */
  hide(fodder: Part): void {
    const { length } = this.settings;
    const words = wordsIn(this.reading, fodder);
    const lastWordStart = fodder.letters.length - words[words.length - 1].length;
    const signs = this.signsFor(fodder, 'hidden');
    for (let start = Math.max(0, lastWordStart + 1 - length); start < words[0].length; start++) {
      const letters = fodder.letters.slice(start, start + length);
      if (letters.length < length || letters === fodder.letters || !this.fits(letters)) continue;
      for (const sign of signs) this.pieces.push(signed('hidden', letters, fodder, sign, HIDING_PLACE_COST));
    }
  }

  /** Of the words between two spans, whichever comes first. */
  private gapCost(one: Span, other: Span): number {
    return Math.min(this.reading.joinCost(one.to, other.from), this.reading.joinCost(other.to, one.from));
  }
}

function signed(device: Part['device'], letters: string, source: Part, sign: Sign, ownCost: number): Part {
  const part = combine(device, letters, [source], sign.indicator, ownCost);
  return sign.turn ? combine('reversal', reversed(letters), [part], sign.turn) : part;
}

/** The separate words of a part that is spelt out in the clue, or else its letters as one word. */
export function wordsIn({ words }: Pick<Reading, 'words'>, part: Part): string[] {
  if (part.device !== 'literal') return [part.letters];
  const spelt: string[] = [];
  const skips = widthOf(part) > 2 && part.letters !== lettersOf(words, part);
  for (const { key, letters } of words.slice(part.from, part.to)) {
    if (skips && CONJUNCTIONS.has(key)) continue;
    if (key === "'s" && spelt.length > 0) spelt[spelt.length - 1] += letters;
    else spelt.push(letters);
  }
  return spelt;
}
