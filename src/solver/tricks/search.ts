// A theme is a hypothesis about the whole puzzle. Invariant: one is kept only if the grid's score, less what the
// hypothesis costs, rises when the entries that it touches are solved again.
import type { Job } from '../../common/job';
import { type Attempt, reattempt, scoreOf } from '../attempt';
import type { Board } from '../board';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';
import { isHopeless } from '../rework';
import { isTrickText } from '../square-text';
import { findAlteration } from './alterations';
import { asPrinted } from './as-printed';
import { keyOf } from './climb';
import { continueSteps, describeSquares } from './describe';
import { type EntryHypothesis, withDisguises } from './disguise';
import { Estimator, foundSquares } from './estimate';
import { makeFluency } from './fluency';
import { findReversals } from './reversals';
import { Skimmer } from './skimmer';
import { SquarePrior } from './square-prior';
import { SquareFinder } from './squares';
import { Suspects } from './suspects';
import type { Squares, Trick, TrickEntry } from './trick';

/** The grid is solved again for at most so many sets of squares. */
const ROUNDS = 5;
/** Estimates are rough, so one must promise this much to be worth solving for. */
const LEAST_PROMISE = 1;

/** A hypothesis that gains this much is not weighed against other kinds. */
const UNRIVALLED = 40;
/** Trick squares can make nonsense read less badly, so one of their entries must be at least this likely. */
const CONVINCING = -8;

function isBorneOut({ answers, propagation: { board, beliefs } }: Attempt, squares: Squares): boolean {
  const slots = [...squares.keys()].flatMap((cell) => board.through[cell]);
  return squares.size === 0 || slots.some((slot) => beliefs[slot].logProbability(answers[slot]) > CONVINCING);
}

/** The best grid under any hypothesis, which may be that there is no trick, and the best without one. */
export interface Findings {
  best: Attempt;
  plain: Attempt;
  trick?: Trick;
}

class TrickSearch {
  best: Attempt;
  private readonly prior: SquarePrior;
  private readonly suspects: Suspects;

  constructor(
    private readonly problem: Problem,
    private readonly plain: Attempt,
    private readonly job: Job<SolveProgress>,
  ) {
    this.best = plain;
    this.prior = new SquarePrior(problem.input, plain.propagation.board.fixed, problem.knowledge);
    this.suspects = new Suspects(plain, problem);
  }

  /** Starts from the best grid so far. `within` are the slots to look at, if not all. */
  async findSquares(within?: Set<number>): Promise<Trick | undefined> {
    if (isHopeless(this.best.propagation, this.best.answers)) return undefined;
    const skimmer = new Skimmer(this.problem, this.job);
    if (within?.size !== 0) await this.trySquares(skimmer, within).finally(() => skimmer.close());
    return this.describeSquares();
  }

  private describeSquares(): Trick | undefined {
    const { problem, plain } = this;
    if (!this.best.letters.some(isTrickText)) return undefined;
    const trick = describeSquares(this.best, this.worthOf(this.best) - this.worthOf(plain));
    this.best = asPrinted(this.best, problem.input.letters);
    return trick;
  }

  private async trySquares(skimmer: Skimmer, within?: Set<number>): Promise<void> {
    const { problem, plain, job } = this;
    const fluencyOf = makeFluency(problem.knowledge);
    const tried = new Set([keyOf(foundSquares(this.best, plain))]);
    const boards = [this.best.propagation.board];
    // Even a grid that loses shows which of its squares were wrong, so estimates start from the latest.
    for (let latest = this.best; tried.size <= ROUNDS;) {
      const present = latest === plain ? this.suspects : new Suspects(latest, problem);
      const estimator = new Estimator(problem, this.suspects, present, skimmer, fluencyOf);
      const worth = this.worthOf(latest);
      const finder = new SquareFinder(problem, estimator, this.prior, job, within);
      for (const { squares, gain } of await finder.propose()) {
        if (worth + gain < this.worthOf(this.best) + LEAST_PROMISE || tried.has(keyOf(squares))) continue;
        tried.add(keyOf(squares));
        const next = await this.solveWith(squares, estimator);
        boards.push(next.propagation.board);
        if ((isBorneOut(next, squares) && this.keepIfBetter(next)) || latest === present.attempt)
          latest = next;
      }
      if (latest === present.attempt) break;
    }
    for (const board of boards) this.forgetUnused(board);
  }

