// Decides whether the best of an answer's senses is really the one that the clue means.
import { GAP } from '../../knowledge/glossary/rows';
import type { Knowledge } from '../../knowledge/knowledge';
import { wordsIn } from '../../text/words';
import type { CompletedPhrase } from '../reasons/completions';
import { chanceOfKind, fitTo, type RankedSense } from './choose';
import type { ClassChances } from './clue-parts';
import type { HalfName } from './names';
import type { AnswerSense } from './sense';

/** The least fit at which a sense is taken as meant. Many people share a name, and a blank may take any word. */
const LEAST_FIT = {
  onlySense: -0.05,
  word: 0.12,
  sharedName: 0.2,
  pun: 0.2,
  againstClue: 0.35,
  inPhrase: 0.8,
  builtUp: 0.3,
};
/** From this length, an answer under a question mark is often a pun on the phrase that the books know. */
const PUN_LENGTH = 10;

function leastFit(senses: RankedSense[], clue: string): number {
  const [{ kind, source, spelling, text }] = senses;
  const isPerson =
    (kind === 'person' || (source === 'facts' && text.includes(GAP))) && !spelling.includes(' ');
  if (isPerson || (source === 'wordnet' && kind === 'abbreviation')) return LEAST_FIT.sharedName;
  if (source === 'rule') return LEAST_FIT.builtUp;
  if (clue.endsWith('?') && spelling.length >= PUN_LENGTH) return LEAST_FIT.pun;
  return senses.length <= 3 || source === 'glossary' ? LEAST_FIT.onlySense : LEAST_FIT.word;
}

/** The part of a row that speaks of this very person. */
function bearerOf({ given }: HalfName, senses: RankedSense[]): RankedSense | undefined {
  for (const sense of senses) {
    const whole = sense.whole ?? sense;
    const text = whole.text
      .split(/; (?:also )?/)
      .find((part) => wordsIn(part).join(' ').includes(wordsIn(given).join(' ')));
    if (text?.includes(GAP)) return { ...sense, text, nearest: text };
  }
  return undefined;
}

export function meantSense(
  clue: string,
  senses: RankedSense[],
  knowledge: Knowledge,
  completion?: CompletedPhrase,
  halfName?: HalfName,
): RankedSense | undefined {
  if (halfName) return bearerOf(halfName, senses);
  const [best] = senses;
  if (!best || (best.source === 'rule' && best.prior >= 0 && !completion)) return best;
  // A row may have this very blank for a clue, and yet define the word in another sense.
  if (completion) return fitTo(clue, knowledge)([best.text]) >= LEAST_FIT.inPhrase ? best : undefined;
  // Likewise, a row's clue may be about a bearer of the name whom its meaning leaves out.
  const isBearer = best.kind === 'person' && best.text.includes(GAP);
  const fit = isBearer ? fitTo(clue, knowledge)([best.text, best.context ?? '']) : best.fit;
  return fit >= leastFit(senses, clue) ? best : undefined;
}

/** Below this fit the choice of sense is in doubt. Two texts that fit each other as well say the same thing. */
const RIVAL = {
  doubtBelow: 0.35,
  lag: 0.1,
  sameFrom: 0.45,
  leastFit: 0.2,
  leastChance: 0.1,
  longest: 90,
  tried: 4,
};
/** Not to be offered on a mere guess. */
const INDELICATE = /\bsex(?:ual)?\b|intercourse|obscene/;

/** Where the clue hardly bears a sense out: the rest of its row, or else the best of the senses that differ from it. */
export function rivalSenses(
  sense: RankedSense,
  senses: RankedSense[],
  chances: ClassChances,
  knowledge: Knowledge,
): RankedSense[] {
  if (sense.fit >= RIVAL.doubtBelow || sense.source === 'rule') return [];
  const rest = sense.whole?.text.split(/; (?:also,? |or )?/).filter((part) => !sense.text.includes(part));
  if (sense.whole && rest?.length) return [{ ...sense.whole, text: rest.join('; ') }];
  const likeness = fitTo((sense.whole ?? sense).text.replaceAll(GAP, ''), knowledge);
  const other = senses
    .slice(1)
    .filter(({ fit }) => fit >= sense.fit - RIVAL.lag)
    .filter(({ kind, text }) => chanceOfKind(kind, chances) >= RIVAL.leastChance && !INDELICATE.test(text))
    .filter(
      ({ source, fit, text }) =>
        source === 'glossary' || (!sense.whole && fit >= RIVAL.leastFit && text.length <= RIVAL.longest),
    )
    .slice(0, RIVAL.tried)
    .find(({ text }) => likeness([text]) < RIVAL.sameFrom);
  return other ? [other] : [];
}

/** Whether what the clue tells is to be believed before the books' best. */
export const isOverruled = (listed: RankedSense | undefined, told: AnswerSense): boolean =>
  !listed ||
  (told.kind !== 'person' &&
    listed.kind !== told.kind &&
    listed.kind !== 'abbreviation' &&
    listed.fit < LEAST_FIT.againstClue);
