// What the ranker sees of one answer. Each feature depends only on the clue and that answer, never on its rivals.
import { logSum } from '../common/log-math';
import { SOURCES } from '../knowledge/lexicon';
import type { Analysis, Findings } from './analysis';
import type { ScoredDefinition } from './definitions';
import { evidenceFor } from './evidence';
import {
  byCost,
  type Device,
  type Parse,
  type Part,
  SELECTIONS,
  stepsOf,
  TRIMS,
  workingSpans,
} from './grammar';
import { surpriseOf } from './letter-play';
import { type Span, widthOf } from '../text/words';

/** Evidence below this says no more than having no parse at all. */
const EVIDENCE_FLOOR = -12;
const STEM_LETTERS = 4;
/** A word that costs this much as a link or an indicator is probably neither. */
const IDLE_FROM = 4;
const DEVICE_GROUPS: readonly (readonly Device[])[] = [
  ['anagram', 'reverse-anagram'],
  ['hidden'],
  ['container'],
  ['reversal'],
  ['deletion', 'replacement'],
  ['homophone', 'spoonerism'],
  SELECTIONS,
  TRIMS,
];

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
const lettersIn = (parts: Part[]): number => total(parts.map(({ letters }) => letters.length));

function answerFeatures({ shelf, breaks, words, resources }: Analysis, findings: Findings): number[] {
  const { answer, index, logPrior } = findings;
  const sources = shelf.sources[index] ?? 0;
  const stems = findings.words
    .filter(({ length }) => length > 2)
    .map((word) => word.slice(0, STEM_LETTERS + 1));
  return [
    logPrior,
    Math.log1p(shelf.crypticCounts[index] ?? 0),
    Number(shelf.crypticCounts[index] > 0),
    Math.log1p(shelf.counts[index] ?? 0),
    shelf.frequencies[index] ?? 0,
    ...[SOURCES.wordnet, SOURCES.thesaurus, SOURCES.name, SOURCES.inflection].map((bit) =>
      Number((sources & bit) > 0),
    ),
    Number(index < 0),
    findings.words.length > 1 ? Math.max(-40, resources.knowledge.phrases.logProbability(findings.words)) : 0,
    Number(index >= 0 && breaks !== undefined && shelf.breaks[index] !== breaks),
    Number(findings.words.length > 1),
    Math.min(answer.length, 15),
    surpriseOf(answer) / answer.length,
    Math.min(words.length, 14),
    Number(words.some(({ letters }) => !letters)),
    // Setters keep the answer's own words out of the clue.
    Number(words.some(({ letters }) => letters === answer)),
    Number(words.some(({ letters }) => stems.some((stem) => stem !== 'THE' && letters.startsWith(stem)))),
    Number(words.some(({ letters }) => letters.length >= STEM_LETTERS && answer.includes(letters))),
  ];
}

function definitionFeatures({ definitions }: Findings, span: Span | undefined): number[] {
  const found = definitions.find(({ from, to }) => from === span?.from && to === span.to);
  if (!found) return [0, 0, 0, 0, 0, 0];
  const { cost, roleCost, cosine, timesSeen, relatedness }: ScoredDefinition = found;
  return [
    Math.min(cost, 25),
    roleCost,
    cosine,
    Math.log1p(timesSeen),
    Math.log1p(relatedness * 1000),
    Math.min(widthOf(found), 6),
  ];
}

export function wordplayFeatures(answer: string, parse: Parse | undefined): number[] {
  const steps = parse?.wordplay ? stepsOf(parse.wordplay) : [];
  const of = (...devices: Device[]): Part[] => steps.filter(({ device }) => devices.includes(device));
  const signCosts = steps.flatMap(({ indicator }) => (indicator ? [indicator.cost] : []));
  const swapCosts = of('substitution').map(({ cost }) => cost);
  const leaves = steps.filter(({ parts }) => parts.length === 0);
  const used = total((parse?.wordplay ? workingSpans(parse.wordplay) : []).map(widthOf));
  return [
    parse?.wordplay?.cost ?? 0,
    total(signCosts),
    Math.max(0, ...signCosts),
    total(swapCosts),
    Math.max(0, ...swapCosts),
    leaves.length,
    used,
    lettersIn(of('anagram')) / answer.length,
    lettersIn(of('substitution')) / answer.length,
    lettersIn(of('unexplained')) / answer.length,
    Math.max(0, ...of('substitution').map(({ letters }) => letters.length)),
    ...DEVICE_GROUPS.map((group) => of(...group).length),
  ];
}

