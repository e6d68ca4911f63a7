// Opens one square to any text, and finds the texts that suit both its entries at once. Neither need know the
// answer alone: one may allow hundreds of texts, and the other be a phrase that no list has.
import type { Job } from '../../common/job';
import { topIndexes } from '../../common/top';
import { type LetterTable, sumAlong } from '../../experts/letter-table';
import { answerAt } from '../../knowledge/lexicon';
import type { CellId } from '../../puzzle/puzzle';
import { ALPHABET_SIZE } from '../../text/letters';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';
import { withMove } from './climb';
import type { Estimator } from './estimate';
import { logAt, type ShelfLogs, writeGap } from './shelf-logs';
import type { SquarePrior } from './square-prior';
import type { Squares } from './trick';

const WIDTHS = [2, 3, 4, 5, 6];
/** Each entry names so many listed answers of each length, and so many words are tried for how they spell. */
const LISTED = 10;
const WORDS = 100;
/** So many texts are weighed against the theme, and so many kept. */
const WEIGHED = 16;
const KEPT = 3;
/** An answer may name a text although it reads this much worse than the present one. */
const MOST_LOSS = -3;

/** An entry, either side of the open square. */
interface Side {
  slot: number;
  before: string;
  after: string;
  /** What the crossings say of those letters. */
  fit: number;
  /** The log evidence with a gap for the text, by its width, where a listed answer might fit. */
  gaps: Map<number, LetterTable>;
  standing: number;
}

export class Opener {
  private readonly opened = new Set<string>();

  constructor(
    private readonly problem: Problem,
    private readonly estimator: Estimator,
    private readonly prior: SquarePrior,
    private readonly job: Job<SolveProgress>,
  ) {}

  /** The best texts for some squares. `hints` are the theme's texts and their relatives, if it has any yet. */
  async open(cells: CellId[], squares: Squares, hints: string[]): Promise<[CellId, string][]> {
    const { estimator } = this;
    const { through } = estimator.board;
    const openings = cells.flatMap((cell) => {
      const others = withMove(squares, new Map([[cell, '']]));
      // A square is opened again once the theme offers about twice the hints.
      const key = `${cell} ${through[cell].map((slot) => estimator.keyOf(slot, others))} ${Math.ceil(Math.log2(1 + hints.length))}`;
      if (this.opened.has(key)) return [];
      this.opened.add(key);
      return [{ cell, others, sides: through[cell].map((slot) => this.sideOf(slot, cell, others)) }];
    });
    for (const side of openings.flatMap(({ sides }) => sides))
      for (const width of side.gaps.keys()) this.logsFor(side, width);
    await estimator.skimmer.catchUp();
    const found: [CellId, string][] = [];
    for (const { cell, others, sides } of openings) {
      const costWith = (text: string): number => this.prior.costOf(new Map([...others, [cell, text]]));
      const weighed = this.fillings(sides, hints).map(({ text, score }) => ({
        text,
        worth: score - costWith(text),
      }));
      for (const { text } of weighed.sort((a, b) => b.worth - a.worth).slice(0, KEPT))
        found.push([cell, text]);
      await this.job.checkpoint();
    }
    return found;
  }

  /** The likeliest texts, each with what the entries score on it. */
  private fillings(sides: Side[], hints: string[]): { text: string; score: number }[] {
    const named = sides.map((side) => this.listedTexts(side));
    const words = hints.length > 0 ? this.prior.texts.shortWords.between(sides, WORDS) : [];
    const fitting = hints.filter(({ length }) => WIDTHS.includes(length));
    const texts = [...new Set([...named.flatMap((scores) => [...scores.keys()]), ...words, ...fitting])];
    const scores = new Float64Array(texts.length);
    // One side at a time, so that strings that start alike are split one after another.
    sides.forEach((side, own) =>
      texts.forEach(
        (text, at) => (scores[at] += Math.max(named[own].get(text) ?? -Infinity, this.scoreOf(side, text))),
      ),
    );
    const worths = texts.map((text, at) => scores[at] + this.prior.texts.worthOf(text, hints.includes(text)));
    return topIndexes(worths, WEIGHED).map((at) => ({ text: texts[at], score: scores[at] }));
  }

  private scoreOf(side: Side, text: string): number {
    const { slot, before, after, fit } = side;
    const answer = before + text + after;
    const index = this.problem.knowledge.lexicon.indexOf(answer);
    const logs = index < 0 ? undefined : this.logsFor(side, text.length);
    return fit + Math.max(logs ? logAt(logs, index) : -Infinity, this.estimator.guessUnlisted(slot, answer));
  }

  /** The texts that an entry's best listed answers put in the square, with their scores. */
  private listedTexts(side: Side): Map<string, number> {
    const scores = new Map<string, number>();
    for (const [width, logEvidence] of side.gaps) {
      const logs = this.logsFor(side, width);
      const wanted = { limit: LISTED, floor: side.standing + MOST_LOSS };
      for (const { index, score } of logs ? this.estimator.scan(logs, logEvidence, wanted) : []) {
        const answer = answerAt(this.estimator.shelfFor(logEvidence), index);
        const text = answer.slice(side.before.length, side.before.length + width);
        if (!scores.has(text)) scores.set(text, score);
      }
    }
    return scores;
  }

  private logsFor({ slot, before, after }: Side, width: number): ShelfLogs | undefined {
    return this.estimator.readAt(slot, before.length + width + after.length);
  }

  private sideOf(slot: number, cell: CellId, others: Squares): Side {
    const { cells, answer, logEvidence } = this.estimator.layOut(slot, others);
    const at = cells.indexOf(cell);
    const [before, after] = [answer.slice(0, at), answer.slice(at + 1)];
    const gaps = new Map<number, LetterTable>();
    for (const width of WIDTHS) {
      const widened = new Float64Array(logEvidence.length + (width - 1) * ALPHABET_SIZE);
      writeGap(logEvidence, { at, positions: 1, letters: width }, widened);
      if (this.estimator.isWorthReading(widened)) gaps.set(width, widened);
    }
    const fit = sumAlong(logEvidence, before) + sumAlong(logEvidence, after, at + 1);
    return { slot, before, after, fit, gaps, standing: this.estimator.fit(slot, others).score };
  }
}
