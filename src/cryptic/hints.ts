import { toAnswer } from '../text/letters';
import {
  type ClueMark,
  type Derivation,
  flatten,
  hasCertainDefinition,
  isCertain,
  type WordplayStep,
} from './derivation';
import type { Device } from './grammar';
import { DEVICE_NAMES, quoted } from './wording';

export interface Hint {
  title: 'Definition' | 'Device' | 'Indicator' | 'Parts';
  text: string;
  /** What it points out in the clue. */
  marks: ClueMark[];
}

/** Wordplay with less chance than this would more often mislead than help. */
const WORTH_GUESSING_FROM = 0.5;
const PROBABLE_FROM = 0.6;
/** A substitution of this many letters is left for the solver to find, if it is the longest. */
const MIN_WITHHELD_LETTERS = 3;

/** What a beginner needs to be told of each device. */
const DEVICE_MEANINGS: Record<Exclude<Device, 'literal' | 'substitution' | 'unexplained'>, string> = {
  anagram: 'some letters are rearranged',
  hidden: 'the letters stand in a row inside the clue’s own words',
  reversal: 'something is read backwards',
  homophone: 'something is said aloud, and spelt another way',
  spoonerism: 'two words swap their opening sounds',
  charade: 'parts are clued one by one and joined end to end',
  container: 'one part goes inside another',
  deletion: 'one part is taken out of another',
  replacement: 'some letters of a word give way to others',
  first: 'a word lends only its start',
  second: 'a word lends only the letter after its first',
  last: 'a word lends only its end',
  outer: 'a word lends only its two ends',
  middle: 'a word lends only its centre',
  odd: 'every other letter is used, from the first',
  even: 'every other letter is used, from the second',
  third: 'one letter in three is used',
  fourth: 'one letter in four is used',
  behead: 'a word loses its first letter',
  curtail: 'a word loses its last letter',
  peel: 'a word loses its first and last letters',
  gut: 'a word loses its centre',
  halve: 'the other half is dropped',
  cycle: 'letters go from one end of a word to the other',
  move: 'a letter changes its place in a word',
  swap: 'left becomes right, say, or north south',
  'reverse-anagram': 'the answer itself reads as an anagram clue for something here',
  whimsy: 'the answer, spaced another way, means something else',
};

const isDevice = (device: Device): device is keyof typeof DEVICE_MEANINGS => device in DEVICE_MEANINGS;
const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(new Set(items));
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const letterCount = ({ length }: string): string => (length === 1 ? 'one letter' : `${length} letters`);

function definitionHint(derivation: Derivation): string {
  const { kind, definitions, chances } = derivation;
  const isProbable = (chances?.definition ?? 0) >= PROBABLE_FROM;
  const verb = hasCertainDefinition(derivation) ? 'is' : isProbable ? 'is probably' : 'may be';
  const isWhole = kind === 'and-lit' || toAnswer(definitions[0]) === toAnswer(derivation.clue);
  const text = `the definition ${verb} ${isWhole ? 'the whole clue' : quoted(definitions[0])}.`;
  return isProbable ? capitalised(text) : `A guess: ${text}`;
}

function partHint(
  { device, text, letters, reason }: WordplayStep,
  answer: string,
  isWithheld: boolean,
): string {
  if (device === 'literal') return `${quoted(text)} lends its own letters.`;
  if (device === 'whimsy') return `${quoted(text)} describes the answer when it is spaced another way.`;
  if (isWithheld || letters.includes(answer))
    return `${quoted(text)} stands for ${letterCount(letters)}, left for you to find.`;
  const why = reason && !toAnswer(reason).includes(answer) ? ` (${reason})` : '';
  return `${quoted(text)} stands for ${letters}${why}.`;
}

/** All the parts together would spell the answer, so the longest is kept back. */
function partsHint(steps: WordplayStep[], answer: string): string {
  const leaves = steps.filter(({ parts }) => parts.length === 0);
  const longest = leaves
    .filter(({ device }) => device === 'substitution')
    .sort((a, b) => b.letters.length - a.letters.length)
    .at(0);
  const spellsAnswer = leaves.map(({ letters }) => letters).join('') === answer;
  const withheld =
    longest && (spellsAnswer || longest.letters.length >= MIN_WITHHELD_LETTERS) ? longest : undefined;
  return leaves.map((leaf) => partHint(leaf, answer, leaf === withheld)).join(' ');
}

function wordplayHints({ kind, definitions, wordplay, answer, marks }: Derivation): Hint[] {
  const marked = (role: ClueMark['role']): ClueMark[] => marks.filter((mark) => mark.role === role);
  if (kind === 'double-definition') {
    const text = `One answer means both ${listed(definitions.map(quoted))}.`;
    return [
      {
        title: 'Device',
        text: 'Double definition: two meanings of the answer stand side by side.',
        marks: [],
      },
      { title: 'Parts', text, marks: marked('definition') },
    ];
  }
  if (!wordplay) {
    const text =
      'Cryptic definition: there is nothing to build, but the words do not mean what they seem to.';
    return [{ title: 'Device', text, marks: [] }];
  }
  const steps = flatten(wordplay);
  const outermostFirst = steps.toReversed();
  const devices = [...new Set(outermostFirst.map(({ device }) => device))].filter(isDevice);
  const signs = outermostFirst.flatMap(({ device, indicator }) =>
    indicator ? `${quoted(indicator)} (${DEVICE_NAMES[device]})` : [],
  );
  const meanings = devices.map(
    (device) => `${capitalised(DEVICE_NAMES[device])}: ${DEVICE_MEANINGS[device]}.`,
  );
  return [
    { title: 'Device', text: meanings.join(' '), marks: [] },
    {
      title: 'Indicator',
      text: signs.length > 0 ? `Look at ${listed(signs)}.` : 'No word signals the device.',
      marks: marked('indicator'),
    },
    { title: 'Parts', text: partsHint(steps, answer), marks: marked('fodder') },
  ];
}

/** From the gentlest hint to the plainest. None spells the answer, and whatever is not near certain says so. */
export function hintsFor(derivation: Derivation): Hint[] {
  const marks = derivation.marks.filter(({ role }) => role === 'definition').slice(0, 1);
  const definition: Hint = { title: 'Definition', text: definitionHint(derivation), marks };
  if (isCertain(derivation)) return [definition, ...wordplayHints(derivation)];
  if ((derivation.chances?.parse ?? 0) < WORTH_GUESSING_FROM) {
    const text = 'Crosslight is not sure how the wordplay works, so it has no hint to give for it.';
    return [definition, { title: 'Device', text, marks: [] }];
  }
  return [
    definition,
    ...wordplayHints(derivation).map((hint) => ({ ...hint, text: `This is a guess. ${hint.text}` })),
  ];
}
