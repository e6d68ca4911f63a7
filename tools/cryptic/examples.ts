import { Analysis } from '../../src/cryptic/analysis';
import { CloseReading } from '../../src/cryptic/close-reading';
import type { Derivation } from '../../src/cryptic/derivation';
import { makeDerivation } from '../../src/cryptic/derive';
import { featuresOf } from '../../src/cryptic/features';
import { USUAL_SEARCH } from '../../src/cryptic/inquiry';
import { parseFeatures } from '../../src/cryptic/parse-features';
import type { Resources } from '../../src/cryptic/resources';
import { answerWordsOf } from '../../src/cryptic/solver';
import { describesWordplay, hasSettersDefinition, isSettersParse } from './annotation';
import type { SolvedClue } from './data';
import type { Example } from './fit-ranker';

/** Shortlists a clue just as the solver would, without its answer, and only then looks for the answer. */
export function exampleOf(resources: Resources, { clue, enumeration, answer }: SolvedClue): Example {
  const analysis = new Analysis(resources, { clue, enumeration, length: answer.length });
  const candidates = [...analysis.shortlist(USUAL_SEARCH.answers, USUAL_SEARCH.sieved), ...analysis.unlisted()];
  return {
    rows: candidates.map((candidate) => Float32Array.from(featuresOf(analysis, analysis.examine(candidate)))),
    right: candidates.flatMap((candidate, at) => (candidate.answer === answer ? at : [])),
  };
}

/** The readings of an annotated clue, as the judge would see them. */
export interface Readings {
  clue: SolvedClue;
  rows: number[][];
  derivations: Derivation[];
}

export function readingsOf(resources: Resources, clue: SolvedClue): Readings {
  const words = answerWordsOf(resources, clue.answer, clue.enumeration);
  const close = new CloseReading(resources, clue.clue, words);
  const derivations = close.contenders.map(({ parse, reading }) =>
    makeDerivation(clue.clue, reading, clue.answer, parse),
  );
  return { clue, rows: parseFeatures(close), derivations };
}

/** If the setter's parse was not found, the right reading is the setter's definition without wordplay. */
export function judgedExample({ clue, rows, derivations }: Readings): Example {
  const places = (test: (derivation: Derivation) => boolean): number[] =>
    derivations.flatMap((derivation, at) => (test(derivation) ? at : []));
  const isTold = describesWordplay(clue);
  const whole = isTold ? places((derivation) => isSettersParse(derivation, clue)) : [];
  const defined = places(
    (each) => hasSettersDefinition(each, clue) && (!isTold || each.kind === 'definition'),
  );
  return { rows: rows.map((row) => Float32Array.from(row)), right: whole.length > 0 ? whole : defined };
}
