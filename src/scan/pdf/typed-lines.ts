// Strings a text layer's runs into lines that stop at the gaps between columns. Distances are in ems.
import { isOutside, type Mesh } from '../grid/mesh';
import { type Gray, WHITE } from '../image/gray';
import { boxAround, boxAroundPoints } from '../image/regions';
import type { TextLine } from '../scan';
import { bestBy } from '../stats';
import { grown, paintedOver } from './artwork';
import type { DrawnPage } from './document';
import { boxOf, CAPITAL, type TypedRun, withAccents, withDrawnBlanks } from './runs';

const SPACE = 0.14;
const WORD_GAP = 0.6;
/** Justified lines and tabs after a number leave gaps up to this wide. */
const WIDE_GAP = 8;
const NUMBER = /^\d{1,3}(?: ?[,/&] ?\d{1,3})*(?:ac?|dn?)?[.):]?$/i;
const MIN_NUMBERED_LINES = 3;
/** The share of a page that must be inked, outside the grid and the text layer, for it to be worth OCR. */
const MIN_UNREAD_INK = 0.002;

/** Whether the lines around start where this run does, with a clear channel before them. */
function startsColumn(run: TypedRun, runs: TypedRun[]): boolean {
  const around = runs.filter(
    ({ baseline }) => Math.abs(baseline - run.baseline) < 8 * run.em && baseline !== run.baseline,
  );
  // Numbers may be set flush right. Any other word needs more proof, as justified lines leave chance channels.
  const [tolerance, needed] = /^(?:\d|down\b)/i.test(run.text) ? [1.2, 1] : [0.1, 3];
  const aligned = around.filter(({ left }) => Math.abs(left - run.left) < tolerance * run.em).length;
  const channel = run.left - 0.65 * run.em;
  return aligned >= needed && !around.some(({ left, right }) => left < channel - run.em && right > channel);
}

function stringRuns(runs: TypedRun[]): TypedRun[][] {
  const places = new Map(runs.map((run, at) => [run, at]));
  const placeOf = (run: TypedRun): number => places.get(run) ?? 0;
  const lines: TypedRun[][] = [];
  for (const run of runs.toSorted((a, b) => a.left - b.left)) {
    const isLevel = ([{ baseline, em }]: TypedRun[]): boolean =>
      Math.abs(baseline - run.baseline) < 0.5 * Math.max(em, run.em);
    const line = bestBy(lines.filter(isLevel), (other) => other[other.length - 1].right);
    const last = line?.at(-1);
    const gap = last ? (run.left - last.right) / Math.max(last.em, run.em) : Infinity;
    const joins = (before: TypedRun): boolean => {
      const isNext = placeOf(run) === placeOf(before) + 1;
      if (NUMBER.test(line?.map(({ text }) => text).join('') ?? ''))
        return isNext || !startsColumn(run, runs) || !NUMBER.test(run.text);
      if (!isNext) return gap < WORD_GAP && !startsColumn(run, runs);
      return gap < WORD_GAP || /^\([\d, -]+\)$/.test(run.text) || !startsColumn(run, runs);
    };
    if (last && gap > -1 && gap < WIDE_GAP && joins(last)) line?.push(run);
    else lines.push([run]);
  }
  // In the order in which they were set, which is mostly the order of reading.
  return lines.sort((a, b) => placeOf(a[a.length - 1]) - placeOf(b[b.length - 1]));
}

function toLine(runs: TypedRun[], page: number): TextLine {
  const words: TextLine['words'] = [];
  runs.forEach(({ text, left, right, em }, at) => {
    const isJoined = at > 0 && left - runs[at - 1].right < SPACE * em;
    for (const { 0: word, index } of text.matchAll(/\S+/g)) {
      if (isJoined && index === 0) words[words.length - 1].text += word;
      else words.push({ text: word, left: left + ((right - left) * index) / text.length, confidence: 100 });
    }
  });
  const { baseline, em } = bestBy(runs, ({ text }) => text.length) ?? runs[0];
  return {
    words: words.map(({ text, left }) => ({
      text: withAccents(text),
      left,
      confidence: 100,
    })),
    left: runs[0].left,
    baseline,
    size: CAPITAL * em,
    box: boxAround(runs.map(boxOf)),
    cutOff: false,
    page,
    typed: true,
  };
}

function hasUnreadInk(gray: Gray, lines: TextLine[], mesh: Mesh | undefined): boolean {
  const read = [...lines.map(({ box }) => box), ...(mesh ? [boxAroundPoints(mesh.points)] : [])];
  const rest = paintedOver(
    gray,
    read.map((box) => grown(box, 4)),
  ).data;
  let inked = 0;
  for (const level of rest) if (level < 0.7 * WHITE) inked++;
  return inked > MIN_UNREAD_INK * rest.length;
}

/** The text outside the grid. Undefined if the page is a scan, or has its clues only as a picture. */
export function typedLines(
  { runs, gray, number }: DrawnPage,
  mesh: Mesh | undefined,
): TextLine[] | undefined {
  const outside = runs.filter(
    ({ left, right, baseline, em }) =>
      !mesh || isOutside(mesh, { x: (left + right) / 2, y: baseline - em / 3 }),
  );
  const lines = stringRuns(withDrawnBlanks(outside, gray)).map((line) => toLine(line, number));
  const numbered = lines.filter(({ words }) =>
    words.slice(0, -1).some(({ text }) => /^\d{1,3}(?!\d)\S{0,3}$/.test(text)),
  );
  return numbered.length < MIN_NUMBERED_LINES && hasUnreadInk(gray, lines, mesh) ? undefined : lines;
}
