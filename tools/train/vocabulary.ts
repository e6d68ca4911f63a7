// Gathers the answers that the solver will know, each with its words and where it came from.
import { englishDataset, RegExpMatcher } from 'obscenity';
import { SOURCES } from '../../src/knowledge/lexicon';
import { FORMS_OF_PART, inflect } from '../../src/knowledge/morphology';
import { toAnswer } from '../../src/text/letters';
import { isContentWord } from '../../src/text/tokens';
import type { WordNet } from '../../src/knowledge/wordnet';
import { wordsIn } from '../../src/text/words';
import { isAnswer } from './corpus';
import type { Material } from './material';
import type { PhraseCounts } from './phrases';
import type { WordCounts } from './sources/speech';
import { Counts } from './counts';

/** Listed phrases longer than a Sunday grid is wide are of no use. */
const LONGEST_LISTED = 21;
const LONGEST_TITLE = 18;
const LONGEST_ALIAS = 12;
const LONGEST_INFLECTED_PHRASE = 15;
/** Past this rank, web text's words are mostly misspellings and foreign. */
const TEXT_RANK_LIMIT = 260_000;
const COLLOCATION_LIMIT = 45_000;
/** A word that puzzles have used this often, as they have SPICY and CUMIN, is no obscenity. */
const FAIR_USES = 10;

export interface Listing {
  words: string[];
  sources: number;
}

export class Vocabulary extends Map<string, Listing> {
  /** The first spelling of an answer stands, so trusted sources go first. */
  list(words: string[], sources: number): void {
    const answer = words.join('');
    if (!isAnswer(answer) || (sources !== 0 && answer.length > LONGEST_LISTED)) return;
    const listing = this.get(answer);
    if (listing) listing.sources |= sources;
    else this.set(answer, { words, sources });
  }
}

function listWordNet(vocabulary: Vocabulary, wordnet: WordNet): void {
  const byWordCount = [...wordnet.lemmas()].sort((a, b) => wordsIn(a).length - wordsIn(b).length);
  for (const lemma of byWordCount) {
    if (/\d/.test(lemma)) continue;
    const isName = wordnet.senses(lemma).every(({ word }) => word !== word.toLowerCase());
    vocabulary.list(wordsIn(lemma), SOURCES.wordnet | (isName ? SOURCES.name : 0));
  }
}

/** WordNet is full of rare species and terms, whose inflections would only crowd the shelves. */
function listInflections(vocabulary: Vocabulary, { wordnet, english, corpus, speech }: Material): void {
  for (const lemma of wordnet.lemmas()) {
    const words = wordsIn(lemma);
    const answer = words.join('');
    const isFamiliar = english.has(answer) || corpus.counts.has(answer) || speech.pairs.has(words.join(' '));
    if (!isFamiliar || /\d/.test(lemma) || answer.length < 3 || answer.length >= LONGEST_INFLECTED_PHRASE)
      continue;
    const senses = wordnet.senses(lemma).filter(({ word }) => word === word.toLowerCase());
    for (const part of new Set(senses.map(({ synset }) => wordnet.partOfSpeech(synset)))) {
      if (part === 'adjective' && (words.length > 1 || (answer.length > 6 && !answer.endsWith('Y'))))
        continue;
      for (const form of FORMS_OF_PART[part])
        vocabulary.list(wordsIn(inflect(lemma, form)), SOURCES.inflection);
    }
  }
}

/** Pairs that are both common and much commoner than chance, and that could stand alone. */
function findCollocations(speech: WordCounts, clues: PhraseCounts, vocabulary: Vocabulary): string[][] {
  const strength = new Counts();
  for (const { words, pairs } of [speech, clues]) {
    for (const [pair, amount] of pairs) {
      const [first, second] = pair.split(' ');
      if (pairs === clues.pairs && amount < 3) continue;
      if (!isContentWord(first) || !isContentWord(second) || vocabulary.has(first + second)) continue;
      const lift = Math.log(pairs.share(pair) / words.share(first) / words.share(second));
      if (lift > 2 && first.length + second.length <= 15)
        strength.add(pair, Math.sqrt(pairs.share(pair)) * (lift - 2));
    }
  }
  return strength.top(COLLOCATION_LIMIT).map((pair) => pair.split(' '));
}

const obscenities = new RegExpMatcher(englishDataset.build());

