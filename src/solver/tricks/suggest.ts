// Where trick squares might be. Each suggestion comes from one entry; the entries that cross it put it to the test.
import type { Job } from '../../common/job';
import type { Shelf } from '../../knowledge/lexicon';
import type { CellId } from '../../puzzle/puzzle';
import { MAX_ANSWER_LENGTH } from '../../text/letters';
import type { Problem } from '../converge';
import type { SolveProgress } from '../result';
import { type Estimator, LONG } from './estimate';
import { NO_LOGS, type ShelfLogs } from './shelf-logs';
import { KnownTexts, type Room, type Squeeze, squeezeOnce } from './squeeze';
import type { Squares } from './trick';

const EXTRA_LETTERS = [-1, 0, 1, 2, 3, 4, 5];
const SHORTEST_ANSWER = 3;
/** How much better than the present answer another must fit: with any text, and with one that is known. */
const WORTH_A_TRIAL = { any: 2, known: -3 };
/** An entry is tried with up to so many squares of known texts. */
const MOST_KNOWN = 3;
const SPLICES_KEPT = 2;

/** What one entry would like to read in some of its squares. */
export interface Suggestion {
  slot: number;
  readings: Map<CellId, string>;
  /** Whether they replace the entry's other trick squares. */
  isAlone: boolean;
  /** In log probability. */
  gain: number;
}

const NONE: Squares = new Map();

type Squeezer = (shelf: Shelf, logs: ShelfLogs, room: Room) => Squeeze[];

interface Trial {
  slot: number;
  /** The trick squares that the entry keeps. */
  beside: Squares;
  extra: number;
  leastGain: number;
  squeeze: Squeezer;
}

export class Suggester {
  private readonly tried = new Set<string>();
  private known = new KnownTexts([]);

  constructor(
    private readonly problem: Problem,
    private readonly estimator: Estimator,
    private readonly job: Job<SolveProgress>,
  ) {}

  /** Squares of any text that would give some entries far better listed answers. */
  anyText(slots: number[], squares: Squares): Promise<Suggestion[]> {
    const squeeze: Squeezer = (shelf, logs, room) =>
      squeezeOnce(shelf, logs, room, this.problem.knowledge.kernel);
    const trials = slots.flatMap((slot) =>
      [NONE, squares].flatMap((beside) =>
        this.isNew(`any ${this.estimator.keyOf(slot, beside)}`)
          ? EXTRA_LETTERS.map((extra) => ({ slot, beside, extra, leastGain: WORTH_A_TRIAL.any, squeeze }))
          : [],
      ),
    );
    return this.run(trials, squares);
  }

  /** Squares of known texts that would give some entries listed answers. */
  knownTexts(slots: number[], squares: Squares, texts: string[]): Promise<Suggestion[]> {
    const steps = new Set(texts.map(({ length }) => length - 1));
    const counts = Array.from({ length: texts.length > 2 ? 1 : MOST_KNOWN }, (_, at) => at + 1);
    const extras = new Set([...steps].flatMap((step) => counts.map((count) => count * step)));
    if (this.known.texts.join() !== texts.join()) this.known = new KnownTexts(texts);
    const { known } = this;
    const squeeze: Squeezer = (shelf, logs, room) => known.squeeze(shelf, logs, room);
    const trials = slots
      .filter((slot) => this.isNew(`${texts} ${slot}`))
      .flatMap((slot) =>
        [...extras]
          .filter((extra) => steps.has(extra) || this.estimator.plain.marginOf(slot) < 0)
          .map((extra) => ({ slot, beside: NONE, extra, leastGain: WORTH_A_TRIAL.known, squeeze })),
      );
    return this.run(trials, squares);
  }

  /** Squares in which a text would make a phrase of an unlisted answer. */
  async spliced(slots: number[], squares: Squares, texts: string[]): Promise<Suggestion[]> {
    const { estimator } = this;
    const found: Suggestion[] = [];
    for (const slot of slots) {
      const { cells, pattern, answer } = estimator.layOut(slot, squares);
      if (this.problem.knowledge.lexicon.has(estimator.fit(slot, squares).answer)) continue;
      const standing = estimator.guessUnlisted(slot, answer);
      const splices = texts
        .filter((text) => this.isNew(`spliced ${text} ${estimator.keyOf(slot, squares)}`))
        .flatMap((text) =>
          cells.flatMap((cell, at) => {
            if (pattern[at] !== '?') return [];
            const gain =
              estimator.guessUnlisted(slot, answer.slice(0, at) + text + answer.slice(at + 1)) - standing;
            return gain > WORTH_A_TRIAL.known
              ? [{ slot, readings: new Map([[cell, text]]), isAlone: false, gain }]
              : [];
          }),
        );
      found.push(...splices.sort((a, b) => b.gain - a.gain).slice(0, SPLICES_KEPT));
      await this.job.checkpoint();
    }
    return found;
  }

  private isNew(key: string): boolean {
    return !this.tried.has(key) && !!this.tried.add(key);
  }

  private async run(trials: Trial[], squares: Squares): Promise<Suggestion[]> {
    const { estimator } = this;
    const rooms = trials.flatMap((trial) => {
      const { slot, beside, extra, leastGain } = trial;
      const layout = estimator.layOut(slot, beside);
      const length = layout.cells.length + extra;
      const standing = Math.min(
        ...[squares, estimator.squares].map((each) => estimator.fit(slot, each).score),
      );
      if (length < SHORTEST_ANSWER || length > MAX_ANSWER_LENGTH || standing + leastGain >= 0) return [];
      const shelf = this.problem.knowledge.lexicon.shelf(length);
      const isLong = layout.cells.length >= LONG.squares;
      if (isLong && trial.squeeze(shelf, NO_LOGS, { ...layout, floor: LONG.leastFit }).length === 0)
        return [];
      estimator.readAt(slot, length);
      return [{ ...trial, ...layout, length, standing, floor: standing + leastGain }];
    });
    await estimator.skimmer.catchUp();
    const found: Suggestion[] = [];
    for (const room of rooms) {
      const { slot, length, cells, squeeze } = room;
      const logs = estimator.readAt(slot, length);
      for (const { squares, score } of logs
        ? squeeze(this.problem.knowledge.lexicon.shelf(length), logs, room)
        : []) {
        const readings = new Map(squares.map(({ at, text }) => [cells[at], text]));
        found.push({ slot, readings, isAlone: room.beside === NONE, gain: score - room.standing });
      }
      await this.job.checkpoint();
    }
    return found;
  }
}
