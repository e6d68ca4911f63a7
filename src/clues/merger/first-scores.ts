// Scores every listed answer against some clues.
import type { Job } from '../../common/job';
import { logAdd } from '../../common/log-math';
import type { ExpertWeights } from '../../experts/catalog';
import type { Query } from '../../experts/expert';
import { findPulls, type Pulls } from '../../experts/lattice-words';
import { patternTable } from '../../experts/letter-table';
import { scanWords } from '../../experts/word-scan';
import type { Knowledge } from '../../knowledge/knowledge';
import { answerAt, type Shelf } from '../../knowledge/lexicon';
import { blend, greatestOf, logSumOf, shiftAll } from '../../knowledge/scores';
import { britishPriors, encodeQuickClue } from './british';
import { describeClue } from './clue-features';
import { type ClueTerms, clueTerms, shelfTerms, UNLISTED_SLOPE } from './model';

/** How many of the first score's best answers the judge always sees. */
const FAVOURITES = 32;
/** Unlisted answers resemble rare listed ones, of which about this many are sampled. */
const RARE_SAMPLE = 2000;
/** Longer answers are spelt letter by letter, since a lattice's cost grows faster than its length. */
const LONGEST_PHRASE = 45;
const LEAST_BEST_COSINE = 0.3;
/** The lengths that nearly every grid has. */
const USUAL_LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 15];

/** Clues for answers of one length. */
export interface ShelfRequest {
  length: number;
  clues: string[];
  weights: ExpertWeights;
  /** Leaves out the favourites and the phrase lattice's pulls. */
  rough?: boolean;
  /** The clues' vectors, if they are known. */
  vectors?: Float32Array[];
  /** Reads the clues as a quick crossword's. */
  isBritish?: boolean;
}

export interface FirstScores {
  query: Query;
  vector: Float32Array;
  clueFeatures: Float32Array;
  terms: ClueTerms;
  /** The first score of each answer on the shelf, less `logTotal`. */
  logs: Float32Array;
  logTotal: number;
  favourites: string[];
  /** The log mean of what the clue adds to an unlisted answer's score. */
  unlistedLift: number;
  pulls?: Pulls;
}

function findUnlistedLift(cosines: Float32Array, shelf: Shelf, slope: number): number {
  let [sum, count] = [0, 0];
  const stride = Math.ceil(shelf.size / RARE_SAMPLE);
  for (let index = 0; index < shelf.size; index += stride) {
    if (shelf.counts[index] > 1) continue;
    sum += Math.exp(slope * cosines[index]);
    count++;
  }
  return count === 0 ? 0 : Math.log(sum / count);
}

/** An entry that has no clue gets a zero vector, which leaves the priors to speak alone. */
const encodeClues = (clues: string[], { clueModel }: Knowledge): Float32Array[] =>
  clueModel.encodeClues(clues).map((vector, at) => (clues[at].trim() ? vector : vector.fill(0)));

export function scoreShelf(
  { length, clues, weights, rough, vectors: known, isBritish }: ShelfRequest,
  knowledge: Knowledge,
): FirstScores[] {
  const shelf = knowledge.lexicon.shelf(length);
  const { kernel } = knowledge;
  const { priors, slopes } = shelfTerms(shelf);
  const bases = isBritish ? britishPriors(shelf) : priors;
  const anyLetters = patternTable('?'.repeat(length));
  const modelSay = weights['clue-model'] ?? 1;
  const listSay = weights['word-list'] ?? 1;
  const vectors = isBritish
    ? clues.map((clue) => encodeQuickClue(clue, length, knowledge))
    : (known ?? encodeClues(clues, knowledge));
  const pulling = modelSay === 1 ? vectors : vectors.map((vector) => vector.map((value) => value * modelSay));
  const hasLattice = !rough && weights.phrases !== 0 && length <= LONGEST_PHRASE;
  const pulls = hasLattice ? findPulls(clues, pulling, length, knowledge) : [];

  return knowledge.clueModel.similarities(vectors, length).map((logs, at) => {
    const query = { clue: clues[at], length };
    const clueFeatures = describeClue(query, Math.max(LEAST_BEST_COSINE, greatestOf(logs, kernel)));
    const terms = clueTerms(clueFeatures);
    const unlistedLift = findUnlistedLift(logs, shelf, UNLISTED_SLOPE * modelSay);
    // The cosines turn into scores in place, since a puzzle has millions of them.
    blend(logs, { bases, weight: listSay, slopes, factor: terms.sharpness * modelSay }, kernel);
    const logTotal = logAdd(logSumOf(logs, kernel), terms.level + unlistedLift);
    shiftAll(logs, -logTotal, kernel);
    const best = rough
      ? []
      : scanWords(shelf, logs, anyLetters, { limit: FAVOURITES, reach: Infinity }, kernel);
    const favourites = best.map((index) => answerAt(shelf, index));
    return {
      query,
      vector: vectors[at],
      clueFeatures,
      terms,
      logs,
      logTotal,
      favourites,
      unlistedLift,
      pulls: pulls[at],
    };
  });
}

/** Builds the indexes that the first solve would otherwise wait for. */
export async function warmUpShelves(knowledge: Knowledge, job: Job): Promise<void> {
  for (const length of USUAL_LENGTHS) {
    await job.checkpoint();
    scoreShelf({ length, clues: ['Word'], weights: {} }, knowledge);
  }
}