/** A rude syllable does not make a rude word, so the match must be the whole word, give or take an ending. */
export function isObscene(word: string): boolean {
  return obscenities
    .getAllMatches(word.toLowerCase())
    .some(
      ({ startIndex, endIndex }) =>
        startIndex === 0 && /^.?(?:S|ES|ED|ERS?|ING|Y)?$/.test(word.slice(endIndex + 1)),
    );
}

/** Web text and subtitles bring obscenities that no dictionary or puzzle vouches for. */
function dropObscenities(vocabulary: Vocabulary, { corpus }: Material): void {
  const vouching = SOURCES.wordnet | SOURCES.inflection | SOURCES.written | SOURCES.quoted;
  for (const [answer, { words, sources }] of vocabulary) {
    const isVouchedFor = sources === 0 || sources & vouching || corpus.counts.has(answer);
    if (!isVouchedFor && words.some((word) => corpus.counts.of(word) < FAIR_USES && isObscene(word)))
      vocabulary.delete(answer);
  }
}

function listReference(vocabulary: Vocabulary, { reference, vectors, english }: Material): void {
  const { senses, idioms, people, films, topics, aliases } = reference;
  const list = (title: string, sources: number): void => {
    if (!/\d/.test(title) && title.length <= LONGEST_TITLE) vocabulary.list(wordsIn(title), sources);
  };
  for (const { title } of idioms) list(title, SOURCES.wiktionary);
  for (const { title } of senses) if (english.has(toAnswer(title))) list(title, SOURCES.wiktionary);
  for (const { title } of topics) list(title, SOURCES.title);
  for (const { title, year } of films) if (year >= 1970) list(title, SOURCES.title);
  for (const alias of aliases) if (alias.length <= LONGEST_ALIAS) list(alias, SOURCES.title);
  for (const { title, text } of people) {
    for (const word of wordsIn(title)) {
      const isKnown = vectors.has(word) || text.includes('American');
      if (word.length > 2 && isKnown && !vocabulary.has(word)) vocabulary.list([word], SOURCES.name);
    }
  }
}

/** Everything but the answers of American puzzles, whose words are not yet known. */
export function gatherVocabulary(material: Material): Vocabulary {
  const vocabulary = new Vocabulary();
  const { subtitles, vectors, speech, clues } = material;
  const written = material.written.flatMap(({ spelling }) =>
    /\d/.test(spelling) ? [] : [wordsIn(spelling)],
  );
  for (const words of written) vocabulary.list(words, SOURCES.written);
  listWordNet(vocabulary, material.wordnet);
  listInflections(vocabulary, material);
  for (const term of new Set(material.thesaurus.flat())) vocabulary.list(wordsIn(term), SOURCES.thesaurus);
  for (const { words } of material.crypticClues) vocabulary.list(words, 0);
  for (const title of material.titles) {
    if (/\d/.test(title)) continue;
    const words = wordsIn(title);
    vocabulary.list(words, SOURCES.title);
    for (const word of words)
      if (word.length > 2 && !vectors.has(word)) vocabulary.list([word], SOURCES.title | SOURCES.name);
  }
  for (const words of material.quotations) vocabulary.list(words, SOURCES.quoted);
  for (const [word, count] of subtitles)
    if (count > 1 || vectors.has(word)) vocabulary.list([word], SOURCES.subtitles);
  for (const words of findCollocations(speech, clues, vocabulary))
    vocabulary.list(words, SOURCES.collocation);
  for (const word of speech.words.keys()) vocabulary.list([word], SOURCES.text);
  for (const [word, count] of clues.words)
    if (count > 1 || vectors.has(word)) vocabulary.list([word], SOURCES.text);
  for (const [word, { rank, capitalised }] of vectors) {
    if (rank > TEXT_RANK_LIMIT && !vocabulary.has(word)) continue;
    const isName = capitalised && !material.wordnet.has(word);
    vocabulary.list([word], SOURCES.text | (isName ? SOURCES.name : 0));
  }
  listReference(vocabulary, material);
  for (const words of material.recalled) vocabulary.list(words, SOURCES.recalled);
  for (const word of [...written, ...material.recalled].flat())
    if (!vocabulary.has(word)) vocabulary.list([word], SOURCES.name);
  dropObscenities(vocabulary, material);
  return vocabulary;
}
