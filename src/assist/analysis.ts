// All that can be found out about how a clue leads to an answer. Reasons and hints are two wordings of it.
import { exactAnswers } from '../experts/almanac';
import { type Referent, rewriteClue } from '../experts/cross-reference';
import { contentWords, tidyClue } from '../experts/support/clue-text';
import { GAP, isNameKind } from '../knowledge/glossary/rows';
import type { Knowledge } from '../knowledge/knowledge';
import { type LanguageHint, languageHintsIn } from '../knowledge/languages';
import { MAX_ANSWER_LENGTH, toAnswer } from '../text/letters';
import { wordsIn } from '../text/words';
import { type RankedSense, rankSenses } from './meanings/choose';
import { type ClassChances, classifyClue } from './meanings/clue-parts';
import { freeWords, isVague } from './meanings/clue-terms';
import { derivedSenses } from './meanings/derived';
import { areFormsOfOneWord, newWords, pairUp } from './meanings/likeness';
import { listedSenses } from './meanings/listed';
import { isOverruled, meantSense, rivalSenses } from './meanings/meant';
import { findHalfName, type HalfName } from './meanings/names';
import { phrasalSenses } from './meanings/phrasal';
import { findPieces, type Piece } from './meanings/pieces';
import { isSoundSplit, respace } from './meanings/spacing';
import { toldSense } from './meanings/told';
import type { AssistQuestion } from './question';
import { type CompletedPhrase, findCompletion } from './reasons/completions';
import { type Convention, findConventions } from './reasons/conventions';
import { findIdiom, type Idiom } from './reasons/idioms';
import { findRule, type Rule } from './reasons/letter-rules';
import { findLink, type Link } from './reasons/links';
import { findPlainSenses, findTurns, type MisdirectionTarget, type SenseTurn } from './reasons/misdirections';
import { isStarred } from './theme/signposts';

export interface GridAnalysis extends AssistQuestion {
  /** The answer as words, such as SO and FAR. */
  words: string[];
  /** How they are usually spaced, if the clue spaces them otherwise. */
  usualWords?: string[];
  /** Whether a book spells them so, or the guess at them is a safe one. */
  isSplitSound: boolean;
  /** Every sense that the answer has, the best suited first. */
  senses: RankedSense[];
  /** The best, if the clue bears it out. */
  sense?: RankedSense;
  /** Others that the clue may as well mean. */
  rivals: RankedSense[];
  chances: ClassChances;
  referents: Referent[];
  /** After its own definition, the clue goes on to speak of the theme. */
  isRevealer: boolean;
  isPun: boolean;
  isMadeUp: boolean;
  idiom?: Idiom;
  /** The answer's words one by one, if it is a phrase with no sense of its own. */
  pieces: Piece[];
  completion?: CompletedPhrase;
  halfName?: HalfName;
  rule?: Rule;
  /** The plain fact that the clue asks for, in words. */
  fact?: string;
  language?: LanguageHint;
  /** Words of the sense's text, each with the clue's other word for it. */
  echoes: Map<string, string>;
  turns: SenseTurn[];
  /** What words of the clue mean, where that leads on to the answer. */
  links: Link[];
  conventions: Convention[];
}

/** How alike a word of the clue and a word of the meaning must be to be paired. */
const LEAST_ECHO = { plain: 0.75, pun: 0.55 };
/** From this fit, a meaning says what the clue says, and needs no link. */
const SELF_EVIDENT = 0.8;
/** An answer this long that has no sense, under a question mark, was most likely made up for the puzzle. */
const MADE_UP_FROM = 10;
const TURNS_TO_THEME =
  /(?:,? ?(?:\.\.\.|\. \. \.|-) ?|, (?=(?:and|or) (?:an?|what|how) ))(?=(?:or|and|as|with)\b.*(?:puzzle|Across|Down|starred|circled|shaded|hint|answers|clues|squares))/;

export function wordsOf(answer: string, { glossary, lexicon, phrases }: Knowledge): string[] {
  const [listed] = glossary.senses(answer);
  if (listed) return wordsIn(listed.spelling);
  const canSplit = /^[A-Z]+$/.test(answer) && answer.length <= MAX_ANSWER_LENGTH;
  return lexicon.wordsOf(answer) ?? (canSplit ? phrases.split(answer).words : [answer]);
}

function findEchoes(clue: string, sense: RankedSense | undefined, knowledge: Knowledge): Map<string, string> {
  const text = sense && (sense.nearest ?? sense.text).replaceAll(GAP, '');
  if (!text) return new Map();
  const free = freeWords(clue, knowledge);
  const isTelling = (word: string): boolean => !isVague(word, knowledge);
  if (clue.endsWith('?'))
    return pairUp(free, contentWords(text).filter(isTelling), LEAST_ECHO.pun, knowledge);
  const pairs = pairUp(
    newWords(text, free.join(' ')),
    isNameKind(sense.kind) ? [] : newWords(clue, text).filter(isTelling),
    LEAST_ECHO.plain,
    knowledge,
    `${clue}. ${text}`,
  );
  const haveOneRoot = (a: string, b: string): boolean =>
    a.startsWith(b) || b.startsWith(a) || areFormsOfOneWord(a, b, knowledge);
  return new Map(
    [...pairs].filter(([ours, theirs]) => !haveOneRoot(ours.toLowerCase(), theirs.toLowerCase())),
  );
}

