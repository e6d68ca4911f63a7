// What a clue says outright about its answer's letters: the lengths of its words, or that it is an anagram.
import { logSum } from '../common/log-math';
import { answerAt, splitAtBreaks } from '../knowledge/lexicon';
import { wordLengths } from '../text/enumeration';
import { sortLetters } from '../text/letters';
import type { Distribution } from './distribution';

/** The lexicon knows one way to split each answer, and setters differ, so a mismatch is costly but not fatal. */
const OTHER_WORDS = -5;
const NO_ANAGRAM = -25;
/** What is left of the phrase lattice's mass when the answer is one word. */
const ONE_WORD_PHRASES = 0.05;

interface Constraint {
  /** The log of what is left of an answer that fails. */
  mismatch: number;
  fits(answer: string): boolean;
  fitsListed(index: number): boolean;
  /** What is left of the unlisted phrases, and of other unlisted strings. */
  phrases: number;
  spellings: number;
}

function constrain(inner: Distribution, constraint: Constraint): Distribution {
  const { mismatch, fits, fitsListed } = constraint;
  const phraseMass = inner.phraseMass * constraint.phrases;
  const spellingMass = inner.spellingMass * constraint.spellings;
  const logs = inner.logs.slice();
  for (let index = 0; index < logs.length; index++) if (!fitsListed(index)) logs[index] += mismatch;
  const logTotal = logSum([logSum(logs), Math.log(phraseMass + spellingMass)]);
  for (let index = 0; index < logs.length; index++) logs[index] -= logTotal;
  const scores = new Map<string, number>();
  return {
    shelf: inner.shelf,
    logs,
    shortlist: inner.shortlist,
    extras: inner.extras,
    phraseMass: phraseMass / Math.exp(logTotal),
    spellingMass: spellingMass / Math.exp(logTotal),
    makeLattice: () => inner.makeLattice(),
    logProbability(answer) {
      if (!scores.has(answer))
        scores.set(
          answer,
          Math.min(0, inner.logProbability(answer) + (fits(answer) ? 0 : mismatch) - logTotal),
        );
      return scores.get(answer) ?? 0;
    },
    wordsOf: (answer) => inner.wordsOf(answer),
    sourcesOf: (answer) => inner.sourcesOf(answer),
    expertAnswers: () => inner.expertAnswers(),
  };
}

function breaksOf(sizes: number[]): number {
  let at = 0;
  return sizes.slice(0, -1).reduce((breaks, size) => breaks | (1 << (at += size)), 0);
}

/** Favours the answers whose words have the lengths that an enumeration such as "4,5" gives. */
export function withEnumeration(inner: Distribution, enumeration: string | undefined): Distribution {
  const { shelf } = inner;
  const sizes = wordLengths(enumeration, shelf.length);
  if (shelf.size === 0 || !sizes) return inner;
  const breaks = breaksOf(sizes);
  const constrained = constrain(inner, {
    mismatch: OTHER_WORDS,
    fits: (answer) => breaksOf(inner.wordsOf(answer).map((word) => word.length)) === breaks,
    fitsListed: (index) => shelf.breaks[index] === breaks,
    phrases: sizes.length === 1 ? ONE_WORD_PHRASES : 1,
    spellings: 1,
  });
  return { ...constrained, wordsOf: (answer) => splitAtBreaks(answer, breaks) };
}

export function withFodder(inner: Distribution, fodder: string | undefined): Distribution {
  if (!fodder) return inner;
  const sorted = sortLetters(fodder);
  const fits = (answer: string): boolean => answer !== fodder && sortLetters(answer) === sorted;
  // The answer may be in no list, so the crossings must still be able to spell it.
  const unlisted = Math.exp(NO_ANAGRAM / 2);
  return constrain(inner, {
    mismatch: NO_ANAGRAM,
    fits,
    fitsListed: (index) => fits(answerAt(inner.shelf, index)),
    phrases: unlisted,
    spellings: unlisted,
  });
}
