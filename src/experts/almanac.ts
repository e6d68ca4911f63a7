// The clue model knows what a clue is about, but not which way a relation runs: to it "Opposite of hot" is much like
// "Hot", and any French city will do for "Capital of France". This expert speaks only when it can read the whole clue.
import { type AlmanacAnswer, consultAlmanac } from '../knowledge/almanac';
import { inflect } from '../knowledge/morphology';
import type { WordNet } from '../knowledge/wordnet';
import { tidyClue } from './support/clue-text';
import { spellNumber } from './support/numbers';
import { findOpposites } from './support/opposites';
import type { SymbolicExpert } from './support/sources';
import { Tally } from './support/tally';
import { EXACT_ODDS, type ExactAnswer, workOutFacts } from './support/worked-facts';

/** Their values are people, who may go by their surnames. */
const MAKERS = new Set(['author', 'painter', 'composer', 'director', 'inventor', 'discoverer']);
/** "Young cats" wants a plural, but "Group of cats" doesn't. */
const AGREEING = new Set(['young', 'male', 'female']);
const QUESTION = /^(?:(?:what|who|which)(?:'s| is| was)?|(?=how many)) ?/;
const EVERYWHERE = /\b(?:world's|(?:in|on|of) (?:the |our )?(?:world|earth|solar system|(?:human )?body)$)/;

function spellingsOf({ text, relation, isPlural }: AlmanacAnswer): string[] {
  if (/^\d+$/.test(text)) return spellNumber(Number(text));
  const bare = text.replace(/^(?:an?|the) /, '');
  if (MAKERS.has(relation)) return [bare, bare.slice(bare.lastIndexOf(' ') + 1)];
  return [isPlural && AGREEING.has(relation) ? inflect(bare, 'plural') : bare];
}

/** A question mark flags a pun, unless the clue is a real question. */
export function exactAnswers(clue: string, wordnet: WordNet): ExactAnswer[] {
  const tidy = tidyClue(clue).toLowerCase().replaceAll('"', '');
  if (tidy.includes('___') || (tidy.endsWith('?') && !QUESTION.test(tidy))) return [];
  const asked = tidy.replace(QUESTION, '').replace(/^(?:the|an?) |\?$/g, '');
  const listed = [...new Set([asked, asked.replace(EVERYWHERE, '')])].flatMap(consultAlmanac);
  return [
    ...listed.flatMap((answer) =>
      spellingsOf(answer).map((text) => ({
        text,
        odds: EXACT_ODDS / (1 + answer.rank),
        statement: answer.statement,
      })),
    ),
    ...findOpposites(asked, wordnet),
    ...workOutFacts(asked, wordnet),
  ];
}

export const almanacExpert: SymbolicExpert = {
  id: 'almanac',
  propose(query, { wordnet }) {
    const tally = new Tally(query);
    for (const { text, odds, statement } of exactAnswers(query.clue, wordnet))
      tally.addByRule(text, odds, 'A plain fact', statement);
    return tally.opinion();
  },
};
