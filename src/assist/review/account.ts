// Words for a moment. Invariant: each sentence holds of the board at that moment, and calls a letter
// placed only if it is on that board.
import type { SolverEntry } from '../../clues/distribution';
import { entryName } from '../../puzzle/entries';
import type { CellId, EntryId } from '../../puzzle/puzzle';
import type { Step } from '../../solver/result';
import type { Preparation, Trace } from '../../solver/trace/trace';
import { matchesPattern } from '../../text/letters';
import { SURE_SQUARE } from './beliefs';
import { chanceOf, describeLeanings, ledSince, prefers, turnAt } from './story';
import { isSupplied, type Phase, slotOf, textIn, type Timeline } from './timeline';
import { describeDisguise, describeSquares } from './trick-account';
import { countOf, describeCrossings, formatChance, formatScore, formatShare, listOf } from './wording';

const MOST_MENTIONS = 3;
/** A rival under this chance is not worth naming. */
const NEGLIGIBLE = 0.01;

/** An entry that a moment is about, and what became of it, such as "CAT → COT". */
export interface Mention {
  entry: EntryId;
  text: string;
}

export interface Account {
  title: string;
  sentences: string[];
  mentions: Mention[];
  /** The squares to point at. */
  cells: CellId[];
}

type Teller = (
  timeline: Timeline,
  position: number,
  entries: SolverEntry[],
) => Partial<Account> & { title: string };

/** The entries that their clues alone make surest, best first. */
export function footholdsOf(trace: Trace): (Mention & { slot: number })[] {
  const isOpenTo = (slot: number, answer: string): boolean =>
    !isSupplied(trace, slot) && matchesPattern(answer, trace.board.slots[slot].pattern);
  return trace.rounds[0].standings
    .flatMap(({ odds }, slot) =>
      odds.length > 0 && isOpenTo(slot, odds[0].answer) ? [{ slot, ...odds[0] }] : [],
    )
    .sort((a, b) => b.probability - a.probability)
    .slice(0, MOST_MENTIONS)
    .map(({ slot, answer, probability }) => ({
      slot,
      entry: trace.board.slots[slot].entry,
      text: `${answer} ${formatChance(probability)}`,
    }));
}

function describeSurvey({ surveys, trace }: Timeline, round: number): string {
  if (trace.board.places.every((places) => places.length === 0)) return 'No square is open.';
  const { sure, disputed } = surveys[round];
  const disputes = disputed > 0 ? `, and ${disputed} ${disputed === 1 ? 'is' : 'are'} disputed` : '';
  return `${formatShare(sure)} of open squares are over ${formatChance(SURE_SQUARE)} sure${disputes}.`;
}

const tellClues: Teller = (timeline, position) => {
  const { board, given } = timeline.trace;
  const mentions = footholdsOf(timeline.trace);
  const kept = describeSquares(board.fixed.filter((_, cell) => !given[cell]));
  return {
    title: 'Each clue is read on its own',
    sentences: [
      ...(kept ? [`The solver starts from its last guess at a trick: ${kept}.`] : []),
      describeSurvey(timeline, position),
      ...(mentions.length > 0 ? ['The surest clues give footholds:'] : []),
    ],
    mentions,
  };
};

const PREPARATIONS: Record<Preparation, string> = {
  search: 'entries look for new answers',
  reread: 'clues are read again',
};

const tellRound: Teller = (timeline, round) => {
  const { trace } = timeline;
  const { preparation } = trace.rounds[round];
  const turns = trace.board.slots
    .flatMap((_, slot) => (isSupplied(trace, slot) ? [] : (turnAt(trace, slot, round) ?? [])))
    .map((turn) => {
      const upset =
        chanceOf(trace, turn.slot, round - 1, turn.from) * chanceOf(trace, turn.slot, round, turn.to);
      return { ...turn, upset };
    })
    .sort((a, b) => b.upset - a.upset);
  const lead = `The lead changes in ${turns.length} ${turns.length === 1 ? 'entry' : 'entries'}`;
  return {
    title: `Round ${round}: ${preparation ? PREPARATIONS[preparation] : 'entries hear their crossings'}`,
    sentences: [
      describeSurvey(timeline, round),
      turns.length === 0
        ? 'No entry changes its lead.'
        : `${lead}${turns.length > MOST_MENTIONS ? ', such as' : ''}:`,
    ],
    mentions: turns
      .slice(0, MOST_MENTIONS)
      .map(({ slot, from, to }) => ({ entry: trace.board.slots[slot].entry, text: `${from} → ${to}` })),
  };
};

function describeRise(trace: Trace, slot: number, answer: string, entries: SolverEntry[]): string {
  const since = ledSince(trace, slot, trace.rounds.length - 1, answer);
  if (since === trace.rounds.length) return 'It was not leading when the rounds ended.';
  if (since === 0) return 'It has led in every round.';
  const crossings = turnAt(trace, slot, since)?.crossings.slice(0, 1) ?? [];
  const cause = crossings.length > 0 ? `, when ${describeLeanings(crossings, entries, 'leaned')}` : '';
  return `It has led since round ${since}${cause}.`;
}

