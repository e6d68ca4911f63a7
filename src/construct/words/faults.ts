// The finished entries that an editor would query.
import { entryName } from '../../puzzle/entries';
import type { Slot } from '../../puzzle/numbering';
import { type FillProblem, isComplete, patternOf, slotsOf } from '../fill/problem';
import { SOUND_SCORE, type WordIndex } from '../fill/word-table';

export interface EntryFault {
  kind: 'banned' | 'repeat' | 'weak';
  slot: Slot;
  word: string;
  /** To follow the word: "crosswordese, scores 27". */
  why: string;
}

/** One for each entry at most, the gravest first. An entry whose squares are all `locked` has none of its own. */
export function findFaults(problem: FillProblem, index: WordIndex, locked: boolean[] = []): EntryFault[] {
  const slots = slotsOf(problem).filter(({ cells }) => isComplete(cells, problem.letters));
  const words = slots.map(({ cells }) => patternOf(cells, problem.letters));
  const faults = new Map<number, EntryFault>();
  function note(place: number, kind: EntryFault['kind'], why: string): void {
    if (faults.has(place) || slots[place].cells.every((cell) => locked[cell])) return;
    faults.set(place, { kind, slot: slots[place], word: words[place], why });
  }
  words.forEach((word, place) => problem.banned?.includes(word) && note(place, 'banned', 'banned'));
  for (const places of index.roots.findRepeats(words)) {
    for (const place of places) {
      const other = places.find((one) => one !== place) ?? place;
      const what = words[other] === words[place] ? 'also at' : `shares a root with ${words[other]} at`;
      note(place, 'repeat', `${what} ${entryName(slots[other])}`);
    }
  }
  for (const [place, word] of words.entries()) {
    const score = index.list.get(word) ?? SOUND_SCORE;
    const why = [index.weaknesses.get(word), `scores ${score}`].filter(Boolean).join(', ');
    if (score < SOUND_SCORE) note(place, 'weak', why);
  }
  return [...faults.values()];
}

/** Of the finished entries that are in the list. */
export function averageScore(words: string[], { list }: WordIndex): number | undefined {
  const scores = words.flatMap((word) => list.get(word) ?? []);
  return scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : undefined;
}
