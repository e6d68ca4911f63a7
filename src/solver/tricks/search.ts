// A theme is a hypothesis about the whole puzzle. Invariant: one is kept only if the grid's score, less what the
// hypothesis costs, rises when the entries that it touches are solved again.
import type { Job } from '../../common/job';
import { type Attempt, reattempt, scoreOf } from '../attempt';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';
import { isHopeless } from '../rework';
import { isTrickText } from '../square-text';
import { findAlteration } from './alterations';
import { asPrinted } from './as-printed';
import { keyOf } from './climb';
import { continueSteps, describeSquares } from './describe';
import { type EntryHypothesis, withDisguises } from './disguise';
import { Estimator } from './estimate';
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
  return slots.some((slot) => beliefs[slot].logProbability(answers[slot]) > CONVINCING);
}

/** An earlier solve's grid, trick squares included, with which every letter typed since agrees. */
export interface KnownGrid {
  fixed: string[];
  answers: string[];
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

  async findSquares(): Promise<Trick | undefined> {
    const { problem, plain } = this;
    if (isHopeless(plain.propagation, plain.answers)) return undefined;
    const skimmer = new Skimmer(problem, this.job);
    await this.trySquares(skimmer).finally(() => skimmer.close());
    return this.describeSquares();
  }

  /** Goes straight to squares that were found before, if they give the same grid again. */
  async confirm({ fixed, answers }: KnownGrid): Promise<Trick | undefined> {
    const { problem, plain } = this;
    const expected = new Map(
      [...answers.entries()].filter(([slot, answer]) => answer !== plain.answers[slot]),
    );
    const next = await reattempt(problem, plain, { fixed, expected }, this.job);
    const isSame = next.answers.every((answer, slot) => answer === answers[slot]);
    return isSame && this.keepIfBetter(next) ? this.describeSquares() : undefined;
  }

  private describeSquares(): Trick | undefined {
    const { problem, plain } = this;
    if (!this.best.letters.some(isTrickText)) return undefined;
    const trick = describeSquares(this.best, this.worthOf(this.best) - this.worthOf(plain));
    this.best = asPrinted(this.best, problem.input.letters);
    return trick;
  }

  private async trySquares(skimmer: Skimmer): Promise<void> {
    const { problem, plain, job } = this;
    const fluencyOf = makeFluency(problem.knowledge);
    const tried = new Set(['']);
    // Even a grid that loses shows which of its squares were wrong, so estimates start from the latest.
    for (let latest = plain; tried.size <= ROUNDS;) {
      const present = latest === plain ? this.suspects : new Suspects(latest, problem);
      const estimator = new Estimator(problem, this.suspects, present, skimmer, fluencyOf);
      const worth = this.worthOf(latest);
      const finder = new SquareFinder(problem, estimator, this.prior, job);
      for (const { squares, gain } of await finder.propose()) {
        if (worth + gain < this.worthOf(this.best) + LEAST_PROMISE || tried.has(keyOf(squares))) continue;
        tried.add(keyOf(squares));
        const next = await this.solveWith(squares, estimator);
        if ((isBorneOut(next, squares) && this.keepIfBetter(next)) || latest === present.attempt)
          latest = next;
      }
      if (latest === present.attempt) break;
    }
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

/** The best grid under any hypothesis, which may be that there is no trick. */
export async function searchTricks(
  problem: Problem,
  plain: Attempt,
  job: Job<SolveProgress>,
  known?: KnownGrid,
): Promise<{ best: Attempt; trick?: Trick }> {
  const search = new TrickSearch(problem, plain, job);
  const confirmed = known && (await search.confirm(known));
  if (confirmed) return { best: search.best, trick: confirmed };
  const trick = (await search.findReversed()) ?? (await search.findSquares());
  if (trick && trick.gain > UNRIVALLED) return { best: search.best, trick };
  // Phrases that have lost letters also read well with those letters squeezed into a square.
  const rival = trick ? new TrickSearch(problem, plain, job) : search;
  const altered = await rival.findAltered();
  return altered && altered.gain > (trick?.gain ?? 0)
    ? { best: rival.best, trick: altered }
    : { best: search.best, trick };
}
