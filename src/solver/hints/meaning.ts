import { agreementWith, contentWords } from '../../experts/support/clue-text';
import { type Reading, readingsOf } from '../../knowledge/morphology';
import { referenceOf } from '../../knowledge/reference';
import { termOf } from '../../knowledge/terms';
import type { SynsetId, WordNet } from '../../knowledge/wordnet';

/** The dictionary sense in which an answer is most likely meant. */
export interface Meaning extends Reading {
  synset: SynsetId;
  /** As the dictionary writes it, capitals and all. */
  headword: string;
  /** Whether the clue's own words point to this sense; if not, it is merely a likely one. */
  fitsClue: boolean;
}

/** What counts for a sense, in nats like the rarity of the words that it shares with the clue. */
const CREDIT = { agreement: 2, perLogUse: 0.4, neighbourShare: 0.6 };
/** The shared rarity from which a match with the clue is no accident. */
const CONVINCING = 3.5;
const NEIGHBOURS = new Set([
  'hypernym',
  'instanceOf',
  'hyponym',
  'similar',
  'partOf',
  'verbGroup',
  'seeAlso',
]);
const OFFENSIVE = /slur|obscenity|disparagement/;

const termsOf = (texts: string[]): Set<number> =>
  new Set(texts.flatMap(contentWords).map((word) => termOf(word)));

/** The rarity of the clue's words that stand in a sense's entry or, at a discount, its neighbours'. */
function overlap(clueWords: string[], synset: SynsetId, wordnet: WordNet): number {
  const own = termsOf([...wordnet.words(synset), wordnet.gloss(synset)]);
  const neighbours = wordnet.links(synset).filter(({ relation }) => NEIGHBOURS.has(relation));
  const near = termsOf(neighbours.flatMap(({ target }) => wordnet.words(target)));
  return clueWords.reduce((sum, word) => {
    const share = own.has(termOf(word)) ? 1 : near.has(termOf(word)) ? CREDIT.neighbourShare : 0;
    return sum + share * referenceOf(wordnet).index.rarity(word);
  }, 0);
}

/** `words` is the answer as words; the dictionary may write it closed up or with hyphens. */
export function findMeaning(clue: string, words: string[], wordnet: WordNet): Meaning | undefined {
  const spellings = new Set([' ', '', '-'].map((joint) => words.join(joint)));
  const readings = [...spellings].flatMap((spelling) => readingsOf(spelling, wordnet));
  const clueWords = contentWords(clue);
  const agreement = agreementWith(clue, wordnet);
  let best: { meaning: Meaning; score: number } | undefined;
  for (const reading of readings) {
    const agrees = agreement[reading.part].includes(reading.form);
    for (const { synset, word, tagCount } of wordnet.senses(reading.base, reading.part)) {
      if (wordnet.usageLabels(synset).some((label) => OFFENSIVE.test(label))) continue;
      const shared = overlap(clueWords, synset, wordnet);
      const score = shared + (agrees ? CREDIT.agreement : 0) + CREDIT.perLogUse * Math.log1p(tagCount);
      if (best && score <= best.score) continue;
      best = { meaning: { ...reading, synset, headword: word, fitsClue: shared >= CONVINCING }, score };
    }
  }
  return best?.meaning;
}