const targetOf = (
  words: string[],
  sense: RankedSense | undefined,
  { clueModel }: Knowledge,
): MisdirectionTarget => ({
  vector: clueModel.encodeAnswer(words),
  text: [...words, sense?.text.replaceAll(GAP, '') ?? '', sense?.clues[0] ?? ''].join(' '),
});

export function analyse(question: AssistQuestion, knowledge: Knowledge): GridAnalysis {
  const { answer, named = [] } = question;
  const [own, aboutTheme] = tidyClue(question.clue).split(TURNS_TO_THEME);
  const referents = (aboutTheme ? [] : named).map((other) => ({
    ...other,
    words: wordsOf(other.answer, knowledge),
  }));
  const clue = referents.length > 0 ? rewriteClue(own, referents) : own;
  const asked = { ...question, clue: own };
  const fact = exactAnswers(clue, knowledge.wordnet).find(({ text }) => toAnswer(text) === answer)?.statement;
  const isPun = clue.endsWith('?') && !fact;
  const split = wordsOf(answer, knowledge);
  const chances = classifyClue(clue, knowledge.wordnet);
  const possible = [
    ...listedSenses(split, knowledge),
    ...phrasalSenses(clue, split, knowledge),
    ...derivedSenses(clue, answer, knowledge),
  ];
  const atFaceValue = rankSenses(clue, possible, chances, knowledge);
  const spelt = atFaceValue.length > 0 && /^[A-Z]+$/.test(answer) ? wordsIn(atFaceValue[0].spelling) : split;
  const isOpenPun = isPun && !meantSense(clue, atFaceValue, knowledge);
  const respaced = isOpenPun ? respace(clue, spelt, knowledge) : undefined;
  const words = respaced ?? spelt;

  const completion = findCompletion(asked, words, knowledge);
  const halfName = completion ? undefined : findHalfName(asked, knowledge);
  const rule = completion ? undefined : findRule(asked, knowledge);
  const isSettled = Boolean(completion ?? halfName ?? rule);
  const likeliest = meantSense(clue, atFaceValue, knowledge, completion, halfName);
  const target = targetOf(words, likeliest, knowledge);
  const turns = isSettled || fact ? [] : findTurns(own, target, knowledge);

  // Once a pun or a rule is seen through, the clue may call for another sense of the answer.
  const meant = rule
    ? [rule.reason.split(':')[0]]
    : turns.flatMap((turn) => (isPun && turn.isStock ? turn.meant : []));
  const senses =
    meant.length > 0 ? rankSenses([...meant, clue].join(' '), possible, chances, knowledge) : atFaceValue;
  const listed = meant.length > 0 ? meantSense(clue, senses, knowledge) : likeliest;
  const isThemeEntry = question.isThemeEntry || isStarred(question);
  // The theme may have altered the answer, so that the clue is no longer true of it.
  const told =
    question.isTrusted && !isSettled && !isThemeEntry
      ? toldSense(clue, words, chances, knowledge)
      : undefined;
  const sense = told && isOverruled(listed, told) ? { ...told, fit: 1, score: 1 } : listed;
  // A made-up answer is itself the pun, and its clue is straight.
  const isMadeUp = !sense && words.length > 1 && answer.length >= MADE_UP_FROM;
  const idiom = isPun && !isSettled && !isMadeUp ? findIdiom(own, sense, knowledge) : undefined;
  const isUnexplained = !isSettled && !fact && !turns.some(({ isStock }) => isStock);
  const plainSenses = isUnexplained && isPun && sense ? findPlainSenses(own, target, knowledge) : [];
  const needsLink = isUnexplained && plainSenses.length === 0 && (isPun || (sense?.fit ?? 0) < SELF_EVIDENT);
  const link = needsLink ? findLink(own, words, sense, chances, knowledge) : undefined;
  const isMoot = ({ group }: Convention): boolean =>
    group !== 'register' &&
    (isSettled || (group === 'frame' && isPun && (isMadeUp || /, (?:perhaps|say|maybe)\?$/.test(clue))));
  return {
    ...question,
    isThemeEntry,
    words,
    usualWords: respaced && spelt,
    isSplitSound: Boolean(respaced) || senses.length > 0 || isSoundSplit(words, knowledge),
    senses,
    sense,
    rivals: sense && isUnexplained && !link ? rivalSenses(sense, senses, chances, knowledge) : [],
    isMadeUp,
    links: link ? [link] : plainSenses,
    chances,
    referents,
    isRevealer: aboutTheme !== undefined,
    isPun,
    idiom,
    pieces: sense && sense.source !== 'clue' ? [] : findPieces(clue, words, knowledge),
    completion,
    halfName,
    rule,
    fact,
    language: languageHintsIn(clue).find(
      ({ language }) => sense?.kind === 'foreign' && sense.text.includes(language),
    ),
    echoes: findEchoes(clue, sense, knowledge),
    turns: turns.filter(
      ({ isStock }) => isStock || (!idiom && !respaced && !isMadeUp && !link && plainSenses.length === 0),
    ),
    conventions: findConventions(own, sense?.spelling ?? words.join(' ').toLowerCase(), sense).filter(
      (each) => !isMoot(each),
    ),
  };
}
