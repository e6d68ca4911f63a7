import { printable, type RichText, type Style, toRuns } from './rich-text';

export const TAG_OF_STYLE: Record<Style, string> = {
  italic: 'i',
  bold: 'b',
  underline: 'u',
  strike: 's',
  sub: 'sub',
  sup: 'sup',
};

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/** Safe between tags, in HTML and XML alike. */
export const escapeText = (text: string): string =>
  printable(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export type Attributes = Record<string, string | number | boolean | undefined>;

/** An XML element. Attributes are escaped here, and left out if false or undefined; `markup` is taken as it is. */
export function element(name: string, attributes: Attributes = {}, markup?: string | string[]): string {
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([key, value]) => ` ${key}="${escapeText(String(value)).replaceAll('"', '&quot;')}"`);
  const start = `<${name}${pairs.join('')}`;
  if (markup === undefined) return `${start}/>`;
  const inner = Array.isArray(markup) ? `\n${markup.filter(Boolean).join('\n')}\n` : markup;
  return `${start}>${inner}</${name}>`;
}

/** Well-formed markup in which only emphasis is live. */
export function makeHtml(text: RichText): string {
  const wrap = (inner: string, style: Style): string => element(TAG_OF_STYLE[style], {}, inner);
  return toRuns(text)
    .map((run) => run.styles.reduce(wrap, escapeText(run.text)))
    .join('');
}
