// Layouts that a browser prints, as CSS over page.ts. Scan is never adjusted to those that are held back.
import type { Page } from '@playwright/test';
import type { SolvedPuzzle } from '../puzzle-sets';
import { drawPage, type PageStyle, PLAIN_STYLE } from './page';

export interface WebStyle extends Partial<PageStyle> {
  isCryptic?: boolean;
  css: string;
  /** A filled grid on a page of its own. */
  solution?: 'first' | 'last';
  /** The grids are pasted in as pictures, as in a word processor. */
  hasGridPicture?: boolean;
  breaksWords?: boolean;
  intro?: string;
  paper?: Parameters<Page['pdf']>[0];
}

const flowing = (count: number, gap = '1.4em'): string =>
  `main { display: block } .clues { display: block; columns: ${count}; column-gap: ${gap} }`;
const SIDE_BY_SIDE = `.clues { grid-template-columns: 1fr 1fr }`;
const CENTRED = `main { display: block } h1, .intro { text-align: center } .grid { margin: 0 auto 1em }`;
const AROUND = `main { display: block; columns: 3; column-fill: auto; height: 880px } .clues { display: contents }`;

export const WEB_STYLES: Record<string, WebStyle> = {
  'word-processor': {
    isCryptic: true,
    font: 'Liberation Sans',
    textSize: 15,
    numbers: 'dotted',
    solution: 'last',
    hasGridPicture: true,
    intro: 'Set by Crosslight. 3 answers are proper nouns, and 12 Across is not in every dictionary.',
    css: `${flowing(1)} p b { min-width: 3em }`,
  },
  broadsheet: {
    font: 'Nimbus Roman',
    textSize: 12,
    breaksWords: true,
    css: `${flowing(5, '1em')} .clues { column-rule: 1px solid; text-align: justify } p { padding: 0 }`,
  },
  'grid-at-the-side': {
    isCryptic: true,
    font: 'DejaVu Serif',
    textSize: 11,
    pitch: 26,
    paper: { landscape: true, displayHeaderFooter: true },
    css: `main { flex-direction: row } ${SIDE_BY_SIDE} p { padding: 0.1em }`,
  },
  'answers-first': {
    font: 'P052',
    textSize: 13,
    numbers: 'inline',
    solution: 'first',
    css: `${CENTRED} ${flowing(3)} p { padding: 0.1em 0 }`,
  },
  'banded-headings': {
    font: 'Nimbus Sans Narrow',
    textSize: 14,
    theme: { ...PLAIN_STYLE.theme, block: '#345' },
    css: `${flowing(4)} h2 { background: #345; color: #fff; padding: 0.2em } p b { color: #a22 } p { padding: 0.1em }`,
  },
  typewriter: {
    isCryptic: true,
    font: 'Liberation Mono',
    textSize: 12,
    numbers: 'dotted',
    css: `${CENTRED} ${SIDE_BY_SIDE} p b { text-align: left } h2 { text-decoration: underline }`,
  },
  'ruled-table': {
    isCryptic: true,
    font: 'Liberation Serif',
    textSize: 14,
    solution: 'last',
    css: `${CENTRED} ${SIDE_BY_SIDE} p { border-bottom: 1px solid #999 } p b { min-width: 2.5em; text-align: left }`,
  },
};

export const HELD_BACK_STYLES: Record<string, WebStyle> = {
  magazine: {
    font: 'C059',
    textSize: 12,
    breaksWords: true,
    intro: 'By Crosslight',
    css: `${CENTRED} ${flowing(4)} p { padding: 0.05em 0 } h2 { border-bottom: 2px solid }`,
  },
  'grid-below': {
    font: 'Liberation Sans',
    textSize: 11,
    pitch: 28,
    solution: 'last',
    css: `${flowing(4)} main { display: flex; flex-direction: column-reverse; align-items: stretch }
      .grid { align-self: end } p { padding: 0.05em 0 }`,
  },
  'large-print': {
    isCryptic: true,
    font: 'DejaVu Sans',
    textSize: 19,
    pitch: 44,
    paper: { displayHeaderFooter: true },
    css: `${flowing(2)} .clues { break-before: page }`,
  },
  'prize-cryptic': {
    isCryptic: true,
    font: 'URW Bookman',
    textSize: 11,
    intro: 'Send your entry by 14 March. The first 3 drawn win a dictionary. Name ________ Address ________',
    css: `${CENTRED} ${flowing(3)} p { padding: 0.15em 0 }`,
  },
  'grid-in-a-column': {
    font: 'Liberation Serif',
    textSize: 13,
    pitch: 15,
    numbers: 'dotted',
    css: `${AROUND} p { padding: 0.1em 0 }`,
  },
  newsletter: {
    font: 'Nimbus Sans',
    textSize: 12,
    numbers: 'inline',
    hasGridPicture: true,
    theme: { ...PLAIN_STYLE.theme, page: '#f6f1e4', block: '#777' },
    css: `${flowing(3)} p { padding: 0.1em 0 0.1em 1.5em; text-indent: -1.5em }`,
  },
  'boxed-lists': {
    isCryptic: true,
    font: 'Nimbus Roman',
    textSize: 13,
    numbers: 'dotted',
    solution: 'last',
    css: `${CENTRED} ${SIDE_BY_SIDE} section { border: 1px solid; padding: 0.5em } h2 { text-align: center }`,
  },
  'wide-sheet': {
    font: 'URW Gothic',
    textSize: 11,
    pitch: 30,
    paper: { landscape: true, format: 'Letter' },
    css: `${flowing(3)} main { display: flex; flex-direction: row-reverse } .clues { flex: 1 } p { padding: 0.05em 0 }`,
  },
};

/** Browsers on Linux have no hyphenation patterns, so long words may break between two consonants. */
const withBreaks = (clue: string): string =>
  clue.replace(/(?<=[a-z]{2}[aeiou][b-df-hj-np-tv-z])(?=[b-dfgj-np-tv-x][aeiou][a-z]{2})/g, '\u00AD');

export async function printWith(page: Page, look: WebStyle, puzzle: SolvedPuzzle): Promise<Buffer> {
  const style: PageStyle = { ...PLAIN_STYLE, pitch: 30, layout: 'below', lineHeight: 1.2, ...look };
  const entries = puzzle.entries.map((entry) => ({
    ...entry,
    clue: look.breaksWords ? withBreaks(entry.clue) : entry.clue,
  }));
  const intro = `</h1><div class="intro">${look.intro ?? ''}</div>`;
  const own = drawPage({ ...puzzle, entries }, [], style).replace('</h1>', intro);
  const key = drawPage({ ...puzzle, entries: [] }, puzzle.solution, style).replace(
    /^[^]*<\/h1>/,
    '<h1>Solution</h1>',
  );
  const sheets = { first: [key, own], last: [own, key], none: [own] }[look.solution ?? 'none'];
  await page.setContent(`<!doctype html>${sheets.join('<div style="break-before: page"></div>')}`);
  await page.addStyleTag({
    content: `body, .clues { width: auto } .grid { width: max-content; margin-bottom: 1em; break-inside: avoid }
      .intro { margin-bottom: 1em } ${look.css}`,
  });
  for (const grid of look.hasGridPicture ? await page.locator('.grid').elementHandles() : []) {
    const source = `data:image/png;base64,${(await grid.screenshot()).toString('base64')}`;
    await grid.evaluate((element: HTMLElement, url) => {
      element.outerHTML = `<img width="${element.offsetWidth}" src="${url}">`;
    }, source);
  }
  return page.pdf({ format: 'A4', printBackground: true, margin: { top: 40, bottom: 40 }, ...look.paper });
}
