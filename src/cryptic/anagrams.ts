// An anagram's letters come from the clue itself, with a short piece or two added, or some letters taken away.
import { withoutLetters } from '../knowledge/anagrams';
import { bind } from './binding';
import { byCost, combine, type Indicator, type Part } from './grammar';
import { anagramHash } from './letter-play';
import type { Pieces } from './pieces';
import type { Reading } from './reading';
import { type Span, widthOf } from '../text/words';

const MIN_LETTERS = 3;
/** For fodder that is not one plain run of words. */
const ASSEMBLY_COST = 1;
/** An anagram could have come out in many other orders. */
const COST_PER_LETTER = 0.55;
const MAX_ADDED_LETTERS = 2;
const MAX_EXTRAS = 40;
/** The most letters of the clue's own words that are taken out of fodder. */
const MAX_REMOVED_LETTERS = 7;
const MAX_LINK_COST = 4;

/** Letters waiting to be rearranged. */
export interface Jumble {
  fodder: Part;
  indicator: Indicator;
  /** Of the finished anagram. */
  cost: number;
}

function joined(reading: Reading, firsts: Part[], seconds: Part[], length: number): Part[] {
  const pairs: Part[] = [];
  for (const first of firsts) {
    for (const second of seconds) {
      if (second.from < first.to || first.letters.length + second.letters.length > length) continue;
      const links = reading.joinCost(first.to, second.from);
      const isOneRun = first.to === second.from && first.device === 'literal' && second.device === 'literal';
      if (links > MAX_LINK_COST || isOneRun) continue;
      const letters = first.letters + second.letters;
      pairs.push(combine('charade', letters, [first, second], undefined, links + ASSEMBLY_COST));
    }
  }
  return pairs;
}

/** Fodder with letters taken out, where they need not stand together. `span` is the run, or it and its indicator. */
function thinned(reading: Reading, run: Part, span: Span, taken: Part[], length: number): Part[] {
  const results: Part[] = [];
  for (const small of taken) {
    const left = run.letters.length - small.letters.length;
    if (left < MIN_LETTERS || left > length || (small.from < span.to && span.from < small.to)) continue;
    const letters = withoutLetters(run.letters, small.letters);
    if (!letters) continue;
    for (const { indicator, orderCost } of bind(reading, 'deletion', span, small))
      results.push(combine('deletion', letters, [run, small], indicator, orderCost));
  }
  return results;
}

/** Every anagram that the clue could be asking for, by the hash of its letters. */
export function findJumbles(
  reading: Reading,
  pieces: Pieces,
  length: number,
  wanted: (letters: string) => boolean,
): Map<number, Jumble[]> {
  const jumbles = new Map<number, Jumble[]>();
  const add = (fodder: Part, indicators: Indicator[]): void => {
    if (fodder.letters.length < MIN_LETTERS || indicators.length === 0 || !wanted(fodder.letters)) return;
    const hash = anagramHash(fodder.letters);
    const list = jumbles.get(hash) ?? [];
    const cost = fodder.cost + COST_PER_LETTER * fodder.letters.length;
    for (const indicator of indicators) list.push({ fodder, indicator, cost: cost + indicator.cost });
    jumbles.set(hash, list);
  };

  const runs = pieces.fodder.filter(({ letters }) => letters.length <= length && wanted(letters));
  const short = pieces.short.flatMap(({ parts }) => parts);
  const abbreviations = short.filter(
    ({ device, letters }) =>
      device === 'substitution' && letters.length <= MAX_ADDED_LETTERS && wanted(letters),
  );
  const altered = pieces.all.filter(
    ({ device, parts, cost }) =>
      parts[0]?.device === 'literal' &&
      device !== 'homophone' &&
      device !== 'hidden' &&
      cost <= reading.reach.maxAlteredCost,
  );
  const extras = [...abbreviations, ...altered].sort(byCost).slice(0, MAX_EXTRAS);
  const extraThenRun = joined(reading, extras, runs, length);
  const runThenExtra = joined(reading, runs, extras, length);
  const spelt = pieces.fodder.filter((run) => widthOf(run) <= 2 && run.letters.length <= MAX_REMOVED_LETTERS);
  const taken = [...short, ...spelt];
  const wholeAnswer = (part: Part): boolean => part.letters.length === length;
  for (const fodder of [
    ...runs,
    ...altered,
    ...runThenExtra,
    ...extraThenRun,
    ...joined(reading, runs, runs, length),
    ...joined(reading, runThenExtra, runs, length).filter(wholeAnswer),
    ...(reading.reach.nests ? joined(reading, [...runThenExtra, ...extraThenRun], extras, length) : []),
    ...pieces.fodder.flatMap((run) => thinned(reading, run, run, taken, length)),
  ]) {
    add(fodder, reading.beside(fodder, 'anagram'));
  }

  // The indicator may also stand in the middle: "X mixed, losing Y" and "X mixed with Y".
  for (const run of pieces.fodder.filter(({ letters }) => letters.length <= length + MAX_REMOVED_LETTERS)) {
    for (const sign of reading.beside(run, 'anagram')) {
      if (sign.cost > reading.reach.clearSignCost - 1) continue;
      const span = { from: Math.min(run.from, sign.from), to: Math.max(run.to, sign.to) };
      for (const fodder of thinned(reading, run, span, taken, length)) add(fodder, [sign]);
    }
  }
  const { starting } = reading.indicators('anagram');
  const halves = [...runs, ...extras];
  for (const first of halves) {
    for (const second of halves) {
      const letters = first.letters + second.letters;
      if (letters.length !== length || (first.device !== 'literal' && second.device !== 'literal')) continue;
      for (const sign of starting[first.to]) {
        const links = reading.joinCost(sign.to, second.from);
        if (links > MAX_LINK_COST) continue;
        add(combine('charade', letters, [first, second], undefined, links + ASSEMBLY_COST), [sign]);
      }
    }
  }
  return jumbles;
}
