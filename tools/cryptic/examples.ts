import { Analysis } from '../../src/cryptic/analysis';
import { featuresOf } from '../../src/cryptic/features';
import { SHORTLIST_SIZE } from '../../src/cryptic/inquiry';
import type { Resources } from '../../src/cryptic/resources';
import type { SolvedClue } from './data';
import type { Example } from './fit-ranker';

/** Shortlists a clue just as the solver would, without its answer, and only then looks for the answer. */
export function exampleOf(resources: Resources, { clue, enumeration, answer }: SolvedClue): Example {
  const analysis = new Analysis(resources, { clue, enumeration, length: answer.length });
  const candidates = [...analysis.shortlist(SHORTLIST_SIZE), ...analysis.unlisted()];
  return {
    rows: candidates.map((candidate) => Float32Array.from(featuresOf(analysis, analysis.examine(candidate)))),
    right: candidates.findIndex((candidate) => candidate.answer === answer),
  };
}
