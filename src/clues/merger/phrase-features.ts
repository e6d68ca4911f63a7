// What the judge is told of how much an answer looks like a real phrase, whatever the clue.
import { letterRunsOf } from '../../knowledge/letter-runs';
import type { Lexicon } from '../../knowledge/lexicon';
import { type PhraseModel, UNKNOWN, type WordId } from '../../knowledge/phrases';
import { isContentWord } from '../../text/tokens';
import { AT } from './feature-places';

export const LIFT_SCALE = 4;
const CLASS_SCALE = 2;
const SHORTEST_STEM = 3;
const LETTER_WORDS = 'AIS';
const AFFIXES = [/S$/, /(?:E[DRS]|LY)$/, /(?:ING|ERS|EST|ISH)$/, /^(?:RE|UN|DE)/];

export function describePhrase(
  words: string[],
  ids: WordId[],
  phrases: PhraseModel,
  out: Float32Array,
): void {
  let [rarest, worst, best, worstClass] = [0, Infinity, 0, Infinity];
  for (const id of ids) rarest = Math.min(rarest, phrases.logUnigram(id));
  out[AT.words] = Math.min(words.length, 8) / 2 - 1;
  out[AT.unknownWord] = Number(ids.includes(UNKNOWN));
  out[AT.rarestWord] = (rarest + 11) / 3;
  if (words.length === 1) return;
  for (let at = 0; at < words.length; at++) {
    out[AT.shortWords] += Number(words[at].length < 3 && isContentWord(words[at]));
    out[AT.loneLetters] += Number(words[at].length === 1 && !LETTER_WORDS.includes(words[at]));
    if (at === 0) continue;
    const classLift = CLASS_SCALE * phrases.classLift(ids[at - 1], ids[at]);
    worstClass = Math.min(worstClass, classLift);
    out[AT.meanClass] += classLift / (words.length - 1);
    const lift = phrases.lift(ids[at - 1], ids[at]);
    out[AT.unpaired] += Number(lift === 0);
    worst = Math.min(worst, lift);
    best = Math.max(best, lift);
  }
  out[AT.worstClass] = worstClass;
  out[AT.ending] = 1 + phrases.logEnd(ids[ids.length - 1]);
  out[AT.worstPair] = worst / LIFT_SCALE;
  out[AT.bestPair] = best / LIFT_SCALE;
}

/** Zero for an unlisted string, and more the more puzzles have used it. */
function standingOf(answer: string, lexicon: Lexicon): number {
  const index = answer.length < SHORTEST_STEM ? -1 : lexicon.indexOf(answer);
  return index < 0 ? 0 : 1 + Math.log1p(lexicon.shelf(answer.length).counts[index]) / 3;
}

/** An unlisted answer is often a listed one with a word or an affix more. */
export function describeParts(
  answer: string,
  words: string[],
  ids: WordId[],
  lexicon: Lexicon,
  out: Float32Array,
): void {
  const strange = letterRunsOf(lexicon).countStrange(answer);
  out[AT.strangeShortRuns] = Math.sqrt(strange.short);
  out[AT.strangeLongRuns] = Math.sqrt(strange.long) / 2;
  if (words.length > 2) {
    out[AT.listedHead] = standingOf(answer.slice(0, -words[words.length - 1].length), lexicon);
    out[AT.listedTail] = standingOf(answer.slice(words[0].length), lexicon);
  }
  if (ids.includes(UNKNOWN)) out[AT.listedUnknown] = standingOf(words[ids.indexOf(UNKNOWN)], lexicon);
  for (const affix of AFFIXES) {
    if (affix.test(answer))
      out[AT.listedStem] = Math.max(out[AT.listedStem], standingOf(answer.replace(affix, ''), lexicon));
  }
  out[AT.listedPlural] = standingOf(`${answer}S`, lexicon);
}
