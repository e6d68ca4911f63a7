import { InputError } from '../../common/errors';
import type { Entry, Puzzle } from '../../puzzle/puzzle';

/** The codes of the languages that a puzzle has clues in; none if it does not say. */
export function languagesOf({ entries, language }: Puzzle): string[] {
  const codes = entries.flatMap((entry) => Object.keys(entry.translations ?? {}));
  return [...new Set([...codes, ...(language ? [language] : [])])];
}

/** The puzzle with its clues in another of its languages. Edits made in the present one are kept. */
export function inLanguage(puzzle: Puzzle, language: string): Puzzle {
  if (language === puzzle.language) return puzzle;
  const known = languagesOf(puzzle);
  if (!known.includes(language)) {
    const choice = known.length > 0 ? `Its languages are: ${known.join(', ')}.` : 'It names no language.';
    throw new InputError(`The puzzle has no clues in “${language}”. ${choice}`);
  }
  const entries = puzzle.entries.map((entry): Entry => {
    const translations = { ...entry.translations, ...(puzzle.language && { [puzzle.language]: entry.clue }) };
    const translated = { ...entry, clue: translations[language] ?? '', translations };
    delete translated.emphasis;
    return translated;
  });
  return { ...puzzle, entries, language };
}
