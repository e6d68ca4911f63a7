// Ranks an answer's senses by how well each suits the clue.
import { contentWords } from '../../experts/support/clue-text';
import { GAP, isNameKind, type Kind } from '../../knowledge/glossary/rows';
import type { Knowledge } from '../../knowledge/knowledge';
import { dot } from '../../knowledge/vector-math';
import { termOf } from '../../text/terms';
import { wordsIn } from '../../text/words';
import { type ClassChances, classOf } from './clue-parts';
import { coverageOf } from './likeness';
import type { AnswerSense } from './sense';

export interface RankedSense extends AnswerSense {
  /** How far the clue bears the sense out, whatever its rivals do. */
  fit: number;
  score: number;
  /** Where `text` holds several senses, the one that suits the clue best. */
  nearest?: string;
  /** The sense as it was listed, if it has been narrowed to that one. */
  whole?: RankedSense;
}

/** Set by reading the choices on dev-modern. */
const WEIGHT = { coverage: 0.6, logClass: 0.06, usage: 0.3 };
/** Keeps a wrong guess at the clue's class from ruling a sense out, and stands in for a sense of no class. */
const CLASS_CHANCE = { floor: 0.02, unknown: 0.4 };
/** One part of a line is shown alone if it leads the other parts by this much. */
const CLEAR_LEAD = 0.12;
/** A row's commonest sense comes first, and its easy clue is nearly always for that one. */
const FIRST_PART = { bonus: 0.05, easyClue: 0.25 };

const withoutGaps = (text: string): string => text.replaceAll(GAP, '');
const indexOfBest = (values: number[]): number => values.indexOf(Math.max(...values));

/** The clue model's cosine between the clue and the nearest text, plus how much of the clue the texts paraphrase. */
export function fitTo(clue: string, knowledge: Knowledge): (texts: string[]) => number {
  const { clueModel } = knowledge;
  const [asked] = clueModel.encodeClues([clue]);
  const cover = coverageOf(clue, knowledge);
  return (texts) => {
    const closeness = Math.max(
      ...clueModel.encodeClues(texts.map(withoutGaps)).map((vector) => dot(asked, vector)),
    );
    return closeness + WEIGHT.coverage * cover(withoutGaps(texts.join(' ')));
  };
}

/** A row's kind is that of its first sense. A later one shares it only if it is worded alike. */
function kindOfLater(part: string, kind: Kind): Kind {
  const isAlike =
    kind === 'noun'
      ? /^(?:an?|the) /.test(part)
      : kind === 'verb'
        ? part.startsWith('to ')
        : !/^(?:an?|the|to) /.test(part);
  return isAlike && !isNameKind(kind) && kind !== 'abbreviation' ? kind : 'other';
}

/** A glossary line may hold several senses, "a hint; also a board game", and each of its clues belongs to one. */
function narrow(sense: RankedSense, fitOf: (texts: string[]) => number, knowledge: Knowledge): RankedSense {
  const parts = sense.source === 'glossary' ? sense.text.split(/; (?:also,? |or )?/) : [];
  if (parts.length < 2) return sense;
  const owners = sense.clues
    .map((clue) => fitTo(clue, knowledge))
    .map((fit, clue) =>
      indexOfBest(parts.map((part, at) => fit([part]) + (at === 0 && clue === 0 ? FIRST_PART.easyClue : 0))),
    );
  const cluesOf = (at: number): string[] => sense.clues.filter((_, clue) => owners[clue] === at);
  const fits = parts.map((part, at) => fitOf([part, ...cluesOf(at)]) + (at === 0 ? FIRST_PART.bonus : 0));
  const [best, next] = [...fits.keys()].sort((a, b) => fits[b] - fits[a]);
  const nearest = parts[best];
  // A later part may lean on the first, as "its fruit" does.
  const standsAlone = best === 0 || /^(?:an?|the|to|as in|\p{Lu}|___)/u.test(nearest);
  return {
    ...sense,
    kind: best === 0 ? sense.kind : kindOfLater(nearest, sense.kind),
    text: fits[best] - fits[next] >= CLEAR_LEAD && standsAlone ? nearest : sense.text,
    clues: cluesOf(best),
    nearest,
    whole: sense,
  };
}

/** WordNet often uses a word in its own definition, and then any clue for the word would seem to fit. */
function textsOf({ source, base, text, clues, context }: AnswerSense): string[] {
  const texts = [text, ...clues, ...(context ? [context] : [])];
  if (source !== 'wordnet') return texts;
  const own = new Set(contentWords(base).map((word) => termOf(word)));
  return texts.map((each) => each.replace(/[A-Za-z]+/g, (word) => (own.has(termOf(word)) ? '' : word)));
}

/**
 * A book lists rare senses beside usual ones, but the answer's own vector shows which of them clues use. This is how
 * far each sense lags behind the nearest of its book.
 */
function usageLags(senses: AnswerSense[], { clueModel }: Knowledge): Map<AnswerSense, number> {
  const lags = (['glossary', 'wordnet'] as const).flatMap((book) => {
    const listed = senses.filter(({ source }) => source === book);
    if (listed.length < 2) return [];
    const answer = clueModel.encodeAnswer(wordsIn(listed[0].spelling));
    const cosines = clueModel
      .encodeClues(listed.map((sense) => withoutGaps(textsOf(sense)[0])))
      .map((vector) => dot(answer, vector));
    return listed.map((sense, at) => [sense, Math.max(...cosines) - cosines[at]] as const);
  });
  return new Map(lags);
}

/** The chance that a clue asks for this kind of answer. A name may be clued like any noun. */
export function chanceOfKind(kind: Kind, chances: ClassChances): number {
  const ownClass = classOf(kind);
  if (!ownClass) return CLASS_CHANCE.unknown;
  return ownClass === 'name' ? chances.name + chances.noun / 4 : chances[ownClass];
}

export function rankSenses(
  clue: string,
  senses: AnswerSense[],
  chances: ClassChances,
  knowledge: Knowledge,
): RankedSense[] {
  const fitOf = fitTo(clue, knowledge);
  const lags = usageLags(senses, knowledge);
  const ranked = senses.map((sense): RankedSense => {
    const fit = fitOf(textsOf(sense));
    const chance = chanceOfKind(sense.kind, chances);
    return {
      ...sense,
      fit,
      score:
        fit +
        sense.prior -
        WEIGHT.usage * (lags.get(sense) ?? 0) +
        WEIGHT.logClass * Math.log(CLASS_CHANCE.floor + chance),
    };
  });
  ranked.sort((a, b) => b.score - a.score);
  return ranked.map((sense, at) => (at > 0 ? sense : narrow(sense, fitOf, knowledge)));
}

/** Whether crosswords use the answer in more than one sense. The glossary knows, where it has the answer. */
export function isAmbiguous(senses: RankedSense[]): boolean {
  const listed = senses.filter(({ source }) => source === 'glossary');
  return listed.length > 0
    ? listed.length > 1 || listed[0] !== senses[0] || Boolean(listed[0].nearest)
    : senses.length > 1;
}
