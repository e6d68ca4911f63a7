import { oncePer, remembering } from '../common/once';
import {
  FALSE_COMPOUNDS,
  IRREGULAR_ADJECTIVES,
  IRREGULAR_NOUNS,
  IRREGULAR_VERBS,
  NOUN_ENDING,
  REGULAR_NOUNS,
  STRESSED_ENDING,
  UNSTRESSED,
  VERB_PREFIX,
} from './irregular-forms';
import type { LetterRange, PartOfSpeech, WordNet } from './wordnet';

export const FORMS_OF_PART = {
  noun: ['plural'],
  verb: ['third-person', 'past', 'participle', 'gerund'],
  adjective: ['comparative', 'superlative'],
  adverb: [],
} as const;
export type Form = 'base' | (typeof FORMS_OF_PART)[PartOfSpeech][number];

/** One way to read a word: "axes" is the plural of the noun "axis". */
export interface Inflection {
  base: string;
  part: PartOfSpeech;
  form: Form;
}

const column = (rows: string[][], index: number): Map<string, string> =>
  new Map(rows.map((row) => [row[0], row[index] ?? row[index - 1]]));

const IRREGULAR: Partial<Record<Form, Map<string, string>>> = {
  plural: column(IRREGULAR_NOUNS, 1),
  'third-person': new Map(Object.entries({ be: 'is', have: 'has', do: 'does', go: 'goes' })),
  past: column(IRREGULAR_VERBS, 1),
  participle: column(IRREGULAR_VERBS, 2),
  gerund: new Map(Object.entries({ be: 'being', singe: 'singeing' })),
  comparative: column(IRREGULAR_ADJECTIVES, 1),
  superlative: column(IRREGULAR_ADJECTIVES, 2),
};

const BASES_OF_IRREGULAR = new Map<string, string[]>([
  ['were', ['be']],
  ['are', ['be']],
]);
for (const [base, inflected] of Object.values(IRREGULAR).flatMap((forms) => [...forms]))
  BASES_OF_IRREGULAR.set(inflected, [...(BASES_OF_IRREGULAR.get(inflected) ?? []), base]);

function irregularForm(word: string, form: Form): string | undefined {
  const forms = IRREGULAR[form];
  const whole = forms?.get(word);
  if (whole || !forms || form === 'comparative' || form === 'superlative') return whole;
  if (FALSE_COMPOUNDS.has(word) || REGULAR_NOUNS.test(word)) return undefined;
  const root = form === 'plural' ? (NOUN_ENDING.exec(word)?.[0] ?? word) : word.replace(VERB_PREFIX, '');
  const inflectedRoot = root === 'be' ? undefined : forms.get(root);
  return inflectedRoot && word.slice(0, -root.length) + inflectedRoot;
}

function doublesItsEnd(word: string): boolean {
  if (!/(?:^|[^aeiou]|qu)[aeiou][^aeiouwxyh]$/.test(word)) return false;
  const isOneSyllable = /^y?[^aeiouy]*(?:qu)?[aeiou].$/.test(word);
  return isOneSyllable || (STRESSED_ENDING.test(word) && !UNSTRESSED.test(word));
}

