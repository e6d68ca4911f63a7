import { baseLengths, type Form, type Inflection, readingsOf } from '../knowledge/morphology';
import { bitOf, type SynsetId, type WordNet, type WordNetRelation } from '../knowledge/wordnet';
import { casedWords } from '../text/words';
import type { Derivation } from './derivation';
import { coreOf, firstCapture, headNoun, inflectedOrNone, tidyClue } from './support/clue-text';
import type { SymbolicExpert } from './support/sources';
import { BROAD_SEARCH, WordTally } from './support/tally';

/** How a step along each relation reads, and what it leaves of the odds. */
const STEPS: Partial<Record<WordNetRelation, { reads: string; keeps: number }>> = {
  hypernym: { reads: 'is a kind of', keeps: 0.35 },
  hyponym: { reads: 'has as one kind', keeps: 0.5 },
  instanceOf: { reads: 'is an example of', keeps: 0.4 },
  instance: { reads: 'has as an example', keeps: 0.4 },
  similar: { reads: 'is close in meaning to', keeps: 0.5 },
  seeAlso: { reads: 'is related to', keeps: 0.25 },
  verbGroup: { reads: 'is close in meaning to', keeps: 0.25 },
  partOf: { reads: 'is part of', keeps: 0.06 },
  memberOf: { reads: 'is a member of', keeps: 0.06 },
  substanceOf: { reads: 'goes into', keeps: 0.03 },
  part: { reads: 'has as a part', keeps: 0.03 },
  member: { reads: 'has as a member', keeps: 0.03 },
  substance: { reads: 'is made of', keeps: 0.03 },
  antonym: { reads: 'is the opposite of', keeps: 0 },
};

const MOVES = (Object.entries(STEPS) as [WordNetRelation, { reads: string; keeps: number }][]).map(
  ([relation, step]) => ({ relation, bit: bitOf(relation), ...step }),
);

