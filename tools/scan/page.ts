// Lays a puzzle out as a web page, the way that a site, an app or a newspaper might.
import { escapeText } from 'entities';
import { type Cell, DIRECTIONS, type Entry, isOpen, type Puzzle } from '../../src/puzzle/puzzle';

export interface Theme {
  page: string;
  square: string;
  block: string;
  line: string;
  ink: string;
  entry: string;
  cursor: string;
}

export interface PageStyle {
  theme: Theme;
  font: string;
  /** In CSS pixels. */
  pitch: number;
  lineWidth: number;
  frameWidth: number;
  textSize: number;
  lineHeight: number;
  /** As shares of the pitch. */
  letterSize: number;
  numberSize: number;
  boldLetters: boolean;
  /** Two lists beside the grid, two below it, or one flow through several columns below it. */
  layout: 'beside' | 'below' | 'newspaper';
  numbers: 'hanging' | 'dotted' | 'inline';
  /** The entry that is highlighted, in the grid and in its list. */
  current?: Entry;
}

export const PLAIN_STYLE: PageStyle = {
  theme: {
    page: '#fff',
    square: '#fff',
    block: '#000',
    line: '#555',
    ink: '#111',
    entry: '#a9d6fb',
    cursor: '#fcd92b',
  },
  font: 'sans-serif',
  pitch: 56,
  lineWidth: 1,
  frameWidth: 2,
  textSize: 17,
  lineHeight: 1.3,
  letterSize: 0.65,
  numberSize: 0.26,
  boldLetters: false,
  layout: 'beside',
  numbers: 'hanging',
};

export const printedClue = ({ clue, enumeration }: Entry): string =>
  enumeration ? `${clue} (${enumeration})` : clue;

function drawSquare(cell: Cell, id: number, letter: string, { theme, current }: PageStyle): string {
  if (!isOpen(cell)) return `<div class="block" style="background:${theme.block}"></div>`;
  const place = current?.cells.indexOf(id) ?? -1;
  const colour = place === 1 ? theme.cursor : place >= 0 ? theme.entry : theme.square;
  const marks = (['circled', 'barRight', 'barBelow'] as const).filter((mark) => cell[mark]);
  const overlays = marks.map((mark) => `<i class="${mark}"></i>`).join('');
  return `<div style="background:${colour}">${overlays}<small>${cell.label ?? ''}</small>${letter}</div>`;
}

function drawList(puzzle: Puzzle, list: string, { numbers, current, theme }: PageStyle): string {
  const clues = puzzle.entries
    .filter((entry) => entry.list === list && entry.clue)
    .map((entry) => {
      const number = `<b>${entry.label}${numbers === 'dotted' ? '.' : ''}</b>`;
      const colour = entry === current ? theme.entry : 'none';
      return `<p style="background:${colour}">${number} <span>${escapeText(printedClue(entry))}</span></p>`;
    });
  return clues.length > 0 ? `<section><h2>${list}</h2>${clues.join('')}</section>` : '';
}

function drawStyles({ rows, cols }: Puzzle, style: PageStyle): string {
  const { theme, pitch, lineWidth, layout, numbers } = style;
  const side = pitch - lineWidth;
  const bar = `${lineWidth + pitch / 14}px solid ${theme.ink}`;
  const flow = {
    beside: 'display: grid; grid-template-columns: 17em 17em; gap: 1.5em',
    below: 'display: grid; grid-template-columns: 20em 20em; gap: 2em',
    newspaper: `columns: ${rows > 9 ? 4 : 3}; column-gap: 1.2em; width: ${rows > 9 ? 56 : 42}em`,
  };
  return `
    :root { --square: ${theme.square}; --block: ${theme.block}; --line: ${theme.line}; --ink: ${theme.ink}; --side: ${side}px }
    body { margin: 0; padding: 24px; width: max-content; background: ${theme.page}; color: ${theme.ink};
      font: ${style.textSize}px/${style.lineHeight} ${style.font} }
    main { display: flex; flex-direction: ${layout === 'beside' ? 'row' : 'column'}; align-items: start; gap: 1.6em }
    h1 { margin: 0 0 0.6em; font-size: 1.7em }
    h2 { margin: 0.3em 0; font-size: 1.05em; text-transform: ${numbers === 'inline' ? 'capitalize' : 'uppercase'} }
    .grid { display: grid; grid-template: repeat(${rows}, ${side}px) / repeat(${cols}, ${side}px); gap: ${lineWidth}px;
      padding: ${style.frameWidth}px; background: ${theme.line} }
    .grid div { position: relative; text-align: center; overflow: hidden;
      font: ${style.boldLetters ? 700 : 400} ${style.letterSize * pitch}px/${side * 1.18}px ${style.font} }
    small { position: absolute; left: 5%; top: 3%; font: ${style.numberSize * pitch}px/1 ${style.font} }
    i { position: absolute; inset: 0 }
    .circled { border: 1px solid ${theme.line}; border-radius: 50% }
    .barRight { border-right: ${bar} }
    .barBelow { border-bottom: ${bar} }
    .clues { ${flow[layout]} }
    p { margin: 0; padding: ${layout === 'newspaper' ? 0.08 : 0.3}em 0.3em; ${numbers === 'inline' ? '' : 'display: flex; gap: 0.6em'} }
    p b { flex: none; min-width: 1.8em; text-align: right; font-weight: ${numbers === 'dotted' ? 400 : 700} }`;
}

export function drawPage(puzzle: Puzzle, letters: string[], style: PageStyle): string {
  const squares = puzzle.cells.map((cell, id) => drawSquare(cell, id, letters[id] ?? '', style));
  return `<!doctype html><meta charset="utf-8"><style>${drawStyles(puzzle, style)}</style>
    <h1>Crossword 12,480</h1>
    <main>
      <div class="grid">${squares.join('')}</div>
      <div class="clues">${DIRECTIONS.map((list) => drawList(puzzle, list, style)).join('')}</div>
    </main>`;
}