function looseFeatures(findings: Findings): number[] {
  const { definition, gain, spareCosts, cost } = findings.loose;
  return [
    Math.min(cost, 25),
    gain,
    gain / findings.answer.length,
    Math.min(spareCosts.length, 8),
    Math.min(total(spareCosts), 30),
    spareCosts.filter((each) => each > IDLE_FROM).length,
    ...definitionFeatures(findings, definition).slice(0, 3),
  ];
}

/** Of the definition in the best parse, of whichever end does best, and of the words outside that definition. */
function affinityFeatures(
  { affinity, query }: Analysis,
  { words, vector, definitions }: Findings,
  chosen: Span,
): number[] {
  const affinities = affinity.with(words, vector);
  const rows = definitions.map((end) => affinities.of(end));
  const [whole] = rows.splice(-1);
  const { ties } = affinities;
  const others = [...ties].filter((_, at) => at < chosen.from || at >= chosen.to);
  return [
    ...affinities.of(chosen),
    ...whole.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]), 0)),
    whole[0],
    whole[6],
    Math.log1p(total(others)),
    Math.max(0, ...others),
    Math.min(ties[0], ties[ties.length - 1]),
    ties.filter((tie) => tie > 0).length,
    Number(/\?\W*$/.test(query.clue)),
  ];
}

export function featuresOf(analysis: Analysis, findings: Findings): number[] {
  const { answer, definitions, parses, gist, gistCosine, sieveGain } = findings;
  const evidence = (parse: Parse | undefined): number =>
    parse ? Math.max(0, evidenceFor(parse, answer, analysis.words.length) - EVIDENCE_FLOOR) : 0;
  const credible = (parse: Parse | undefined): Parse | undefined => (evidence(parse) > 0 ? parse : undefined);
  const [full, double, partial] = [parses[0], findings.doubleDefinition, findings.partial].map(credible);
  const leading = [full, double, partial].toSorted((a, b) => evidence(b) - evidence(a))[0];
  const [bestDefinition] = definitions.toSorted(byCost);
  const linkCost = (parse: Parse | undefined): number =>
    parse ? parse.cost - (parse.wordplay?.cost ?? 0) - definitionFeatures(findings, parse.definition)[0] : 0;
  return [
    ...answerFeatures(analysis, findings),
    Math.max(gist, -25),
    gistCosine,
    sieveGain,
    definitions[definitions.length - 1].cosine,
    Math.max(...definitions.map(({ cosine }) => cosine)),
    Math.max(evidence(full), evidence(double), evidence(partial)),
    ...definitionFeatures(findings, bestDefinition),

    Number(full !== undefined),
    evidence(full),
    Number(full?.kind === 'and-lit'),
    full ? logSum(parses.map(({ cost }) => full.cost - cost)) : 0,
    linkCost(full),
    ...definitionFeatures(findings, full?.definition),
    ...wordplayFeatures(answer, full),

    Number(double !== undefined),
    evidence(double),
    ...definitionFeatures(findings, double?.definition),
    ...definitionFeatures(findings, double?.wordplay),

    Number(partial !== undefined),
    evidence(partial),
    ...definitionFeatures(findings, partial?.definition),
    ...wordplayFeatures(answer, partial),

    ...looseFeatures(findings),
    ...analysis.overlap.features(answer),
    ...affinityFeatures(analysis, findings, leading?.definition ?? findings.loose.definition),
  ];
}
