export { attachClues } from './attach';
export type { NamedFile, PuzzleFile, Writer } from './core/format';
export { MAX_PUZZLE_BYTES } from './core/limits';
export { writeIpuz } from './ipuz/write';
export { lossesOf } from './losses';
export { type Opened, readFiles, readOnePuzzle, readPuzzle } from './open';
export { type WriterId, WRITERS } from './write';
