import type { Opinions } from '../../experts/expert';
import { EXPERTS } from '../../experts/index';
import type { Knowledge } from '../../knowledge/knowledge';
import { type FirstScores, scoreShelf, type ShelfRequest } from './first-scores';

/** All that the experts say of one clue, before it is merged. */
export interface Assessment extends FirstScores {
  opinions: Opinions;
}

/** By clue. The experts take turns at each clue, since they share what they find of it. */
export function consult({ clues, length, weights }: ShelfRequest, knowledge: Knowledge): Opinions[] {
  const asked = EXPERTS.filter(({ id }) => weights[id] !== 0);
  const batched = asked.map((expert) => expert.proposeEach?.(clues, length, knowledge));
  return clues.map((clue, at) =>
    Object.fromEntries(
      asked.map((expert, turn) => [
        expert.id,
        batched[turn]?.[at] ?? expert.propose({ clue, length }, knowledge),
      ]),
    ),
  );
}

export function assess(request: ShelfRequest, knowledge: Knowledge): Assessment[] {
  const opinions = consult(request, knowledge);
  return scoreShelf(request, knowledge).map((scores, at) => ({ ...scores, opinions: opinions[at] }));
}
