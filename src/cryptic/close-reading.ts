// A clue read against one known answer. With only one answer to make, the search can go far deeper.
import { withoutLetters } from '../knowledge/anagrams';
import { dot, normalise } from '../knowledge/vector-math';
import { type Span, splitWords, textOf, widthOf, type Word } from '../text/words';
import { type Affinities, Affinity } from './affinity';
import { type Associations, COSINE_WEIGHT, type Suggestion } from './associations';
import { splitReadings } from './compounds';
import { essenceOf } from './conventions';
import { evidenceFor } from './evidence';
import { byCost, definitionOnly, leaf, type Parse, type Part, stepsOf, workingSpans } from './grammar';
import { Meanings } from './meanings';
import { type Definition, definitionSpans, Parser } from './parser';
import { EXPLAINING } from './reach';
import { Reading } from './reading';
import type { Resources } from './resources';
import { respacings } from './respacing';
import { nearnessTo, sourcesFor } from './sources';
import { findSubstitutions } from './substitutions';

export const MAX_DEFINITION_WORDS = 10;
const WHOLE_CLUE_COST = 4;
/** A longer clue is read only as far as its definition, which bounds the work. */
const MAX_PARSED_WORDS = 30;
const KEPT = { parses: 24, doubles: 3, whimsies: 2 };
/** Words are split only if no parse has this much evidence as they stand. */
const CONVINCING_EVIDENCE = 8;
const SPLIT_COST = 2.5;
const WHIMSY_COST = 3;
/** Any short string may be something to take away, whether or not the answer has it. */
const SHORT_LETTERS = 4;
/** A name that no dictionary or training clue has may be the setter's own. */
const SETTER = { letters: ['I', 'ME'], possessive: ['MY', 'IM', 'IVE', 'MINE'], cost: 5 };

/** A parse, and the reading of the clue that its spans refer to. */
export interface Contender {
  parse: Parse;
  reading: Reading;
}

/** What speaks for a phrase's standing for some letters. */
export interface Support {
  cosine: number;
  timesSeen: number;
  relatedness: number;
}

/** The same for parses that differ only in link words, articles, or how far an indicator is taken to run. */
function signatureOf({ parse: { kind, definition, wordplay }, reading: { words } }: Contender): string {
  const steps = wordplay ? stepsOf(wordplay).filter(({ device }) => device !== 'charade') : [];
  const marks = steps.map((step) =>
    step.device === 'substitution'
      ? `${placeOf(words, step)}${step.letters}`
      : `${step.device}${step.letters}`,
  );
  return [kind, placeOf(words, definition), ...marks.sort()].join(' ');
}

/** Where the essence of a phrase stands in the clue, however its words were split. */
export function placeOf(words: Word[], span: Span): string {
  const { from, to } = essenceOf(words, span);
  return `${words[from].start}-${words[to - 1].end}`;
}

function distinct(contenders: Contender[], count: number): Contender[] {
  const kept = new Map<string, Contender>();
  for (const contender of contenders) {
    if (kept.size === count) break;
    const signature = signatureOf(contender);
    if (!kept.has(signature)) kept.set(signature, contender);
  }
  return [...kept.values()];
}

export class CloseReading {
  readonly answer: string;
  readonly words: Word[];
  /** Every parse worth weighing, and each end of the clue as a definition whose wordplay was not found. */
  readonly contenders: Contender[];
  private readonly associations: Associations;
  private readonly affinities = new Map<Reading, Affinities>();
  private readonly phrases = new Map<string, Suggestion>();
  private readonly sources: Set<string>;
  private readonly parser: Parser;
  private readonly definitions: Definition[];

  constructor(
    readonly resources: Resources,
    readonly clue: string,
    readonly answerWords: string[],
  ) {
    const answer = (this.answer = answerWords.join(''));
    const reading = new Reading(splitWords(clue), resources.usage, EXPLAINING);
    const words = (this.words = reading.words);
    this.sources = sourcesFor(resources, reading, answerWords);
    this.associations = resources.associations.focusOn(this.sources);
    const definitions = (this.definitions = this.definitionsIn(reading));
    const parser = (this.parser = this.parserFor(reading));
    const plain = (parses: Parse[]): Contender[] => parses.map((parse) => ({ parse, reading }));

    const full = plain(words.length > MAX_PARSED_WORDS ? [] : parser.parse(answerWords, definitions));
    const isConvinced =
      full.length > 0 && evidenceFor(full[0].parse, answer, words.length) > CONVINCING_EVIDENCE;
    const splits =
      isConvinced || words.length > MAX_PARSED_WORDS ? [] : splitReadings(words, resources.usage);
    const all = full.concat(splits.flatMap((split) => this.parseSplit(split, words)));
    this.contenders = [
      ...distinct(
        all.sort((a, b) => a.parse.cost - b.parse.cost),
        KEPT.parses,
      ),
      ...distinct(plain(parser.doubleDefinitions(answer, definitions)), KEPT.doubles),
      ...distinct(plain(parser.beside(this.whimsies(reading), definitions)), KEPT.whimsies),
      ...distinct(plain(definitions.toSorted(byCost).map(definitionOnly)), Infinity),
    ];
  }

  /** The best parse with this definition that leaves one run of letters unexplained. */
  partialFor(definition: Span): Contender | undefined {
    const { reading } = this.parser;
    const place = placeOf(reading.words, definition);
    const definitions = this.definitions.filter((each) => placeOf(reading.words, each) === place);
    const parse =
      reading.words.length > MAX_PARSED_WORDS
        ? undefined
        : this.parser.partialParse(this.answer, definitions);
    return parse && { parse, reading };
  }