/** Clues that name the first step to take from their subject. */
const DIRECTED: { patterns: RegExp[]; along: WordNetRelation[] }[] = [
  {
    patterns: [/^(?:not|far from|hardly|opposite of|anything but) (.+)/, /(.+?)(?:'s)? opposite$/],
    along: ['antonym'],
  },
  {
    patterns: [/^(?:kind|type|sort|variety|breed) of (.+)/, /(.+) (?:type|variety|breed)$/],
    along: ['hyponym', 'instance'],
  },
  {
    patterns: [/^(?:part|piece|section) of (.+)/, /(.+) (?:part|section|component|member)$/],
    along: ['part', 'member'],
  },
  { patterns: [/(.+?)(?:'s)? (?:place|locale|site|home|location|setting)$/], along: ['partOf', 'memberOf'] },
  {
    patterns: [/(.+?),? (?:e\.g\.|for one|for example|for instance|say)$/],
    along: ['hypernym', 'instanceOf'],
  },
];

const SYNONYM_ODDS = 0.12;
/** What is left of the odds when only one word or phrase of the clue is looked up. */
const FRAGMENT = { alternative: 0.5, head: 0.04 };
const MIN_ODDS = 0.0001;
const MAX_STEPS = 2;

interface Start {
  text: string;
  odds: number;
  along?: WordNetRelation[];
  /** Overrides the form of the text, as "more" does. */
  form?: Form;
}

interface Walk {
  synset: SynsetId;
  odds: number;
  /** The walk that this one extends, and how the step reads. */
  from?: Walk;
  relation: string;
}

const withoutArticle = (text: string): string => text.replace(/^(?:an?|the|to|some) /, '');

function startsOf(clue: string): Start[] {
  const core = withoutArticle(coreOf(clue).toLowerCase());
  const starts: Start[] = [{ text: core, odds: 1 }];
  for (const { patterns, along } of DIRECTED) {
    const subjects = firstCapture(tidyClue(clue).toLowerCase(), patterns)?.split(/,? (?:or|and) /) ?? [];
    for (const subject of subjects) starts.push({ text: withoutArticle(subject), odds: 1, along });
  }
  const [, degree, adjective] = /^(more|most) (.+)/.exec(core) ?? [];
  if (degree)
    starts.push({ text: adjective, odds: 1, form: degree === 'more' ? 'comparative' : 'superlative' });
  const alternatives = core.split(/ (?:or|and) /);
  if (alternatives.length > 1)
    for (const text of alternatives) starts.push({ text, odds: FRAGMENT.alternative });
  const words = casedWords(core);
  if (words.length > 1)
    for (const text of new Set([words[0], headNoun(words) ?? words[0]]))
      starts.push({ text, odds: FRAGMENT.head });
  return starts;
}

/** The odds are shared out among the targets of a relation, though not fully: a wide class is often meant. */
function stepsFrom(from: Walk, wordnet: WordNet, along?: WordNetRelation[]): Walk[] {
  const relations = wordnet.relationsOf(from.synset);
  const walks: Walk[] = [];
  for (const { relation, bit, reads, keeps } of MOVES) {
    const kept = along ? Number(along.includes(relation)) : keeps;
    if (!(relations & bit) || from.odds * kept < MIN_ODDS) continue;
    const targets = wordnet.related(from.synset, relation);
    const odds = (from.odds * kept) / Math.sqrt(targets.length);
    if (odds >= MIN_ODDS) for (const synset of targets) walks.push({ synset, odds, from, relation: reads });
  }
  return walks;
}

function walksFrom({ odds, along }: Start, { base, part }: Inflection, wordnet: WordNet): Walk[] {
  const seen = new Set<SynsetId>();
  let frontier = wordnet.synsets(base, part).map((synset, rank): Walk => ({
    synset,
    odds: (SYNONYM_ODDS * odds) / Math.sqrt(1 + rank),
    from: undefined,
    relation: 'can mean',
  }));
  let walks = along ? [] : frontier;
  for (let step = 0; step < MAX_STEPS; step++) {
    for (const { synset } of frontier) seen.add(synset);
    const next: Walk[] = [];
    for (const walk of frontier)
      for (const onward of stepsFrom(walk, wordnet, step === 0 ? along : undefined))
        if (!seen.has(onward.synset)) next.push(onward);
    walks = walks.concat((frontier = next));
  }
  return walks;
}

function proposeFrom(
  start: Start,
  reading: Inflection,
  length: number,
  tally: WordTally,
  wordnet: WordNet,
): void {
  const form = start.form ?? reading.form;
  const lengths = baseLengths(length, [form]);
  const derive = (walk: Walk, word: string, text: string): Derivation => {
    const steps = [{ relation: walk.relation, word }];
    for (let earlier = walk.from; earlier?.from; earlier = earlier.from)
      steps.unshift({ relation: earlier.relation, word: wordnet.words(earlier.synset)[0] });
    if (reading.form !== 'base') steps.unshift({ relation: 'is a form of', word: reading.base });
    if (form !== 'base') steps.push({ relation: 'inflects to', word: text });
    return { kind: 'path', from: start.text, steps };
  };
  for (const walk of walksFrom(start, reading, wordnet)) {
    for (const word of wordnet.wordsWithin(walk.synset, lengths)) {
      const text = inflectedOrNone(word, form);
      if (!text || !tally.fits(text)) continue;
      const senseRank = wordnet.synsets(word, reading.part).indexOf(walk.synset);
      tally.add(text, walk.odds / Math.sqrt(1 + Math.max(0, senseRank)), () => derive(walk, word, text));
    }
  }
}

/** Walks up to two steps from the clue through WordNet, and gives what it finds the clue's inflection. */
export const wordnetExpert: SymbolicExpert = {
  id: 'wordnet',
  propose(query, { lexicon, wordnet }) {
    const tally = new WordTally(query, lexicon);
    for (const start of startsOf(query.clue)) {
      for (const reading of readingsOf(start.text, wordnet)) {
        if (start.form && reading.part !== 'adjective') continue;
        proposeFrom(start, reading, query.length, tally, wordnet);
      }
    }
    return tally.opinion(BROAD_SEARCH);
  },
};
