// What the judge sees of each reading of a clue whose answer is known.
import { letterMask } from './letter-play';
import { lettersOf, type Span, widthOf } from '../text/words';
import { type CloseReading, type Contender, MAX_DEFINITION_WORDS, placeOf } from './close-reading';
import { withoutExampleMark } from './conventions';
import { idleWordsOf } from './derive';
import { evidenceFor } from './evidence';
import { wordplayFeatures } from './features';
import { type Parse, type Part, type Role, stepsOf, workingSpans } from './grammar';
import type { Reading } from './reading';

const KINDS: Parse['kind'][] = ['wordplay', 'double-definition', 'and-lit', 'definition'];
/** Words that are at home in these roles are less likely to be part of the definition. */
const WORKING_ROLES: Role[] = [
  'anagram',
  'holds',
  'enters',
  'reversal',
  'first',
  'last',
  'homophone',
  'hidden',
  'loses',
];
/** Small words that do different things at the edge of a definition. */
const WORD_CLASSES = [
  'in on at with without by from of like as',
  'that which who what where when how one this these it they something someone',
  'for to',
  "is are 's was be being",
  'a an the',
  'and or but',
  'gets get getting gives give giving makes make making produces provides shows leads becomes',
].map((list) => new Set(list.split(' ')));
const EVIDENCE_FLOOR = -15;
const MAX_COST = 30;
/** Partial parses are sought for this many of the likeliest definitions. */
const PARTIALS = 5;

const capped = (cost: number): number => Math.min(cost, MAX_COST);
const placesIn = ({ from, to }: Span): number[] => Array.from({ length: to - from }, (_, at) => from + at);

function meaningFeatures(close: CloseReading, reading: Reading, span: Span | undefined): number[] {
  if (!span) return [0, 0, 0, 0, 0, 0];
  const { cosine, timesSeen, relatedness } = close.supportFor(reading, span, close.answer);
  return [
    cosine,
    Math.log1p(timesSeen),
    Math.log1p(relatedness * 1000),
    capped(reading.definitionCost(span)),
    Math.log(widthOf(span)),
    Number(withoutExampleMark(reading.words, span) !== span),
  ];
}

/** How naturally the clue breaks where the definition meets the rest. */
function seamFeatures({ answer }: CloseReading, reading: Reading, definition: Span): number[] {
  const { words } = reading;
  const opensClue = definition.from === 0;
  const isWhole = widthOf(definition) === words.length;
  const seam = opensClue ? definition.to : definition.from;
  const [inner, outer] = opensClue ? [seam - 1, seam] : [seam, seam - 1];
  const cost = (at: number, ...roles: Role[]): number =>
    isWhole ? 0 : Math.min(8, ...roles.map((role) => reading.wordCost(at, role)));
  const own = lettersOf(words, definition);
  const rest = words.filter((_, at) => at < definition.from || at >= definition.to);
  return [
    Number(opensClue),
    Number(isWhole),
    Math.log1p(rest.length),
    Math.log1p(rest.length) - Math.log(answer.length),
    Number(!isWhole && words[seam].afterPause),
    Number(placesIn(definition).some((at) => at > definition.from && words[at].afterPause)),
    cost(inner, 'link'),
    cost(outer, 'link'),
    cost(inner, opensClue ? 'closes' : 'opens'),
    cost(outer, opensClue ? 'closes' : 'opens'),
    cost(inner, ...WORKING_ROLES),
    cost(outer, ...WORKING_ROLES),
    cost(inner, 'substitution'),
    cost(outer, 'substitution'),
    Math.min(...placesIn(definition).map((at) => cost(at, ...WORKING_ROLES))),
    Number(own.length > 2 && (letterMask(own) & ~letterMask(answer)) === 0),
  ];
}

