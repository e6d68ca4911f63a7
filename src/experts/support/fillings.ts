// Three ways to fill a slot: listed phrases, counted word pairs, and the text of articles.
import { toAnswer } from '../../text/letters';
import { type Completion, completionsOf } from '../../knowledge/completions';
import { type Lexicon, SOURCES } from '../../knowledge/lexicon';
import { type PhraseModel, UNKNOWN, type WordId } from '../../knowledge/phrases';
import { quoteArticle, type Reference } from '../../knowledge/reference';
import { isStopWord } from '../../text/terms';
import type { Derivation } from '../derivation';
import { plainWords, type GapSlot } from './gaps';

const MAX_SIDE_WORDS = 4;
/** A word that is in more articles than this says too little to be worth reading them all. */
const MAX_ARTICLES = 150;
/** What is left of the odds for each word beside the blank that a phrase does not account for. */
const PER_UNUSED_WORD = 0.3;
const OTHER_JOIN = 0.1;
const RUNNING_TEXT = 0.25;
const WORD_PAIRS = 0.15;
const MAX_PAIRS = 30;

export interface Filling {
  answer: string;
  weight: number;
  derivation: Derivation;
}

/** Every way to keep some words on each side of the gap, as long as one of them says something. */
function* contextsOf({
  before,
  after,
}: GapSlot): Generator<{ left: string[]; right: string[]; trust: number }> {
  for (let leftCount = 0; leftCount <= Math.min(before.length, MAX_SIDE_WORDS); leftCount++) {
    for (let rightCount = 0; rightCount <= Math.min(after.length, MAX_SIDE_WORDS); rightCount++) {
      const [left, right] = [before.slice(before.length - leftCount), after.slice(0, rightCount)];
      const unused = before.length + after.length - leftCount - rightCount;
      if (left.length + right.length === 0 || (unused > 0 && [...left, ...right].every(isStopWord))) continue;
      yield { left, right, trust: PER_UNUSED_WORD ** Math.min(unused, MAX_SIDE_WORDS) };
    }
  }
}

function weightOf({ count, sources, isWholeWords }: Completion, joins: GapSlot['joins']): number {
  const standing =
    Math.sqrt(1 + count) * (sources & (SOURCES.wordnet | SOURCES.title | SOURCES.thesaurus) ? 2 : 1);
  const suits = joins === 'either' || isWholeWords === (joins === 'words');
  return suits ? standing : standing * OTHER_JOIN;
}

export function fromPhrases(slot: GapSlot, length: number, lexicon: Lexicon): Filling[] {
  return [...contextsOf(slot)].flatMap(({ left, right, trust }) => {
    const [before, after] = [left.join(''), right.join('')];
    if (/\d/.test(before + after)) return [];
    const completions = completionsOf(
      { before: toAnswer(before), length, after: toAnswer(after) },
      lexicon,
    ).filter(
      ({ filling, isWholeWords, words }) =>
        isWholeWords || (words.length === 1 && (slot.joins === 'affix' || lexicon.has(filling))),
    );
    const total = completions.reduce((sum, completion) => sum + weightOf(completion, slot.joins), 1);
    return completions.map((completion): Filling => ({
      answer: completion.filling,
      weight: (trust * weightOf(completion, slot.joins)) / total,
      derivation: {
        kind: 'rule',
        rule: 'It completes a listed word or phrase',
        applied: completion.words.join(' '),
      },
    }));
  });
}

/** How many words agree, counting outwards from the gap. */
function agreeing(context: string[], words: string[]): number {
  const differing = context.findIndex((word, at) => word !== words[at]);
  return differing < 0 ? context.length : differing;
}

/** Runs of whole words in a clause that fit the slot, with the number of context words that each leaves unused. */
function* runsFitting(
  { before, after }: GapSlot,
  length: number,
  words: string[],
): Generator<[string, number]> {
  for (let start = 0; start < words.length; start++) {
    let run = '';
    let end = start;
    while (end < words.length && run.length < length) run += words[end++];
    if (run.length !== length) continue;
    const left = agreeing(before.toReversed(), words.slice(0, start).reverse());
    const right = agreeing(after, words.slice(end));
    if (
      words
        .slice(start - left, start)
        .concat(words.slice(end, end + right))
        .every(isStopWord)
    )
      continue;
    yield [run, before.length + after.length - left - right];
  }
}

export function fromArticles(slot: GapSlot, length: number, reference: Reference): Filling[] {
  const keys = [
    slot.before.findLast((word) => !isStopWord(word)),
    slot.after.find((word) => !isStopWord(word)),
  ];
  const lists = keys.flatMap((key) => (key ? [reference.index.textsWith(key)] : []));
  const ids = new Set(lists.flatMap((list) => (list.length <= MAX_ARTICLES ? [...list] : [])));
  const fillings = [...ids].flatMap((id) => {
    const article = reference.article(id);
    const clauses = [...article.titles, ...article.text.split(/[;:()"[\]]/)].map(plainWords);
    return clauses
      .flatMap((words) => [...runsFitting(slot, length, words)])
      .filter(([run, unused]) => unused === 0 || !isStopWord(run))
      .map(([run, unused]): Filling => ({
        answer: run.toUpperCase(),
        weight: RUNNING_TEXT * PER_UNUSED_WORD ** Math.min(unused, MAX_SIDE_WORDS),
        derivation: { kind: 'quote', source: article.source, text: quoteArticle(article) },
      }));
  });
  return fillings.map((filling) => ({ ...filling, weight: filling.weight / Math.sqrt(fillings.length) }));
}

/** Single words that have been seen next to the slot's neighbours, by the chance of the three words in a row. */
export function fromWordPairs(
  { before, after, joins }: GapSlot,
  length: number,
  phrases: PhraseModel,
): Filling[] {
  const neighbours = [before.at(-1), after.at(0)].map((word) => word?.toUpperCase() ?? '');
  if (joins === 'affix' || neighbours.every((word) => word === '' || isStopWord(word))) return [];
  const [left, right] = neighbours.map((word) => (word ? phrases.idOf(word) : UNKNOWN));
  if (left === UNKNOWN && right === UNKNOWN) return [];
  const chances: { id: WordId; chance: number }[] = [];
  const followers = left === UNKNOWN ? undefined : phrases.followersOf(left);
  for (let at = 0; at < (followers ?? phrases.words).length; at++) {
    const id = followers?.[at] ?? at;
    if (phrases.words[id].length !== length || (right !== UNKNOWN && !phrases.isPair(id, right))) continue;
    const logChance = phrases.logNext(left, id) + (right === UNKNOWN ? 0 : phrases.logNext(id, right));
    chances.push({ id, chance: Math.exp(logChance) });
  }
  const total = chances.reduce((sum, { chance }) => sum + chance, 0);
  const [first, last] = [left, right].map((id) => (id === UNKNOWN ? '' : phrases.words[id]));
  const unused = before.length + after.length - Number(first !== '') - Number(last !== '');
  return chances
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MAX_PAIRS)
    .map(({ id, chance }) => ({
      answer: phrases.words[id],
      weight: (WORD_PAIRS * PER_UNUSED_WORD ** Math.min(unused, MAX_SIDE_WORDS) * chance) / total,
      derivation: {
        kind: 'rule',
        rule: 'Words seen side by side',
        applied: `${first} ${phrases.words[id]} ${last}`.trim(),
      },
    }));
}
