import { withoutExampleMark } from './conventions';
import type { Reach } from './reach';
import { type Indicator, INDICATOR_ROLES, type IndicatorRole, leaf, type Part, type Role } from './grammar';
import { ANY_WORD, type PhraseUse, type Usage } from './usage';
import { keyOf, lettersOf, MAX_PHRASE_WORDS, type Span, spansOf, widthOf, type Word } from '../text/words';

/** Taken off every count, since a role seen once is as often a misparse. */
const DISCOUNT = 0.6;
/** How many sightings the fallback estimate is worth, for a word and for a longer phrase. */
const WORD_PRIOR_WEIGHT = 2;
const PHRASE_PRIOR_WEIGHT = 5;
/** A word never seen as an indicator is less likely to be one than the average word. */
const NEW_INDICATOR_SHARE = 0.4;
/** By number of words, the chance that an unseen phrase is a substitution or, at an end, the definition. */
const SUBSTITUTION_PRIOR = [0, 0.3, 0.04, 0.008, 0.002, 0.0008, 0.0004];
const DEFINITION_PRIOR = [0, 0.25, 0.12, 0.045, 0.017, 0.006, 0.002, 0.001];
const PAUSE_COST = 1.5;
/** For the "perhaps" or "say" beside an example. */
const EXAMPLE_MARK_COST = 0.7;
/** Without this a long phrase would swallow the link words beside it, since it pays for one role only. */
const FURTHER_WORD_COST = 0.6;
/** Words that pad an indicator on the side away from its operand are more often link words. */
const OUTER_PADDING_COST = 1;
const MAX_PADDING_COST = 5;
/** Any word may be passed over at this price, so that one odd word does not sink a parse. */
export const IDLE_WORD_COST = 7;
const MAX_LINK_WORDS = 3;
const SPARE_ROLES: Role[] = ['link', 'join', ...INDICATOR_ROLES];
/** Fodder comes in runs, so a word that continues one is cheaper than a word that starts one. */
const CONTINUED_FODDER_SHARE = 0.45;

/** For an indicator that is known only in a kindred role. */
const BORROWED_COST = 2;
/** A word for holding may mean hiding, a heartless word may keep only its ends, and "for" reads either way round. */
const LENDERS: Partial<Record<IndicatorRole, IndicatorRole[]>> = {
  hidden: ['holds', 'enters'],
  outer: ['gut'],
  becomes: ['replaces'],
  third: ['alternate'],
};

const PART_LOST: Partial<Record<IndicatorRole, IndicatorRole>> = {
  behead: 'first',
  curtail: 'last',
  gut: 'middle',
  peel: 'outer',
};
/** The two words of such an indicator are far likelier together than apart. */
const SPELLED_OUT_CREDIT = 2.5;

/** For each gap between words, the indicators that end there and those that start there. */
export interface Neighbours {
  ending: Indicator[][];
  starting: Indicator[][];
  /** The cheapest of them all; infinite if there is none. */
  cheapest: number;
}

/** A clue's words, and the cost of giving any run of them any role. */
export class Reading {
  private readonly uses: (PhraseUse | undefined)[][];
  private readonly totals: PhraseUse['roles'];
  private readonly wordCosts = new Map<Role, number[]>();
  private readonly neighbours = new Map<IndicatorRole, Neighbours>();
  private readonly joinCosts: number[];
  private spares?: number[];

  constructor(
    readonly words: Word[],
    private readonly usage: Usage,
    readonly reach: Reach,
  ) {
    this.totals = usage.get(ANY_WORD)?.roles ?? {};
    this.uses = words.map(() => []);
    for (const span of spansOf(words.length, MAX_PHRASE_WORDS)) {
      this.uses[span.from][widthOf(span)] = usage.get(keyOf(words, span));
    }
    this.joinCosts = this.costsByWord('join');
  }

  /** What the training clues had a phrase stand for, with or without its "perhaps". */
  meaningsOf(span: Span): PhraseUse['meanings'] | undefined {
    const core = withoutExampleMark(this.words, span);
    const [own, bare] = [this.useOf(span)?.meanings, this.useOf(core)?.meanings];
    return own && bare && own !== bare ? new Map([...bare, ...own]) : (own ?? bare);
  }

  /** The phrase as a dictionary would list it. */
  lemmaOf(span: Span): string {
    return keyOf(this.words, withoutExampleMark(this.words, span));
  }

