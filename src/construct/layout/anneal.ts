// Simulated annealing over the blocks of a frame.
// Invariant: the pattern is symmetric and connected, keeps the frame, and has no entry under three letters. A
// move that leaves a shorter run blocks it up, as a constructor would.
import { type Random, randomBelow } from '../../common/random';
import type { CellId } from '../../puzzle/puzzle';
import type { WordIndex } from '../fill/word-table';
import { type Frame, MUST } from './frame';
import { type LayoutPlan, SHORTEST_ENTRY } from './plan';
import { type Blocks, countParts, Runs } from './runs';
import { Strain } from './strain';

export interface Design {
  blocks: Blocks;
  cost: number;
}

export interface Leeway {
  /** The weight of the strain against the pattern's looks. */
  caution: number;
  mostBlocks: number;
}

const FIRST_HEAT = 4;
const LAST_HEAT = 0.4;
const REPAIR = { stepsPerSquare: 3, heat: 2 };
/** What each fault costs, in units of strain. */
const COSTS = {
  wordOver: 3,
  wordUnder: 0.5,
  block: 1.5,
  blockOver: 4,
  down: 2,
  clump: 3,
  three: 0.6,
  rival: 2,
  noLong: 1.2,
  unchecked: 2,
};
/** The shares of blocks among squares, and of three-letter words and long ones among words, that cost nothing. */
const NORMS = {
  american: { blocks: 0.155, threes: 0.22, longs: 0.06 },
  lattice: { blocks: 0.3, threes: 0, longs: 0.3 },
};
const LONG = 8;

export class Annealer {
  /** The best pattern of the last run that keeps to the counts of words and blocks. */
  best?: Design;
  /** Of that pattern, or else of the last one. */
  cost = Infinity;
  /** False if the frame alone breaks a rule. */
  readonly isViable: boolean;
  private blocks: Blocks;
  private readonly runs: Runs;
  private readonly strain: Strain;
  private readonly shortestTheme: number;
  private words = 0;
  private blockCount = 0;

  constructor(
    private readonly plan: Required<LayoutPlan>,
    readonly frame: Frame,
    index: WordIndex,
    private readonly leeway: Leeway,
    private readonly random: Random,
  ) {
    this.runs = new Runs(plan, plan.style === 'lattice' ? 2 : 1);
    this.strain = new Strain(plan, frame.letters, index, (cell) => this.isChecked(cell));
    this.shortestTheme = Math.max(LONG, Math.min(...plan.theme.map(({ length }) => length)));
    this.blocks = Uint8Array.from(frame.musts, (must) => Number(must === MUST.beBlock));
    this.isViable = this.blockShortRuns(this.blocks) && countParts(plan, this.blocks) === 1;
  }

  /** Goes on from where the last run ended. */
  run(stepsPerSquare: number, firstHeat = FIRST_HEAT): void {
    const { plan, random } = this;
    let { blocks } = this;
    this.runs.scan(blocks);
    let cost = this.costOf(blocks);
    this.best = this.isWithinLimits ? { blocks: blocks.slice(), cost } : undefined;
    let trial: Blocks = blocks.slice();
    const steps = stepsPerSquare * blocks.length;
    for (let step = 0; step < steps; step++) {
      trial.set(blocks);
      if (!this.move(trial) || !this.blockShortRuns(trial)) continue;
      const heat = (firstHeat + ((LAST_HEAT - firstHeat) * step) / steps) * this.leeway.caution;
      const trialCost = this.costOf(trial);
      if (trialCost > cost - heat * Math.log(random()) || countParts(plan, trial) !== 1) continue;
      [blocks, trial, cost] = [trial, blocks, trialCost];
      if (this.isWithinLimits && cost < (this.best?.cost ?? Infinity))
        this.best = { blocks: blocks.slice(), cost };
    }
    this.blocks = this.best?.blocks.slice() ?? blocks;
    this.cost = this.best?.cost ?? cost;
  }

  /** A short, cool run, with a cost on some entries that a fill has failed in. */
  repair(culprits: CellId[][]): void {
    for (const cells of culprits) this.strain.blame(cells);
    this.run(REPAIR.stepsPerSquare, REPAIR.heat);
  }

  private get isWithinLimits(): boolean {
    return this.words <= this.plan.words && this.blockCount <= this.leeway.mostBlocks;
  }

