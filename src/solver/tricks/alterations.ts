// Long entries that are familiar phrases, each with the same letters added, dropped, swapped or moved, or with any
// one letter added or dropped.
import type { Job } from '../../common/job';
import { ALPHABET_SIZE, letterAt, letterName } from '../../text/letters';
import { type LetterTable, sumAlong } from '../../experts/letter-table';
import { answerAt, type Lexicon, type Shelf } from '../../knowledge/lexicon';
import type { SolveProgress } from '../result';
import type { Disguise, EntryHypothesis } from './disguise';
import type { Suspects } from './suspects';
import { type Alteration, ANY_LETTER } from './trick';

const COST = 10;
const SHORTEST_ENTRY = 7;
const LONGEST_CHANGE = 3;
/** So many letters of a phrase must be left as they were. */
const LEAST_KEPT = 5;
const LEAST_ENTRIES = 3;
/** Where the letter may be any, the theme needs so many more entries, and it and each of them cost so much more. */
const LOOSE = { entries: 1.5, theme: 8, each: 2 };
/** The log probability of an altered phrase: one of all the listed ones, helped a little by its clue. */
const ALTERED = -8;
/** Its clue still has a say, so it gains no more than this. */
const MOST_LIFT = 12;
/** An altered phrase is a contender unless the crossings object by more than this. */
const LEAST_FIT = -8;
/** Any word takes these, so they are no theme. */
const AFFIXES = /^(?:S|D|R|Y|ED|ER|ES|LY|ING|ERS|A|THE|RE|UN)$/;

interface Sighting {
  alteration: Alteration;
  original: string;
}

interface Vote {
  alteration: Alteration;
  /** By slot. */
  originals: Map<number, string>;
}

const keyOf = ({ kind, from, to }: Alteration): string => `${kind} ${from} ${to}`;

/** Every way to see `answer` as `original` with one change, given how many letters they share at each end. */
function alterationsOf(original: string, answer: string, head: number, tail: number): Alteration[] {
  const extra = answer.length - original.length;
  const shorter = Math.min(answer.length, original.length);
  if (head + tail >= shorter) {
    const starts = Array.from({ length: head + tail - shorter + 1 }, (_, at) => head - at);
    return starts.flatMap((start): Alteration[] => {
      const text = (extra > 0 ? answer : original).slice(start, start + Math.abs(extra));
      if (AFFIXES.test(text) && (start === 0 || start === shorter)) return [];
      return [extra > 0 ? { kind: 'added', from: '', to: text } : { kind: 'dropped', from: text, to: '' }];
    });
  }
  const [from, to] = [original, answer].map((text) => text.slice(head, text.length - tail));
  const moved = [
    ...(from.slice(1) + from[0] === to ? [from[0]] : []),
    ...(to.slice(1) + to[0] === from ? [to[0]] : []),
  ].map((letter): Alteration => ({ kind: 'moved', from: letter, to: letter }));
  const isShort = Math.max(from.length, to.length) <= LONGEST_CHANGE && head + tail >= LEAST_KEPT;
  return isShort && !(tail === 0 && AFFIXES.test(to)) ? [...moved, { kind: 'swapped', from, to }] : moved;
}

/** The listed phrases that are one change away from an answer. */
export function sightings(answer: string, lexicon: Lexicon): Sighting[] {
  const found: Sighting[] = [];
  const own = Uint8Array.from(answer, (_, at) => letterAt(answer, at));
  for (let length = answer.length - LONGEST_CHANGE; length <= answer.length + LONGEST_CHANGE; length++) {
    const shelf = lexicon.shelf(length);
    const shorter = Math.min(length, own.length);
    if (shorter < LEAST_KEPT) continue;
    for (let index = 0, first = 0; index < shelf.size; index++, first += length) {
      let head = 0;
      let tail = 0;
      while (head < shorter && shelf.letters[first + head] === own[head]) head++;
      while (tail < shorter && shelf.letters[first + length - 1 - tail] === own[own.length - 1 - tail])
        tail++;
      if (head + tail < LEAST_KEPT - 2 || (head === length && length === own.length)) continue;
      const original = answerAt(shelf, index);
      for (const alteration of alterationsOf(original, answer, head, tail))
        found.push({ alteration, original });
    }
  }
  return found;
}

