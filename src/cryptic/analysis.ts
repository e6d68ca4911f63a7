// All the work on one clue that does not depend on crossing letters, so that it can be asked again cheaply.
import { discard } from '../common/discard';
import { oncePer } from '../common/once';
import { TopIndexes } from '../common/top';
import { wordLengths } from '../text/enumeration';
import { letterAt } from '../text/letters';
import { answerAt, type Shelf, splitAtBreaks } from '../knowledge/lexicon';
import { fromLogByte } from '../knowledge/log-bytes';
import { Affinity } from './affinity';
import { answerPrior, answerPriors, breaksOf } from './answer-list';
import { type Chart, WORD_CREDIT } from './chart';
import { type Candidate, Definitions, type ScoredDefinition } from './definitions';
import type { CrypticQuery } from './query';
import type { Parse } from './grammar';
import { type LooseParse, looseParse } from './loose-parse';
import { Overlap } from './overlap';
import { Parser } from './parser';
import { SOLVING } from './reach';
import { Reading } from './reading';
import type { Resources } from './resources';
import { maskOf, Sieve } from './sieve';
import { findSubstitutions } from './substitutions';
import { buildPhrases } from './unlisted';
import { type Span, splitWords, textOf, widthOf, type Word } from '../text/words';

/** A source may be longer than the answer, if letters are then taken from it. */
const SPARE_LETTERS = 3;
/** For wordplay that uses a word of the definition. */
const OVERLAP_COST = 4;
/** The share of a shortlist that is chosen by definition alone. */
const DEFINITION_SHARE = 0.2;
/** Low, since the clue model and the counts of definitions know some of the same clues. */
const PRECEDENT_WEIGHT = 0.3;
const UNLISTED_LOG_PRIOR = -4;
const SAMPLE_STEP = 16;

/** A chart grows to megabytes and a grid has thirty, so only the one in use keeps its work. */
const workspaceOf = oncePer<Resources, { chart?: Chart }>(() => ({}));

/** The score that about so many others reach, judged from a sample. */
function roughFloor(scores: Float32Array, count: number): number {
  if (scores.length <= count) return -Infinity;
  const sample = new Float32Array(Math.ceil(scores.length / SAMPLE_STEP));
  for (let at = 0; at < sample.length; at++) sample[at] = scores[at * SAMPLE_STEP];
  return sample.sort()[sample.length - Math.ceil(count / SAMPLE_STEP)];
}

/** Every reading of the clue that leads to one answer. */
export interface Findings extends Candidate {
  vector: Float32Array;
  definitions: ScoredDefinition[];
  gist: number;
  gistCosine: number;
  sieveGain: number;
  loose: LooseParse;
  /** Cheapest first. */
  parses: Parse[];
  doubleDefinition: Parse | undefined;
  partial: Parse | undefined;
}

export class Analysis {
  readonly words: Word[];
  readonly shelf: Shelf;
  /** Where the enumeration puts word breaks, if it says. */
  readonly breaks: number | undefined;
  /** By place on the shelf, a rough log chance of each answer without regard to wordplay. */
  readonly byDefinition: Float32Array;
  readonly parser: Parser;
  readonly affinity: Affinity;
  readonly overlap: Overlap;
  private readonly definitions: Definitions;
  private readonly sieve: Sieve;

  constructor(
    readonly resources: Resources,
    readonly query: CrypticQuery,
  ) {
    const { clue, length, enumeration } = query;
    const { lexicon } = resources.knowledge;
    const lengths = wordLengths(enumeration, length);
    this.words = splitWords(clue);
    this.shelf = lexicon.shelf(length);
    this.breaks = lengths && breaksOf(lengths);

    const reading = new Reading(this.words, resources.usage, SOLVING);
    const logChancesOf = (phrases: Span[]): Float32Array[] => {
      const texts = phrases.map((span) => textOf(clue, this.words, span));
      return resources.associations.suggest(texts).map(({ logChances }) => logChances);
    };
    const substitutions = findSubstitutions(
      { ...resources, logChancesOf },
      reading,
      (letters) => letters.length <= length + SPARE_LETTERS,
    );
    this.parser = new Parser(reading, substitutions, resources.sounds, { length, wanted: () => true });
    this.sieve = new Sieve(this.parser, length);
    const priors = answerPriors(lexicon, length, this.breaks);
    this.definitions = new Definitions(resources, clue, reading, length, priors);
    this.byDefinition = this.definitions.bestScores;
    this.overlap = new Overlap(reading, substitutions.likely, length);
    this.affinity = new Affinity(resources, clue, this.words, this.definitions.ends, length);
    const { precedents } = this.affinity;
    for (const answer of precedents.answers) {
      const index = lexicon.indexOf(answer);
      if (index < 0) continue;
      this.byDefinition[index] +=
        PRECEDENT_WEIGHT * precedents.of(answer).anywhere.reduce((sum, each) => sum + each);
    }
  }

