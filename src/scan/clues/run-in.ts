// Clues that follow one another in a paragraph, as LaTeX's cwpuzzle and many magazines set them. Each line is cut
// before whatever could be a clue's number, and the alignment with the grid decides which of those are.
import { followsClosely, type PlacedLine } from './columns';
import type { PrintedWord, TextLine } from './read-text';
import { headingOf, leadsOf, textOf } from './wording';

const NUMBER = /^\d{1,3}(?:[,/]|(?:\/\d{1,2})*(?:ac?|dn?)?[.):]?)$/i;
/** A number after one of these goes on the clue, or its list of numbers. */
const BEFORE_REFERENCE = /^(?:see|with|and|or|&|No\.|\d+[,/])$/i;
const BULLET = /^[•·|■◆]$/;

interface Piece {
  line: TextLine;
  words: PrintedWord[];
}

const isNumber = (word?: PrintedWord): boolean => NUMBER.test(word?.text ?? '');

function cut(line: TextLine): Piece[] {
  const { words } = line;
  const isHeading = (at: number): boolean =>
    headingOf(words[at]?.text ?? '') !== undefined &&
    !isNumber(words[at - 1]) &&
    (at + 1 === words.length ? /^[A-Z]+:?$|:$/.test(words[at].text) : /^\d\W?$/.test(words[at + 1].text));
  const pieces: Piece[] = [];
  words.forEach((word, at) => {
    const starts = isNumber(word) && !BEFORE_REFERENCE.test(words[at - 1]?.text ?? '');
    if (at === 0 || starts || isHeading(at)) pieces.push({ line, words: [] });
    if (!BULLET.test(word.text)) pieces[pieces.length - 1].words.push(word);
  });
  return pieces.filter((piece) => piece.words.length > 0);
}

/** A number that ends a line goes with the words that start the next. */
function withTheirWords(pieces: Piece[]): Piece[] {
  const isStranded = (at: number): boolean =>
    pieces[at]?.words.length === 1 &&
    isNumber(pieces[at].words[0]) &&
    /^[\p{Lu}"“_]/u.test(pieces[at + 1]?.words[0].text ?? '') &&
    !headingOf(pieces[at + 1].words[0].text);
  return pieces.flatMap((piece, at) =>
    isStranded(at)
      ? []
      : isStranded(at - 1)
        ? { ...piece, words: [...pieces[at - 1].words, ...piece.words] }
        : piece,
  );
}

export function inParagraphs(lines: PlacedLine[]): PlacedLine[] {
  const pieces = withTheirWords(lines.flatMap(({ line }) => cut(line)));
  return pieces.map(({ line, words }, at) => {
    const before = pieces[at - 1]?.line;
    const text = textOf({ ...line, words });
    const goesOn =
      at > 0 &&
      before.page === line.page &&
      line.baseline > before.baseline - line.size &&
      followsClosely(before, line);
    // "Down" at the start of a line may be the end of "See 5 Down".
    const isReference =
      words.length === 1 && isNumber(pieces[at - 1]?.words.at(-1)) && !/^[A-Z]+:?$/.test(text);
    return {
      line,
      words,
      text,
      leads: leadsOf(text).filter(({ mended }) => !mended),
      heading: isReference || words.length > 2 ? undefined : headingOf(text),
      startsColumn: !goesOn,
      followsClosely: goesOn,
    };
  });
}