/** A change of one letter, without saying which. */
function loosened({ kind, from, to }: Alteration): Alteration[] {
  return from.length + to.length === 1 ? [{ kind, from: from && ANY_LETTER, to: to && ANY_LETTER }] : [];
}

const isLoose = ({ from, to }: Alteration): boolean => from + to === ANY_LETTER;

const ALPHABET = Array.from({ length: ALPHABET_SIZE }, (_, letter) => letterName(letter));

/** The phrases on a shelf that, once altered, fit the evidence. */
function fitAltered(shelf: Shelf, { from, to }: Alteration, logEvidence: LetterTable): [string, string][] {
  const { letters, length, size } = shelf;
  const found: [string, string][] = [];
  const needed = from === ANY_LETTER ? [] : Array.from(from, (_, at) => letterAt(from, at));
  const shift = to.length - from.length;
  for (let index = 0, first = 0; index < size; index++, first += length) {
    for (let at = 0, head = 0; at + from.length <= length && head > LEAST_FIT; at++) {
      let fit = needed.every((letter, step) => letters[first + at + step] === letter) ? head : -Infinity;
      for (let next = at + from.length; next < length && fit > LEAST_FIT; next++)
        fit += logEvidence[(next + shift) * ALPHABET_SIZE + letters[first + next]];
      if (fit > LEAST_FIT) {
        const original = answerAt(shelf, index);
        for (const text of to === ANY_LETTER ? ALPHABET : [to])
          if (fit + sumAlong(logEvidence, text, at) > LEAST_FIT)
            found.push([original.slice(0, at) + text + original.slice(at + from.length), original]);
      }
      head += logEvidence[at * ALPHABET_SIZE + letters[first + at]];
    }
  }
  return found;
}

export async function findAlteration(
  suspects: Suspects,
  lexicon: Lexicon,
  job: Job<SolveProgress>,
): Promise<EntryHypothesis | undefined> {
  const { answers, propagation } = suspects.attempt;
  const odd = [...answers.keys()].filter(
    (slot) => answers[slot].length >= SHORTEST_ENTRY && suspects.logProbabilityOf(slot) < ALTERED,
  );
  const unlisted = odd.filter((slot) => !lexicon.has(answers[slot]));
  if (unlisted.length < LEAST_ENTRIES) return undefined;
  const votes = new Map<string, Vote>();
  for (const slot of unlisted) {
    for (const { alteration: exact, original } of sightings(answers[slot], lexicon))
      for (const alteration of [exact, ...loosened(exact)]) {
        const vote = votes.get(keyOf(alteration)) ?? { alteration, originals: new Map() };
        votes.set(keyOf(alteration), vote);
        vote.originals.set(slot, original);
      }
    await job.checkpoint();
  }
  const supportOf = ({ alteration, originals }: Vote): number =>
    originals.size - (isLoose(alteration) ? LOOSE.entries : 0);
  const winner = [...votes.values()]
    .filter(({ originals }) => originals.size >= LEAST_ENTRIES)
    .sort((a, b) => supportOf(b) - supportOf(a))
    .at(0);
  if (!winner) return undefined;

  const { alteration, originals } = winner;
  const disguises = new Map<number, Map<string, Disguise>>();
  for (const slot of odd) {
    const shelf = lexicon.shelf(answers[slot].length - alteration.to.length + alteration.from.length);
    const found = new Map(
      alteration.kind === 'moved' ? [] : fitAltered(shelf, alteration, suspects.evidenceFor(slot)),
    );
    const seen = originals.get(slot);
    if (seen) found.set(answers[slot], seen);
    const belief = propagation.beliefs[slot];
    const disguiseOf = ([text, original]: [string, string]): [string, Disguise] => [
      text,
      {
        original,
        logProbability:
          Math.min(ALTERED, belief.logProbability(text) + MOST_LIFT) - (isLoose(alteration) ? LOOSE.each : 0),
      },
    ];
    if (found.size > 0) disguises.set(slot, new Map([...found].map(disguiseOf)));
    await job.checkpoint();
  }
  return { alteration, cost: COST + (isLoose(alteration) ? LOOSE.theme : 0), disguises };
}
