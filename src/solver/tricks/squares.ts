// Finds squares that should hold several letters, or none, or read differently across and down. Entries and squares
// that read badly suggest some, the best set shows what the theme is, and that is then looked for in the rest.
import { groupBy } from '../../common/group';
import type { Job } from '../../common/job';
import { DIRECTIONS } from '../../puzzle/puzzle';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';
import { isTrickText, isTwoWay, readSquare } from '../square-text';
import { Climber, type Hypothesis, keyOf, type Move } from './climb';
import type { Estimator } from './estimate';
import { Focus, type Stage } from './focus';
import { MoveMaker } from './moves';
import { Opener } from './openings';
import type { SquarePrior } from './square-prior';
import { type Suggestion, Suggester } from './suggest';
import type { Squares } from './trick';

const PASSES = 4;
/** In a pass, so many suggestions are put to their crossings for each entry that was asked, and at least so many. */
const TRIALS = { perEntry: 3, least: 6 };
/** A theme is followed up if its best squares are estimated to gain this much. */
const WORTH_FOLLOWING = -8;
/** Two-way squares can excuse almost anything, so they come first only if they promise `headStart` more. */
const ONE_WAY = { headStart: 12, decisive: 30 };
const MOST_TEXTS = 12;
const RIVALS = 3;

const hasTwoWay = (squares: Squares): boolean => [...squares.values()].some(isTwoWay);
const isRebus = ({ length }: string): boolean => length > 1;

export class SquareFinder {
  private readonly suggester: Suggester;
  private readonly opener: Opener;
  private readonly climber: Climber;
  private readonly suggestions: Suggestion[] = [];
  private readonly moves = new Map<string, Move>();
  private isOneWay: boolean;

  constructor(
    problem: Problem,
    private readonly estimator: Estimator,
    private readonly prior: SquarePrior,
    job: Job<SolveProgress>,
    private readonly within?: Set<number>,
  ) {
    this.isOneWay = estimator.squares.size > 0 && !hasTwoWay(estimator.squares);
    this.suggester = new Suggester(problem, estimator, job);
    this.opener = new Opener(problem, estimator, prior, job);
    this.climber = new Climber(estimator, prior, job);
  }

  /** The best hypothesis in which squares read the same both ways, and the best in which they need not. */
  async propose(): Promise<Hypothesis[]> {
    let squares = this.estimator.squares;
    let best: Hypothesis[] = [];
    for (let pass = 0; pass < PASSES; pass++) {
      const known = this.moves.size;
      await this.gatherMoves(squares);
      if (this.moves.size === known && (pass > 0 || squares.size === 0)) break;
      best = await this.choose();
      this.judgeTwoWays(best);
      const lead = best.find((each) => each.squares.size > 0);
      if (!lead || lead.gain < WORTH_FOLLOWING || keyOf(lead.squares) === keyOf(squares)) break;
      squares = lead.squares;
    }
    return best;
  }

  /** Gives up two-way squares once those that read one way are far ahead. */
  private judgeTwoWays(best: Hypothesis[]): void {
    const gainOf = (sort: boolean): number =>
      best.find(({ squares }) => hasTwoWay(squares) === sort)?.gain ?? 0;
    if (gainOf(false) < gainOf(true) + ONE_WAY.decisive) return;
    this.isOneWay = true;
    for (const [key, move] of this.moves) if (hasTwoWay(move)) this.moves.delete(key);
  }

  private async gatherMoves(squares: Squares): Promise<void> {
    const { estimator, prior, suggester } = this;
    const held = [...squares.values(), ...estimator.board.fixed.filter(isTrickText)];
    const own = textsOf(held).filter(isRebus).slice(0, MOST_TEXTS);
    const texts = [...new Set([...own, ...this.rivalTexts(squares)])];
    const focus = new Focus(this.stageOf(held, own), squares, estimator, prior, this.within);

    const hints = [...texts, ...prior.texts.kinship.relativesOf(own)];
    for (const filling of await this.opener.open(focus.squaresToOpen, squares, hints))
      this.add(new Map([filling]));
    const asked = focus.entriesToAsk;
    this.suggestions.push(...(await suggester.anyText(asked, squares)));
    const spread = held.length > 0 ? focus.entriesToSpreadTo : [];
    this.suggestions.push(
      ...(await suggester.knownTexts(spread, squares, texts)),
      ...(await suggester.spliced(spread, squares, texts)),
    );
    for (const text of mainTextsOf(squares))
      for (const cell of focus.squaresToSpreadTo) this.add(new Map([[cell, text]]));

    const maker = new MoveMaker(this.suggestions, squares, estimator, prior);
    const limit = this.moves.size + Math.max(TRIALS.least, TRIALS.perEntry * asked.length, spread.length);
    for (const move of maker.bothWays()) if (this.moves.size < limit) this.add(move);
    for (const move of [...maker.runs(), ...(this.isOneWay ? [] : maker.twoWays())]) this.add(move);
  }

  /** `held` has the text of each trick square, and `rebuses` what entries read in them. */
  private stageOf(held: string[], rebuses: string[]): Stage {
    if (held.length === 0) return 'scouting';
    if (rebuses.length !== 1 || held.length <= 2) return 'family';
    return this.within ? 'known' : 'repeated';
  }

  /** The texts of the best moves not taken. Where the lead is only half the theme, they may be the rest. */
  private rivalTexts(squares: Squares): string[] {
    const worthOf = (move: Move): number =>
      this.climber.gainOf(squares, move) + this.prior.roughWorthOf([...move.values()][0]);
    const best = [...this.moves.values()]
      .filter((move) => move.size === 1 && !hasTwoWay(move))
      .map((move) => ({ move, worth: worthOf(move) }))
      .filter(({ worth }) => worth > WORTH_FOLLOWING)
      .sort((a, b) => b.worth - a.worth);
    return [...new Set(best.flatMap(({ move }) => [...move.values()]))].filter(isRebus).slice(0, RIVALS);
  }

  private add(move: Move): void {
    const { places } = this.estimator.board;
    if ([...move.keys()].every((cell) => places[cell].length > 1)) this.moves.set(keyOf(move), move);
  }

  private async choose(): Promise<Hypothesis[]> {
    const { climber, estimator } = this;
    const moves = [...this.moves.values()];
    for (const move of moves) climber.gainOf(estimator.squares, move);
    await estimator.skimmer.catchUp();
    const best: Hypothesis[] = [];
    for (const sort of [false, true]) {
      const own = moves.filter((move) => hasTwoWay(move) === sort);
      let found = await climber.climb(own);
      if (await estimator.skimmer.catchUp()) found = await climber.climb(own);
      best.push(...found.filter(({ squares }) => squares !== estimator.squares).slice(0, 1));
    }
    const rankOf = ({ squares, gain }: Hypothesis): number =>
      gain - (gain > 0 && hasTwoWay(squares) ? Math.min(gain, ONE_WAY.headStart) : 0);
    return best.sort((a, b) => rankOf(b) - rankOf(a));
  }
}

/** The texts worth trying blindly: those that repeat, or all while there are just one or two. */
function mainTextsOf(squares: Squares): string[] {
  const uses = [...groupBy(squares.values(), (text) => text)];
  return uses.filter(([, { length }]) => length > 1 || uses.length <= 2).map(([text]) => text);
}

/** What entries read in some squares, commonest first. */
function textsOf(squares: string[]): string[] {
  const readings = squares.flatMap((text) => DIRECTIONS.map((way) => readSquare(text, way)));
  return [...groupBy(readings, (text) => text)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([text]) => text);
}
