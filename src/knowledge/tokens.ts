import { stripAccents } from '../common/letters';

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

/** Upper-case words, numbers, and the punctuation that says something in a clue. */
export function tokenise(clue: string): string[] {
  const text = stripAccents(clue.replaceAll('…', '...'))
    .replace(/[‘’`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/_+|-{2,}|(?<=^|[\s"])[—–](?=$|[\s"])/g, ` ${BLANK} `)
    .replace(/\b(?:[A-Za-z]\.){2,}/g, (initials) => `${initials.replaceAll('.', '')}.`)
    .replace(/\.(?: ?\.)+/g, '…')
    .toUpperCase();
  return (text.match(/[A-Z]+(?:'[A-Z]+)*|\d+|[_?!"[.,:(&…]/g) ?? []).flatMap((token) => {
    const stem = token.slice(0, -POSSESSIVE.length);
    const isPossessive = token.endsWith(POSSESSIVE) && !CONTRACTS.has(stem);
    return isPossessive ? [stem.replaceAll("'", ''), POSSESSIVE] : [token.replaceAll("'", '')];
  });
}

/** Running text as the words that a grid would hold: "Pooh's pal" is POOHS, PAL. */
export function wordsIn(text: string): string[] {
  return (
    stripAccents(text)
      .toUpperCase()
      .replace(/['’.]/g, '')
      .match(/[A-Z]+/g) ?? []
  );
}
