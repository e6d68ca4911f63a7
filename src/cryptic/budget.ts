/** The time that the page and the command line give one clue. */
export const CLUE_BUDGET_MS = 3000;

export interface Budget {
  /** How many answers to parse. */
  answers?: number;
  /** Once this says so, the best answers found so far are returned. */
  isSpent?(): boolean;
}
