import { toLogByte } from '../../src/knowledge/log-bytes';
import { CLASS_LIFT_STEP, type PhrasesPack, WORD_CLASSES } from '../../src/knowledge/phrases';
import type { WordCounts } from './sources/speech';
import { Counts } from './counts';
import { learnClasses, type Partners } from './word-classes';

const WORD_LIMIT = 120_000;
const PAIR_LIMIT = 600_000;
/** No word keeps less than this for unlisted followers: puns put any word after any other. */
const LEAST_BACKOFF = 0.22;
/** How many sightings the usual start and end rates are worth. */
const EDGE_PRIOR_WEIGHT = 4;
const USUAL_EDGE_RATE = 0.46;
/** The teacher's say beside the counts, for a word of this share; it grows more slowly than the share does. */
const TEACHER = { say: 4.5e-6, share: 1e-5, power: 0.7 };
/** The mixed weight of a pair that is about as good as one sighting. */
const SIGHTING = 2e-7;

export interface PhraseCounts extends WordCounts {
  starts: Counts;
  ends: Counts;
  /** How often each word was followed by another. */
  leads: Counts;
}

export function countPhrases(phrases: Iterable<string[]>): PhraseCounts {
  const [words, pairs, starts, ends, leads] = Array.from({ length: 5 }, () => new Counts());
  for (const phrase of phrases) {
    if (phrase.length === 0) continue;
    starts.add(phrase[0]);
    ends.add(phrase[phrase.length - 1]);
    phrase.forEach((word, at) => {
      words.add(word);
      if (at === 0) return;
      leads.add(phrase[at - 1]);
      pairs.add(`${phrase[at - 1]} ${word}`);
    });
  }
  return { words, pairs, starts, ends, leads };
}

export interface PhraseSources {
  /** Word frequencies in ordinary English. */
  english: Counts;
  speech: WordCounts;
  clues: PhraseCounts;
  /** Phrases from dictionaries, answers of several words, and the entries of `data/recalled`. */
  listed: PhraseCounts;
  answers: PhraseCounts;
  recalled: PhraseCounts;
  /** Answers of one word. */
  singles: Counts;
  /** By pair: a language model's chance of the second word after the first. */
  taught: Map<string, number>;
}

/** The weights and discounts, here and for pairs, suit the unlisted answers of the held-out and dev puzzles best. */
export function mixWords({ english, clues, listed, answers, recalled, singles }: PhraseSources): Counts {
  const words = new Counts();
  const weighted: [Counts, number, number][] = [
    [english, 0.06, 0],
    [clues.words, 0.08, 0],
    [listed.words, 0.05, 0],
    // A word that only one answer holds is often a fragment from a wrong split.
    [answers.words, 0.5, 0.2],
    [recalled.words, 0.05, 0],
    [singles, 0.08, 0],
  ];
  for (const [source, weight, discount] of weighted)
    for (const [word, count] of source) words.add(word, (weight * (count - discount)) / source.total);
  return words;
}

/** The pairs of each source, by the words' places. */
function* pairsIn(pairs: Map<string, number>, ids: Map<string, number>): Generator<[number, number, number]> {
  for (const [pair, amount] of pairs) {
    const space = pair.indexOf(' ');
    const [first, second] = [ids.get(pair.slice(0, space)), ids.get(pair.slice(space + 1))];
    if (first !== undefined && second !== undefined) yield [first, second, amount];
  }
}

/** By leader: the chance of each follower, from the sources mixed. Counted pairs are discounted. */
function mixPairs(
  sources: PhraseSources,
  ids: Map<string, number>,
  shares: number[],
): { followers: Partners; leads: number[] } {
  const { speech, clues, listed, answers, recalled, taught } = sources;
  const followers: Partners = shares.map(() => new Map());
  const leads = shares.map(() => 0);
  const add = (first: number, second: number, amount: number): unknown =>
    followers[first].set(second, (followers[first].get(second) ?? 0) + amount);
  const counted: [Counts, Counts, number, number][] = [
    [speech.pairs, speech.words, 0.55, 0],
    [clues.pairs, clues.leads, 0.28, 0.6],
    [listed.pairs, listed.leads, 0.04, 0.8],
    [answers.pairs, answers.leads, 0.28, 0.8],
    [recalled.pairs, recalled.leads, 0.03, 0.8],
  ];
  for (const [pairs, leaders, weight, discount] of counted) {
    const unit = weight / (leaders.total || 1);
    for (const [first, second, count] of pairsIn(pairs, ids)) add(first, second, (count - discount) * unit);
    for (const [word, id] of ids) leads[id] += leaders.of(word) * unit;
  }
  // The teacher matters most to the words of which the counts know least.
  const teacherSay = (word: number): number => TEACHER.say * (shares[word] / TEACHER.share) ** TEACHER.power;
  const pupils = new Set<number>();
  for (const [first, second, chance] of pairsIn(taught, ids)) {
    add(first, second, chance * teacherSay(first));
    pupils.add(first);
  }
  for (const word of pupils) leads[word] += teacherSay(word);
  followers.forEach((row, word) => row.forEach((amount, next) => row.set(next, amount / leads[word])));
  return { followers, leads };
}

