// Reads the parts of a printed clue, allowing for what OCR tends to make of them.
import type { Direction } from '../../puzzle/puzzle';
import { tidyEnumeration } from './smudged-enumeration';
import type { TextLine } from './read-text';

/** What may be a clue's number, at the start of a line. */
export interface Lead {
  digits: string;
  /** Whether some of the digits were read as letters. */
  mended: boolean;
  /** Given by a suffix, as in "12a". */
  list?: Direction;
  /** The later parts of a linked clue, as in "10, 26 down". */
  linked: string;
  rest: string;
}

// prettier-ignore
const LOOKALIKES: Record<string, string> = {
  l: '1', I: '1', i: '1', '|': '1', '!': '1', ']': '1', T: '7', O: '0', o: '0', Z: '2', S: '5', s: '5', '§': '5',
  $: '5', G: '6', b: '6', B: '8', '&': '8', g: '9', n: '11', N: '11', M: '11', H: '11',
};

const SUFFIX = String.raw`[- ]?(?:across|down)\b|(?:ac|dn|[adAD])(?=[ .):,])`;
const LEAD = new RegExp(
  String.raw`^[^\p{L}\d"(]{0,2}?(?:\((?=\d+[.)]? |\d+\)))?(?<number>\d{1,3}(?!\d))(?<suffix>${SUFFIX})?` +
    String.raw`(?<linked>(?: ?[,/&] ?\d{1,2}(?!\d)(?:${SUFFIX})?)*)[.,:)]*\s*(?<rest>.*)$`,
  'u',
);

export function leadsOf(text: string): Lead[] {
  const leads: Lead[] = [];
  const groups = LEAD.exec(text)?.groups;
  if (groups) {
    const list = groups.suffix === undefined ? undefined : /^[- ]?a/i.test(groups.suffix) ? 'across' : 'down';
    leads.push({ digits: groups.number, mended: false, list, linked: groups.linked, rest: groups.rest });
  }
  const [, first = '', rest = ''] = /^(\S{1,3}?)[.,:)]* (.*)$/.exec(text) ?? [];
  const digits = [...first].map((character) => LOOKALIKES[character] ?? character).join('');
  if (/^\d+$/.test(digits) && digits !== first) leads.push({ digits, mended: true, linked: '', rest });
  const [, tens, units, after] = /^(\d) (\d)[.)]? (.*)$/.exec(text) ?? [];
  if (after && [tens, units].includes('1'))
    leads.push({ digits: tens + units, mended: true, linked: '', rest: after });
  // A narrow gap after the number may be lost, running it into a clue that starts with a figure.
  const figures = /^\d{3,}/.exec(text)?.[0] ?? '';
  for (let length = 1; length < Math.min(4, figures.length); length++) {
    leads.push({ digits: figures.slice(0, length), mended: true, linked: '', rest: text.slice(length) });
  }
  return leads;
}

export function headingOf(text: string): Direction | undefined {
  // A line may hold nothing but the end of a clue's reference to another.
  if (/\d ?-? ?(?:across|down)|[)?!"”]\W*$/i.test(text)) return undefined;
  const word = text.toLowerCase().replace(/clues|\b\S\b|[^a-z]/g, '');
  if (/^.?(acr[o0]ss|.cross|a.ross|ac.oss|acr.ss|acros.?)$/.test(word) && !/^[a-z]/.test(text))
    return 'across';
  return /^(down|[bop]own|d.wn|do.n|dow.)$/.test(word) && /^\W*[A-Z]/.test(text) && word !== 'dawn'
    ? 'down'
    : undefined;
}

export function textOf({ words, typed }: TextLine): string {
  const text = words.map(({ text }) => text).join(' ');
  return typed ? text : text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(/''/g, '"');
}

/** Ends a line in the middle of a word. */
export const SOFT_HYPHEN = '\u00AD';

export const joinLines = (lines: string[]): string =>
  lines
    .reduce(
      (joined, line) =>
        /\S[-‐–/—\u00AD]$/.test(joined) && !/\s-+$/.test(joined) ? joined + line : `${joined} ${line}`,
      '',
    )
    .replaceAll(SOFT_HYPHEN, '')
    .trim();

/** Mends the usual slips of OCR in a clue's figures and punctuation. */
export function mendClue(read: string): string {
  const text = read
    .replace(/^[.,] (?=\p{Lu})/u, '')
    .replace(
      /(?<=^|[ "(]|(?:^| )')(?:[|l](?=$|[ ,.!?])|[|l1T](?='(?:m|ll|ve|d)\b)|l(?=(?:[stfn]|t's)\b(?!\.)))|\|(?=[a-z])/g,
      'I',
    )
    .replace(/\b0(?=[a-z]+\b)/g, 'O')
    .replace(/(?<=[a-z])"(?=s\b)/g, "'")
    .replace(/(?<=^| )'?""+(?=\w)/g, '"')
    .replace(/(?<![._])(?:\.\.|_\.{1,2})(?![._])/g, '...')
    .replace(/(?<=\p{Lu}\.)l(?=\.)/gu, 'I')
    .replace(/\b(?=\p{Lu}+\.\p{Lu})(?:\p{Lu}{1,2}\.){2,}/gu, (initials) =>
      initials.replace(/\p{Lu}(?!\.)/gu, '$&.'),
    )
    // After figures, a question mark is apt to be read twice, first as a 7.
    .replace(/(?<=\b(?:1[5-9]|20)\d\d)7(?=\?)/g, '')
    // The figure 1 is narrow, and leaves what looks like a space on either side.
    .replace(/(?<!\d )\b(\d*1) (?=\d+\b(?! \d))|(?<!\d )\b(\d) (?=1\d*\b(?! \d))/g, '$1$2')
    .replace(/(?<=\d) ?[-–—] ?(?=(?:across|down)\b)/gi, '-')
    .replace(/(?<=[\w"')]) (?=[,;?!)](?: |$))|(?<=\() /g, '')
    .replace(/(?<=\p{L})(?:' | ')(?=(?:s|t|ll|ve|re)\b(?!'))/gu, "'")
    // An opening apostrophe is easily lost, and most often stands before the word that the closing one follows.
    .replace(/(?<=^| )(?<!(?:^|[ ("])'[^']*)\p{L}+(?<![sS]|in|\b[oO]l?)'(?=[ ,.?!]|$)/gu, "'$&");
  // One stroke of a closing quotation mark is easily lost.
  const isUnclosed = text.split('"').length === 2;
  return tidyEnumeration(
    isUnclosed ? text.replace(/((?:^| )".*\S)['*](?= |$)|^("[^"]*[!?]|.* "\w+)$/, '$1$2"') : text,
  );
}
