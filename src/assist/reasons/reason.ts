// Words an analysis for somebody who has the answer before them: what it is, then how the clue gets there.
import { GAP, isNameKind } from '../../knowledge/glossary/rows';
import { isStopWord, termOf } from '../../text/terms';
import type { GridAnalysis } from '../analysis';
import type { RankedSense } from '../meanings/choose';
import { type HalfName, nameOf } from '../meanings/names';
import { describeSense } from '../meanings/sense';
import { curl, listOf, quote, sentence } from '../wording';
import type { CompletedPhrase } from './completions';
import type { Link } from './links';
import type { SenseTurn } from './misdirections';

export interface Reason {
  /** What the answer is, in the sense that the clue means. */
  meaning?: string;
  /** How the clue gets there, or that this is not known. */
  route: string;
}

/** The fit from which a clue is said to define its answer, and from which it seems to. */
const DEFINES = { surely: 0.8, seemingly: 0.35, loosely: 0.15 };
const ASKS_FOR_NAME = 0.5;
const MOST_ECHOES = 2;

export const tellReason = ({ meaning, route }: Reason): string => (meaning ? `${meaning} ${route}` : route);

function describeName(answer: string, { given, half, about }: HalfName): string {
  const name = half === 'first name' ? `${nameOf(answer)} ${given}` : `${given} ${nameOf(answer)}`;
  return sentence(curl(`${name}, ${about}`));
}

function describeCompletion(
  { words }: GridAnalysis,
  { kind, phrases, isGlued, note, usual }: CompletedPhrase,
): string {
  const piece = isGlued ? { before: 'the start', after: 'the ending' }[kind as string] : undefined;
  const what = piece ?? (words.length > 1 ? 'the missing words' : 'the missing word');
  const gloss = note ? ` (${curl(note)})` : usual ? `: ${curl(usual)}` : '';
  return sentence(
    `${words.join(' ')} ${words.length > 1 && !piece ? 'are' : 'is'} ${what} of ${listOf(phrases.map(quote))}${gloss}`,
  );
}

/** Only if the clue vouches for every word, since one word's wrong sense would misread the phrase. */
function describePieces({ words, pieces }: GridAnalysis): string | undefined {
  const isWhole = pieces.length === words.filter((word) => !isStopWord(word)).length && pieces.length > 1;
  if (!isWhole || pieces.some(({ from, senses }) => !from || senses.length === 0)) return undefined;
  const parts = pieces.map(
    ({ word, senses: [{ nearest, text, base }] }) =>
      `${word} (${curl((nearest ?? text).replaceAll(GAP, base))})`,
  );
  return sentence(`${words.join(' ')} is put together from ${listOf(parts)}`);
}

function describeRival(rival: RankedSense, meant: RankedSense): string {
  const isSameWord = rival.base.toLowerCase() === meant.base.toLowerCase() && !rival.text.includes(GAP);
  return isSameWord ? sentence(`Or perhaps: ${curl(rival.text)}`) : `Or perhaps: ${describeSense(rival)}`;
}

function meaningOf(analysis: GridAnalysis): string | undefined {
  const { sense, rivals, halfName, completion, answer } = analysis;
  if (sense) return [describeSense(sense), ...rivals.map((rival) => describeRival(rival, sense))].join(' ');
  if (halfName) return describeName(answer, halfName);
  return completion ? describeCompletion(analysis, completion) : describePieces(analysis);
}

function completionRoute({ kind, phrases, given, usual }: CompletedPhrase, isShown: boolean): string {
  const made = listOf(phrases.map(quote));
  if (kind === 'blank')
    return isShown
      ? 'The clue is that phrase with a blank in it.'
      : sentence(`It fills the blank in ${made}${usual ? `: ${curl(usual)}` : ''}`);
  const place = {
    before: 'goes before',
    after: 'goes after',
    either: 'goes with',
    partner: 'is paired with',
  }[kind];
  return sentence(
    `The clue asks for what ${place} ${listOf(given.map(quote))}${isShown ? '' : `, as in ${made}`}`,
  );
}

