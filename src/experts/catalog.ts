/** Every expert's name and job. Apart from their code, so that the page can list them without loading it. */
export const EXPERT_CATALOG = {
  'clue-model': { name: 'Clue model', job: 'Scores any answer against the clue, from a million past clues.' },
  vectors: { name: 'Word vectors', job: 'Finds words that are used like the words of the clue.' },
  'word-list': { name: 'Word list', job: 'Knows how often each word is an answer.' },
  phrases: { name: 'Phrase lattice', job: 'Builds unlisted answers out of common words.' },
  spelling: { name: 'Letter n-grams', job: 'Judges whether an unknown string is spelt like an answer.' },
  agreement: { name: 'Agreement', job: 'Matches number, tense and degree between clue and answer.' },
  wordnet: { name: 'WordNet', job: 'Follows synonyms, kinds and parts, and inflects them to suit the clue.' },
  blanks: {
    name: 'Blanks and affixes',
    job: 'Completes phrases: blanks, “kind of”, “word before”, affixes.',
  },
  definitions: { name: 'Reverse dictionary', job: 'Finds words whose definition reads like the clue.' },
  encyclopedia: {
    name: 'Encyclopedia',
    job: 'Finds terms that stand near the clue’s words in reference text.',
  },
  names: { name: 'People, places and works', job: 'Recognises clues that ask for a name.' },
  almanac: {
    name: 'Almanac',
    job: 'Answers clues that ask for one exact fact: capitals, opposites, symbols, counts.',
  },
  abbreviations: { name: 'Abbreviations', job: 'Shortens and expands terms.' },
  foreign: { name: 'Foreign words', job: 'Translates common words when the clue hints at a language.' },
  numerals: { name: 'Roman numerals', job: 'Reads numbers and sums as Roman numerals.' },
  'letter-tricks': { name: 'Letter tricks', job: 'Spots clues about the letters of their own words.' },
  'cross-reference': {
    name: 'Cross-references',
    job: 'Asks again once the answer that a clue names is known.',
  },
  library: {
    name: 'Your clue library',
    job: 'Matches and transforms your imported clues, and adds your word lists.',
  },
  wikipedia: { name: 'Wikipedia and Wikidata', job: 'Searches online, if you allow it.' },
  cryptic: { name: 'Cryptic wordplay', job: 'Parses cryptic clues.' },
} as const;

export type ExpertId = keyof typeof EXPERT_CATALOG;
export const EXPERT_IDS = Object.keys(EXPERT_CATALOG) as ExpertId[];

/** Multiplies each expert's say: 1 where absent, and 0 switches it off. */
export type ExpertWeights = Partial<Record<ExpertId, number>>;
