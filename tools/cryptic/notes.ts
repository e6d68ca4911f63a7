// The indicators and substitutions that a blogger's or a setter's note spells out, read without parsing the clue.
import type { Role } from '../../src/cryptic/grammar';
import { nearnessTo } from '../../src/cryptic/sources';
import { toAnswer } from '../../src/text/letters';
import { keyOf, MAX_PHRASE_WORDS, splitWords } from '../../src/text/words';
import type { SolvedClue } from './data';
import type { Observation } from './observations';

/** The clue's words in brackets, and what the note has just before them: "KIN {relatives}", "inside (held by)". */
const QUOTATION = /([^{}[\]]{0,40}?)(?:\{([^{}]+)\}|(?<= )[([]([^()[\]{}]+)[)\]](?!\p{L}))/gu;

/** What stands before an indicator says which it is. Dropped letters are written in lower case. */
const CUES: [RegExp, Role][] = [
  [/(\*|\banag(ram|\.)?( of)?)$/i, 'anagram'],
  [/(<<?|\brev(\.|ersed|ersal)?( of)?)$/i, 'reversal'],
  [/(\bhom(\.|ophone)( of)?|sounds like)$/i, 'homophone'],
  [/(\bHA|[Hh]idden( answer| in)?)$/, 'hidden'],
  [/\b([Aa]crostic|[Ff]irst letters?( of)?|[Ii]nitial letters?( of)?)$/, 'first'],
  [/\b([Ll]ast|[Ff]inal) letters?( of)?$/, 'last'],
  [/\b[Aa]lternat(e|ing) letters( in| of| from)?$/, 'alternate'],
  [/\b(in|inside|within|contained in|inserted in(to)?)$/, 'enters'],
  [/\b(around|round|containing|outside|contains)$/, 'holds'],
  [/\b(deleted|removed) from$/, 'leaves'],
  [/(\b(minus|without|excluding|less)| -)$/, 'loses'],
  [/\b(after|following)$/, 'follows'],
  [/\bbefore$/, 'precedes'],
  [/\+$/, 'join'],
];
/** For a word that the note follows with an indicator such as "{..., finally}". */
const SHAPES: [RegExp, Role][] = [
  [/^[a-z]{2,}[A-Z]$/, 'last'],
  [/^[A-Z][a-z]{2,}[A-Z]$/, 'outer'],
  [/^[a-z]{2,}[A-Z]{1,2}[a-z]{2,}$/, 'middle'],
  [/^[a-z][A-Z]{2,}[a-z]$/, 'peel'],
  [/^[a-z][A-Z]{2,}$/, 'behead'],
  [/^[A-Z]{2,}[a-z]$/, 'curtail'],
  [/^[A-Z](\.\.[a-z]|[a-z]{2,})$/, 'first'],
];
const GAP = /\.\.\.|…/;

function keyIn(clueKey: string, text: string): string | undefined {
  const words = splitWords(text.replace(GAP, ' '));
  if (words.length === 0 || words.length > MAX_PHRASE_WORDS) return undefined;
  const key = keyOf(words, { from: 0, to: words.length });
  return clueKey.includes(` ${key} `) ? key : undefined;
}

export function notedIn({ clue, answer, note }: SolvedClue): Observation[] {
  if (!note) return [];
  const clueKey = ` ${splitWords(clue)
    .map(({ key }) => key)
    .join(' ')} `;
  const isNear = nearnessTo(answer);
  let subject = '';
  return [...note.matchAll(QUOTATION)].flatMap((match): Observation[] => {
    const [before, quoted] = [match[1].trim(), match.at(2) ?? match[3]];
    subject = before.split(' ').at(-1) || subject;
    const phrase = keyIn(clueKey, quoted);
    if (!phrase) return [];
    const isIndicator = GAP.test(quoted);
    const cued = CUES.find(([cue]) => cue.test(before))?.[1];
    const letters = toAnswer(subject);
    const isSource = /^\(?[a-z]?[A-Z][A-Z'·]*[a-z]?$/.test(subject) && before !== '' && !isIndicator;
    if (isSource && /[A-Z]{2} \S+$/.test(before)) return [];
    if (isSource && letters !== toAnswer(quoted) && (letters.length < 3 || isNear(letters)))
      return [{ phrase, role: 'substitution', letters }];
    const role = cued ?? (isIndicator ? SHAPES.find(([shape]) => shape.test(subject))?.[1] : undefined);
    return role && !isSource ? [{ phrase, role }] : [];
  });
}
