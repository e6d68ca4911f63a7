import { fromRuns, type RichText, type Run, type Style, toRuns } from '../core/rich-text';

/** Emphasis is written `{/like this/}`. */
const MARK_OF_STYLE: Record<Style, string> = {
  italic: '/',
  bold: '*',
  underline: '_',
  strike: '-',
  sub: '~',
  sup: '^',
};
const STYLE_OF_MARK = new Map(Object.entries(MARK_OF_STYLE).map(([style, mark]) => [mark, style as Style]));

const IS_ADDRESS = /^(?:src:|https?:|data:)|\.(?:png|jpe?g|gif|svg|webp)$/i;

function describePicture(fields: string): string {
  const [description] = fields
    .split('|', 2)
    .filter((field) => field.trim() && !IS_ADDRESS.test(field.trim()));
  return description ? `[Picture: ${description.trim()}]` : '[Picture]';
}

/** Keeps the words of links, colours, small capitals and images. */
const withoutWidgets = (text: string): string =>
  text
    .replace(/\{([@#=])((?:[^{}]|\{[^{}]*\})*?)\1\}/g, (_, __, fields: string) => fields.split('|')[0].trim())
    .replace(/\{!!?\[?([^{}]*?)\]?!\}/g, (_, fields: string) => describePicture(fields));

/** While markup is read, the signs inside `{\a literal\}` are moved to a private plane, where they mean nothing. */
const HIDDEN = 0x10ff00;

const hideLiterals = (text: string): string =>
  text.replace(
    /\{\\([^\\].{0,200}?|)\\\}/g,
    (_, literal: string) =>
      literal.replace(/[!-~]/g, (sign) => String.fromCodePoint(HIDDEN + sign.charCodeAt(0))) || '\n',
  );

const showLiterals = (text: string): string =>
  text.replace(/[\u{10FF21}-\u{10FF7E}]/gu, (sign) =>
    String.fromCharCode((sign.codePointAt(0) ?? 0) - HIDDEN),
  );

/** A backslash breaks the line. The format has no way to write one, so we double it. */
const withLineBreaks = (text: string): string =>
  text.replace(/\\(\\?)/g, (_, second: string) => second || '\n');

export function parseXdMarkup(markup: string): RichText {
  const tokens = withoutWidgets(withLineBreaks(hideLiterals(markup))).split(/(\{[/*_~^-]|[/*_~^-]\})/);
  const lastPlace = new Map(tokens.map((token, at) => [token, at]));
  const open = new Set<Style>();
  const runs: Run[] = [];
  tokens.forEach((token, at) => {
    const mark = at % 2 === 1 ? token.replace(/[{}]/, '') : '';
    const style = STYLE_OF_MARK.get(mark);
    const opens = token.startsWith('{') && (lastPlace.get(`${mark}}`) ?? 0) > at;
    if (style && opens) open.add(style);
    else if (style && token.endsWith('}') && open.has(style)) open.delete(style);
    else runs.push({ text: showLiterals(token), styles: [...open] });
  });
  return fromRuns(runs);
}

/** A header's text. Older files mean a backslash there as it stands, so only one with a span is read as markup. */
export const withoutSpans = (text: string): string =>
  /\{([/*_~^@#=!-])[^{}]*\1\}/.test(text) ? parseXdMarkup(text).clue : text;

export function makeXdMarkup(text: RichText): string {
  const wrap = (inner: string, style: Style): string =>
    `{${MARK_OF_STYLE[style]}${inner}${MARK_OF_STYLE[style]}}`;
  return toRuns(text)
    .map((run) => run.styles.reduce(wrap, run.text.replaceAll('\\', '\\\\')))
    .join('')
    .replace(/(?<=^|\s)~(?=\s+\p{Lu}{2,}$)/u, '{\\~\\}');
}
