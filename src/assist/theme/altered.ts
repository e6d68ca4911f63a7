// Made-up answers, traced to the familiar phrases that they play on.
import { sortedLetters } from '../../knowledge/anagrams';
import { completionsOf } from '../../knowledge/completions';
import { type Lexicon, SOURCES } from '../../knowledge/lexicon';
import { sightings } from '../../solver/tricks/alterations';
import { type Alteration, ANY_LETTER } from '../../solver/tricks/trick';
import { termOf } from '../../text/terms';
import { listOf } from '../wording';
import {
  type Answered,
  type Field,
  groupBy,
  isPunning,
  type Link,
  spaced,
  type ThemeKnowledge,
} from './link';

interface Source {
  of: Answered;
  original: string;
  /** Completes "a familiar phrase …". */
  change: string;
  alteration?: Alteration;
  /** How little was changed, and how familiar the phrase is. */
  merit: number;
}

const FAMILIAR = SOURCES.wordnet | SOURCES.wiktionary | SOURCES.written | SOURCES.title | SOURCES.variant;
/** How much more fluent an unlisted phrase must become, in nats, when the theme's change is undone. */
const LEAST_GAIN = 3;
const LEAST_LOOSE_MERIT = -0.7;
/** Of two accounts that cover as many entries, the one that names the letters is better. */
const LOOSENESS = 3;
/** How much less fluent, in nats, an answer may read for having its source's word breaks. */
const RESPACING = 6;
const MOST_SEARCHED = 16;
const OPPOSITES = { added: 'dropped', dropped: 'added', swapped: 'swapped', moved: 'moved' } as const;
const NUDGE = 'Each theme entry began as a familiar phrase. Work out what has been done to it.';

function familiarity(answer: string, lexicon: Lexicon): number {
  const index = lexicon.indexOf(answer);
  if (index < 0) return 0;
  const { counts, crypticCounts, sources } = lexicon.shelf(answer.length);
  return Math.log(1.5 + counts[index] + crypticCounts[index] + (sources[index] & FAMILIAR ? 2 : 0));
}

export const describeAlteration = ({ kind, from, to }: Alteration): string =>
  ({
    added: `with ${to.replace(ANY_LETTER, 'one letter')} added`,
    dropped: `with ${from.replace(ANY_LETTER, 'one letter')} dropped`,
    swapped: `with ${from} changed to ${to}`,
    moved: `with its ${from} moved`,
  })[kind];

/** Changes to whole words: their sound, their order, or the order of their letters. */
function wordChanges({ words }: Answered, { lexicon, sounds }: ThemeKnowledge): [string, string][] {
  const last = words.length - 1;
  const around = (at: number) => ({
    before: words.slice(0, at).join(''),
    after: words.slice(at + 1).join(''),
  });
  const spoken = words
    .reduce(
      (starts, word) =>
        starts
          .flatMap((start) => [word, ...sounds.homophones(word).slice(0, 4)].map((each) => start + each))
          .slice(0, 500),
      [''],
    )
    .slice(1);
  if (last === 0) return [];
  const scrambled = words.flatMap((word, at) => {
    const { before, after } = around(at);
    return completionsOf({ before, length: word.length, after }, lexicon)
      .filter(({ filling }) => filling !== word && sortedLetters(filling) === sortedLetters(word))
      .map(({ filling }) => before + filling + after);
  });
  const spoonerised = words.flatMap((first, from) =>
    words.slice(from + 1).flatMap((second, gap) => {
      const to = from + 1 + gap;
      const between = words.slice(from + 1, to).join('');
      return sounds
        .spoonerisms(first, second)
        .flatMap((pair) =>
          Array.from(
            pair,
            (_, cut) =>
              around(from).before + pair.slice(0, cut) + between + pair.slice(cut) + around(to).after,
          ),
        );
    }),
  );
  const turned = [words[last], ...words.slice(1, last), words[0]].join('');
  const heardAs = (word: string): string[] => [word, ...sounds.homophones(word).slice(0, 4)];
  const turnedAloud = heardAs(words[last])
    .flatMap((start) => heardAs(words[0]).map((end) => [start, ...words.slice(1, last), end].join('')))
    .slice(1);
  const labelled = (originals: string[], change: string) =>
    originals.map((text): [string, string] => [text, change]);
  return [
    ...labelled(spoken, 'respelt with a word that sounds the same'),
    ...labelled(spoonerised, 'with its opening sounds swapped'),
    ...labelled([turned], 'with two words changing places'),
    ...labelled(turnedAloud, 'with two words changing places, and respelt by sound'),
    ...labelled(scrambled, 'with the letters of one word rearranged'),
  ].filter(([original]) => original !== words.join('') && lexicon.has(original));
}

