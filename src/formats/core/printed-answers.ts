// A setter's manuscript has each answer on its clue's line: "Mouser CAT", "Mouser (3) [CAT]" or "CAT: Mouser".

const WORDS = String.raw`\p{Lu}[\p{Lu}'’ -]{0,60}`;
const LAST = new RegExp(String.raw`(?<=\s)[([]?(${WORDS})[)\]]?$`, 'u');
const FIRST = new RegExp(String.raw`^[([]?${WORDS}`, 'u');
const MOSTLY = 0.8;

interface Parted {
  clue: string;
  answer?: string;
}

const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');

function partAtEnd(text: string, length: number): Parted {
  const last = LAST.exec(text);
  const words = last?.[0].split(' ') ?? [];
  const tail = words
    .map((_, at) => words.slice(at).join(' '))
    .find((end) => lettersOf(end).length === length);
  return tail
    ? { clue: text.slice(0, -tail.length).replace(/(?:\s[-–—=~]|:)?\s*$/, ''), answer: lettersOf(tail) }
    : { clue: text };
}

function partAtStart(text: string, length: number): Parted {
  const words = FIRST.exec(text)?.[0].split(' ') ?? [];
  const head = words
    .map((_, at) => words.slice(0, at + 1).join(' '))
    .find((start) => lettersOf(start).length === length);
  const gap = head && /^[)\]]?(?::|\s[-–—=:~])?\s/.exec(text.slice(head.length))?.[0];
  return head && gap
    ? { clue: text.slice(head.length + gap.length), answer: lettersOf(head) }
    : { clue: text };
}

/** Takes capitals for answers only if nearly every clue has them at the same end, as long as its entry. */
export function partAnswers(clues: { text: string; length: number }[]): Parted[] {
  const tries = [partAtEnd, partAtStart].map((part) => clues.map(({ text, length }) => part(text, length)));
  const isUsual = (parted: Parted[]): boolean =>
    parted.filter(({ answer, clue }) => answer && /\p{Ll}/u.test(clue)).length >
    Math.max(2, MOSTLY * clues.length);
  return tries.find(isUsual) ?? clues.map(({ text }) => ({ clue: text }));
}