  /** The answers most worth parsing, most promising first. `among` gives the places on the shelf to choose from. */
  shortlist(count: number, sieved: number, among?: number[]): Candidate[] {
    const { shelf, sieve, byDefinition } = this;
    const scores = among ? Float32Array.from(among, (index) => byDefinition[index]) : byDefinition;
    const floor = roughFloor(scores, sieved);
    const byWordplay = new TopIndexes(count - Math.round(count * DEFINITION_SHARE));
    const defined = new TopIndexes(Math.round(count * DEFINITION_SHARE) || 1);
    for (let at = 0; at < scores.length; at++) {
      const index = among ? among[at] : at;
      if (scores[at] === -Infinity) continue;
      if (scores[at] < floor && !sieve.spellsWhole(shelf.letters, index * shelf.length)) continue;
      byWordplay.offer(index, this.promiseOf(index));
      defined.offer(index, scores[at]);
    }
    const chosen = new Set([...byWordplay.ranked(), ...defined.ranked()].map(({ index }) => index));
    return Array.from(chosen, (index) => this.candidate(answerAt(shelf, index), index));
  }

  /** Answers in no word list: phrases that the wordplay suggests, or the pattern itself if it has no gaps. */
  unlisted(pattern = '?'.repeat(this.query.length)): Candidate[] {
    const lengths = wordLengths(this.query.enumeration, this.query.length) ?? [];
    const answers =
      lengths.length > 1 ? buildPhrases(this.resources.knowledge, this.parser, lengths, pattern) : [];
    if (!pattern.includes('?')) answers.push(pattern);
    return Array.from(new Set(answers), (answer) => this.candidate(answer)).filter(({ index }) => index < 0);
  }

  /** Any answer of the right length, listed or not. */
  candidate(answer: string, index = this.resources.knowledge.lexicon.indexOf(answer)): Candidate {
    const { lexicon } = this.resources.knowledge;
    const logPrior = index < 0 ? -Infinity : answerPrior(lexicon, this.shelf, index, this.breaks);
    const isListed = logPrior > -Infinity;
    const words = splitAtBreaks(answer, this.breaks ?? (isListed ? this.shelf.breaks[index] : 0));
    return {
      answer,
      words,
      index: isListed ? index : -1,
      logPrior: isListed ? logPrior : UNLISTED_LOG_PRIOR,
    };
  }

  examine(candidate: Candidate): Findings {
    const { answer } = candidate;
    this.takeWorkspace();
    const vector = this.resources.knowledge.clueModel.encodeAnswer(candidate.words);
    const { ends, gist, gistCosine } = this.definitions.score(candidate, vector);
    const letters = Uint8Array.from(answer, (_, at) => letterAt(answer, at));
    return {
      ...candidate,
      vector,
      definitions: ends,
      gist,
      gistCosine,
      sieveGain: this.sieve.measure(letters, 0),
      loose: looseParse(this.sieve, this.parser.reading, letters, ends),
      parses: this.parser.parse(candidate.words, ends),
      doubleDefinition: this.parser.doubleDefinitions(answer, ends).at(0),
      partial: this.parser.partialParse(answer, ends),
    };
  }

  /** Just those that account for every letter, cheapest first. */
  parsesOf(candidate: Candidate): Parse[] {
    this.takeWorkspace();
    const vector = this.resources.knowledge.clueModel.encodeAnswer(candidate.words);
    return this.parser.parse(candidate.words, this.definitions.score(candidate, vector).ends);
  }

  /** Frees its long arrays at once. It may not be used again. */
  close(): void {
    [this.byDefinition, ...this.definitions.shortfalls].forEach(discard);
  }

  private takeWorkspace(): void {
    const workspace = workspaceOf(this.resources);
    if (workspace.chart !== this.parser.chart) workspace.chart?.forget();
    workspace.chart = this.parser.chart;
  }

  private promiseOf(index: number): number {
    const { shelf, sieve, definitions } = this;
    const gain = sieve.measure(shelf.letters, index * shelf.length);
    let best = -OVERLAP_COST / 2;
    for (let at = 0; at < definitions.ends.length - 1; at++) {
      const end = definitions.ends[at];
      const overlap = maskOf(end) & sieve.usedWords ? OVERLAP_COST : 0;
      const shortfall = fromLogByte(definitions.shortfalls[at][index]);
      best = Math.max(best, (WORD_CREDIT * widthOf(end)) / 2 + shortfall - overlap);
    }
    return gain + best + this.byDefinition[index];
  }
}