/** Another tense or number of the same phrase is no wordplay. */
function isVariant({ words }: Answered, original: string, lexicon: Lexicon): boolean {
  const terms = (list: string[]): string =>
    list
      .filter((word) => !/^(?:A|AN|THE|ONES|YOUR|MY)$/.test(word))
      .map((word) => termOf(word))
      .join();
  return terms(words) === terms(lexicon.wordsOf(original) ?? []);
}

/** Ways to tell a change of one letter without naming it, since it may differ from entry to entry. */
function looseChanges({ of, original, alteration }: Required<Source>): string[] {
  const { kind, from, to } = alteration;
  if (kind === 'moved' || from.length > 1 || to.length > 1) return [];
  const done = { added: 'added', dropped: 'dropped', swapped: 'changed' }[kind];
  const [first, last] = [0, -1].map(
    (at) => of.answer.at(at) !== original.at(at) || (at < 0 && original.startsWith(of.answer)),
  );
  const place =
    kind === 'added'
      ? `a letter added at the ${first ? 'start' : 'end'}`
      : `its ${first ? 'first' : 'last'} letter ${done}`;
  // Under a straight clue, only an answer that is cut short is telling.
  if (!isPunning(of)) return kind === 'dropped' && (first || last) ? [`with ${place}`] : [];
  return [...(first || last ? [`with ${place}`] : []), `with one letter ${done}`];
}

function sourcesOf(of: Answered, knowledge: ThemeKnowledge): Source[] {
  const { lexicon } = knowledge;
  const byLetters = sightings(of.answer, lexicon).map(({ alteration, original }) => ({
    of,
    original,
    alteration,
    change: describeAlteration(alteration),
    merit:
      Math.min(2, familiarity(original, lexicon)) +
      (of.answer.length - 12) / 3 -
      (alteration.kind === 'moved' ? 2 : alteration.from.length + alteration.to.length),
  }));
  const byKind = byLetters.flatMap((source) =>
    source.merit < LEAST_LOOSE_MERIT - 1
      ? []
      : looseChanges(source).map((change, at) => ({
          ...source,
          change,
          alteration: undefined,
          merit: source.merit - LOOSENESS - at,
        })),
  );
  const byWords = wordChanges(of, knowledge).map(([original, change]) => ({
    of,
    original,
    change,
    merit: familiarity(original, lexicon),
  }));
  return [...byWords, ...byLetters, ...byKind].sort((a, b) => b.merit - a.merit);
}

/** The phrase behind an answer whose change is known, though no list has the phrase. */
function undo(
  of: Answered,
  { kind, from, to }: Alteration,
  { phrases, lexicon }: ThemeKnowledge,
): string | undefined {
  const { answer } = of;
  if (kind === 'moved') return undefined;
  const once = [...Array(answer.length + 1).keys()]
    .filter((at) => answer.startsWith(to, at))
    .map((at) => answer.slice(0, at) + from + answer.slice(at + to.length));
  const fluency = (text: string): number =>
    phrases.split(text).logProbability + (lexicon.has(text) ? LEAST_GAIN : 0);
  const [best] = [...once, ...(to ? [answer.replaceAll(to, from)] : [])]
    .map((text) => ({ text, gain: fluency(text) - fluency(answer) }))
    .sort((a, b) => b.gain - a.gain);
  return best && best.gain >= LEAST_GAIN + 2 * (to.length - from.length) ? best.text : undefined;
}

const oneEach = (sources: Source[]): Source[] =>
  groupBy(sources, ({ of }) => `${of.entry}`).map(([best]) => best);

