import { Analysis } from '../../src/cryptic/analysis';
import { CloseReading } from '../../src/cryptic/close-reading';
import type { Candidate } from '../../src/cryptic/definitions';
import type { Derivation } from '../../src/cryptic/derivation';
import { makeDerivation } from '../../src/cryptic/derive';
import { featuresOf } from '../../src/cryptic/features';
import { USUAL_SEARCH } from '../../src/cryptic/inquiry';
import { parseFeatures } from '../../src/cryptic/parse-features';
import type { Resources } from '../../src/cryptic/resources';
import { answerWordsOf } from '../../src/cryptic/solver';
import { answerAt } from '../../src/knowledge/lexicon';
import { letterAt } from '../../src/text/letters';
import { describesWordplay, hasSettersDefinition, isSettersParse } from './annotation';
import type { SolvedClue } from './data';
import { countSettersNote } from './enrich';
import type { Example } from './fit-ranker';
import type { UsageTally } from './tally';

/** An answer this near the top of its shortlist has nothing to fear from its crossings' other suggestions. */
const EASY_PLACES = 3;
const MAX_CROSSED_RIVALS = 24;

function exampleAmong(analysis: Analysis, candidates: Candidate[], answer: string): Example {
  return {
    rows: candidates.map((candidate) => Float32Array.from(featuresOf(analysis, analysis.examine(candidate)))),
    right: candidates.flatMap((candidate, at) => (candidate.answer === answer ? at : [])),
  };
}

/**
 * The answer among all that share enough of its letters, every other one first, as in a grid. A shortlist has only
 * promising answers, and so cannot teach how to choose between those that crossings bring forward.
 */
export function crossedExamples(analysis: Analysis, answer: string): Example[] {
  const { shelf, byDefinition, words } = analysis;
  if (analysis.candidate(answer).index < 0) return [];
  const isUnchecked = (at: number): number => (at + words.length) % 2;
  const places = Array.from(answer, (_, at) => at).sort((a, b) => isUnchecked(a) - isUnchecked(b));
  let fitting = [...byDefinition.keys()].filter((index) => byDefinition[index] > -Infinity);
  for (const at of places) {
    if (fitting.length <= MAX_CROSSED_RIVALS) break;
    fitting = fitting.filter((index) => shelf.letters[index * shelf.length + at] === letterAt(answer, at));
  }
  const rivals = fitting.map((index) => analysis.candidate(answerAt(shelf, index), index));
  return rivals.length > 1 ? [{ ...exampleAmong(analysis, rivals, answer), isClosed: true }] : [];
}

/** Shortlists a clue just as the solver would, without its answer, and only then looks for the answer. */
export function examplesOf(resources: Resources, { clue, enumeration, answer }: SolvedClue): Example[] {
  const analysis = new Analysis(resources, { clue, enumeration, length: answer.length });
  const shortlist = analysis.shortlist(USUAL_SEARCH.answers, USUAL_SEARCH.sieved);
  const open = exampleAmong(analysis, [...shortlist, ...analysis.unlisted()], answer);
  const isEasy = open.right.some((place) => place < EASY_PLACES);
  return isEasy ? [open] : [open, ...crossedExamples(analysis, answer)];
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

/** With what the clue's own note taught taken out of the counts, as it would be for a new clue. */
export function unseenReadingsOf(resources: Resources, tally: UsageTally, clue: SolvedClue): Readings {
  countSettersNote(tally, clue, -1);
  const readings = readingsOf({ ...resources, usage: tally }, clue);
  countSettersNote(tally, clue, 1);
  return readings;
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
