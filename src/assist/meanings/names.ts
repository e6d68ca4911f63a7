// Clues that give half of a person's name and ask for the other half.
import GIVEN_NAMES from '../../../data/built/given-names.json';
import { tidyClue } from '../../experts/support/clue-text';
import { GAP } from '../../knowledge/glossary/rows';
import type { Knowledge } from '../../knowledge/knowledge';
import { toAnswer } from '../../text/letters';
import type { AssistQuestion } from '../question';
import { capitalise } from '../wording';
import { listedSenses } from './listed';

export interface HalfName {
  /** The half that the clue gives. */
  given: string;
  /** Which half the answer is. */
  half: 'first name' | 'surname';
  /** What the clue says of the person. */
  about: string;
}

/** Of the people who bear a name, the share who bear it first. */
const FIRST_SHARES = new Map(GIVEN_NAMES.map(([name, first, last]) => [name, +first / (+first + +last + 1)]));
const firstShareOf = (name: string): number => FIRST_SHARES.get(toAnswer(name.split(' ')[0])) ?? 0;

export const isGivenName = (name: string): boolean => firstShareOf(name) >= 0.6;

const NAME = String.raw`(?:(?:de|van|von|[A-Z]\.) ?)*[A-Z][\w'-]*[a-z](?<!'s)(?: [A-Z]\.| [A-Z][\w-]*[a-z])?`;
const TAIL = String.raw`(?:,? (?:of|who|whose|with|in|on|from|known|famous|played|portrayed)\b.*| \(.*)`;
const AFTER_ROLE = new RegExp(String.raw`^(.*?(\b[A-Za-z]+|'s)) (${NAME})(${TAIL})?$`);
const NAME_FIRST = new RegExp(`^(${NAME})(${TAIL})$`);
/** With one of these before the name, the clue is about something else: "Instrument for cellist Ma". */
const CHANGES_SUBJECT = /\b(?:of|for|to|from|by|with|in|on|at|like|as|before|after|that|who)\b|[,:?]/i;

const TITLE = /^(?:Queen|King|Prince|Princess|Captain|Doctor|Saint|Lady|Lord|Aunt|Uncle)$/;

function isRole(word: string, { wordnet }: Knowledge): boolean {
  const senses = wordnet.senses(word, 'noun').filter((sense) => sense.word === word.toLowerCase());
  return senses.slice(0, 3).some(({ synset }) => wordnet.category(synset) === 'noun.person');
}

function readClue(
  clue: string,
  answer: string,
  knowledge: Knowledge,
): { given: string; about: string; hasRole: boolean } | undefined {
  const [, lead, role, name, tail = ''] = AFTER_ROLE.exec(clue) ?? [];
  const isOpenQuote = lead?.split('"').length % 2 === 0;
  if (lead && !isOpenQuote && !CHANGES_SUBJECT.test(lead.replace(/".*?"/g, ''))) {
    if (role === "'s") return { given: name, about: `of ${lead.slice(0, -2)}${tail}`, hasRole: false };
    const opening = /^[A-Z][a-z-]+(?: [a-z]|$)/.test(lead) && !/^\w+(?:an|ish|ch|ese)\b /.test(lead);
    const about = (opening ? lead[0].toLowerCase() + lead.slice(1) : lead) + tail;
    if (isRole(role, knowledge) && (role === lead || /^[a-z]/.test(role)))
      return { given: name, about, hasRole: true };
  }
  const [, first, rest] = NAME_FIRST.exec(clue) ?? [];
  const isCommon = (part: string): boolean =>
    knowledge.wordnet.senses(part).some(({ word, tagCount }) => tagCount > 0 && /^[a-z]/.test(word));
  // A common word may be a first name, as "Rod" is, if the whole name is known.
  const isKnown = first && isGivenName(first) && knowledge.lexicon.has(toAnswer(first) + answer);
  return first && (isKnown || !first.split(' ').every(isCommon))
    ? { given: first, about: rest.replace(/^,? /, ''), hasRole: false }
    : undefined;
}

/** A pairing that no list bears out is taken on the clue's word, and so only for a trusted answer. */
export function findHalfName(
  { clue, answer, isTrusted }: AssistQuestion,
  knowledge: Knowledge,
): HalfName | undefined {
  const tidy = tidyClue(clue);
  const read = /___|\?$|e\.g\.|for one|^The \w+,|, (?:on|in) [a-z]|\d-(?:Across|Down)/.test(tidy)
    ? undefined
    : readClue(tidy, answer, knowledge);
  if (!read || (!read.hasRole && TITLE.test(read.given))) return undefined;
  const { given, about, hasRole } = read;
  const { lexicon } = knowledge;
  const lead = firstShareOf(answer) - firstShareOf(given);
  const isListed = {
    first: lexicon.has(answer + toAnswer(given)),
    last: lexicon.has(toAnswer(given) + answer),
  };
  const known = listedSenses([answer], knowledge)
    .map(({ text }) => text)
    .join(' ');
  if (known.includes(`${GAP} ${given}`)) return { given, about, half: 'first name' };
  if (known.includes(`${given} ${GAP}`)) return { given, about, half: 'surname' };
  const hasGivenName = Math.max(firstShareOf(answer), firstShareOf(given)) >= 0.5;
  if (isListed.first !== isListed.last && (hasRole || hasGivenName))
    return { given, about, half: isListed.first ? 'first name' : 'surname' };
  const isOneWord = (lexicon.wordsOf(answer)?.length ?? 1) === 1 || !knowledge.glossary.has(answer);
  if (!isTrusted || !isOneWord || lead === 0 || !(hasRole || hasGivenName)) return undefined;
  return { given, about, half: lead > 0 ? 'first name' : 'surname' };
}

export const nameOf = (answer: string): string => capitalise(answer.toLowerCase());
