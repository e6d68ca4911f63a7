import { InputError } from '../../common/errors';
import { type CellId, type Direction, type Grid, isOpen } from '../../puzzle/puzzle';
import { addBar, inRows, leadingBars, SIDES } from '../core/cells';
import { quote } from '../core/parsed';
import { filledLines, readTextGrid } from '../core/text-grid';

/** The marks of a section that draws the grid again, square for square. */
export function readOverlay(lines: string[], grid: Grid, section: string): string[] {
  const { rows, cols, marks } = readTextGrid(filledLines(lines));
  if (rows !== grid.rows || cols !== grid.cols) {
    throw new InputError(
      `The ${section} section is ${cols}×${rows}, but the grid is ${grid.cols}×${grid.rows}.`,
    );
  }
  return marks;
}

/** The Design section: style rules for letters, with or without a `<style>` tag, then a grid of those letters. */
export function applyDesign(grid: Grid, lines: string[]): void {
  const sheet = lines
    .join('\n')
    .replace(/<\/?style>|'[^'\n]*'|"[^"\n]*"/gi, '')
    .split('}');
  const picture = sheet.pop();
  if (sheet.length === 0 || !picture?.trim()) return;
  const rules = new Map<string, string>();
  for (const rule of sheet) {
    const [selectors, body = ''] = rule.split('{');
    for (const mark of selectors.split(',').map((selector) => selector.trim()))
      rules.set(mark, `${rules.get(mark) ?? ''};${body.toLowerCase().replace(/\s/g, '')}`);
  }
  readOverlay(picture.split('\n'), grid, 'Design').forEach((mark, id) => {
    const body = rules.get(mark) ?? '';
    if (body.includes('background:circle')) grid.cells[id].circled = true;
    if (/background(-light|-dark|-color)?:(?!circle)/.test(body)) grid.cells[id].shaded = true;
    for (const side of SIDES) if (body.includes(`bar-${side}:true`)) addBar(grid, id, side);
  });
}

/** The Bars section marks a square's left side with "|", its top with "-", and both with "+". */
export function applyBars(grid: Grid, lines: string[]): void {
  if (lines.length === 0) return;
  readOverlay(lines, grid, 'Bars').forEach((mark, id) => {
    if ('|+'.includes(mark)) addBar(grid, id, 'left');
    if ('-+'.includes(mark)) addBar(grid, id, 'top');
  });
}

/** The Design section's lines, or none for a grid without circles, shading or bars. */
export function writeDesign(grid: Grid): string[] {
  const bodies = grid.cells.map(({ circled, shaded }, id) => {
    const { top, left } = leadingBars(grid, id);
    const shade = circled ? 'background-color: lightgrey' : 'background: shade';
    const properties = [
      circled && 'background: circle',
      shaded && shade,
      top && 'bar-top: true',
      left && 'bar-left: true',
    ];
    return properties.filter(Boolean).join('; ');
  });
  const distinct = [...new Set(bodies.filter(Boolean))];
  if (distinct.length === 0) return [];
  // Four properties make at most fifteen styles.
  const markOf = (body: string): string => 'OABCDEFGHIJKLMN'[distinct.indexOf(body)];
  const marks = bodies.map((body, id) => (body ? markOf(body) : isOpen(grid.cells[id]) ? '.' : '#'));
  const sheet = distinct.map((body) => `${markOf(body)} { ${body} }`);
  return ['<style>', ...sheet, '</style>', '', ...inRows(grid, marks).map((row) => row.join(''))];
}

/** For a file marked "Form: barred" that draws no bars: they stand wherever no answer runs through. */
export function addBarsAround(grid: Grid, solution: string[], direction: Direction, answers: string[]): void {
  const [step, bar] =
    direction === 'across' ? ([1, 'barRight'] as const) : ([grid.cols, 'barBelow'] as const);
  const joined = new Set<CellId>();
  const taken = new Set<CellId>();
  const fits = (answer: string, start: CellId): boolean =>
    (direction === 'down' || (start % grid.cols) + answer.length <= grid.cols) &&
    !taken.has(start) &&
    [...answer].every((letter, at) => solution[start + at * step] === letter);
  let start = 0;
  for (const answer of answers) {
    while (start < solution.length && !fits(answer, start)) start++;
    if (start === solution.length) throw new InputError(`The answer ${quote(answer)} is not in the grid.`);
    for (let at = 0; at < answer.length; at++) taken.add(start + at * step);
    for (let at = 0; at < answer.length - 1; at++) joined.add(start + at * step);
  }
  grid.cells.forEach((cell, id) => (cell[bar] = isOpen(grid.cells[id + step]) && !joined.has(id)));
}