  /** Whether the clue has an indicator of this role that is worth a wider search. */
  signals(role: IndicatorRole): boolean {
    return this.indicators(role).cheapest < this.reach.clearSignCost;
  }

  /** Of a word of the answer, and not of the clue, as an indicator. */
  costAsIndicator(letters: string, role: IndicatorRole): number {
    const roles = this.usage.get(letters.toLowerCase())?.roles;
    return -Math.log(Math.max(0, (roles?.[role] ?? 0) - 1) / ((roles?.seen ?? 0) + PHRASE_PRIOR_WEIGHT));
  }

  /** Whether these very words have had a role more than once. */
  isKnownAs(span: Span, role: Role): boolean {
    return (this.useOf(span)?.roles[role] ?? 0) > 1;
  }

  /** Of one word in a role, by that word alone. */
  wordCost(at: number, role: Role): number {
    return this.costsByWord(role)[at];
  }

  /** By word: the cost of its giving no letters and not being in the definition. */
  spareCosts(): number[] {
    return (this.spares ??= this.words.map((_, at) =>
      Math.min(IDLE_WORD_COST, ...SPARE_ROLES.map((role) => this.wordCost(at, role))),
    ));
  }

  /** Of the words between two parts of the wordplay; infinite if the parts overlap or lie far apart. */
  joinCost(from: number, to: number): number {
    return gapCost(this.joinCosts, from, to);
  }

  /** Of words that stand outside both the definition and the wordplay. */
  linkCost(from: number, to: number): number {
    return gapCost(this.costsByWord('link'), from, to);
  }

  substitutionCost(span: Span): number {
    return this.allowingExample(span, (phrase) => {
      const prior = byWidth(SUBSTITUTION_PRIOR, phrase) * this.wholeness(phrase);
      return -Math.log(this.chance(phrase, 'substitution', prior));
    });
  }

  /** For a span at one end of the clue. */
  definitionCost(span: Span): number {
    return this.allowingExample(span, (phrase) => {
      const prior = byWidth(DEFINITION_PRIOR, phrase) * this.wholeness(phrase);
      const chance = this.chance(phrase, 'definition', prior, 'atEnd');
      return FURTHER_WORD_COST * (widthOf(phrase) - 1) - Math.log(chance);
    });
  }

  /** The words as they are spelt: to stand in the answer, or as fodder for a device. */
  spelt(span: Span, role: 'literal' | 'fodder'): Part {
    const costs = this.costsByWord(role);
    const share = role === 'fodder' ? CONTINUED_FODDER_SHARE : 1;
    let cost = costs[span.from];
    for (let at = span.from + 1; at < span.to; at++) cost += share * costs[at];
    return leaf('literal', span, lettersOf(this.words, span), cost);
  }

  indicators(role: IndicatorRole): Neighbours {
    let found = this.neighbours.get(role);
    if (!found) this.neighbours.set(role, (found = this.findIndicators(role)));
    return found;
  }

  /** The indicators that touch a span on either side. */
  beside(span: Span, role: IndicatorRole): Indicator[] {
    const { ending, starting } = this.indicators(role);
    return ending[span.from].concat(starting[span.to]);
  }

  private useOf(span: Span): PhraseUse | undefined {
    return this.uses[span.from][widthOf(span)];
  }

  private allowingExample(span: Span, costOf: (phrase: Span) => number): number {
    const core = withoutExampleMark(this.words, span);
    return Math.min(costOf(span), core === span ? Infinity : costOf(core) + EXAMPLE_MARK_COST);
  }

