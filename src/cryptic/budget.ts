/** The time that the page and the command line give one clue. */
export const CLUE_BUDGET_MS = 3000;

/** How many answers go through the sieve, chosen by their definitions, and how many of them are parsed. */
export interface Search {
  sieved: number;
  answers: number;
}

export interface Budget {
  /** Without this, the search widens if it finds nothing convincing. */
  search?: Search;
  /** Once this says so, the best answers found so far are returned. */
  isSpent?(): boolean;
}
