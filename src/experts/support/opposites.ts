// Answers to "Opposite of hot" and "Not hot", from the almanac's pairs and WordNet's antonyms.
import { pairsOf } from '../../knowledge/almanac';
import { readingsOf } from '../../knowledge/morphology';
import type { PartOfSpeech, SynsetId, WordNet } from '../../knowledge/wordnet';
import { firstCapture, inflectedOrNone, quoted } from './clue-text';
import { EXACT_ODDS, type ExactAnswer } from './worked-facts';

interface Opposite {
  word: string;
  /** Of the odds of an exact answer. */
  share: number;
  isRough?: boolean;
}

/** "Not hot" may as well be MILD. A rough opposite's share is for each use that WordNet has counted, up to a limit. */
const SHARE = { negation: 0.06, inflected: 0.3, antonym: 0.3, rough: 0.01 };
const MOST_USES = 12;
const SENSES_READ_ROUGHLY = 2;

const OPPOSITE = [/^(?:opposite|antonym|reverse) (?:of|for|to) (.+)/, /^(.+?)(?:'s)? (?:opposite|antonym)$/];
const NEGATION = [/^(?:not|far from|hardly|anything but) (.+)/];

const PAIRS = pairsOf('opposite');

const listedOpposites = (word: string): string[] =>
  PAIRS.filter((pair) => pair.includes(word)).map(([one, other]) => (one === word ? other : one));

/** Like adjectives hang from one head, and only heads have antonyms: "huge" from "large", and "tiny" from "small". */
function roughOpposites(synset: SynsetId, wordnet: WordNet): Opposite[] {
  const own = wordnet.related(synset, 'antonym');
  const heads =
    own.length > 0
      ? own
      : wordnet.related(synset, 'similar').flatMap((head) => wordnet.related(head, 'antonym'));
  return heads
    .flatMap((head) => [head, ...wordnet.related(head, 'similar')])
    .flatMap((other) => wordnet.membersOf(other))
    .filter(({ tagCount }) => tagCount > 0)
    .map(({ word, tagCount }) => ({
      word,
      share: SHARE.rough * Math.min(MOST_USES, tagCount),
      isRough: true,
    }));
}

function wordNetOpposites(base: string, part: PartOfSpeech, wordnet: WordNet): Opposite[] {
  return wordnet.synsets(base, part).flatMap((synset, rank) => {
    const antonyms = wordnet
      .links(synset)
      .flatMap(({ relation, words }) =>
        relation === 'antonym' && words?.from === base ? { word: words.to, share: SHARE.antonym } : [],
      );
    const rough = rank < SENSES_READ_ROUGHLY ? roughOpposites(synset, wordnet) : [];
    return [...antonyms, ...rough].map((opposite) => ({ ...opposite, share: opposite.share / (1 + rank) }));
  });
}

/** `clue` is in lower case, without quotation marks or an opening article. */
export function findOpposites(clue: string, wordnet: WordNet): ExactAnswer[] {
  const named = firstCapture(clue, OPPOSITE);
  const given = named ?? firstCapture(clue, NEGATION);
  if (!given) return [];
  const inflected = readingsOf(given, wordnet).flatMap(({ base, part, form }) => {
    const listed = form === 'base' ? [] : listedOpposites(base).filter((word) => wordnet.has(word, part));
    return [
      ...listed.map((word) => ({ word, share: SHARE.inflected })),
      ...wordNetOpposites(base, part, wordnet),
    ].flatMap((opposite) => {
      const word = inflectedOrNone(opposite.word, form);
      return word ? { ...opposite, word } : [];
    });
  });
  const opposites: Opposite[] = [...listedOpposites(given).map((word) => ({ word, share: 1 })), ...inflected];
  return opposites.map(({ word, share, isRough }) => ({
    text: word,
    odds: EXACT_ODDS * share * (named ? 1 : SHARE.negation),
    statement: `${quoted(word)} is ${isRough ? 'roughly the' : 'an'} opposite of ${quoted(given)}`,
  }));
}
