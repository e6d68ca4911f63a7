// What the merger's judge is told about one answer to one clue. It works for any string.
import { logAdd } from '../../common/log-math';
import { agrees, type Demand, findDemand } from '../../experts/agreement';
import type { ExpertId, ExpertWeights } from '../../experts/catalog';
import { pullReader } from '../../experts/lattice-words';
import { writeListingFeatures } from '../../experts/word-list';
import { answerFeatures, wordFeature } from '../../knowledge/features';
import type { Knowledge } from '../../knowledge/knowledge';
import { type Shelf, splitAtBreaks } from '../../knowledge/lexicon';
import type { WordId } from '../../knowledge/phrases';
import { WIDTH } from '../../knowledge/row-table';
import { BLANK, isContentWord, tokenise } from '../../text/tokens';
import type { Assessment } from './assess';
import { CluedDescriber } from './clued-features';
import { AT, FIRST_EXPERT } from './feature-places';
import { PHRASE_SHARE } from './model';
import { describeParts, describePhrase, LIFT_SCALE } from './phrase-features';

/** The experts whose proposals the judge was fitted on. Any other's are mixed in by its own confidence. */
export const JUDGED_EXPERTS: ExpertId[] = [
  'vectors',
  'wordnet',
  'blanks',
  'definitions',
  'encyclopedia',
  'names',
  'abbreviations',
  'foreign',
  'numerals',
  'letter-tricks',
];

const PER_EXPERT = 2;
export const ANSWER_FEATURES = FIRST_EXPERT + PER_EXPERT * JUDGED_EXPERTS.length;

/** These two are kept near 1, like the rest, by dividing by ten and multiplying by five. */
export const LOG_OPEN_SCALE = 10;
export const COSINE_SCALE = 5;
const STEM_LENGTH = 4;
const COMPARED_CLUE_WORDS = 8;
/** In 'Relax, with "out"' the quoted word stands beside the answer, as one beside a blank does. */
const PARTNER = /\b(?:with|before|after) ["“]([a-z]+)\W?["”]/i;

export class AnswerDescriber {
  readonly demand: Demand | undefined;
  private readonly shelf: Shelf;
  private readonly clueWords: string[];
  private readonly clueIds: WordId[];
  private readonly besideBlank: WordId[];
  private readonly cluedWords: CluedDescriber;
  private readonly pullOf?: (word: WordId) => number;
  /** The whole clue's vector, then those of its words, end to end. */
  private readonly vectors: Float32Array;
  /** By clue word: its cosine with the nearest word of the answer in hand. */
  private readonly covering: Float64Array;
  /** By answer: pairs of a feature's place and its value. */
  private readonly votes = new Map<string, [number, number][]>();

  constructor(
    assessment: Assessment,
    private readonly weights: ExpertWeights,
    private readonly knowledge: Knowledge,
  ) {
    const { query, opinions, pulls } = assessment;
    this.pullOf = pulls && pullReader(pulls, knowledge);
    this.shelf = knowledge.lexicon.shelf(query.length);
    this.demand = findDemand(query.clue, knowledge);
    const tokens = tokenise(query.clue);
    this.cluedWords = new CluedDescriber(tokens, knowledge);
    const blank = tokens.indexOf(BLANK);
    this.clueWords = tokens.filter(isContentWord);
    this.clueIds = this.clueWords.slice(-COMPARED_CLUE_WORDS).map((word) => knowledge.phrases.idOf(word));
    const partner = PARTNER.exec(query.clue)?.[1].toUpperCase();
    this.besideBlank = [-1, 1].map((side) =>
      knowledge.phrases.idOf((blank < 0 ? partner : tokens[blank + side]) ?? ''),
    );
    const wordVectors = this.clueWords
      .slice(0, COMPARED_CLUE_WORDS)
      .flatMap((word) => knowledge.vectors.vectorOf(word) ?? []);
    this.vectors = new Float32Array((1 + wordVectors.length) * WIDTH);
    [assessment.vector, ...wordVectors].forEach((vector, at) => this.vectors.set(vector, at * WIDTH));
    this.covering = new Float64Array(wordVectors.length);
    JUDGED_EXPERTS.forEach((id, expert) => {
      const { confidence = 0, proposals = [] } = opinions[id] ?? {};
      const total = proposals.reduce((sum, { weight }) => sum + weight, 0);
      const place = FIRST_EXPERT + PER_EXPERT * expert;
      const say = weights[id] ?? 1;
      for (const { answer, weight } of proposals) {
        const votes = this.votes.get(answer) ?? [];
        votes.push([place, say], [place + 1, say * 3 * Math.sqrt((confidence * weight) / total)]);
        this.votes.set(answer, votes);
      }
    });
  }

  /** The words of an unlisted string. The clue helps to choose between NOW HERE and NO WHERE. */
  split(answer: string): string[] {
    return this.knowledge.phrases.split(answer, this.pullOf).words;
  }