function describeRival(
  { trace, moments }: Timeline,
  position: number,
  step: Step,
  entries: SolverEntry[],
): string | undefined {
  const { rival, probability, decidedBy, answer } = step;
  if (!rival || rival.probability < NEGLIGIBLE)
    return probability < 1 - NEGLIGIBLE
      ? `No other candidate reaches ${formatChance(NEGLIGIBLE)}.`
      : undefined;
  const slot = slotOf(trace, step.entry);
  const { slots, places } = trace.board;
  const before = moments[position - 1].placed;
  const named = `${rival.answer} (${formatChance(rival.probability)})`;
  const obstacles = slots[slot].cells.flatMap((cell, at) =>
    before[cell] && rival.answer[at] !== answer[at]
      ? places[cell]
          .filter((place) => place.slot !== slot)
          .map((place) => ({ entry: slots[place.slot].entry, cell, letter: before[cell] }))
      : [],
  );
  if (obstacles.length > 0)
    return `${rival.answer} no longer fits ${describeCrossings(obstacles.slice(0, MOST_MENTIONS), entries)}, already placed.`;
  const isFull = (cells: CellId[]): boolean => cells.every((cell) => before[cell]);
  if (slots.some(({ entry, cells }) => isFull(cells) && textIn(entries[entry], before) === rival.answer))
    return `${named} is already in the grid.`;
  const leanings = decidedBy.filter((crossing) =>
    prefers(trace, moments[position].messages, crossing, slot, rival.answer),
  );
  return leanings.length > 0 && probability > rival.probability
    ? `It beats ${named} because ${describeLeanings(leanings, entries, 'leans')}.`
    : `${named} would fit too.`;
}

const tellPlacing: Teller = (timeline, position, entries) => {
  const [step] = timeline.moments[position].steps;
  const { answer, entry, placements, probability } = step;
  const slot = slotOf(timeline.trace, entry);
  const { cells } = entries[entry];
  const name = entryName(entries[entry]);
  // The step's own figure is from a later reading of the clue, which may have drawn on the crossings.
  const fromClue = chanceOf(timeline.trace, slot, 0, answer);
  const clueAlone =
    fromClue > 0
      ? `The clue alone gave it ${formatChance(fromClue)}.`
      : 'It was no favourite on the clue alone.';
  if (placements.length === 0) {
    const sentences = ['Every letter was already in place.', clueAlone];
    return {
      title: `${name} reads ${textIn(entries[entry], timeline.moments[position].placed)}`,
      sentences,
      cells,
    };
  }
  const standing = cells.length - placements.length;
  return {
    title: `Placed ${answer} at ${name}`,
    sentences: [
      `The solver is ${formatChance(probability)} sure.`,
      clueAlone,
      describeRise(timeline.trace, slot, answer, entries),
      standing === 0
        ? 'None of its letters was in place.'
        : `${standing} of its letters ${standing === 1 ? 'was' : 'were'} already in place.`,
      describeRival(timeline, position, step, entries),
    ].filter((sentence) => sentence !== undefined),
    cells: placements.map(({ cell }) => cell),
  };
};

function describeGain({ before, after }: NonNullable<Step['score']>): string {
  const times = Math.exp(after - before);
  const ratio = times.toLocaleString('en', { maximumSignificantDigits: 2 });
  const likelier =
    times > 1e6
      ? 'over a million times as likely'
      : times < 1.1
        ? 'slightly likelier'
        : `about ${ratio} times as likely`;
  return `The grid’s score goes from ${formatScore(before)} to ${formatScore(after)}: ${likelier}, by the solver’s reckoning.`;
}

const tellChange: Teller = ({ trace, trick, moments }, position, entries) => {
  const { phase, placed, steps } = moments[position];
  const before = moments[position - 1].placed;
  const cells = [...placed.keys()].filter((cell) => placed[cell] !== before[cell]);
  const mentions = trace.board.slots.flatMap(({ entry }) => {
    const [old, now] = [before, placed].map((letters) => textIn(entries[entry], letters));
    return old === now ? [] : [{ entry, text: `${old} → ${now}` }];
  });
  const [added, removed] = [placed, before].map((letters) =>
    describeSquares(cells.map((cell) => letters[cell])),
  );
  const { score } = steps[0];
  return {
    title: `${phase === 'tricks' ? 'Trick' : 'Repair'}: ${countOf(cells.length, 'square')} rewritten`,
    sentences: [
      removed && `It gives up ${removed}.`,
      added && `It puts ${added}.`,
      phase === 'tricks' && trick && describeDisguise(trick, entries),
      score && describeGain(score),
    ].filter((sentence): sentence is string => Boolean(sentence)),
    mentions,
    cells,
  };
};

const tellEnd: Teller = ({ trace, trick, moments }, position, entries) => {
  const count = (phase: Phase): number => moments.filter((moment) => moment.phase === phase).length;
  const work = [
    `weighed the crossings for ${countOf(count('rounds'), 'round')}`,
    `settled ${countOf(count('fill'), 'answer')}`,
    ...(count('repairs') > 0 ? [`made ${countOf(count('repairs'), 'repair')}`] : []),
  ];
  const found = describeSquares(moments[position].placed.filter((_, cell) => !trace.given[cell]));
  const theme = found ? `It guesses at a trick: ${found}.` : trick && describeDisguise(trick, entries);
  return {
    title: 'The finished grid',
    sentences: [
      `The solver ${listOf(work)}.`,
      ...(theme ? [theme] : []),
      'Play the steps, or drag back along the timeline, to watch it think.',
    ],
  };
};

const TELLERS: Record<Phase, Teller> = {
  clues: tellClues,
  rounds: tellRound,
  fill: tellPlacing,
  repairs: tellChange,
  tricks: tellChange,
  done: tellEnd,
};

export function accountOf(timeline: Timeline, position: number, entries: SolverEntry[]): Account {
  const told = TELLERS[timeline.moments[position].phase](timeline, position, entries);
  return { sentences: [], mentions: [], cells: [], ...told };
}

/** An account as one line of plain text. */
export function accountText({ title, sentences, mentions }: Account, entries: SolverEntry[]): string {
  const named = mentions.map(({ entry, text }) => `${entryName(entries[entry])} ${text}`).join('; ');
  return [`${title}.`, ...sentences, named && `${named}.`].filter(Boolean).join(' ');
}
