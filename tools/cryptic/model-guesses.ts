import { logSum } from '../../src/common/log-math';
import { answerPriors } from '../../src/cryptic/answer-list';
import { COSINE_WEIGHT, PHRASE_REGISTER } from '../../src/cryptic/associations';
import { Cache } from '../../src/cryptic/cache';
import { LENGTH_SHARE } from '../../src/cryptic/definitions';
import { definitionSpans } from '../../src/cryptic/parser';
import type { Resources } from '../../src/cryptic/resources';
import { type Span, spansOf, splitWords, textOf, widthOf } from '../../src/text/words';
import { dot } from '../../src/knowledge/vector-math';
import { median } from '../bench/median';
import type { SolvedClue } from './data';
import type { Depth, GuesserFor } from './learn';

/** Longer phrases are too many to encode, and are seldom substitutions. */
const MAX_MODELLED_WORDS = { align: { piece: 2, definition: 5 }, define: { piece: 0, definition: 3 } };
const CACHED_PHRASES = 80_000;
const SAMPLED_CLUES = 40;
const MIN_TRIMMED_LETTERS = 3;
const MIN_CHANCE = 2e-5;
const MAX_CHANCE = 0.6;

/** Undefined for a phrase that was not encoded, which then favours no word. */
type Vector = Float32Array | undefined;

function phrasesOf(clue: string, depth: Depth): string[] {
  const words = splitWords(clue);
  const limits = MAX_MODELLED_WORDS[depth];
  const ends = definitionSpans(words.length).filter((span) => widthOf(span) <= limits.definition);
  return [...spansOf(words.length, limits.piece), ...ends].map((span) =>
    textOf(clue, words, span).toLowerCase(),
  );
}

/**
 * Guesses with the clue model. Summing its scores over every word for every phrase would take hours, so
 * the typical sum, measured on a sample, stands in for each phrase's own.
 */
export class ModelGuesses {
  private readonly vectors = new Cache<Float32Array>(CACHED_PHRASES);
  /** By letters, the words that are those letters, sound like them, or become them by losing one. */
  private readonly sources = new Map<string, number[]>();
  private readonly logTotals: { piece: number; answer: number };

  constructor(
    private readonly resources: Resources,
    clues: SolvedClue[],
  ) {
    const { knowledge, associations, sounds } = resources;
    const { clueModel, lexicon } = knowledge;
    associations.words.forEach((word, id) => {
      const shorter = Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));
      const forms = [
        word,
        ...sounds.homophones(word),
        ...shorter.filter(({ length }) => length >= MIN_TRIMMED_LETTERS),
      ];
      for (const form of forms) this.sources.set(form, [...(this.sources.get(form) ?? []), id]);
    });
    const sample = clues.slice(0, SAMPLED_CLUES).map(({ clue, answer }) => {
      const [{ vector, logTotal }] = associations.suggest(phrasesOf(clue, 'align').slice(0, 1));
      const priors = answerPriors(lexicon, answer.length, undefined);
      const scores = clueModel
        .similarities([vector], answer.length)[0]
        .map((cosine, at) => COSINE_WEIGHT * cosine + priors[at]);
      return { piece: logTotal, answer: logSum(scores) };
    });
    this.logTotals = {
      piece: median(sample.map(({ piece }) => piece)),
      answer: median(sample.map(({ answer }) => answer)),
    };
  }

  /** Encodes the phrases of the next few clues together, which is far quicker than one by one. */
  prepare(clues: SolvedClue[], depth: Depth): void {
    const phrases = new Set(clues.flatMap(({ clue }) => phrasesOf(clue, depth)));
    this.vectors.makeRoom(phrases.size);
    const fresh = [...phrases].filter((text) => !this.vectors.has(text));
    this.resources.knowledge.clueModel
      .encodeClues(fresh, PHRASE_REGISTER)
      .forEach((vector, at) => this.vectors.set(fresh[at], vector));
  }

  readonly guesserFor: GuesserFor = (clue, words) => {
    const { logTotals, sources } = this;
    const { associations } = this.resources;
    const { clueModel, lexicon } = this.resources.knowledge;
    const vectorOf = (span: Span): Vector => this.vectors.get(textOf(clue, words, span).toLowerCase());
    const chance = (vector: Vector, target: Float32Array, logShare: number): number => {
      return Math.min(MAX_CHANCE, Math.exp((vector ? COSINE_WEIGHT * dot(vector, target) : 0) + logShare));
    };
    return {
      pieces(spans, candidates) {
        const ids = [...new Set(candidates.flatMap((letters) => sources.get(letters) ?? []))];
        const targets = ids.map((id) => associations.vectorOf(id));
        return spans.map(vectorOf).map((vector) => {
          const chances = new Map<string, number>();
          ids.forEach((id, at) => {
            const guess = vector
              ? chance(vector, targets[at], associations.logPriors[id] - logTotals.piece)
              : 0;
            if (guess >= MIN_CHANCE) chances.set(associations.words[id], guess);
          });
          return chances;
        });
      },
      answer(spans, answer) {
        const target = clueModel.encodeAnswer(lexicon.wordsOf(answer) ?? [answer]);
        const logPrior = answerPriors(lexicon, answer.length, undefined)[lexicon.indexOf(answer)] ?? 0;
        return spans.map(
          (span) => LENGTH_SHARE * chance(vectorOf(span), target, logPrior - logTotals.answer),
        );
      },
    };
  };
}
