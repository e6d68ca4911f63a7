// How well each end of a clue defines each answer.
import { discard } from '../common/discard';
import { packLogs } from '../knowledge/log-bytes';
import { shiftAll } from '../knowledge/scores';
import { dot } from '../knowledge/vector-math';
import { COSINE_WEIGHT, PHRASE_REGISTER, toLogChances } from './associations';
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

/** One text's vector, and the log of its total score over the shelf. */
interface View {
  vector: Float32Array;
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

function raise(scores: Float32Array, floors: Float32Array): void {
  for (let at = 0; at < scores.length; at++) if (floors[at] > scores[at]) scores[at] = floors[at];
}

export class Definitions {
  /** The last is the whole clue. */
  readonly ends: End[];
  /** By end, but for the whole clue, and by place on the shelf: its score less the best, as a log byte. */
  readonly shortfalls: Uint8ClampedArray[];
  /** By place on the shelf: the score (minus the cost) of the best end, or of the clue's words all together. */
  readonly bestScores: Float32Array;
  /** One for each end, then one for the whole clue read as a cryptic. */
  private readonly views: View[];

  constructor(
    private readonly resources: Resources,
    clue: string,
    private readonly reading: Reading,
    length: number,
    priors: Float32Array,
  ) {
    const { knowledge } = resources;
    const { clueModel } = knowledge;
    this.ends = this.findEnds();
    const texts = this.ends.map((end) => textOf(clue, reading.words, end));
    const vectors = [
      ...clueModel.encodeClues(texts, PHRASE_REGISTER),
      ...clueModel.encodeClues([clue], 'cryptic'),
    ];
    // Each array is as long as the shelf, so it is turned from cosines to scores in place.
    const scores = clueModel.similarities(vectors, length);
    this.views = vectors.map((vector, at) => ({
      vector,
      logTotal: toLogChances(scores[at], priors, knowledge),
    }));
    [this.bestScores] = scores.splice(-1);
    shiftAll(this.bestScores, -GIST_COST, knowledge.kernel);
    this.ends.forEach((end, at) => {
      this.toScores(end, scores[at], length);
      raise(this.bestScores, scores[at]);
    });
    this.shortfalls = scores.slice(0, -1).map((own) => packLogs(own, this.bestScores));
    scores.forEach(discard);
  }

  /** `vector` is the answer's. */
  score(
    { answer, logPrior }: Candidate,
    vector: Float32Array,
  ): {
    ends: ScoredDefinition[];
    gist: number;
    gistCosine: number;
  } {
    const cosines = this.views.map((view) => dot(vector, view.vector));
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

  private toScores(end: End, logChances: Float32Array, length: number): void {
    const { lexicon, kernel } = this.resources.knowledge;
    const listed = new Map<number, number>();
    for (const answer of [...(this.reading.meaningsOf(end)?.keys() ?? []), ...end.relatives.keys()]) {
      const index = answer.length === length ? lexicon.indexOf(answer) : -1;
      if (index < 0 || logChances[index] === -Infinity) continue;
      listed.set(index, end.meanings.chanceOf(answer, LENGTH_SHARE * Math.exp(logChances[index])));
    }
    const novelty = Math.log(end.meanings.chanceOf('', LENGTH_SHARE));
    shiftAll(logChances, novelty - end.roleCost, kernel);
    for (const [index, chance] of listed) logChances[index] = Math.log(chance) - end.roleCost;
  }
}
