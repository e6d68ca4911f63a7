import type { Expert } from './expert';
import { SYMBOLIC_EXPERTS } from './symbolic';
import { vectorsExpert } from './vectors';

/** The experts that propose a few answers each. The merger asks the rest about any string it likes. */
export const EXPERTS: Expert[] = [vectorsExpert, ...SYMBOLIC_EXPERTS];
