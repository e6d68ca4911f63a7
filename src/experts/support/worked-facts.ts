// Exact answers that are worked out rather than looked up: a word's forms, sums and places in a series.
import { type Form, inflect, readingsOf } from '../../knowledge/morphology';
import { series } from '../../knowledge/series';
import type { PartOfSpeech, WordNet } from '../../knowledge/wordnet';
import { quoted } from './clue-text';
import { readCardinal, readOrdinal, spellNumber, workOut } from './numbers';

export interface ExactAnswer {
  text: string;
  /** The odds that it is the answer, if it has the right length. */
  odds: number;
  /** The fact in words. */
  statement: string;
}

/** Set by how often such answers are right in the training puzzles. */
export const EXACT_ODDS = 8;
const FORMS: [name: string, form: Form, part: PartOfSpeech][] = [
  ['plural', 'plural', 'noun'],
  ['past tense', 'past', 'verb'],
  ['past participle', 'participle', 'verb'],
  ['comparative', 'comparative', 'adjective'],
  ['superlative', 'superlative', 'adjective'],
];

function wordForms(clue: string, wordnet: WordNet): ExactAnswer[] {
  const [, asked, word] = /^([a-z ]+?)(?: form)? (?:of|for) (?:to )?([a-z]+)$/.exec(clue) ?? [];
  if (!word) return [];
  const answer = (text: string): ExactAnswer => ({
    text,
    odds: EXACT_ODDS,
    statement: `${quoted(text)} is the ${asked} of ${quoted(word)}`,
  });
  if (asked === 'singular')
    return readingsOf(word, wordnet).flatMap(({ base, form }) => (form === 'plural' ? answer(base) : []));
  return FORMS.flatMap(([name, form, part]) =>
    name === asked && wordnet.has(word, part) ? answer(inflect(word, form)) : [],
  );
}

const SUM_WORDS =
  /\b(?:plus|minus|times|(?:multiplied|divided) by|x|half of|twice|double|squared)\b|[+−×*/÷]| - /g;

function sums(clue: string): ExactAnswer[] {
  const square = readCardinal(/^square root of (\w+)$/.exec(clue)?.[1] ?? '');
  const numbers = clue.replace(SUM_WORDS, ' ').trim().split(/ +/);
  const isSum = numbers.every((word) => readCardinal(word) !== undefined);
  const sum = square
    ? { value: Math.sqrt(square), working: `√${square}` }
    : isSum && workOut(clue, readCardinal);
  if (!sum) return [];
  return spellNumber(sum.value).map((text) => ({
    text,
    odds: EXACT_ODDS,
    statement: `${sum.working} = ${sum.value}`,
  }));
}

/** An order has no start where people differ on it, as they do on the first day of the week. */
const ORDERS = [
  { noun: 'day', called: /^day(?: of the week)?$/, members: series('days'), isCycle: true, hasStart: false },
  { noun: 'season', called: /^season$/, members: series('seasons'), isCycle: true, hasStart: false },
  { noun: 'month', called: /^month(?: of the year)?$/, members: series('months in full'), isCycle: true },
  {
    noun: 'sign of the zodiac',
    called: /^(?:zodiac sign|sign(?: of the zodiac)?)$/,
    members: series('zodiac'),
    isCycle: true,
  },
  { noun: 'planet from the sun', called: /^planet(?: from the sun)?$/, members: series('planets') },
  {
    noun: 'color of the rainbow',
    called: /^colou?r (?:of|in) (?:the|a) rainbow$/,
    members: series('rainbow'),
  },
  {
    noun: 'Greek letter',
    called: /^(?:greek letter|letter (?:of|in) the greek alphabet)$/,
    members: series('Greek alphabet'),
  },
  {
    noun: 'US president',
    called: /^(?:u\.?s\.? |american )?president(?: of the (?:u\.?s\.?a?\.?|united states))?$/,
    members: series('presidents'),
    hasEnd: false,
  },
  { noun: 'number', called: /^number$/, members: series('cardinals'), hasStart: false, hasEnd: false },
];

const NEIGHBOUR =
  /^(.+?) (?:that )?(?:comes |just )?(after|before|follows|following|precedes|preceding) (\w+)$/;

function placesInOrders(clue: string): ExactAnswer[] {
  const [, kind, link, given] = NEIGHBOUR.exec(clue) ?? [];
  const side = /after|follow/.test(link) ? 'after' : 'before';
  const [, ordinal = '', counted = ''] = /^(\w+) (.+)/.exec(clue) ?? [];
  return ORDERS.flatMap(({ noun, called, members, isCycle, hasStart = true, hasEnd = true }) => {
    const answers = (at: number, place: string): ExactAnswer[] =>
      (members[at]?.split('/') ?? []).map((text) => ({
        text,
        odds: EXACT_ODDS,
        statement: `${text} is the ${place}`,
      }));
    if (hasStart && called.test(counted)) {
      const place = ordinal === 'last' && hasEnd ? members.length : (readOrdinal(ordinal) ?? 0);
      return answers(place - 1, `${ordinal} ${noun}`);
    }
    if (!kind || !called.test(kind)) return [];
    return members.flatMap((member, at) => {
      const name = member.split('/').find((spelling) => spelling.toLowerCase() === given);
      const next = at + (side === 'after' ? 1 : -1);
      return name
        ? answers(isCycle ? (next + members.length) % members.length : next, `${noun} ${side} ${name}`)
        : [];
    });
  });
}

/** `clue` is in lower case, without quotation marks or an opening article. */
export const workOutFacts = (clue: string, wordnet: WordNet): ExactAnswer[] => [
  ...wordForms(clue, wordnet),
  ...sums(clue),
  ...placesInOrders(clue),
];
