import { toLogByte } from '../../src/knowledge/log-bytes';
import type { PhrasesPack } from '../../src/knowledge/phrases';
import type { WordCounts } from './sources/speech';
import { Counts } from './counts';

const WORD_LIMIT = 120_000;
const PAIR_LIMIT = 900_000;
/** No word keeps less than this for unlisted followers: puns put any word after any other. */
const LEAST_BACKOFF = 0.12;
/** How many sightings the usual start and end rates are worth. */
const EDGE_PRIOR_WEIGHT = 4;
const USUAL_EDGE_RATE = 0.46;
const DISCOUNT = 0.8;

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
  /** Phrases from dictionaries, and answers of several words. */
  listed: PhraseCounts;
  answers: PhraseCounts;
}

/** The sources' pairs and leading words, mixed into one distribution. Counted pairs are discounted. */
function mixPairs({ speech, clues, listed, answers }: PhraseSources): { pairs: Counts; leads: Counts } {
  const pairs = new Counts();
  const leads = new Counts();
  const speechWeight = 0.4;
  for (const [pair, share] of speech.pairs) pairs.add(pair, speechWeight * share);
  for (const [word, share] of speech.words) leads.add(word, speechWeight * share);
  const counted: [PhraseCounts, number, number][] = [
    [clues, 0.2, DISCOUNT],
    [listed, 0.12, 0.5],
    [answers, 0.28, DISCOUNT],
  ];
  for (const [source, weight, discount] of counted) {
    const unit = weight / (source.pairs.total || 1);
    for (const [pair, count] of source.pairs) pairs.add(pair, (count - discount) * unit);
    for (const [word, count] of source.leads) leads.add(word, count * unit);
  }
  return { pairs, leads };
}

function mixWords({ english, clues, listed, answers }: PhraseSources): Counts {
  const words = new Counts();
  const weighted: [Counts, number][] = [
    [english, 0.22],
    [clues.words, 0.18],
    [listed.words, 0.1],
    [answers.words, 0.5],
  ];
  for (const [source, weight] of weighted)
    for (const word of source.keys()) words.add(word, weight * source.share(word));
  return words;
}

export function learnPhrases(sources: PhraseSources): PhrasesPack {
  const unigrams = mixWords(sources);
  const words = unigrams.top(WORD_LIMIT);
  const ids = new Map(words.map((word, id) => [word, id]));
  const { pairs, leads } = mixPairs(sources);

  // A pair earns its place by how much it changes the model: its share times its log surprise.
  const worth = new Counts();
  for (const [pair, share] of pairs) {
    const [first, second] = pair.split(' ');
    if (!ids.has(first) || !ids.has(second)) continue;
    const lift = share / leads.of(first) / unigrams.share(second);
    worth.add(pair, Math.sqrt(share) * Math.log1p(lift));
  }
  const followers = words.map((): { id: number; share: number }[] => []);
  for (const pair of worth.top(PAIR_LIMIT)) {
    const [first, second] = pair.split(' ');
    followers[ids.get(first) ?? 0].push({
      id: ids.get(second) ?? 0,
      share: pairs.of(pair) / leads.of(first),
    });
  }

  const gaps: number[] = [];
  const probabilities: number[] = [];
  const backoffs = followers.map((list) => {
    const listedShare = list.reduce((sum, { share }) => sum + share, 0);
    const scale = Math.min(1, (1 - LEAST_BACKOFF) / listedShare);
    const backoff = 1 - listedShare * scale;
    list.sort((a, b) => a.id - b.id);
    list.forEach(({ id, share }, at) => {
      gaps.push(id - (list[at - 1]?.id ?? 0));
      probabilities.push(share * scale + backoff * unigrams.share(words[id]));
    });
    return backoff;
  });

  const { answers, listed } = sources;
  const edgeRate = (edge: 'starts' | 'ends', word: string): number =>
    (answers[edge].of(word) + listed[edge].of(word) / 2 + EDGE_PRIOR_WEIGHT * USUAL_EDGE_RATE) /
    (answers.words.of(word) + listed.words.of(word) / 2 + EDGE_PRIOR_WEIGHT);
  return {
    words: words.join('\n'),
    unigrams: Uint8Array.from(words, (word) => toLogByte(unigrams.share(word))),
    starts: Uint8Array.from(words, (word) =>
      toLogByte((unigrams.share(word) * edgeRate('starts', word)) / USUAL_EDGE_RATE),
    ),
    ends: Uint8Array.from(words, (word) => toLogByte(edgeRate('ends', word))),
    backoffs: Uint8Array.from(backoffs, toLogByte),
    followerCounts: Uint32Array.from(followers, (list) => list.length),
    followerGaps: Uint32Array.from(gaps),
    followerProbabilities: Uint8Array.from(probabilities, toLogByte),
  };
}