  private findIndicators(role: IndicatorRole): Neighbours {
    const gaps = (): Indicator[][] => Array.from({ length: this.words.length + 1 }, () => []);
    const found: Neighbours = { ending: gaps(), starting: gaps(), cheapest: Infinity };
    const own = this.ownCosts(role);
    const links = this.costsByWord('link');
    const padding = own.map((cost, at) =>
      Math.min(cost + 1, links[at], this.joinCosts[at], MAX_PADDING_COST),
    );
    const phraseCost = (span: Span, paddedCost: number): number =>
      FURTHER_WORD_COST - Math.log(this.chance(span, role, Math.exp(-Math.max(0, paddedCost))));
    const keep = (list: Indicator[], span: Span, paddedCost: number): void => {
      const cost = widthOf(span) === 1 ? paddedCost : phraseCost(span, paddedCost);
      if (cost > this.reach.maxIndicatorCost) return;
      list.push({ from: span.from, to: span.to, role, cost });
      found.cheapest = Math.min(found.cheapest, cost);
    };
    for (const span of spansOf(this.words.length, MAX_PHRASE_WORDS)) {
      const { from, to } = span;
      let [total, best] = [0, Infinity];
      for (let at = from; at < to; at++) {
        total += padding[at];
        best = Math.min(best, own[at] - padding[at] + OUTER_PADDING_COST);
      }
      best = Math.min(best, this.spelledOutCost(span, role, padding));
      // A known phrase can be padded just as a word can: "when sent back".
      const padded = (phrase: Span, word: number): number =>
        widthOf(phrase) > 1 ? phraseCost(phrase, Infinity) + padding[word] : Infinity;
      const asEnding = total + Math.min(best, own[from] - padding[from]);
      const asStarting = total + Math.min(best, own[to - 1] - padding[to - 1]);
      keep(found.ending[to], span, Math.min(asEnding, padded({ from, to: to - 1 }, to - 1)));
      keep(found.starting[from], span, Math.min(asStarting, padded({ from: from + 1, to }, from)));
    }
    return found;
  }

  private ownCosts(role: IndicatorRole): number[] {
    const lenders = (LENDERS[role] ?? []).map((lender) => this.costsByWord(lender));
    return this.costsByWord(role).map((cost, at) =>
      Math.min(cost, ...lenders.map((costs) => costs[at] + BORROWED_COST)),
    );
  }

  /** What a word for losing and a word for the part lost, as in "missing start", add to the cost of padding. */
  private spelledOutCost({ from, to }: Span, role: IndicatorRole, padding: number[]): number {
    const partRole = PART_LOST[role];
    if (!partRole) return Infinity;
    const [loses, leaves, part] = (['loses', 'leaves', partRole] as const).map((each) =>
      this.costsByWord(each),
    );
    let best = Infinity;
    for (let verb = from; verb < to; verb++) {
      for (let noun = from; noun < to; noun++) {
        const cost = Math.min(loses[verb], leaves[verb]) + part[noun] - padding[verb] - padding[noun];
        if (verb !== noun) best = Math.min(best, cost - SPELLED_OUT_CREDIT);
      }
    }
    return best;
  }

  private costsByWord(role: Role): number[] {
    let costs = this.wordCosts.get(role);
    if (!costs) {
      const prior = this.averageChance(role) * (role === 'fodder' ? 1 : NEW_INDICATOR_SHARE);
      costs = this.words.map((_, from) => -Math.log(this.chance({ from, to: from + 1 }, role, prior)));
      this.wordCosts.set(role, costs);
    }
    return costs;
  }

  private averageChance(role: Role): number {
    return ((this.totals[role] ?? 0) + 1) / ((this.totals.seen ?? 0) + 100);
  }

  private chance(span: Span, role: Role, prior: number, outOf: Role = 'seen'): number {
    const roles = this.useOf(span)?.roles;
    if (!roles) return prior;
    const weight = widthOf(span) === 1 ? WORD_PRIOR_WEIGHT : PHRASE_PRIOR_WEIGHT;
    const count = Math.max(0, (roles[role] ?? 0) - DISCOUNT);
    return (count + weight * prior) / (Math.max(count, roles[outOf] ?? 0) + weight);
  }

  /** How much more than the average run of words this one starts, goes on and ends like a phrase. */
  private wholeness({ from, to }: Span): number {
    if (to - from === 1) return 1;
    const fit = (role: Role, at: number): number => {
      const average = this.averageChance(role);
      return Math.min(2, this.chance({ from: at, to: at + 1 }, role, average) / average + 0.05);
    };
    let pauses = 0;
    for (let at = from + 1; at < to; at++) if (this.words[at].afterPause) pauses++;
    return fit('opens', from) * fit('closes', to - 1) * Math.exp(-PAUSE_COST * pauses);
  }
}

const byWidth = (table: number[], span: Span): number => table[Math.min(widthOf(span), table.length - 1)];

function gapCost(costs: number[], from: number, to: number): number {
  if (to < from || to - from > MAX_LINK_WORDS) return Infinity;
  let cost = 0;
  for (let at = from; at < to; at++) cost += Math.min(costs[at], IDLE_WORD_COST);
  return cost;
}
