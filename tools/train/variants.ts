// Setters bend a phrase to fit: HOT TAKE gives HOT TAKES, and GOES TO BAT gives WENT TO BAT.
import { SOURCES } from '../../src/knowledge/lexicon';
import { type Form, FORMS_OF_PART, inflect, readingsOf } from '../../src/knowledge/morphology';
import { isContentWord } from '../../src/text/tokens';
import type { Material } from './material';
import type { Vocabulary } from './vocabulary';

const LONGEST_VARIANT = 15;
const PARTICLES = /^(?:A|AN|THE|ONES|IT|UP|OUT|OFF|IN|ON|TO|AT|FOR|OVER|DOWN|AWAY|BACK|INTO|AROUND|WITH)$/;

function* variantsOf(words: string[], { wordnet }: Material): Generator<string[]> {
  const bend = (at: number, base: string, form: Form): string[] =>
    words.with(at, inflect(base, form).toUpperCase());
  const last = words.length - 1;
  if (words.every(isContentWord)) {
    const noun = readingsOf(words[last], wordnet).findLast(({ part }) => part === 'noun');
    if (noun) yield bend(last, noun.base, noun.form === 'base' ? 'plural' : 'base');
  }
  const verb = readingsOf(words[0], wordnet).findLast(({ part }) => part === 'verb');
  if (!verb || last === 0 || !isContentWord(words[0])) return;
  if (PARTICLES.test(words[1]) || verb.form === 'past')
    for (const form of ['base', ...FORMS_OF_PART.verb] as const) yield bend(0, verb.base, form);
}

/** Call it once the answers of puzzles are listed with their words. */
export function listVariants(vocabulary: Vocabulary, material: Material): void {
  const { counts, recentCounts } = material.corpus;
  for (const [answer, { words, sources }] of [...vocabulary]) {
    const isLively =
      recentCounts.has(answer) || counts.of(answer) > 1 || sources & (SOURCES.written | SOURCES.recalled);
    if (!isLively || words.length < 2) continue;
    for (const variant of variantsOf(words, material)) {
      const joined = variant.join('');
      if (joined !== answer && joined.length <= LONGEST_VARIANT) vocabulary.list(variant, SOURCES.variant);
    }
  }
}
