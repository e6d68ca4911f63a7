// Senses that follow from how an answer is built: affixes, numerals, bearings, translations and initials.
import AFFIXES from '../../../data/built/affixes.json';
import { longFormsOf } from '../../experts/abbreviations';
import { fromRoman } from '../../experts/support/numbers';
import { languageHintsIn, TRANSLATIONS } from '../../knowledge/languages';
import type { Glossary } from '../../knowledge/glossary/glossary';
import type { Kind } from '../../knowledge/glossary/rows';
import { basesBeforeSuffix, readingsOf } from '../../knowledge/morphology';
import type { Books } from '../../knowledge/reference';
import type { WordNet } from '../../knowledge/wordnet';
import { toAnswer } from '../../text/letters';
import { capitalise } from '../wording';
import { plainSense, type AnswerSense } from './sense';

const PRIOR = { affix: -0.02, inherited: 0.15, signalled: 0.3, unsignalled: 0 };
const SHORTEST_ROOT = 3;
const POINTS: Record<string, string> = { N: 'north', S: 'south', E: 'east', W: 'west' };
const NUMBERED =
  /^(ACT|PART|SCENE|TITLE|STAGE|PHASE|LEO|PIUS|OTTO|OLAF|OLAV|IVAN|HENRY|LOUIS|EDWARD|GEORGE)([IVX]+)$/;

/** "Retied" is "re-" on a form of "tie". A noun's suffix may have a plural after it. */
function affixSenses(answer: string, wordnet: WordNet): AnswerSense[] {
  const word = answer.toLowerCase();
  return AFFIXES.flatMap(([affix, rootPart, kind, wording]) => {
    const letters = affix.replace('-', '');
    const isPlural = affix.startsWith('-') && kind === 'noun' && word.endsWith(`${letters}s`);
    const singular = isPlural ? word.slice(0, -1) : word;
    const roots = affix.endsWith('-')
      ? readingsOf(word.startsWith(letters) ? word.slice(letters.length) : '', wordnet)
      : basesBeforeSuffix(singular.endsWith(letters) ? singular.slice(0, -letters.length) : '').flatMap(
          (root) => readingsOf(root, wordnet).filter(({ form }) => form === 'base'),
        );
    const isParticiple = rootPart === 'participle';
    const root = roots.find(
      ({ base, part, form }) => base.length >= SHORTEST_ROOT && (isParticiple ? form : part) === rootPart,
    );
    if (!root) return [];
    const synsets = wordnet.synsets(root.base, root.part).slice(0, 4);
    const isInflected = affix.endsWith('-') && !isParticiple;
    const sense: AnswerSense = {
      source: 'rule',
      spelling: word,
      base: isInflected ? letters + root.base : singular,
      form: isInflected ? root.form : isPlural ? 'plural' : 'base',
      kind: kind as Kind,
      text: wording.replace('{}', isParticiple ? word.slice(letters.length) : root.base),
      clues: [],
      context: synsets.flatMap((synset) => wordnet.words(synset)).join(', '),
      prior: PRIOR.affix,
    };
    return [sense];
  });
}

/** WordNet's "aptly" is only "competently". The glossary's senses of the adjective give the rest. */
function inheritedSenses(answer: string, glossary: Glossary): AnswerSense[] {
  const word = answer.toLowerCase();
  return AFFIXES.flatMap(([affix, rootPart, kind, wording]) => {
    const ending = affix.slice(1);
    if (!affix.startsWith('-') || rootPart !== 'adjective' || !word.endsWith(ending)) return [];
    return [...new Set(basesBeforeSuffix(word.slice(0, -ending.length)))]
      .flatMap((root) => glossary.senses(toAnswer(root)))
      .filter((root) => root.kind === 'adjective' && root.form === 'base')
      .flatMap(({ meaning }) =>
        meaning.split('; ').filter((part) => !/^(?:also|an?|the|to|of|in) /.test(part)),
      )
      .map((part, at) =>
        plainSense({
          source: 'glossary',
          spelling: word,
          kind: kind as Kind,
          text: wording.replace('{}', part),
          prior: at === 0 ? PRIOR.inherited : 0,
        }),
      );
  });
}

function ruleSense(spelling: string, kind: Kind, text: string, isSignalled: boolean): AnswerSense {
  return plainSense({
    source: 'rule',
    spelling,
    kind,
    text,
    prior: isSignalled ? PRIOR.signalled : PRIOR.unsignalled,
  });
}

function letterSenses(clue: string, answer: string): AnswerSense[] {
  const senses: AnswerSense[] = [];
  const number = fromRoman(answer);
  if (number && /\d|Roman|Rome|numeral|year|Super Bowl|sundial|clock|\b[IVXLCDM]{2,}\b/i.test(clue))
    senses.push(
      ruleSense(answer, 'other', `${number} in Roman numerals`, /Roman|\b[IVXLCDM]{2,}\b/.test(clue)),
    );
  const [, title, numeral] = NUMBERED.exec(answer) ?? [];
  if (title && fromRoman(numeral)) {
    const name = capitalise(title.toLowerCase());
    const isPart = /^(?:ACT|PART|SCENE|TITLE|STAGE|PHASE)$/.test(title);
    const text = isPart
      ? `${name.toLowerCase()} number ${fromRoman(numeral)}${/ACT|SCENE/.test(title) ? ' of a play or opera' : ''}`
      : `ruler number ${fromRoman(numeral)} of that name`;
    senses.push(ruleSense(`${name} ${numeral}`, isPart ? 'noun' : 'person', text, true));
  }
  if (/^[NSEW][NS][EW]$/.test(answer) && /dir\b|direction|heading|bearing|compass|-to-/i.test(clue)) {
    const [first, second, third] = [...answer].map((letter) => POINTS[letter]);
    senses.push(ruleSense(answer, 'abbreviation', `${first}-${second}${third}, a compass point`, true));
  }
  if (answer.length > 2 && 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.includes(answer))
    senses.push(
      ruleSense(answer, 'other', 'a run of letters in the alphabet', /alphabet|\b[B-Z]\b/.test(clue)),
    );
  return senses;
}

function foreignSenses(clue: string, answer: string): AnswerSense[] {
  const hinted = new Set(languageHintsIn(clue).map(({ language }) => language));
  return TRANSLATIONS.filter(
    ({ language, words }) => hinted.has(language) && words.some((word) => toAnswer(word) === answer),
  ).map(({ language, english }) => ({
    ...ruleSense(answer.toLowerCase(), 'foreign', `${language} for "${english[0]}"`, false),
    context: english.join(', '),
    prior: PRIOR.signalled / 2,
  }));
}

export function derivedSenses(clue: string, answer: string, { glossary, wordnet }: Books): AnswerSense[] {
  const isListed = glossary.has(answer) || readingsOf(answer, wordnet).length > 0;
  return [
    ...letterSenses(clue, answer),
    ...foreignSenses(clue, answer),
    ...longFormsOf(answer, wordnet).map((long) =>
      ruleSense(answer, 'abbreviation', `short for "${long}"`, false),
    ),
    ...(glossary.has(answer) ? [] : inheritedSenses(answer, glossary)),
    ...(isListed ? [] : affixSenses(answer, wordnet)),
  ];
}
