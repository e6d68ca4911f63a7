// Where one pass of the search looks. Its effort follows the entries that read badly, and stops growing at a Sunday
// grid's, since themes do. Until a theme is in sight it looks at very little, so that a plain puzzle loses no time.
import type { CellId } from '../../puzzle/puzzle';
import { type Estimator, LONG } from './estimate';
import type { SquarePrior } from './square-prior';
import { DOUBTFUL } from './suspects';
import type { Squares } from './trick';

/** What is known of the theme: nothing, some texts, that it is one text repeated, or that the last solve found it so. */
export type Stage = 'scouting' | 'family' | 'repeated' | 'known';

/** For a daily grid: the most squares that are opened and entries that are asked for any text, and how hot each must be. */
const EFFORT = {
  scouting: { squares: 5, squareHeat: -2.2, entries: 10, entryHeat: 1 },
  family: { squares: 6, squareHeat: -3.5, entries: 14, entryHeat: 0 },
  repeated: { squares: 2, squareHeat: -3.5, entries: 4, entryHeat: 0 },
  known: { squares: 0, squareHeat: -3.5, entries: 0, entryHeat: 0 },
};
/** So many entries, and so many squares, are tried with the theme's own texts. */
const SPREAD = 24;
const SCALE = { entries: 78, most: 2 };
/** With so many troubled entries, even short ones are worth asking before there is a theme. */
const TROUBLED = 2;

export class Focus {
  /** By square. */
  private readonly heats: number[];
  private readonly effort: (typeof EFFORT)[Stage];
  private readonly scale: number;

  /** `within` are the slots to look at, if not all. */
  constructor(
    private readonly stage: Stage,
    private readonly squares: Squares,
    private readonly estimator: Estimator,
    prior: SquarePrior,
    private readonly within?: Set<number>,
  ) {
    const { board, present } = estimator;
    this.effort = EFFORT[stage];
    this.scale = Math.max(1, Math.min(SCALE.most, board.slots.length / SCALE.entries));
    this.heats = board.places.map((places, cell) =>
      places.length > 1 ? present.heatAt(cell) + prior.savingAt(cell, squares) : -Infinity,
    );
  }

  get squaresToOpen(): CellId[] {
    return this.hotSquares(this.effort.squares);
  }

  get squaresToSpreadTo(): CellId[] {
    return this.hotSquares(SPREAD);
  }

  get entriesToAsk(): number[] {
    const { board, present } = this.estimator;
    const asksAll = this.stage !== 'scouting' || present.troubles >= TROUBLED;
    return this.hottest(
      present.heats,
      this.effort.entries,
      (slot) =>
        present.heats[slot] > this.effort.entryHeat &&
        (asksAll || board.slots[slot].cells.length >= LONG.squares) &&
        this.isUnexplained(slot),
    );
  }

  get entriesToSpreadTo(): number[] {
    const peaks = this.estimator.board.slots.map(({ cells }) =>
      Math.max(...cells.map((cell) => this.heats[cell])),
    );
    return this.hottest(peaks, SPREAD, (slot) => this.isUnexplained(slot));
  }

  private hotSquares(limit: number): CellId[] {
    const { through } = this.estimator.board;
    return this.hottest(
      this.heats,
      limit,
      (cell) =>
        this.heats[cell] > this.effort.squareHeat && through[cell].some((slot) => this.isUnexplained(slot)),
    );
  }

  /** Stops at the limit, since telling whether an entry is explained takes a scan of its shelf. */
  private hottest(heats: number[], limit: number, isWanted: (index: number) => boolean): number[] {
    const found: number[] = [];
    for (const index of [...heats.keys()]
      .filter((at) => heats[at] > -Infinity)
      .sort((a, b) => heats[b] - heats[a]))
      if (found.length < limit * this.scale && isWanted(index)) found.push(index);
    return found;
  }

  private isUnexplained(slot: number): boolean {
    const { estimator, squares } = this;
    return (
      (this.within?.has(slot) ?? true) &&
      estimator.present.isOpen(slot) &&
      (estimator.present.logProbabilityOf(slot) < DOUBTFUL || estimator.isChanged(slot, squares)) &&
      estimator.fit(slot, squares).score < DOUBTFUL
    );
  }
}
