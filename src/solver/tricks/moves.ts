// Turns what single entries suggest into moves: changes to the trick squares that both directions must then bear.
import { groupBy } from '../../common/group';
import type { CellId } from '../../puzzle/puzzle';
import { isTwoWay, makeSquare } from '../square-text';
import { type Move, withMove } from './climb';
import type { Estimator } from './estimate';
import type { SquarePrior } from './square-prior';
import type { Suggestion } from './suggest';
import { DOUBTFUL } from './suspects';
import type { Squares } from './trick';

/** What moves a suggestion up the queue: at most this for a crossing that reads badly, and this for one that agrees. */
const PROMISE = { crossing: 8, agreement: 8 };
/** What an entry must gain, to read a square otherwise than its crossing does. */
const WORTH_TWO_WAYS = 5;
/** What an entry's wish must be worth, to be part of a run. */
const WORTH_A_RUN = -2;

/** One square of a suggestion. */
interface Wish extends Suggestion {
  cell: CellId;
  reading: string;
}

export class MoveMaker {
  private readonly wishes: Map<CellId, Wish[]>;

  /** `squares` are those that the moves would change. */
  constructor(
    private readonly suggestions: Suggestion[],
    private readonly squares: Squares,
    private readonly estimator: Estimator,
    private readonly prior: SquarePrior,
  ) {
    const wishes = suggestions.flatMap((suggestion) =>
      [...suggestion.readings].map(([cell, reading]) => ({ ...suggestion, cell, reading })),
    );
    this.wishes = groupBy(wishes, ({ cell }) => cell);
  }

  /** Squares that read the same both ways, the most promising first. */
  bothWays(): Move[] {
    return this.suggestions
      .filter(({ readings }) => [...readings.values()].every(({ length }) => length !== 1))
      .map((suggestion) => {
        const move = this.moveOf(suggestion, (reading) => makeSquare(reading, reading));
        return { move, promise: this.promiseOf(suggestion, move) };
      })
      .sort((a, b) => b.promise - a.promise)
      .map(({ move }) => move);
  }

  /** Squares in which the crossing entry has a wish of its own, keeps its letter, or reads just the first. */
  twoWays(): Move[] {
    const isStrong = ({ readings, gain }: Suggestion): boolean =>
      readings.size === 1 && gain > WORTH_TWO_WAYS;
    return this.suggestions.filter(isStrong).flatMap((suggestion) => {
      const [[cell, reading]] = suggestion.readings;
      const wished = this.crossingWishes(suggestion.slot, cell).filter(isStrong);
      const kept = this.estimator.crossingLetter(suggestion.slot, cell);
      return [...wished.map((wish) => wish.reading), kept, reading.slice(0, 1)]
        .filter((other) => reading && other && other !== reading)
        .map((other) => this.moveOf(suggestion, () => this.twoWay(suggestion.slot, reading, other)));
    });
  }

  /** Several squares of one entry at once, as its crossings would have them. Singly, each would only spoil it. */
  runs(): Move[] {
    const { board } = this.estimator;
    const crossed = new Set([...this.wishes.keys()].flatMap((cell) => board.through[cell]));
    const worths = new Map<Wish, number>();
    const cost = this.prior.texts.costOf([...this.squares.values(), '']);
    for (const wish of [...this.wishes.values()].flat()) {
      if (wish.readings.size > 1 || wish.reading.length < 2) continue;
      const more = this.prior.texts.costOf([...this.squares.values(), '', wish.reading]) - cost;
      worths.set(wish, wish.gain + this.prior.texts.refundFor(wish.reading) - more / 2);
    }
    const worthOf = (wish: Wish): number => worths.get(wish) ?? -Infinity;
    return [...crossed].flatMap((slot) => {
      const runs: [CellId, string][][] = [[]];
      for (const cell of board.slots[slot].cells) {
        const best = this.crossingWishes(slot, cell)
          .filter((wish) => worthOf(wish) > WORTH_A_RUN)
          .sort((a, b) => worthOf(b) - worthOf(a))
          .at(0);
        const text = best?.reading ?? this.squares.get(cell);
        if (text && !isTwoWay(text)) runs[runs.length - 1].push([cell, text]);
        else runs.push([]);
      }
      const adjacent = runs.filter(({ length }) => length > 1);
      const uniform = adjacent.flatMap((run) =>
        run.map(([, text]) => new Map(run.map(([cell]) => [cell, text]))),
      );
      return [...[...adjacent, runs.flat()].map((run) => new Map(run)), ...uniform].filter(
        ({ size }) => size > 1,
      );
    });
  }

  private twoWay(slot: number, own: string, other: string): string {
    return this.estimator.wayOf(slot) === 'across' ? makeSquare(own, other) : makeSquare(other, own);
  }

  private crossingWishes(slot: number, cell: CellId): Wish[] {
    return (this.wishes.get(cell) ?? []).filter((wish) => wish.slot !== slot);
  }

  private moveOf({ slot, readings, isAlone }: Suggestion, textOf: (reading: string) => string): Move {
    const replaced = isAlone
      ? this.estimator.board.slots[slot].cells.filter((cell) => this.squares.has(cell))
      : [];
    return new Map([
      ...replaced.map((cell): [CellId, string] => [cell, '']),
      ...[...readings].map(([cell, reading]): [CellId, string] => [cell, textOf(reading)]),
    ]);
  }

  /** An entry can often put its extra letters in any of several squares. The right one has a crossing that reads badly. */
  private promiseOf({ slot, readings, gain }: Suggestion, move: Move): number {
    const { estimator, squares } = this;
    let promise = gain - this.prior.costOf(withMove(squares, move));
    for (const [cell, reading] of readings) {
      if (this.crossingWishes(slot, cell).some((wish) => wish.reading === reading))
        promise += PROMISE.agreement;
      for (const other of estimator.board.through[cell])
        if (other !== slot)
          promise += Math.min(PROMISE.crossing, DOUBTFUL - estimator.fit(other, squares).score);
    }
    return promise;
  }
}
