import { remembering } from '../../common/once';
import type { Knowledge } from '../../knowledge/knowledge';

/** How well any string reads, as a log probability among those of its length. */
export type Fluency = (answer: string) => number;

/** What an unlisted answer loses for being spelt letter by letter, and not made of words. */
const SPELT = -1.7;
const REMEMBERED = 20_000;

/** For one search, whose rounds ask about the same strings again and again. */
export const makeFluency = ({ phrases, spelling }: Knowledge): Fluency =>
  remembering(REMEMBERED, (answer) =>
    Math.max(phrases.logAtLength(phrases.split(answer).words), spelling.logProbability(answer) + SPELT),
  );