function describeTurn({ word, meant, assumed, hidesCapital, isStock }: SenseTurn): string {
  if (!isStock) return `${quote(word)} probably has the sense ${quote(meant)}.`;
  const capital = hidesCapital ? '; coming first hides its capital letter' : '';
  return curl(`${quote(word)} here means ${meant}, rather than ${assumed}${capital}.`);
}

const describeLink = ({ phrase, text }: Link): string =>
  sentence(`${quote(phrase)} here means ${curl(text)}`);

function punRoute(analysis: GridAnalysis): string {
  const { turns, idiom, isThemeEntry, isMadeUp, words, usualWords, echoes } = analysis;
  const pun = 'The question mark flags a pun:';
  if (usualWords)
    return `${pun} the letters of ${usualWords.join(' ')} are to be read as ${words.join(' ')}.`;
  if (turns.some(({ isStock }) => isStock)) return pun;
  if ((isThemeEntry && words.length > 1) || isMadeUp)
    return `The question mark flags wordplay: the clue seems to take ${words.join(' ')} literally, word by word.`;
  const links = [...echoes]
    .filter(([, theirs]) => !analysis.links.some(({ phrase }) => phrase === theirs))
    .slice(0, MOST_ECHOES)
    .map(([ours, theirs]) =>
      termOf(ours) === termOf(theirs)
        ? `${quote(theirs)} is meant literally`
        : `${quote(theirs)} points to ${quote(ours)}`,
    );
  if (idiom) {
    const usual = idiom.usual ? `in its usual sense (${curl(idiom.usual)})` : 'as the usual expression';
    return `${pun} ${quote(idiom.phrase)} is not meant ${usual}, but word by word${links.length > 0 ? `: ${listOf(links)}` : ''}.`;
  }
  if (turns.length > 0 || (analysis.links.length > 0 && links.length === 0)) return pun;
  return links.length > 0
    ? `The question mark flags a playful description, in which it seems that ${listOf(links)}.`
    : 'The question mark flags a playful description, but Crosslight can’t tell where the joke turns.';
}

function piecesRoute({ pieces, turns }: GridAnalysis): string | undefined {
  const links = pieces.flatMap(({ word, from }) =>
    from && !turns.some((turn) => turn.word === from) ? `${quote(from)} points to ${word}` : [],
  );
  return links.length > 0 ? sentence(listOf(links)) : undefined;
}

/** A theme may have altered the clue or the answer, so a poor fit between them is no sign of an indirect clue. */
function themeRoute({ isThemeEntry, mayBeThemeEntry }: GridAnalysis): string | undefined {
  if (isThemeEntry) return 'This is a theme entry, so the theme may explain how the clue leads to it.';
  return mayBeThemeEntry ? 'This may be a theme entry, and then the theme may explain its clue.' : undefined;
}

function unknownRoute(analysis: GridAnalysis, isPartlyTold: boolean): string {
  const { senses, words, isSplitSound, isTrusted } = analysis;
  const [other] = senses;
  const answer = words.join(isSplitSound ? ' ' : '');
  if (other)
    return `Crosslight doesn’t know the sense that the clue means. The nearest that it knows is this. ${describeSense(other)}`;
  const themed = themeRoute(analysis);
  if (themed) return themed;
  return isTrusted && !isPartlyTold
    ? `The clue seems to be a plain description of ${answer}. Crosslight has no meaning of its own to add.`
    : `Crosslight has no meaning on file for ${answer}.`;
}

/** Nearly half of such senses are the wrong one: the clue hardly fits, or seems to ask for a name and gets a common word. */
const isDoubtful = ({ kind, fit }: RankedSense, { chances }: GridAnalysis): boolean =>
  fit < DEFINES.loosely ||
  (fit < DEFINES.seemingly && chances.name >= ASKS_FOR_NAME && !isNameKind(kind) && kind !== 'abbreviation');