/** The definition against its neighbours one word longer and one word shorter, and the words at its edge. */
function extentFeatures(close: CloseReading, reading: Reading, definition: Span): number[] {
  const { words } = reading;
  const affinities = close.affinitiesIn(reading);
  const opensClue = definition.from === 0;
  const fitsAt = (width: number): number[] => {
    const kept = width >= words.length ? words.length : Math.max(1, Math.min(MAX_DEFINITION_WORDS, width));
    const span = opensClue ? { from: 0, to: kept } : { from: words.length - kept, to: words.length };
    return [close.supportFor(reading, span, close.answer).cosine, affinities.plainFit(span)];
  };
  const own = fitsAt(widthOf(definition));
  const [inner, outer] = opensClue
    ? [definition.to - 1, definition.to]
    : [definition.from, definition.from - 1];
  const classes = (at: number): number[] => WORD_CLASSES.map((list) => Number(list.has(words[at]?.key)));
  const isAdverbial = /LY$/.test(close.answer);
  const opensWith = (place: number, at: number): number =>
    Number(!opensClue && WORD_CLASSES[place].has(words[at].key));
  return [
    ...affinities.of(definition),
    ...[-1, 1, 2].flatMap((change) => fitsAt(widthOf(definition) + change).map((fit, at) => fit - own[at])),
    affinities.ties[inner],
    affinities.ties[outer] ?? 0,
    ...classes(inner),
    ...classes(outer),
    ...[0, 1].map((place) => opensWith(place, inner)),
    Number(isAdverbial) * Math.max(opensWith(0, inner), opensWith(1, inner)),
    Number(outer >= 0 && outer < words.length && close.clue[words[Math.max(inner, outer)].start - 1] === '-'),
  ];
}

/** A parse can be made cheaper by taking a word off the definition and passing it off as part of something else. */
function paddingFeatures(close: CloseReading, { parse, reading }: Contender): number[] {
  const { definition, wordplay, kind } = parse;
  const steps = wordplay && kind === 'wordplay' ? stepsOf(wordplay) : [];
  const outer = definition.from === 0 ? definition.to : definition.from - 1;
  const reaches = (span: Span): boolean => widthOf(span) > 1 && span.from <= outer && outer < span.to;
  const isNovel = (step: Part): boolean => close.supportFor(reading, step, step.letters).timesSeen === 0;
  const signs = steps.flatMap(({ indicator }) => indicator ?? []);
  const padded = signs.filter((sign) => widthOf(sign) > 1 && !reading.isKnownAs(sign, sign.role));
  const swaps = steps.filter(({ device }) => device === 'substitution');
  const links =
    wordplay && steps.length > 0 ? Math.max(wordplay.from - definition.to, definition.from - wordplay.to) : 0;
  const hasPause = (span: Span): boolean =>
    placesIn(span).some((at) => at > span.from && reading.words[at].afterPause);
  return [
    links,
    padded.length,
    Number(padded.some(reaches)),
    Number(swaps.some((step) => reaches(step) && isNovel(step))),
    signs.filter((sign) => !reading.isKnownAs(sign, sign.role)).length,
    [...signs, ...swaps].filter(hasPause).length,
    swaps.filter((step) => isNovel(step) && !close.resources.knowledge.lexicon.has(step.letters)).length,
  ];
}

/** Signs that a phrase has swallowed a word whose job is something else. */
function swallowingFeatures(close: CloseReading, reading: Reading, steps: Part[]): number[] {
  const indicators = steps.flatMap(({ indicator }) => (indicator && widthOf(indicator) > 1 ? indicator : []));
  const strayCosts = indicators.flatMap((sign) =>
    placesIn(sign).map((at) =>
      Math.min(
        sign.cost,
        ...([sign.role, 'link', 'join'] as const).map((role) => reading.wordCost(at, role)),
      ),
    ),
  );
  const novel = steps.filter(
    (step) => step.device === 'substitution' && close.supportFor(reading, step, step.letters).timesSeen === 0,
  );
  const inPhrases = novel.filter((step) => widthOf(step) > 1).flatMap(placesIn);
  const cheapest = (places: number[], roles: Role[]): number =>
    Math.min(8, ...places.flatMap((at) => roles.map((role) => reading.wordCost(at, role))));
  return [
    Math.max(0, ...strayCosts),
    cheapest(inPhrases, WORKING_ROLES),
    Math.max(0, ...novel.map((step) => capped(reading.substitutionCost(step)))),
    novel.filter(({ letters }) => letters.length <= 2).length,
  ];
}

