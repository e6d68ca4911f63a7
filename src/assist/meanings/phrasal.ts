// 'Mess (up)' and 'Complete, with "off"' define the answer together with another word.
import type { Books } from '../../knowledge/reference';
import { listedSenses } from './listed';
import type { AnswerSense } from './sense';

const PARTICLE = /(?: \(([a-z]+)\)|, with "([a-z]+)")$/;
/** The clue all but says that such a sense is meant. */
const BONUS = 0.25;

export function phrasalSenses(clue: string, words: string[], books: Books): AnswerSense[] {
  const [, bracketed, particle = bracketed] = PARTICLE.exec(clue) ?? [];
  if (!particle) return [];
  const ending = ` ${particle}`;
  return listedSenses([...words, particle.toUpperCase()], books)
    .filter(({ spelling, base }) => spelling.endsWith(ending) && base.endsWith(ending))
    .map((sense) => ({
      ...sense,
      spelling: sense.spelling.slice(0, -ending.length),
      base: sense.base.slice(0, -ending.length),
      text: `with "${particle}", ${sense.text.split('; ')[0]}`,
      clues: [],
      context: [...sense.clues, sense.context].join(', '),
      prior: sense.prior + BONUS,
    }));
}
