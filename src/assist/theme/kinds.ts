// The kinds of thing that a word can be: our own sets, and WordNet's narrower classes.
import { oncePer } from '../../common/once';
import { sortedLetters } from '../../knowledge/anagrams';
import { KINDS_BY_MEMBER } from '../../knowledge/kinds';
import { inflect, readingsOf } from '../../knowledge/morphology';
import type { SynsetId, WordNet } from '../../knowledge/wordnet';

const SENSES_TRIED = 4;
const LEVELS_CLIMBED = 3;
/** A class with more members than this, such as "artifact", says nothing. */
const LARGEST_CLASS = 250;

/** Such as "chess pieces". */
export const listedKindsOf = (word: string): string[] => [
  ...new Set(
    [word, word.replace(/S$/, ''), word.replace(/ES$/, '')].flatMap(
      (form) => KINDS_BY_MEMBER.get(form) ?? [],
    ),
  ),
];

const BY_LETTERS = new Map<string, string[]>();
for (const member of KINDS_BY_MEMBER.keys())
  BY_LETTERS.set(sortedLetters(member), [...(BY_LETTERS.get(sortedLetters(member)) ?? []), member]);

/** The members of our sets whose letters this text rearranges. */
export const anagramsListed = (text: string): string[] =>
  (BY_LETTERS.get(sortedLetters(text)) ?? []).filter((member) => member !== text && member.length > 2);

function isNarrow(synset: SynsetId, wordnet: WordNet): boolean {
  const members = [synset];
  for (let at = 0; at < members.length && members.length <= LARGEST_CLASS; at++)
    members.push(...wordnet.related(members[at], 'hyponym'));
  return members.length <= LARGEST_CLASS;
}

const classesByWord = oncePer<WordNet, Map<string, string[]>>(() => new Map());
const WORDS_KEPT = 5000;

/** Such as "kinds of fabric", or "ways to cook". */
export function classesOf(word: string, wordnet: WordNet): string[] {
  const known = classesByWord(wordnet);
  if (known.size > WORDS_KEPT) known.clear();
  const cached = known.get(word);
  if (cached) return cached;
  let level = readingsOf(word.toLowerCase(), wordnet).flatMap(({ base, part }) =>
    wordnet.synsets(base, part).slice(0, SENSES_TRIED),
  );
  const found = new Set<string>();
  for (let climbed = 0; climbed <= LEVELS_CLIMBED; climbed++) {
    level = [...new Set(level)].filter((synset) => isNarrow(synset, wordnet));
    for (const synset of level) {
      const [name] = wordnet.words(synset);
      const part = wordnet.partOfSpeech(synset);
      if (part === 'verb') found.add(`ways to ${name}`);
      else if (part === 'noun')
        found.add(wordnet.category(synset) === 'noun.person' ? inflect(name, 'plural') : `kinds of ${name}`);
    }
    level = level.flatMap((synset) => [
      ...wordnet.related(synset, 'hypernym'),
      ...wordnet.related(synset, 'instanceOf'),
    ]);
  }
  known.set(word, [...found]);
  return [...found];
}

/** A kind that all of the words are, if there is one. */
export function kindOfAll(words: string[], wordnet: WordNet): string | undefined {
  if (new Set(words).size < 3) return undefined;
  const [first, ...others] = words.map((word) => [...listedKindsOf(word), ...classesOf(word, wordnet)]);
  return first.find((kind) => others.every((kinds) => kinds.includes(kind)));
}
