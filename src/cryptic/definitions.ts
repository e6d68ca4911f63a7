// How well each end of a clue defines each answer.
import { roughLogSum } from '../common/log-math';
import { dot } from '../knowledge/vector-math';
import { COSINE_WEIGHT, PHRASE_REGISTER } from './associations';
import { Meanings } from './meanings';
import { type Definition, definitionSpans } from './parser';
import type { Reading } from './reading';
import type { Resources } from './resources';
import type { Chances } from './thesaurus';
import { type Span, textOf, widthOf } from '../text/words';

/** The model ranks answers of one length, and about this share of a phrase's meanings have that length. */
export const LENGTH_SHARE = 0.12;
const MAX_ENDS = 9;
/** Puts the log chance from the whole clue on the scale of the definitions' costs. */
const GIST_COST = 4;
/** However long a clue is, it may be one cryptic definition or an &lit. */
const WHOLE_CLUE_COST = 4;

/** A definition, with what its cost was made from. */
export interface ScoredDefinition extends Definition {
  roleCost: number;
  cosine: number;
  timesSeen: number;
  relatedness: number;
}

interface End extends Span {
  roleCost: number;
  relatives: Chances;
  meanings: Meanings;
}

/** One text's view of the shelf. */
interface View {
  vector: Float32Array;
  cosines: Float32Array;
  logTotal: number;
}

/** An answer to be judged, whether or not it is on the shelf. */
export interface Candidate {
  answer: string;
  words: string[];
  /** On the shelf, or -1. */
  index: number;
  logPrior: number;
}

export class Definitions {
  /** The last is the whole clue. */
  readonly ends: End[];
  /** For each end, the cost that all answers start from, and the costs of those that a table lists. */
  private readonly costs: { base: number; listed: Map<number, number> }[];
  /** One for each end, then one for the whole clue read as a cryptic. */
  private readonly views: View[];

  constructor(
    private readonly resources: Resources,
    clue: string,
    private readonly reading: Reading,
    length: number,
    private readonly priors: Float32Array,
  ) {
    const { clueModel } = resources.knowledge;
    this.ends = this.findEnds();
    const texts = this.ends.map((end) => textOf(clue, reading.words, end));
    const vectors = [
      ...clueModel.encodeClues(texts, PHRASE_REGISTER),
      ...clueModel.encodeClues([clue], 'cryptic'),
    ];
    const scores = new Float32Array(priors.length);
    this.views = clueModel.similarities(vectors, length).map((cosines, at) => {
      for (let index = 0; index < scores.length; index++)
        scores[index] = COSINE_WEIGHT * cosines[index] + priors[index];
      return { vector: vectors[at], cosines, logTotal: Math.max(0, roughLogSum(scores)) };
    });
    this.costs = this.ends.map((end, at) => this.costsOnShelf(end, this.views[at], length));
  }

  /** The cost of taking one of the ends to define an answer on the shelf. */
  costOf(end: number, index: number): number {
    const { base, listed } = this.costs[end];
    return listed.get(index) ?? base - COSINE_WEIGHT * this.views[end].cosines[index] - this.priors[index];
  }

  /** For each answer on the shelf, minus the cost of its best definition, or of the clue's words all together. */
  bestScores(): Float32Array {
    const { priors } = this;
    const gist = this.views[this.ends.length];
    const scores = new Float32Array(priors.length);
    for (let index = 0; index < scores.length; index++)
      scores[index] = COSINE_WEIGHT * gist.cosines[index] + priors[index] - gist.logTotal - GIST_COST;
    this.costs.forEach(({ base, listed }, end) => {
      const { cosines } = this.views[end];
      for (let index = 0; index < scores.length; index++) {
        const score = COSINE_WEIGHT * cosines[index] + priors[index] - base;
        if (score > scores[index]) scores[index] = score;
      }
      for (const [index, cost] of listed) scores[index] = Math.max(scores[index], -cost);
    });
    return scores;
  }

  score({ answer, words, index, logPrior }: Candidate): {
    ends: ScoredDefinition[];
    gist: number;
    gistCosine: number;
  } {
    const own = index < 0 ? this.resources.knowledge.clueModel.encodeAnswer(words) : undefined;
    const cosines = this.views.map((view) => (own ? dot(own, view.vector) : view.cosines[index]));
    const logChances = cosines.map(
      (cosine, at) => COSINE_WEIGHT * cosine + logPrior - this.views[at].logTotal,
    );
    const ends = this.ends.map((end, at) => {
      const { from, to, roleCost, meanings, relatives } = end;
      const cost = roleCost - Math.log(meanings.chanceOf(answer, LENGTH_SHARE * Math.exp(logChances[at])));
      const counts = this.reading.meaningsOf(end)?.get(answer);
      const timesSeen = counts ? counts.definition + counts.substitution : 0;
      return {
        from,
        to,
        cost,
        roleCost,
        cosine: cosines[at],
        timesSeen,
        relatedness: relatives.get(answer) ?? 0,
      };
    });
    return { ends, gist: logChances[ends.length], gistCosine: cosines[ends.length] };
  }

  private findEnds(): End[] {
    const { reading } = this;
    const ends = definitionSpans(reading.words.length).map((span) => {
      const relatives = this.resources.thesaurus.relatives(reading.lemmaOf(span));
      const meanings = new Meanings('definition', reading.meaningsOf(span), relatives);
      return { ...span, roleCost: reading.definitionCost(span), relatives, meanings };
    });
    const [whole] = ends.splice(-1);
    whole.roleCost = Math.min(whole.roleCost, WHOLE_CLUE_COST);
    const rank = (end: End): number => (widthOf(end) === 1 ? 0 : end.roleCost);
    return [...ends.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_ENDS), whole];
  }

  private costsOnShelf(end: End, { cosines, logTotal }: View, length: number): Definitions['costs'][number] {
    const { priors } = this;
    const base = end.roleCost + logTotal - Math.log(end.meanings.chanceOf('', LENGTH_SHARE));
    const listed = new Map<number, number>();
    for (const answer of [...(this.reading.meaningsOf(end)?.keys() ?? []), ...end.relatives.keys()]) {
      const index = answer.length === length ? this.resources.knowledge.lexicon.indexOf(answer) : -1;
      if (index < 0 || priors[index] === -Infinity) continue;
      const guess = LENGTH_SHARE * Math.exp(COSINE_WEIGHT * cosines[index] + priors[index] - logTotal);
      listed.set(index, end.roleCost - Math.log(end.meanings.chanceOf(answer, guess)));
    }
    return { base, listed };
  }
}
