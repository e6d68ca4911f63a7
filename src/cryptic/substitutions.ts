import { fromLogByte, packLogs } from '../knowledge/log-bytes';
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

  const modelledPhrases = modelled.map((span, at) => ({
    span,
    meanings: new Meanings('substitution', reading.meaningsOf(span), relatives[at]),
    logBytes: packLogs(logChances[at]),
  }));
  return { likely, remote: remoteFinder(modelledPhrases, associations, reading) };
}

interface ModelledPhrase {
  span: Span & { cost: number };
  meanings: Meanings;
  /** By word of the associations. */
  logBytes: Uint8ClampedArray;
}

/** Apart from `findSubstitutions`, so that a grid's thirty parsers do not each keep its working arrays. */
function remoteFinder(
  phrases: ModelledPhrase[],
  { ids }: Associations,
  { words, reach }: Reading,
): Substitutions['remote'] {
  return (letters) => {
    const id = letters.length < reach.remote.minLetters ? undefined : ids.get(letters);
    if (id === undefined) return [];
    const parts: Part[] = [];
    for (const { span, meanings, logBytes } of phrases) {
      const cost = span.cost - Math.log(meanings.chanceOf(letters, Math.exp(fromLogByte(logBytes[id]))));
      if (cost <= reach.remote.maxCost && lettersOf(words, span) !== letters)
        parts.push(leaf('substitution', span, letters, cost));
    }
    return parts.sort(byCost).slice(0, reach.remote.phrases);
  };
}
