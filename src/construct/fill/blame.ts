// Where a fill went wrong: the fewest entries that cannot be filled together.
import type { Job } from '../../common/job';
import { makeRandom } from '../../common/random';
import type { Slot } from '../../puzzle/numbering';
import type { CellId } from '../../puzzle/puzzle';
import { Ordering } from './ordering';
import { cellsOf, type FillProblem, makeNetwork } from './problem';
import { Search } from './search';
import type { WordIndex } from './word-table';

const STEPS_PER_PROOF = 1000;
/** About a corner's worth. */
const HOT_SLOTS = 8;

/** The slots in which the search has lately failed most. */
export function hottestSlots(slots: Slot[], blame: Float64Array): Slot[] {
  const heatOf = ({ cells }: Slot): number =>
    cells.reduce((heat, cell) => heat + blame[cell], 0) / cells.length;
  const blamed = slots.filter((slot) => heatOf(slot) > 0);
  return blamed.sort((a, b) => heatOf(b) - heatOf(a)).slice(0, HOT_SLOTS);
}

/** The slots connected to some squares, nearest first. */
function spreadFrom(start: CellId[], slots: Slot[]): Slot[] {
  const reached = new Set(start);
  const found = new Set<Slot>();
  for (const cell of reached) {
    for (const slot of slots.filter(({ cells }) => cells.includes(cell))) {
      found.add(slot);
      for (const next of slot.cells) reached.add(next);
    }
  }
  return [...found];
}

/**
 * Grows a set of slots from the suspects until it provably has no fill, then drops each one that the proof can
 * do without. Undefined if no short proof is found by the deadline.
 */
export async function findCore(
  { problem, slots, index }: { problem: FillProblem; slots: Slot[]; index: WordIndex },
  suspects: Slot[],
  deadline: number,
  job: Pick<Job, 'elapsed' | 'checkpoint'>,
): Promise<Slot[] | undefined> {
  async function isRefuted(subset: Slot[]): Promise<boolean> {
    await job.checkpoint();
    const network = makeNetwork(problem, subset, index);
    if (!network.propagate()) return true;
    const search = new Search(network, new Ordering(network, makeRandom(0)), cellsOf(subset));
    return search.run(STEPS_PER_PROOF) === 'impossible';
  }

  const nearest = [...new Set([...suspects, ...spreadFrom(cellsOf(suspects), slots)])];
  let size = 1;
  while (!(await isRefuted(nearest.slice(0, size)))) {
    if (size >= nearest.length || job.elapsed() > deadline) return undefined;
    size *= 2;
  }
  let core = nearest.slice(0, size);
  for (const slot of core.toReversed()) {
    if (job.elapsed() > deadline) break;
    const rest = core.filter((other) => other !== slot);
    if (await isRefuted(rest)) core = rest;
  }
  return slots.filter((slot) => core.includes(slot));
}
