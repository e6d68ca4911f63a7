// Works back from letters to the runs of words that can produce them. Results are kept by letters, so
// every answer that has those letters, and every way of grouping the words around them, shares the work.
import { groupBy } from '../common/group';
import { sortedLetters } from '../knowledge/anagrams';
import type { Jumble } from './anagrams';
import { bind, cheapestSign, countSigns } from './binding';
import { combine, type Part } from './grammar';
import { anagramHash, reversed, surpriseOf } from './letter-play';
import type { Reach } from './reach';
import type { Reading } from './reading';
import { widthOf } from '../text/words';

/** What it usually costs to account for a word, and so what a part earns for each that it covers. */
export const WORD_CREDIT = 1.4;
/** Letters just turned round are seldom meant as an anagram. */
const BACKWARDS_ANAGRAM_COST = 3.5;
const FILTER_SIZE = 2 ** 16;
const CHARADE_COST = 0.3;
const NOTHING: Part[] = [];

/** The part's cost, less its credit for the words that it covers. */
const netCost = (part: Part): number => part.cost - WORD_CREDIT * widthOf(part);

/** The best few parts, one for each span. */
function prune(parts: Part[], letters: string, { slack, beam }: Reach): Part[] {
  if (parts.length === 0) return NOTHING;
  const limit = surpriseOf(letters) + slack;
  const kept: Part[] = [];
  for (const part of parts.filter((each) => netCost(each) <= limit).sort((a, b) => netCost(a) - netCost(b))) {
    if (!kept.some(({ from, to }) => from === part.from && to === part.to)) kept.push(part);
    if (kept.length === beam) break;
  }
  return kept;
}

export class Chart {
  private readonly memories: Map<string, Part[]>[] = [];
  private readonly byLetters: Map<string, Part[]>;
  private readonly mayBePiece = new Uint8Array(FILTER_SIZE);
  private readonly canReverse: boolean;
  private readonly canReverseMuch: boolean;
  readonly canContain: boolean;
  private readonly canNest: boolean;

  constructor(
    private readonly reading: Reading,
    pieces: Part[],
    private readonly jumbles: Map<number, Jumble[]>,
    private readonly remote: Finder,
  ) {
    this.byLetters = groupBy(pieces, ({ letters }) => letters);
    for (const hash of [...jumbles.keys(), ...Array.from(this.byLetters.keys(), anagramHash)]) {
      this.mayBePiece[hash % FILTER_SIZE] = 1;
    }
    this.canReverse = reading.indicators('reversal').cheapest < Infinity;
    this.canReverseMuch = reading.signals('reversal');
    this.canContain = cheapestSign(reading, 'container') < Infinity;
    this.canNest = countSigns(reading, 'container') > 1;
  }

  /** Every way found to make a whole answer, with rival readings of the same words left in. */
  derive(answer: string): Part[] {
    const { nests } = this.reading.reach;
    const outside: Finder = (letters) =>
      nests
        ? this.chain(letters).concat(this.canNest ? this.wraps(letters, this.outside, this.piece) : NOTHING)
        : this.piece(letters).concat(this.charades(letters, this.outside, this.outside));
    const wraps = this.wraps(answer, outside, this.canNest ? this.wordplay : this.chain);
    const parts = [...this.pieces(answer), ...this.compounds(answer), ...wraps];
    if (!this.canReverseMuch) return parts;
    return [...parts, ...this.reversals(answer, this.wordplay(reversed(answer)))];
  }

  /** One piece or anagram, or a piece reversed. */
  readonly piece = this.remembered((letters) => this.pieces(letters));

  /** Pieces side by side. */
  readonly chain: (letters: string) => Part[] = this.remembered((letters) =>
    this.piece(letters).concat(this.charades(letters, this.piece, this.chain)),
  );

  /** A chain, a chain reversed, or a container. */
  private readonly block: Finder = this.remembered((letters) => {
    const parts = this.chain(letters).concat(this.container(letters));
    if (!this.canReverseMuch || letters.length < 2) return parts;
    const backwards = reversed(letters);
    const containers = this.reading.reach.nests ? this.container(backwards) : NOTHING;
    return parts.concat(this.reversals(letters, this.chain(backwards).concat(containers)));
  });

  private readonly container: Finder = this.remembered((letters) =>
    this.reading.reach.nests
      ? this.wraps(letters, this.pair, this.canNest ? this.wordplay : this.chain)
      : this.wraps(letters, this.outside, this.chain),
  );

