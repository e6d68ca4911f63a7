// For tests: checks that a derivation's letters add up.
import { expect } from 'vitest';
import { toAnswer } from '../../text/letters';
import { compactForm } from '../compact';
import { type Derivation, flatten, type WordplayStep } from '../derivation';
import type { Sounds } from '../sounds';
import { sentencesOf } from '../wording';

const inOrder = (letters: string) => [...letters].sort().join('');
const cuts = (letters: string) => Array.from({ length: letters.length + 1 }, (_, at) => at);
const swapped = (whole: string, taken: string, put: string) => [
  whole.replaceAll(taken, put),
  ...cuts(whole).flatMap((at) =>
    whole.startsWith(taken, at) ? whole.slice(0, at) + put + whole.slice(at + taken.length) : [],
  ),
];
const centres = (word: string) => cuts(word).map((at) => word.slice(at, word.length - at));

/** Everything that a step could yield from its parts, worked out without the parser's own letter play. */
function possibleResults(sounds: Sounds, step: WordplayStep, isScrambled: boolean): string[] {
  const [a = '', b = '', c = ''] = step.parts.map(({ letters }) => letters);
  const words = step.parts[0]?.words ?? [a];
  const each = (pick: (word: string) => string) => words.map(pick).join('');
  const spaced = step.words ?? [step.letters];
  const ifAmong = (pairs: string[][], parts: WordplayStep[]) =>
    pairs.some((pair) => pair.every((word, at) => word === parts[at].letters)) ? [step.letters] : [];
  const results: Record<WordplayStep['device'], () => string[]> = {
    literal: () => [toAnswer(step.text), toAnswer(step.text.replace(/ (and|or|&) /g, ' '))],
    substitution: () => [step.letters],
    unexplained: () => [step.letters],
    anagram: () => (inOrder(a) === inOrder(step.letters) ? [step.letters] : []),
    hidden: () => cuts(a).map((at) => a.slice(at, at + step.letters.length)),
    reversal: () => [[...a].reverse().join('')],
    homophone: () =>
      step.parts[0].device === 'charade'
        ? ifAmong(sounds.pairsLike(spaced), step.parts[0].parts)
        : sounds.homophones(a),
    spoonerism: () => [...sounds.spoonerisms(a, b), ...ifAmong(sounds.spoonedPairs(spaced), step.parts)],
    charade: () => [step.parts.map(({ letters }) => letters).join('')],
    container: () =>
      cuts(a)
        .slice(1, -1)
        .map((at) => a.slice(0, at) + b + a.slice(at)),
    deletion: () =>
      isScrambled && inOrder(step.letters + b) === inOrder(a) ? [step.letters] : swapped(a, b, ''),
    replacement: () => swapped(a, b, c),
    first: () => [each((word) => word[0])],
    second: () => [each((word) => word[1])],
    last: () => [each((word) => word.slice(-1))],
    outer: () => [each((word) => word[0] + word.at(-1)), a[0] + a.at(-1)],
    middle: () => [...centres(a), each((word) => centres(word).findLast(Boolean) ?? '')],
    odd: () => [a.replace(/(.).?/g, '$1')],
    even: () => [a.replace(/.(.?)/g, '$1')],
    behead: () => [a.slice(1), each((word) => word.slice(1))],
    curtail: () => [a.slice(0, -1), each((word) => word.slice(0, -1))],
    peel: () => [a.slice(1, -1), each((word) => word.slice(1, -1))],
    gut: () =>
      [a.length / 2 - 0.5, a.length / 2 - 1].flatMap((side) =>
        [1, 2].map((gap) => a.slice(0, side) + a.slice(side + gap)),
      ),
    halve: () => [a.slice(0, a.length / 2), a.slice(a.length / 2)],
    cycle: () => cuts(a).map((at) => a.slice(at) + a.slice(0, at)),
    third: () => [0, 1, 2].map((start) => a.slice(start).replace(/(.).{0,2}/g, '$1')),
    fourth: () => [0, 3].map((start) => a.slice(start).replace(/(.).{0,3}/g, '$1')),
    move: () => [
      a.at(-1) + a.slice(1, -1) + a[0],
      ...[...(b || a)].flatMap((letter) =>
        swapped(a, letter, '').flatMap((rest) =>
          cuts(rest).map((at) => rest.slice(0, at) + letter + rest.slice(at)),
        ),
      ),
    ],
    swap: () =>
      ['LR', 'RL', 'NS', 'SN', 'EW', 'WE'].flatMap(([old, fresh]) => [
        ...swapped(a, old, fresh),
        a.replace(/./g, (letter) => ({ [old]: fresh, [fresh]: old })[letter] ?? letter),
      ]),
    whimsy: () => [spaced.join('')],
    'reverse-anagram': () => (spaced.some((word) => inOrder(word) === inOrder(a)) ? [spaced.join('')] : []),
  };
  return results[step.device]();
}

function replay(sounds: Sounds, step: WordplayStep, isScrambled = false): string {
  for (const part of step.parts)
    replay(sounds, part, step.device === 'anagram' || (isScrambled && step.device === 'deletion'));
  expect(possibleResults(sounds, step, isScrambled), JSON.stringify(step)).toContain(step.letters);
  return step.letters;
}

export function expectSound(derivation: Derivation, sounds: Sounds): void {
  const { wordplay, answer, marks, kind } = derivation;
  if (wordplay) expect(replay(sounds, wordplay)).toBe(answer);
  const gaps = wordplay ? flatten(wordplay).filter(({ device }) => device === 'unexplained') : [];
  expect(gaps).toHaveLength(kind === 'partial' ? 1 : 0);
  // No word does two jobs, except in an &lit.
  const jobs = marks
    .filter(({ role }) => kind !== 'and-lit' || role !== 'definition')
    .sort((a, b) => a.start - b.start);
  jobs.slice(1).forEach(({ start }, at) => expect(start).toBeGreaterThanOrEqual(jobs[at].end));
  expect([compactForm(derivation), ...sentencesOf(derivation)].join(' ')).not.toContain('undefined');
}
