import { isStopWord } from '../../text/terms';
import { casedWords } from '../../text/words';
import { isCapitalised } from './clue-text';

/** The odds of each way to use a name, against those of the whole name. */
const USE = { rest: 4, whole: 1, last: 0.5, first: 0.25 };

/** The words of a clue that may be part of a name, in lower case. */
export function nameWordsIn(clue: string): Set<string> {
  const given = casedWords(clue).filter((word) => isCapitalised(word) || isStopWord(word));
  return new Set(given.map((word) => word.toLowerCase()));
}

/**
 * What a clue may want of a name. "Playwright Capek" wants the rest of "Karel Capek"; a clue that gives none of
 * the name may want all of it, or either end.
 */
export function partsOfName(name: string, clueWords: Set<string>): { text: string; share: number }[] {
  const words = casedWords(name.replace(/['’]s\b/g, 's'));
  const rest = words.filter((word) => !clueWords.has(word.toLowerCase()));
  if (rest.length === 0) return [];
  const isPartlyGiven = rest.length < words.length;
  const scale = isPartlyGiven ? USE.rest : USE.whole;
  const parts = [{ text: rest.join(' '), share: scale }];
  if (rest.length > 1)
    parts.push(
      { text: rest[rest.length - 1], share: scale * USE.last },
      { text: rest[0], share: scale * USE.first },
    );
  return parts.filter(({ text }) => !/^(?:the|of|and)$/i.test(text));
}