  /** The answer's, with the words of one reading. */
  affinitiesIn(reading: Reading): Affinities {
    let found = this.affinities.get(reading);
    if (!found) {
      const spans = definitionSpans(reading.words.length, MAX_DEFINITION_WORDS);
      const affinity = new Affinity(this.resources, this.clue, reading.words, spans, this.answer.length);
      const vector = this.resources.knowledge.clueModel.encodeAnswer(this.answerWords);
      this.affinities.set(reading, (found = affinity.with(this.answerWords, vector)));
    }
    return found;
  }

  supportFor(reading: Reading, span: Span, letters: string): Support {
    const counts = reading.meaningsOf(span)?.get(letters);
    const id = this.associations.ids.get(letters);
    const [phrase] = this.model(reading, [span]);
    return {
      cosine: id === undefined ? 0 : this.associations.cosineOf(phrase, id),
      timesSeen: counts ? counts.definition + counts.substitution : 0,
      relatedness: this.resources.thesaurus.relatives(reading.lemmaOf(span)).get(letters) ?? 0,
    };
  }

  /** Each phrase is encoded once, whichever reading of the clue asks. */
  private model({ words }: Reading, spans: Span[]): Suggestion[] {
    const texts = spans.map((span) => textOf(this.clue, words, span));
    const fresh = [...new Set(texts)].filter((text) => !this.phrases.has(text));
    if (fresh.length > 0)
      this.associations.suggest(fresh).forEach((each, at) => this.phrases.set(fresh[at], each));
    return texts.flatMap((text) => this.phrases.get(text) ?? []);
  }

  private definitionsIn(reading: Reading): Definition[] {
    const { answer, associations } = this;
    const spans = definitionSpans(reading.words.length, MAX_DEFINITION_WORDS);
    const target = associations.vectorOf(associations.ids.get(answer) ?? 0);
    return this.model(reading, spans).map(({ vector, logTotal }, at) => {
      const span = spans[at];
      const relatives = this.resources.thesaurus.relatives(reading.lemmaOf(span));
      const guess = Math.min(1, Math.exp(COSINE_WEIGHT * dot(vector, target) - logTotal));
      const chance = new Meanings('definition', reading.meaningsOf(span), relatives).chanceOf(answer, guess);
      const isWhole = widthOf(span) === reading.words.length;
      const roleCost = Math.min(reading.definitionCost(span), isWhole ? WHOLE_CLUE_COST : Infinity);
      return { ...span, cost: roleCost - Math.log(chance) };
    });
  }

  private parserFor(reading: Reading): Parser {
    const { answer, associations, sources, resources } = this;
    const isNear = nearnessTo(answer);
    const isParsed = reading.words.length <= MAX_PARSED_WORDS;
    const { likely, remote } = findSubstitutions(
      {
        thesaurus: resources.thesaurus,
        associations,
        logChancesOf: (spans) => this.model(reading, spans).map(({ logChances }) => logChances),
      },
      reading,
      (letters) => isParsed && (letters.length <= SHORT_LETTERS || sources.has(letters) || isNear(letters)),
    );
    return new Parser(
      reading,
      { likely: [...likely, ...this.setterNames(reading)], remote },
      resources.sounds,
      {
        length: answer.length,
        wanted: (letters) => isParsed && withoutLetters(answer, letters) !== undefined,
      },
    );
  }

  private setterNames(reading: Reading): Part[] {
    return reading.words.flatMap(({ text, key }, from) => {
      const isKnown = this.resources.usage.get(key) ?? this.resources.knowledge.wordnet.has(key);
      if (isKnown || !/^[A-Z][a-z]/.test(text)) return [];
      const standing = (meanings: string[], to: number): Part[] =>
        meanings.map((letters) => leaf('substitution', { from, to }, letters, SETTER.cost));
      const isPossessive = reading.words[from + 1]?.key === "'s";
      return [
        ...standing(SETTER.letters, from + 1),
        ...standing(isPossessive ? SETTER.possessive : [], from + 2),
      ];
    });
  }

  /** Only the parses that give the two halves different jobs. */
  private parseSplit(split: Word[], whole: Word[]): Contender[] {
    const reading = new Reading(split, this.resources.usage, EXPLAINING);
    const cut = split.findIndex((word, at) => word !== whole[at]) + 1;
    const straddles = ({ from, to }: Span): boolean => from < cut && cut < to;
    const isUsed = (spans: Span[]): boolean =>
      !spans.some(straddles) && spans.some(({ to }) => to === cut) && spans.some(({ from }) => from === cut);
    return this.parserFor(reading)
      .parse(this.answerWords, this.definitionsIn(reading))
      .filter(
        ({ kind, definition, wordplay }) =>
          wordplay && isUsed([...(kind === 'and-lit' ? [] : [definition]), ...workingSpans(wordplay)]),
      )
      .map((parse) => ({ parse: { ...parse, cost: parse.cost + SPLIT_COST }, reading }));
  }

  /** Either end of the clue as the meaning of the answer when it is spaced in another way. */
  private whimsies(reading: Reading): Part[] {
    const { clueModel, lexicon } = this.resources.knowledge;
    const spans = definitionSpans(reading.words.length, MAX_DEFINITION_WORDS).slice(0, -1);
    const phrases = this.model(reading, spans);
    return respacings(lexicon, this.answerWords).flatMap((spacing) => {
      const vectors = spacing.map((word) => clueModel.encodeAnswer([word]));
      const meaning = normalise(vectors.reduce((sum, vector) => sum.map((value, at) => value + vector[at])));
      return spans.map((span, at) => {
        const surprise = Math.max(0, phrases[at].logTotal - COSINE_WEIGHT * dot(phrases[at].vector, meaning));
        const cost = WHIMSY_COST + reading.definitionCost(span) + surprise;
        return { ...leaf('whimsy', span, this.answer, cost), spacing };
      });
    });
  }
}