function addS(word: string): string {
  if (/(?:[sxz]|[cs]h)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** Adds -ed, -er or -est. */
function addEnding(word: string, ending: string): string {
  if (word.endsWith('e')) return word + ending.slice(1);
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}i${ending}`;
  return stemBeforeVowel(word) + ending;
}

function addIng(word: string): string {
  if (word.endsWith('ie')) return `${word.slice(0, -2)}ying`;
  return /[^eoy]e$/.test(word) ? `${word.slice(0, -1)}ing` : `${stemBeforeVowel(word)}ing`;
}

function stemBeforeVowel(word: string): string {
  if (/^(?:pan|mim|frol|picn|traff)ic$/.test(word)) return `${word}k`;
  return doublesItsEnd(word) ? word + word.slice(-1) : word;
}

const REGULAR: Record<Form, (word: string) => string> = {
  base: (word) => word,
  plural: (word) => (/..sis$/.test(word) ? `${word.slice(0, -2)}es` : addS(word)),
  'third-person': (word) => (/^(?:ech|vet|torped|embarg)o$/.test(word) ? `${word}es` : addS(word)),
  past: (word) => addEnding(word, 'ed'),
  participle: (word) => addEnding(word, 'ed'),
  gerund: addIng,
  comparative: (word) => addEnding(word, 'er'),
  superlative: (word) => addEnding(word, 'est'),
};

/** Which word of a phrase takes the ending: a verb's first, a noun's last before any preposition. */
function headOf(words: string[], form: Form): number {
  if (form !== 'plural') return FORMS_OF_PART.verb.some((other) => other === form) ? 0 : words.length - 1;
  const preposition = words.findIndex(
    (word, at) => at > 0 && at < words.length - 1 && /^(?:of|in|at|on|de)$/.test(word),
  );
  return (preposition < 0 ? words.length : preposition) - 1;
}

/** The usual spelling of a lower-case word or phrase in a form: "give up" has the past "gave up". */
export function inflect(base: string, form: Form): string {
  if (!base.includes(' ')) return irregularForm(base, form) ?? REGULAR[form](base);
  const words = base.split(' ');
  const head = headOf(words, form);
  words[head] = inflect(words[head], form);
  return words.join(' ');
}

/** A regular ending adds up to this many letters, as in "runNING". */
const LONGEST_ENDING = 4;
const LETTERS_GAINED = new Map(
  Object.entries(IRREGULAR).map(([form, words]): [string, LetterRange] => {
    const gains = [...words].map(([base, inflected]) => inflected.length - base.length);
    return [form, { least: Math.min(0, ...gains), most: Math.max(LONGEST_ENDING, ...gains) }];
  }),
);

/** How many letters a word can have, if it is to have `length` in one of some forms. */
export function baseLengths(length: number, forms: Form[]): LetterRange {
  const gains = forms.map((form) => LETTERS_GAINED.get(form) ?? { least: 0, most: 0 });
  return {
    least: length - Math.max(...gains.map(({ most }) => most)),
    most: length - Math.min(...gains.map(({ least }) => least)),
  };
}

/** What an ending may have replaced. */
const DETACHMENTS: [RegExp, string[]][] = [
  [/s$/, ['']],
  [/(?:es|ed|er|est|ing)$/, ['', 'e']],
  [/(?:ies|ied|ier|iest)$/, ['y']],
  [/(?<=([^aeiou]))\1(?:ed|er|est|ing)$/, ['']],
  [/(?<=c)k(?:ed|ing)$/, ['']],
  [/ying$/, ['ie']],
  [/ses$/, ['sis']],
  [/men$/, ['man']],
  [/ves$/, ['f', 'fe']],
];

function possibleBases(word: string): Set<string> {
  const prefix = VERB_PREFIX.exec(word)?.[0] ?? '';
  const ofRoot = BASES_OF_IRREGULAR.get(word.slice(prefix.length)) ?? [];
  const bases = new Set([...(BASES_OF_IRREGULAR.get(word) ?? []), ...ofRoot.map((root) => prefix + root)]);
  for (const [ending, replacements] of DETACHMENTS)
    if (ending.test(word))
      for (const replacement of replacements) bases.add(word.replace(ending, replacement));
  return bases;
}

/** Many irregular words have a regular form too: "lighted", "cactuses", "lied". */
function isFormOf(base: string, form: Form, word: string): boolean {
  if (base === 'be' && word === 'were') return form === 'past';
  const irregular = irregularForm(base, form);
  return (
    word === irregular || (word === REGULAR[form](base) && (!irregular || base.length > 3 || base === 'lie'))
  );
}

const NOUN_AND_VERB_FORMS = [...FORMS_OF_PART.noun, ...FORMS_OF_PART.verb];

/** What a lower-case word may be a plural or tense of, by spelling alone: "ate" gives "eat", "based" "base". */
export const stemsOf = (word: string): string[] =>
  [...possibleBases(word)].filter((base) => NOUN_AND_VERB_FORMS.some((form) => isFormOf(base, form, word)));

/** The words that may be left when any suffix comes off: "happi" was "happy", and "runn" "run". */
export const basesBeforeSuffix = (stem: string): string[] => [
  stem,
  `${stem}e`,
  stem.replace(/i$/, 'y'),
  stem.replace(/(.)\1$/, '$1'),
];

function findReadings(text: string, wordnet: WordNet): Inflection[] {
  const partsOf = (base: string): PartOfSpeech[] => [
    ...new Set(wordnet.synsets(base).map((synset) => wordnet.partOfSpeech(synset))),
  ];
  const whole = text.toLowerCase();
  const readings = partsOf(whole).map((part): Inflection => ({ base: whole, part, form: 'base' }));
  const words = whole.split(' ');
  for (const [at, word] of words.entries()) {
    for (const root of possibleBases(word)) {
      const base = words.with(at, root).join(' ');
      for (const part of root.length > 1 ? partsOf(base) : [])
        for (const form of FORMS_OF_PART[part])
          if (headOf(words, form) === at && isFormOf(root, form, word)) readings.push({ base, part, form });
    }
  }
  return readings;
}

/** Several experts ask about each word of a clue. */
const RECENT_WORDS = 1024;
const readersOf = oncePer((wordnet: WordNet) =>
  remembering(RECENT_WORDS, (text) => findReadings(text, wordnet)),
);

/** Every way to read a word or phrase as a form of something in WordNet, uninflected readings first. */
export const readingsOf = (text: string, wordnet: WordNet): Inflection[] => readersOf(wordnet)(text).slice();

/** The distinct base forms of a word or phrase: "leaves" gives "leaf" and "leave". */
export function baseForms(text: string, wordnet: WordNet): string[] {
  return [...new Set(readingsOf(text, wordnet).map(({ base }) => base))];
}
