// Derivations as plain sentences.
import { type Derivation, hasCertainDefinition, isCertain, type WordplayStep } from './derivation';
import type { Device, LetterDevice } from './grammar';

export const DEVICE_NAMES: Record<Device, string> = {
  literal: 'as written',
  substitution: 'substitution',
  anagram: 'anagram',
  hidden: 'hidden word',
  reversal: 'reversal',
  homophone: 'homophone',
  spoonerism: 'spoonerism',
  charade: 'charade',
  container: 'container',
  deletion: 'deletion',
  replacement: 'replacement',
  first: 'first letters',
  second: 'second letters',
  last: 'last letters',
  outer: 'outer letters',
  middle: 'middle letters',
  odd: 'odd letters',
  even: 'even letters',
  behead: 'beheading',
  curtail: 'curtailment',
  peel: 'ends removed',
  gut: 'middle removed',
  halve: 'half a word',
  cycle: 'cycling',
  third: 'every third letter',
  fourth: 'every fourth letter',
  move: 'moved letter',
  swap: 'swapped letter',
  'reverse-anagram': 'reverse anagram',
  whimsy: 'whimsical reading',
  unexplained: 'unexplained',
};

/** Why a substitution holds, where no convention says. */
export const REASONS = {
  synonym: 'a synonym',
  near: 'close in meaning',
  example: 'an example of it',
  byExample: 'the clue names an example',
  precedent: 'as in other setters’ clues',
  association: 'it seems related in meaning',
  setter: 'if that is the setter’s name',
};

const KIND_NAMES: Record<Derivation['kind'], string> = {
  wordplay: 'Definition and wordplay',
  'double-definition': 'Double definition',
  'and-lit': 'All in one (&lit)',
  partial: 'Partly explained',
  definition: 'Definition only',
};

export function kindOf(derivation: Derivation): string {
  const { kind } = derivation;
  if (kind === 'definition' && isCertain(derivation)) return 'Cryptic definition';
  return isCertain(derivation) || kind === 'partial' || kind === 'definition'
    ? KIND_NAMES[kind]
    : `${KIND_NAMES[kind]}: a guess`;
}

const LETTER_ACTIONS: Record<LetterDevice, string> = {
  first: 'take the first letter(s) of',
  second: 'take the second letter(s) of',
  last: 'take the last letter(s) of',
  outer: 'take the outer letters of',
  middle: 'take the middle of',
  odd: 'take the odd letters of',
  even: 'take the even letters of',
  behead: 'drop the first letter of',
  curtail: 'drop the last letter of',
  peel: 'drop both ends of',
  gut: 'drop the middle of',
  halve: 'take half of',
  cycle: 'move letters from one end to the other of',
  third: 'take every third letter of',
  fourth: 'take every fourth letter of',
  move: 'move a letter within',
  swap: 'change letters to their opposites in',
};

export const quoted = (text: string): string => `“${text}”`;
export const spelt = (step: WordplayStep): string => step.words?.join(' ') ?? step.letters;

/** A charade of charades is one charade, unless an indicator orders its parts. */
export function partsOf(step: WordplayStep): WordplayStep[] {
  if (step.device !== 'charade' || step.indicator) return step.parts;
  return step.parts.flatMap((part) =>
    part.device === 'charade' && !part.indicator ? partsOf(part) : [part],
  );
}

function actionOf(step: WordplayStep): string {
  const [first, second, third] = step.parts.map(spelt);
  switch (step.device) {
    case 'anagram':
      return `rearrange ${first}`;
    case 'hidden':
      return `look inside ${first}`;
    case 'reversal':
      return `reverse ${first}`;
    case 'homophone':
      return `say ${step.parts[0].device === 'charade' ? step.parts[0].parts.map(spelt).join(' ') : first} aloud`;
    case 'move':
      return second ? `move the ${second} of ${first}` : `${LETTER_ACTIONS.move} ${first}`;
    case 'spoonerism':
      return `swap the opening sounds of ${first} and ${second}`;
    case 'charade':
      return `put ${first} before ${second}`;
    case 'container':
      return `put ${second} inside ${first}`;
    case 'deletion':
      return `take ${second} out of ${first}`;
    case 'replacement':
      return `change ${second} to ${third} in ${first}`;
    default:
      return `${LETTER_ACTIONS[step.device as LetterDevice].replace('(s)', step.letters.length > 1 ? 's' : '')} ${first}`;
  }
}

/** Words that are fodder for a device need no sentence of their own, but those that stand as written do. */
function stepSentences(step: WordplayStep, standsAlone: boolean): string[] {
  const { device, letters, text, indicator } = step;
  if (device === 'literal') return standsAlone ? [`${quoted(text)} is used as written.`] : [];
  if (device === 'unexplained') return [`${letters} is unexplained; it may come from ${quoted(text)}.`];
  if (device === 'substitution') {
    if (step.doubtful) return [`${quoted(text)} may give ${letters} (a guess).`];
    return [`${quoted(text)} gives ${letters} (${step.reason}).`];
  }
  if (device === 'whimsy')
    return [`${quoted(text)} describes ${spelt(step)}, which is ${letters} spaced another way.`];
  const parts = partsOf(step);
  const earlier = parts.flatMap((part) =>
    stepSentences(part, device === 'charade' || device === 'container'),
  );
  if (device === 'reverse-anagram')
    return [...earlier, `Read as a clue, ${spelt(step)} is an anagram that gives ${spelt(parts[0])}.`];
  if (!indicator) return [...earlier, `${parts.map(spelt).join(' + ')} makes ${letters}.`];
  return [...earlier, `${quoted(indicator)} says to ${actionOf(step)}, giving ${letters}.`];
}

function definitionSentence(derivation: Derivation): string {
  const { kind, definitions, answer } = derivation;
  const [first, second] = definitions.map(quoted);
  if (kind === 'double-definition') return `${first} and ${second} are two definitions of ${answer}.`;
  if (kind === 'and-lit') return `The whole clue is both the wordplay and the definition of ${answer}.`;
  if (kind === 'definition') {
    if (isCertain(derivation))
      return `The whole clue is a playful definition of ${answer}, with no other wordplay.`;
    return `No wordplay was found. The definition of ${answer} ${hasCertainDefinition(derivation) ? 'is' : 'may be'} ${first}.`;
  }
  return `${first} is the definition of ${answer}.`;
}

/** One sentence for each step, then the definition, then any words left over. */
export function workingOf(derivation: Derivation): string[] {
  const { wordplay, idleWords } = derivation;
  const idle = idleWords.length > 0 ? [`Left unexplained: ${idleWords.map(quoted).join(', ')}.`] : [];
  return [...(wordplay ? stepSentences(wordplay, true) : []), definitionSentence(derivation), ...idle];
}

/** What to say before a parse that is not stated as fact. A bare definition words its own doubt. */
export function caveatFor(derivation: Derivation): string | undefined {
  if (isCertain(derivation) || derivation.kind === 'definition') return undefined;
  return hasCertainDefinition(derivation)
    ? 'The definition is near certain, but the rest is a guess and may not be what the setter meant.'
    : 'This parse is a guess, and may not be what the setter meant.';
}

export function sentencesOf(derivation: Derivation): string[] {
  const caveat = caveatFor(derivation);
  return [...(caveat ? [caveat] : []), ...workingOf(derivation)];
}