/** `change` is absent where the phrases were not all changed in one way. */
export function linkToSources(
  sources: Pick<Source, 'of' | 'original'>[],
  change: string | undefined,
  { lexicon, phrases }: ThemeKnowledge,
): Link {
  const shown = (original: string): string =>
    (lexicon.wordsOf(original) ?? phrases.split(original).words).join(' ');
  // A made-up answer is best split where its source is.
  const respaced = (of: Answered, original: string): string => {
    const lengths = shown(original)
      .split(' ')
      .map(({ length }) => length);
    const splits = lengths.map((_, changed) => {
      let end = 0;
      return lengths.map((length, at) =>
        of.answer.slice(end, (end += length + (at === changed ? of.answer.length - original.length : 0))),
      );
    });
    const fluency = (words: string[]): number => phrases.logProbability(words);
    const [best] = splits
      .filter((words) => words.every(Boolean) && words.join('') === of.answer)
      .sort((a, b) => fluency(b) - fluency(a));
    return best && fluency(best) > fluency(of.words) - RESPACING ? best.join(' ') : spaced(of);
  };
  const inOrder = sources.toSorted((a, b) => a.of.entry - b.of.entry);
  const pairs = listOf(
    inOrder.map(({ of, original }) => `${respaced(of, original)} from ${shown(original)}`),
  );
  return {
    nudge: NUDGE,
    isOfAll: true,
    text: change
      ? `Each theme entry is a familiar phrase ${change}: ${pairs}.`
      : `The theme entries seem to be puns on familiar phrases, changed a little in spelling or sound: ${pairs}.`,
    notes: new Map(
      inOrder.map(({ of, original }) => [
        of.entry,
        change ? `It plays on ${shown(original)}, ${change}.` : `It seems to play on ${shown(original)}.`,
      ]),
    ),
  };
}

export function findAltered({ core, fringe }: Field, knowledge: ThemeKnowledge): Link | undefined {
  const { lexicon } = knowledge;
  const isMadeUp = (each: Answered): boolean => familiarity(each.answer, lexicon) < 1;
  const odd = [...core.filter(isMadeUp), ...fringe.filter((each) => isMadeUp(each) && isPunning(each))];
  const sources = odd
    .slice(0, MOST_SEARCHED)
    .flatMap((each) => sourcesOf(each, knowledge))
    .filter(({ of, original }) => !isVariant(of, original, lexicon));
  const worth = (group: Source[]): number => group.reduce((sum, { merit }) => sum + 10 + merit, 0);
  const [winner = []] = groupBy(sources, ({ change }) => change)
    .map(oneEach)
    .sort((a, b) => worth(b) - worth(a));
  const loose = oneEach(sources.filter(({ of, merit }) => core.includes(of) && merit >= LEAST_LOOSE_MERIT));
  const isPunny = core.filter(isPunning).length >= core.length * 0.6;

  if (winner.length >= 2) {
    const [{ alteration, change }] = winner;
    const undone = core.flatMap((of) => {
      const isOpen = alteration && isMadeUp(of) && !winner.some((source) => source.of === of);
      const original = isOpen && undo(of, alteration, knowledge);
      return original ? [{ of, original }] : [];
    });
    const found = [...winner, ...undone];
    const opposite =
      alteration &&
      describeAlteration({ kind: OPPOSITES[alteration.kind], from: alteration.to, to: alteration.from });
    const others = oneEach(
      sources.filter((each) => each.change === opposite && !found.some(({ of }) => of === each.of)),
    );
    if (others.length >= 2 && found.length + others.length >= core.length / 2)
      return linkToSources([...found, ...others], `${change}, or ${opposite}`, knowledge);
    const isUnrivalled =
      alteration && isPunny && loose.length >= 2 && loose.every((each) => each.change === change);
    if (found.length >= (isUnrivalled ? core.length * 0.4 : Math.max(3, core.length * 0.55)))
      return linkToSources(found, change, knowledge);
  }
  return isPunny && loose.length >= Math.max(3, core.length * 0.5)
    ? linkToSources(loose, undefined, knowledge)
    : undefined;
}