  private isChecked(cell: CellId): boolean {
    const { style, cols } = this.plan;
    return style === 'american' || (Math.floor(cell / cols) + (cell % cols)) % 2 === 0;
  }

  private set(blocks: Blocks, cell: CellId, block: number): boolean {
    if (this.frame.musts[cell] !== 0 || blocks[cell] === block) return false;
    blocks[cell] = blocks[this.frame.partners[cell]] = block;
    return true;
  }

  /** Adds a block, or lifts one or a line of them and perhaps puts one down nearby. */
  private move(blocks: Blocks): boolean {
    const { random } = this;
    const { cols } = this.plan;
    let cell = randomBelow(random, blocks.length);
    if (random() < 0.25) return this.set(blocks, cell, 1);
    for (let tries = 0; tries < cols && !blocks[cell]; tries++) cell = randomBelow(random, blocks.length);
    if (!this.set(blocks, cell, 0)) return false;
    if (random() < 0.7) {
      for (const stride of random() < 0.5 ? [1, -1] : [cols, -cols]) {
        let next = cell + stride;
        while (this.set(blocks, next, 0)) next += stride;
      }
    }
    const near = cell + (randomBelow(random, 3) - 1) * cols + randomBelow(random, 3) - 1;
    if (random() < 0.7) this.set(blocks, near, 1);
    return true;
  }

  /** False if that would cover the theme. Leaves `runs` up to date. */
  private blockShortRuns(blocks: Blocks): boolean {
    const { runs } = this;
    const { found } = runs;
    const { musts, partners } = this.frame;
    for (let changed = true; changed;) {
      changed = false;
      runs.scan(blocks);
      for (let at = 0; at < runs.end; at += 3) {
        if (found[at + 2] >= SHORTEST_ENTRY) continue;
        for (let place = 0; place < found[at + 2]; place++) {
          const cell = found[at] + place * found[at + 1];
          if (musts[cell] === MUST.beOpen) return false;
          blocks[cell] = blocks[partners[cell]] = 1;
          changed = true;
        }
      }
    }
    return true;
  }

  private costOf(blocks: Blocks): number {
    const { plan } = this;
    const { found, end } = this.runs;
    const norms = NORMS[plan.style];
    const words = (this.words = end / 3);
    let threes = 0;
    let longs = 0;
    const { caution, mostBlocks } = this.leeway;
    let cost = caution * this.strain.measure(this.runs) + this.costOfBlocks(blocks);
    cost += caution * COSTS.blockOver * Math.max(0, this.blockCount - mostBlocks);
    cost += COSTS.down * this.frame.downs;
    for (let at = 0; at < end; at += 3) {
      const start = found[at];
      const length = found[at + 2];
      if (length === SHORTEST_ENTRY) threes++;
      if (length >= LONG) longs++;
      // A long across entry would pass for part of the theme.
      if (found[at + 1] === 1 && length >= this.shortestTheme && !this.frame.musts[start])
        cost += COSTS.rival;
      // Under half of its letters would be checked.
      if (length % 2 === 1 && !this.isChecked(start)) cost += COSTS.unchecked;
    }
    cost +=
      words > plan.words ? COSTS.wordOver * (words - plan.words) : COSTS.wordUnder * (plan.words - words);
    cost += COSTS.three * Math.max(0, threes - norms.threes * words);
    return cost + COSTS.noLong * Math.max(0, norms.longs * words - longs);
  }

  private costOfBlocks(blocks: Blocks): number {
    const { rows, cols, style } = this.plan;
    let count = 0;
    let clumps = 0;
    for (let cell = 0; cell < blocks.length; cell++) {
      if (!blocks[cell]) continue;
      count++;
      const hasRoom = cell % cols < cols - 1 && cell + cols < blocks.length;
      if (hasRoom && blocks[cell + 1] && blocks[cell + cols] && blocks[cell + cols + 1]) clumps++;
    }
    this.blockCount = count;
    // A row or column of blocks would make the grid smaller than was asked for.
    const isHollow = this.runs.end / 3 < (style === 'lattice' ? (rows + cols) / 2 + 1 : rows + cols);
    const excess = Math.max(0, count - NORMS[style].blocks * blocks.length);
    return COSTS.block * excess + COSTS.clump * clumps + (isHollow ? blocks.length : 0);
  }
}