  /** Lets go of the clues that were read at lengths that only a losing grid had. */
  private forgetUnused({ slots }: Board): void {
    slots.forEach(({ entry, cells: { length } }, slot) => {
      if ([this.plain, this.best].every(({ answers }) => answers[slot].length !== length))
        this.problem.reader.forget?.({ entry, length });
    });
  }

  async findReversed(): Promise<Trick | undefined> {
    const { knowledge } = this.problem;
    const hypothesis = await findReversals(this.suspects, knowledge, this.job);
    return hypothesis && this.testDisguises(hypothesis);
  }

  async findAltered(): Promise<Trick | undefined> {
    const { knowledge } = this.problem;
    const hypothesis = await findAlteration(this.suspects, knowledge.lexicon, this.job);
    return hypothesis && this.testDisguises(hypothesis);
  }

  private worthOf(attempt: Attempt): number {
    const squares = [...attempt.propagation.board.fixed.entries()].filter(([, text]) => isTrickText(text));
    return scoreOf(attempt) - this.prior.costOf(new Map(squares));
  }

  /** Returns what the grid gained, or zero. */
  private keepIfBetter(next: Attempt, cost = 0): number {
    const score = { before: this.worthOf(this.best), after: this.worthOf(next) - cost };
    if (score.after <= score.before) return 0;
    this.best = { ...next, steps: continueSteps(this.best, next, score) };
    return score.after - score.before;
  }

  private solveWith(squares: Squares, estimator: Estimator): Promise<Attempt> {
    const { fixed: typed, through } = this.plain.propagation.board;
    const fixed = typed.map((text, cell) => squares.get(cell) ?? text);
    const slots = [...squares.keys()].flatMap((cell) => through[cell]);
    const expected = new Map(slots.map((slot) => [slot, estimator.fit(slot, squares).answer]));
    return reattempt(this.problem, this.best, { fixed, expected }, this.job);
  }

  private async testDisguises({ alteration, cost, disguises }: EntryHypothesis): Promise<Trick | undefined> {
    const before = this.best;
    const { beliefs, board } = before.propagation;
    const distributions = new Map(
      [...disguises].map(([slot, own]) => [slot, withDisguises(beliefs[slot].distribution, own)]),
    );
    const next = await reattempt(this.problem, before, { fixed: board.fixed, distributions }, this.job);
    const gain = this.keepIfBetter(next, cost);
    const entries = [...disguises].flatMap(([slot, own]): TrickEntry[] => {
      const answer = this.best.answers[slot];
      const disguise = own.get(answer);
      if (!disguise || disguise.logProbability < beliefs[slot].logProbability(answer)) return [];
      const { original } = disguise;
      const words =
        this.problem.knowledge.lexicon.wordsOf(original) ?? beliefs[slot].distribution.wordsOf(original);
      return [{ entry: board.slots[slot].entry, answer: original, words }];
    });
    if (gain > 0 && entries.length > 1)
      return { kind: alteration?.kind ?? 'reversed', squares: [], entries, alteration, gain };
    this.best = before;
    return undefined;
  }
}

/** `earlier` is the trick that the last solve found in whole entries, which is sought before any other. */
export async function searchTricks(
  problem: Problem,
  plain: Attempt,
  job: Job<SolveProgress>,
  earlier?: Trick,
): Promise<Findings> {
  const search = new TrickSearch(problem, plain, job);
  const trick =
    (earlier?.alteration && (await search.findAltered())) ??
    (await search.findReversed()) ??
    (await search.findSquares());
  if (trick && (trick.alteration || trick.gain > UNRIVALLED)) return { best: search.best, plain, trick };
  // Phrases that have lost letters also read well with those letters squeezed into a square.
  const rival = trick ? new TrickSearch(problem, plain, job) : search;
  const altered = await rival.findAltered();
  return altered && altered.gain > (trick?.gain ?? 0)
    ? { best: rival.best, plain, trick: altered }
    : { best: search.best, plain, trick };
}

/** Goes on from a grid that has trick squares, in some of its slots. Nothing if the plain grid beats those left. */
export async function resumeSearch(
  problem: Problem,
  plain: Attempt,
  start: Attempt,
  within: Set<number>,
  job: Job<SolveProgress>,
): Promise<Findings | undefined> {
  const search = new TrickSearch(problem, plain, job);
  search.best = start;
  const trick = await search.findSquares(within);
  const { best } = search;
  return foundSquares(best, plain).size === 0 || (trick && trick.gain > 0)
    ? { best, plain, trick }
    : undefined;
}