function supportFeatures(close: CloseReading, { parse, reading }: Contender): number[] {
  const wordplay = parse.kind === 'double-definition' ? undefined : parse.wordplay;
  const steps = wordplay ? stepsOf(wordplay) : [];
  const supports = steps
    .filter(({ device }) => device === 'substitution')
    .map((step) => close.supportFor(reading, step, step.letters));
  const unheard = supports.filter(({ timesSeen, relatedness }) => timesSeen < 2 && relatedness === 0);
  const spans = parse.wordplay ? workingSpans(parse.wordplay) : [];
  const used = spans.reduce(
    (sum, span) => sum + widthOf(span),
    parse.kind === 'and-lit' ? 0 : widthOf(parse.definition),
  );
  const count = (...devices: string[]): number =>
    steps.filter(({ device }) => devices.includes(device)).length;
  return [
    unheard.length,
    Math.min(0.6, ...unheard.map(({ cosine }) => cosine)),
    supports.filter(({ timesSeen }) => timesSeen >= 5).length,
    idleWordsOf(reading, parse).length,
    parse.wordplay ? reading.words.length - used : 0,
    steps.reduce((sum, { indicator }) => sum + (indicator ? widthOf(indicator) - 1 : 0), 0),
    Math.max(0, ...steps.filter(({ device }) => device === 'substitution').map(widthOf)),
    count('whimsy'),
    count('reverse-anagram'),
    count('move', 'swap', 'cycle'),
    Number(reading.words.length !== close.words.length),
    ...swallowingFeatures(close, reading, steps),
    ...wordplayFeatures(close.answer, wordplay && parse),
  ];
}

/** A row for each contender. Some features compare it with its rivals. */
export function parseFeatures(close: CloseReading): number[][] {
  const { contenders, answer, clue, words } = close;
  const evidenceOf = (contender: Contender | undefined): number =>
    Math.max(EVIDENCE_FLOOR, contender ? evidenceFor(contender.parse, answer, words.length) : -Infinity);
  const best = (among: Contender[]): number => Math.max(EVIDENCE_FLOOR, ...among.map(evidenceOf));
  const place = ({ parse, reading }: Contender): string => placeOf(reading.words, parse.definition);
  const bare = contenders.filter(({ parse }) => !parse.wordplay);
  const full = contenders.filter(({ parse }) => parse.wordplay);
  const partials = new Map(
    bare.slice(0, PARTIALS).map((each) => [place(each), evidenceOf(close.partialFor(each.parse.definition))]),
  );
  const bestPartial = Math.max(...partials.values());
  const bestCosine = Math.max(
    ...bare.map(({ parse, reading }) => meaningFeatures(close, reading, parse.definition)[0]),
  );

  return contenders.map((contender) => {
    const { parse, reading } = contender;
    const { kind, definition, wordplay } = parse;
    const evidence = evidenceOf(contender);
    const partial = partials.get(place(contender)) ?? EVIDENCE_FLOOR;
    const meaning = meaningFeatures(close, reading, definition);
    const sameSide = full.filter((other) => (other.parse.definition.from === 0) === (definition.from === 0));
    const ifBare = (value: number): number => (wordplay ? 0 : value);
    return [
      ...KINDS.map((each) => Number(kind === each)),
      Math.min(answer.length, 15),
      Number(/\?\W*$/.test(clue)),
      Number(/!\W*$/.test(clue)),
      wordplay ? evidence : 0,
      wordplay ? best(full) - evidence : 0,
      wordplay ? Number(evidence === best(full)) : 0,
      wordplay ? capped(parse.cost - wordplay.cost) : 0,
      ifBare(evidence),
      ifBare(best(full)),
      ifBare(best(sameSide)),
      ifBare(best(full.filter((other) => place(other) === place(contender)))),
      ifBare(partial),
      wordplay ? partial - evidence : 0,
      bestPartial - partial,
      capped(definition.cost),
      capped(definition.cost - bare[0].parse.cost),
      bestCosine - meaning[0],
      ...meaning,
      ...meaningFeatures(close, reading, kind === 'double-definition' ? wordplay : undefined),
      ...seamFeatures(close, reading, definition),
      ...supportFeatures(close, contender),
      ...extentFeatures(close, reading, definition),
      ...paddingFeatures(close, contender),
    ];
  });
}
