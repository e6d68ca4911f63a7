import { remembering } from '../common/once';
import { isPossessive, splitWordsAndInitials } from './words';

export const BLANK = '_';
const POSSESSIVE = "'S";
/** Words whose 's is a verb, and so part of the word as a grid would hold it. */
const CONTRACTS = new Set('IT HE SHE THAT WHAT WHO THERE HERE LET WHERE HOW'.split(' '));

/** The trained models depend on this list, so changing it means retraining them. */
const FUNCTION_WORDS = new Set(
  `A AN THE OF IN ON AT TO FOR FROM BY WITH AND OR BUT AS IS ARE WAS WERE BE BEEN IT ITS THIS THAT THESE THOSE
   HE SHE HIS HER THEY THEIR YOU YOUR WE OUR I MY WHO WHAT WHICH WHOSE HAS HAVE HAD MAY MIGHT CAN COULD WILL
   WOULD ONE ONES SOME EG SAY PERHAPS MAYBE OFTEN THAN IF`.split(/\s+/),
);

export const isWord = (token: string): boolean => /^[A-Z]+$/.test(token);
export const isContentWord = (token: string): boolean => isWord(token) && !FUNCTION_WORDS.has(token);

const marksIn = (gap: string): string[] =>
  gap
    .replace(/[“”]/g, '"')
    .replace(/\.(?: ?\.)+/g, '…')
    .match(/[_?!"[.,:(…]/g) ?? [];

/** Reading a clue asks for its tokens half a dozen times. */
const RECENT_CLUES = 128;

const tokensOf = remembering(RECENT_CLUES, (clue) => {
  const text = clue.replace(/_+|-{2,}|(?<=^|[\s"“”])[—–](?=$|[\s"“”])/g, ` ${BLANK} `);
  const tokens: string[] = [];
  let at = 0;
  for (const word of splitWordsAndInitials(text)) {
    tokens.push(...marksIn(text.slice(at, word.start)));
    at = word.end;
    if (!isPossessive(word))
      tokens.push(
        ...(word.text
          .replaceAll("'", '')
          .toUpperCase()
          .match(/[A-Z]+|\d+|&/g) ?? []),
      );
    else if (CONTRACTS.has(tokens[tokens.length - 1])) tokens[tokens.length - 1] += word.letters;
    else tokens.push(POSSESSIVE);
  }
  return [...tokens, ...marksIn(text.slice(at))];
});

/** What the models read of a clue: upper-case words, numbers, and the punctuation that says something. */
export const tokenise = (clue: string): string[] => tokensOf(clue).slice();