  /** One piece, or two side by side. */
  private readonly pair = this.remembered((letters) =>
    this.piece(letters).concat(this.charades(letters, this.outside, this.outside)),
  );

  /** Blocks side by side. */
  readonly wordplay: (letters: string) => Part[] = this.remembered((letters) => this.compounds(letters));

  /** Most of the strings left by cutting the middle out of another are nothing, and are not worth remembering. */
  private readonly outside: Finder = (letters) =>
    this.mayBePiece[anagramHash(letters) % FILTER_SIZE] ? this.piece(letters) : NOTHING;

  /** Frees what it has worked out. It can work it all out again. */
  forget(): void {
    for (const known of this.memories) known.clear();
  }

  /** Remembers the pruned result of `find` for each string. */
  private remembered(find: Finder): Finder {
    const known = new Map<string, Part[]>();
    this.memories.push(known);
    return (letters) => {
      let parts = known.get(letters);
      if (!parts) known.set(letters, (parts = prune(find(letters), letters, this.reading.reach)));
      return parts;
    };
  }

  private compounds(letters: string): Part[] {
    return this.block(letters).concat(this.charades(letters, this.block, this.wordplay));
  }

  private pieces(letters: string): Part[] {
    let parts = this.lookUp(letters);
    const jumbles = this.jumbles.get(anagramHash(letters));
    if (jumbles) parts = parts.concat(anagramsOf(letters, jumbles));
    if (!this.canReverse || letters.length < 2) return parts;
    const backwards = this.lookUp(reversed(letters));
    return backwards.length > 0 ? parts.concat(this.reversals(letters, backwards)) : parts;
  }

  private lookUp(letters: string): Part[] {
    const made = this.byLetters.get(letters) ?? NOTHING;
    const remote = this.remote(letters);
    return remote.length > 0 ? made.concat(remote) : made;
  }

  private reversals(letters: string, backwards: Part[]): Part[] {
    return backwards.flatMap((part) =>
      part.device === 'reversal' || part.device === 'anagram'
        ? []
        : this.reading.beside(part, 'reversal').map((sign) => combine('reversal', letters, [part], sign)),
    );
  }

  private charades(letters: string, heads: Finder, tails: Finder): Part[] {
    const parts: Part[] = [];
    for (let cut = 1; cut < letters.length; cut++) {
      const firsts = heads(letters.slice(0, cut));
      if (firsts.length === 0) continue;
      for (const second of tails(letters.slice(cut))) {
        for (const first of firsts) {
          if (first.from < second.to && second.from < first.to) continue;
          const links = this.reading.joinCost(first.to, second.from);
          if (links < Infinity)
            parts.push(combine('charade', letters, [first, second], undefined, links + CHARADE_COST));
          if (links === 0) continue;
          for (const { indicator, orderCost } of bind(this.reading, 'charade', first, second)) {
            parts.push(combine('charade', letters, [first, second], indicator, orderCost + CHARADE_COST));
          }
        }
      }
    }
    return parts;
  }

  private wraps(letters: string, outsides: Finder, insides: Finder): Part[] {
    if (!this.canContain) return NOTHING;
    const parts: Part[] = [];
    for (let start = 1; start < letters.length - 1; start++) {
      for (let end = start + 1; end < letters.length; end++) {
        const inners = insides(letters.slice(start, end));
        if (inners.length === 0) continue;
        const rest = letters.slice(0, start) + letters.slice(end);
        // The inside could have gone in at any gap.
        const placeCost = Math.log(rest.length - 1) / 2;
        for (const outer of outsides(rest)) {
          for (const inner of inners) {
            if (outer.from < inner.to && inner.from < outer.to) continue;
            for (const { indicator, orderCost } of bind(this.reading, 'container', outer, inner)) {
              parts.push(combine('container', letters, [outer, inner], indicator, orderCost + placeCost));
            }
          }
        }
      }
    }
    return parts;
  }
}

type Finder = (letters: string) => Part[];

/** Letters left as they stand are no anagram. */
function anagramsOf(letters: string, jumbles: Jumble[]): Part[] {
  const [inOrder, backwards] = [sortedLetters(letters), reversed(letters)];
  return jumbles
    .filter(({ fodder }) => fodder.letters !== letters && sortedLetters(fodder.letters) === inOrder)
    .map(({ fodder, indicator, cost }) => {
      const ownCost =
        cost - fodder.cost - indicator.cost + (fodder.letters === backwards ? BACKWARDS_ANAGRAM_COST : 0);
      return combine('anagram', letters, [fodder], indicator, ownCost);
    });
}