/** Drops all but the pairs that change the model most, beside what their classes say. */
function prune(
  followers: Partners,
  worthOf: (first: number, second: number, chance: number) => number,
): void {
  const worths = followers.map((row, first) =>
    [...row].map(([second, chance]) => worthOf(first, second, chance)),
  );
  const least = Float64Array.from(worths.flat()).sort().at(-PAIR_LIMIT) ?? -Infinity;
  followers.forEach((row, first) =>
    [...row.keys()].forEach((second, at) => worths[first][at] < least && row.delete(second)),
  );
}

export function learnPhrases(sources: PhraseSources): PhrasesPack {
  const unigrams = mixWords(sources);
  const words = unigrams.top(WORD_LIMIT);
  const shares = words.map((word) => unigrams.share(word));
  const { followers, leads } = mixPairs(sources, new Map(words.map((word, id) => [word, id])), shares);

  // Classes serve the pairs that are too rare to list, so no pair counts for more than about one sighting.
  const classes = learnClasses(
    followers.map(
      (row, first) =>
        new Map(
          [...row].map(([second, chance]) => [second, Math.min(1, (chance * leads[first]) / SIGHTING)]),
        ),
    ),
  );
  const classLift = (first: number, second: number): number =>
    Math.exp(
      CLASS_LIFT_STEP *
        classes.classLifts[classes.leaderClasses[first] * WORD_CLASSES + classes.followerClasses[second]],
    );
  prune(
    followers,
    (first, second, chance) =>
      Math.sqrt(chance * leads[first]) * Math.log1p(chance / shares[second] / classLift(first, second)),
  );

  const classShares = new Float64Array(WORD_CLASSES);
  shares.forEach((share, word) => (classShares[classes.followerClasses[word]] += share));
  const classTotals = classShares.map((_, leader) =>
    classShares.reduce(
      (sum, share, at) =>
        sum + share * Math.exp(CLASS_LIFT_STEP * classes.classLifts[leader * WORD_CLASSES + at]),
      0,
    ),
  );
  const gaps: number[] = [];
  const probabilities: number[] = [];
  const backoffs = followers.map((row, first) => {
    const list = [...row].sort(([a], [b]) => a - b);
    const listedShare = list.reduce((sum, [, chance]) => sum + chance, 0);
    const scale = Math.min(1, (1 - LEAST_BACKOFF) / listedShare);
    const backoff = (1 - listedShare * scale) / classTotals[classes.leaderClasses[first]];
    list.forEach(([second, chance], at) => {
      gaps.push(second - (list[at - 1]?.[0] ?? 0));
      probabilities.push(chance * scale + backoff * shares[second] * classLift(first, second));
    });
    return backoff;
  });

  const { answers, listed } = sources;
  const edgeRate = (edge: 'starts' | 'ends', word: string): number =>
    (answers[edge].of(word) + listed[edge].of(word) / 4 + EDGE_PRIOR_WEIGHT * USUAL_EDGE_RATE) /
    (answers.words.of(word) + listed.words.of(word) / 4 + EDGE_PRIOR_WEIGHT);
  return {
    words: words.join('\n'),
    unigrams: Uint8Array.from(words, (word) => toLogByte(unigrams.share(word))),
    starts: Uint8Array.from(words, (word) =>
      toLogByte((unigrams.share(word) * edgeRate('starts', word)) / USUAL_EDGE_RATE),
    ),
    ends: Uint8Array.from(words, (word) => toLogByte(edgeRate('ends', word))),
    backoffs: Uint8Array.from(backoffs, toLogByte),
    followerCounts: Uint32Array.from(followers, (row) => row.size),
    followerGaps: Uint32Array.from(gaps),
    followerProbabilities: Uint8Array.from(probabilities, toLogByte),
    ...classes,
  };
}
