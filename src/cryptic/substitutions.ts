import type { Associations } from './associations';
import { byCost, leaf, type Part } from './grammar';
import { Meanings, substitutionsOf } from './meanings';
import type { Substitutions } from './parser';
import type { Reading } from './reading';
import { NO_CHANCES, type Thesaurus } from './thesaurus';
import { lettersOf, type Span, spansOf } from '../text/words';

const GUESSES_PER_PHRASE = 100;

export interface Suggester {
  thesaurus: Thesaurus;
  associations: Associations;
  /** For each phrase, the log chance of every word in `associations`. */
  logChancesOf(phrases: Span[]): Float32Array[];
}

/** What the clue's phrases may stand for. Only the likeliest are modelled, which bounds the work on a long clue. */
export function findSubstitutions(
  { thesaurus, associations, logChancesOf }: Suggester,
  reading: Reading,
  wanted: (letters: string) => boolean,
): Substitutions {
  const { words, reach } = reading;
  const phrases = spansOf(words.length, reach.phrases.words)
    .map((span) => ({ ...span, cost: reading.substitutionCost(span) }))
    .filter(({ cost }) => cost <= reach.phrases.maxCost)
    .sort(byCost);
  const modelled = phrases.slice(0, reach.phrases.modelled);
  const logChances = logChancesOf(modelled);
  const relatives = modelled.map((span) => thesaurus.relatives(reading.lemmaOf(span)));

  const limits = { maxCost: reach.maxSubstitutionCost, wanted };
  const likely = phrases.flatMap((span: Span, at) => {
    const guesses =
      at < modelled.length ? associations.likeliest(logChances[at], GUESSES_PER_PHRASE) : NO_CHANCES;
    return substitutionsOf(reading, span, relatives[at] ?? NO_CHANCES, guesses, limits);
  });

  const meanings = modelled.map(
    (span, at) => new Meanings('substitution', reading.meaningsOf(span), relatives[at]),
  );
  const remote = (letters: string): Part[] => {
    const id = letters.length < reach.remote.minLetters ? undefined : associations.ids.get(letters);
    if (id === undefined) return [];
    const parts: Part[] = [];
    for (let at = 0; at < modelled.length; at++) {
      const span = modelled[at];
      const cost = span.cost - Math.log(meanings[at].chanceOf(letters, Math.exp(logChances[at][id])));
      if (cost <= reach.remote.maxCost && lettersOf(words, span) !== letters)
        parts.push(leaf('substitution', span, letters, cost));
    }
    return parts.sort(byCost).slice(0, reach.remote.phrases);
  };
  return { likely, remote };
}