  /** `index` is the answer's place on its shelf, or -1. */
  describe(answer: string, index: number, out: Float32Array): void {
    const { clueModel, phrases, spelling } = this.knowledge;
    const words = index < 0 ? this.split(answer) : splitAtBreaks(answer, this.shelf.breaks[index]);
    out.fill(0, 0, ANSWER_FEATURES);
    if (index >= 0) writeListingFeatures(this.shelf, index, out);
    out[AT.unlisted] = Number(index < 0);
    const rows = clueModel.table.rowsOf(answerFeatures(answer, words));
    out[AT.cosine] =
      clueModel.table.cosines(rows, this.vectors, 1)[0] * COSINE_SCALE * this.say('clue-model');

    const asPhrase = phrases.logAtLength(words);
    const asSpelling = spelling.logProbability(answer);
    const open = logAdd(
      asPhrase + Math.log(PHRASE_SHARE * this.say('phrases')),
      asSpelling + Math.log((1 - PHRASE_SHARE) * this.say('spelling')),
    );
    // With both open experts off, an unlisted string is as likely as random letters.
    out[AT.logOpen] = (open === -Infinity ? -3.3 * answer.length : open) / LOG_OPEN_SCALE;
    out[AT.phrase] = (asPhrase + 6 + answer.length) / 8;
    out[AT.spelling] = (asSpelling + 2.4 * answer.length) / 5;
    const ids = words.map((word) => phrases.idOf(word));
    describePhrase(words, ids, phrases, out);
    if (index < 0) describeParts(answer, words, ids, this.knowledge.lexicon, out);
    this.cluedWords.describe(answer, words, this.say('clue-model'), out);
    this.describeLinks(ids, out);
    this.describeNearness(words, out);
    this.describeRepeats(answer, words, out);
    if (this.demand)
      out[AT.agreement] = (agrees(this.demand, words, this.knowledge) ? 1 : -1) * this.say('agreement');
    for (const [place, value] of this.votes.get(answer) ?? []) out[place] = value;
  }

  private say(expert: ExpertId): number {
    return this.weights[expert] ?? 1;
  }

  /** Word pairs that span the clue and the answer: a name's two halves, or the words beside a blank. */
  private describeLinks(ids: WordId[], out: Float32Array): void {
    const { phrases } = this.knowledge;
    const [first, last] = [ids[0], ids[ids.length - 1]];
    let best = 0;
    for (const id of this.clueIds) best = Math.max(best, phrases.lift(id, first), phrases.lift(last, id));
    out[AT.cluePair] = best / LIFT_SCALE;
    out[AT.blankBefore] = phrases.lift(this.besideBlank[0], first) / LIFT_SCALE;
    out[AT.blankAfter] = phrases.lift(last, this.besideBlank[1]) / LIFT_SCALE;
  }

  /** Word against word, which sees a link that the summed vectors can blur. */
  private describeNearness(words: string[], out: Float32Array): void {
    const { table } = this.knowledge.clueModel;
    const covering = this.covering.fill(-1);
    let [count, weakest, strongest, nearest, sum] = [0, 1, -1, -1, 0];
    for (const word of words) {
      if (!isContentWord(word)) continue;
      const cosines = table.cosines(table.rowsOf([wordFeature(word)]), this.vectors, 1 + covering.length);
      let best = -1;
      for (let at = 0; at < covering.length; at++) {
        best = Math.max(best, cosines[1 + at]);
        covering[at] = Math.max(covering[at], cosines[1 + at]);
      }
      weakest = Math.min(weakest, cosines[0]);
      strongest = Math.max(strongest, cosines[0]);
      nearest = Math.max(nearest, best);
      sum += best;
      count++;
    }
    if (count === 0) return;
    out[AT.weakestWord] = COSINE_SCALE * this.say('clue-model') * weakest;
    out[AT.strongestWord] = COSINE_SCALE * this.say('clue-model') * strongest;
    if (covering.length === 0) return;
    const scale = 4 * this.say('vectors');
    let covered = 0;
    for (let at = 0; at < covering.length; at++) covered += covering[at];
    out[AT.nearestPair] = scale * nearest;
    out[AT.meanNearest] = (scale * sum) / count;
    out[AT.cluesCovered] = (scale * covered) / covering.length;
  }

  /** Setters never put the answer, or its root, in its clue. */
  private describeRepeats(answer: string, words: string[], out: Float32Array): void {
    const sharesStem = (word: string): boolean =>
      word.length >= STEM_LENGTH &&
      this.clueWords.some((clueWord) =>
        clueWord.startsWith(word.slice(0, Math.max(STEM_LENGTH, word.length - 3))),
      );
    out[AT.isClueWord] = 2 * Number(this.clueWords.includes(answer));
    out[AT.sharesWord] = 2 * Number(words.some((word) => this.clueWords.includes(word)));
    out[AT.sharesStem] = 2 * Number(words.some(sharesStem));
  }
}
