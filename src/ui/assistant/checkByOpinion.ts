import type { CellId } from '../../puzzle/puzzle';
import { notify } from '../../state/toasts';

/** What Check does on a puzzle that has no solution. */
export function checkByOpinion(cells: CellId[]): void {
  notify({ message: `There is no solution to check these ${cells.length} squares against.` });
}
