/** Short enough to read out or type in again. */
const SEED_LIMIT = 100_000;

export const freshSeed = (): number => Math.floor(Math.random() * SEED_LIMIT);