function plainRoute(sense: RankedSense, analysis: GridAnalysis): string {
  const { kind, fit, source } = sense;
  const { echoes } = analysis;
  const pairs = [...echoes]
    .slice(0, MOST_ECHOES)
    .map(([ours, theirs]) => `${quote(theirs)} for ${quote(ours)}`);
  const how = pairs.length > 0 ? `, with ${listOf(pairs)}` : '';
  const isName = isNameKind(kind);
  if (source === 'clue')
    return isName ? 'The clue describes somebody of that name.' : 'The clue asks for a translation.';
  if (fit >= DEFINES.surely)
    return isName ? 'The clue is a plain description.' : `The clue is a straight definition${how}.`;
  const themed = fit < DEFINES.seemingly && themeRoute(analysis);
  if (themed) return themed;
  if (isDoubtful(sense, analysis))
    return 'Crosslight can’t tell how the clue leads there, so it may mean another sense.';
  if (isName) return 'The clue seems to be a plain fact, with no wordplay.';
  return fit >= DEFINES.seemingly
    ? `The clue seems to describe it plainly${how}.`
    : `The clue seems to describe it indirectly${how}.`;
}

const isHalf = ({ clue, referents }: GridAnalysis): boolean =>
  referents.length > 0 && /^(?:With|See) \d/.test(clue);

function referenceRoute(analysis: GridAnalysis): string {
  const { clue, words, referents } = analysis;
  if (!isHalf(analysis))
    return `In the clue, ${listOf(referents.map((other) => `${other.name} stands for ${other.words.join(' ')}`))}.`;
  const others = referents.flatMap((other) => other.words);
  const isSecond = clue.startsWith('See');
  const whole = (isSecond ? [...others, ...words] : [...words, ...others]).join(' ');
  const shared = (isSecond ? referents[0].clue : clue).replace(/^With .*?(?:Across|Down)[,:]? /, '');
  return sentence(
    `It is read with ${listOf(referents.map(({ name }) => name))}: together, ${whole} answers ${quote(shared)}`,
  );
}

export function reasonFor(analysis: GridAnalysis): Reason {
  const { sense, completion, halfName, rule, fact, language, turns, conventions, referents, isPun } =
    analysis;
  const steps = [
    analysis.themeNote,
    completion && completionRoute(completion, !sense),
    halfName && `The clue gives ${quote(halfName.given)} and asks for the ${halfName.half}.`,
    rule?.reason,
    fact && !conventions.some(({ group }) => group === 'frame') && sentence(curl(fact)),
    language &&
      language.word !== language.language &&
      `${quote(language.word)} signals that the answer is in ${language.language}.`,
    isPun && !completion && !rule && punRoute(analysis),
    ...turns.map(describeTurn),
    ...analysis.links.map(describeLink),
    !completion && !halfName && piecesRoute(analysis),
    ...conventions.map(({ reason }) => reason),
  ].filter((step) => typeof step === 'string');
  const meaning = meaningOf(analysis);
  const isTold = steps.length > 0 || isHalf(analysis);
  const isOnlyFramed = steps.length > 0 && steps.length === conventions.length && !fact && !isHalf(analysis);
  const route = [
    referents.length > 0 && referenceRoute(analysis),
    ...steps,
    sense && !isTold && plainRoute(sense, analysis),
    sense &&
      isOnlyFramed &&
      isDoubtful(sense, analysis) &&
      'The clue may mean another sense than the one given.',
    !meaning && !isHalf(analysis) && !isPun && !rule && !fact && unknownRoute(analysis, isTold),
    analysis.isRevealer && 'The rest of the clue is about the puzzle’s theme.',
  ];
  return { meaning, route: route.filter(Boolean).join(' ') };
}
