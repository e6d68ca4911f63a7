// Reads every sentence of real solves back, and checks what it claims against the board at that moment.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPackFile } from '../../cli/files';
import { unattendedJob } from '../../common/job';
import { readPuzzle } from '../../formats';
import { entryName } from '../../puzzle/entries';
import { gridFromRows, makePuzzle } from '../../puzzle/numbering';
import { openEngine } from '../../solver/engine';
import { makeSolverInput, type SolverInput } from '../../solver/input';
import type { SolveProgress } from '../../solver/result';
import { accountOf } from './account';
import { beliefAt, likeliestLetters } from './beliefs';
import { landmarksOf } from './landmarks';
import { squareAccountOf } from './square-account';
import { describeStory } from './story';
import { makeTimeline, type Timeline } from './timeline';
import { formatChance, formatScore, formatShare } from './wording';

const engine = await openEngine(readPackFile);
const sample = (name: string): SolverInput =>
  makeSolverInput(readPuzzle(readFileSync(`public/samples/${name}.ipuz`)).puzzle);

async function watch(input: SolverInput): Promise<Timeline> {
  const job = unattendedJob<SolveProgress>(() => 0);
  const result = await (await engine.open(input)).solve(job, { traced: true });
  const timeline = makeTimeline(result, result.trace!);
  expect(timeline.moments.at(-2)?.placed).toEqual(result.letters);
  return timeline;
}

/** The text of a square, from the words for it. */
const squareFrom = (said: string): string =>
  said
    .replace('no letter', '-')
    .replace(/ across and (\w+) down/, '/$1')
    .split(/[ ,]/)[0];

type Claim = [RegExp, (...said: string[]) => unknown];

/** Every kind of sentence, with what makes it true. A sentence of no known kind fails. */
function claimsAt({ trace, moments }: Timeline, position: number, { entries }: SolverInput): Claim[] {
  const { placed, steps, messages, round } = moments[position];
  const before = moments[position - 1]?.placed ?? placed;
  const [step] = steps;
  const own = step ? entries[step.entry].cells : [];
  const slot = trace.board.slots.findIndex(({ entry }) => entry === step?.entry);
  const cellsOf = (name: string) => entries.find((entry) => entryName(entry) === name)!.cells;
  const read = (cells: number[], board: string[]) => cells.map((cell) => board[cell] || '?').join('');
  const leaders = trace.rounds.map(({ standings }) => standings[slot]?.odds[0]?.answer);
  const byClue = trace.rounds[0].standings[slot]?.odds.find(({ answer }) => answer === step.answer);
  const beliefs = placed.flatMap((text, cell) => (text ? [] : (beliefAt(trace, messages, cell) ?? [])));
  const standing = own.filter((cell) => before[cell]).length;
  const fits = (answer: string) => own.every((cell, at) => !before[cell] || before[cell] === answer[at]);
  const turned = trace.board.slots.filter(({ cells }, each) => {
    const [old, now] = [round - 1, round].map((at) => trace.rounds[at]?.standings[each].odds[0]?.answer);
    return old && now && old !== now && cells.some((cell) => !trace.board.fixed[cell]);
  }).length;
  /** Each crossing named has that letter of the answer in a square of the given kind. */
  const crossAt = (named: string[][], holds: (cell: number, letter: string) => boolean) =>
    named.length > 0 &&
    named.every(([name, letter]) =>
      cellsOf(name).some((cell) => placed[cell] === letter && own.includes(cell) && holds(cell, letter)),
    );
  const leanings = (text: string) =>
    Array.from(text.matchAll(/(\d+-\w+)(?: lean\w+)? to (\w)/g), (match) => match.slice(1));
  const count = (phase: string) => moments.filter((moment) => moment.phase === phase).length;

  return [
    [/^Each clue is read on its own$/, () => position === 0],
    [/^Round (\d+): /, (number) => Number(number) === round && read(own, placed) === ''],
    [/^No square is open\.$/, () => beliefs.length === 0],
    [
      /^(\S+) of open squares are over 90% sure(?:, and (\d+) \w+ disputed)?\.$/,
      (share, disputed = '0') =>
        share ===
          formatShare(
            beliefs.filter(({ together }) => together[0].probability > 0.9).length / beliefs.length,
          ) && Number(disputed) === beliefs.filter((belief) => belief.disputed).length,
    ],
    [/^The surest clues give footholds:$/, () => position === 0],
    [/^No entry changes its lead\.$/, () => turned === 0],
    [/^The lead changes in (\d+) /, (number) => Number(number) === turned],
    [
      /^Placed (\w+) at (\S+)$/,
      (answer, name) => read(cellsOf(name), placed) === answer && read(cellsOf(name), before).includes('?'),
    ],
    [/^(\S+) reads (\w+)$/, (name, answer) => read(cellsOf(name), before) === answer],
    [
      /^Every letter was already in place\.$/,
      () => standing === own.length && own.some((cell) => !trace.board.fixed[cell]),
    ],
    [/^None of its letters was in place\.$/, () => standing === 0],
    [/^(\d+) of its letters \w+ already in place\.$/, (number) => Number(number) === standing],
    [/^The solver is (\S+) sure\.$/, (chance) => chance === formatChance(step.probability)],
    [/^The clue alone gave it (\S+)\.$/, (chance) => byClue && chance === formatChance(byClue.probability)],
    [/^It was no favourite on the clue alone\.$/, () => !byClue?.probability],
    [/^It has led in every round\.$/, () => leaders.every((leader) => leader === step.answer)],
    [/^It was not leading when the rounds ended\.$/, () => leaders.at(-1) !== step.answer],
    [
      /^It has led since round (\d+)(?:, when (.*))?\.$/,
      (since, cause) =>
        leaders[Number(since) - 1] !== step.answer &&
        leaders.slice(Number(since)).every((leader) => leader === step.answer) &&
        (!cause || crossAt(leanings(cause), (cell) => !trace.board.fixed[cell])),
    ],
    [/^No other candidate reaches 1%\.$/, () => (step.rival?.probability ?? 0) < 0.01],
    [
      /^(\w+) no longer fits (.*), already placed\.$/,
      (rival, letters) =>
        crossAt(
          Array.from(letters.matchAll(/the (\w) of (\d+-\w+)/g), ([, letter, name]) => [name, letter]),
          (cell, letter) => before[cell] === letter && rival[own.indexOf(cell)] !== letter,
        ),
    ],
    [
      /^(\w+) \S+ is already in the grid\.$/,
      (rival) => entries.some(({ cells }) => read(cells, before) === rival),
    ],
    [/^(\w+) \S+ would fit too\.$/, fits],
    [
      /^It beats (\w+) \S+ because (.*)\.$/,
      (rival, cause) =>
        fits(rival) &&
        crossAt(leanings(cause), (cell, letter) => !before[cell] && rival[own.indexOf(cell)] !== letter),
    ],
    [
      /^(?:Repair|Trick): (\d+) squares? rewritten$/,
      (number) => Number(number) === placed.filter((text, cell) => text !== before[cell]).length,
    ],
    [
      /^It (puts|gives up|guesses at a trick:) (.+?) in (\d+) squares?\b/,
      (verb, said, number) => {
        const text = squareFrom(said);
        const [has, lacks] =
          verb === 'gives up' ? [before, placed] : [placed, verb === 'puts' ? before : trace.board.fixed];
        return Number(number) === has.filter((each, cell) => each === text && lacks[cell] !== text).length;
      },
    ],
    [
      /^The grid’s score goes from (\S+) to (\S+): .*likel/,
      (from, to) =>
        step.score &&
        step.score.after > step.score.before &&
        from === formatScore(step.score.before) &&
        to === formatScore(step.score.after),
    ],
    [/^The finished grid$|^Play the steps/, () => position === moments.length - 1],
    [
      /^The solver weighed the crossings for (\d+) rounds?(?:,| and) settled (\d+) answer/,
      (rounds, answers) => Number(rounds) === trace.rounds.length - 1 && Number(answers) === count('fill'),
    ],
  ];
}

function expectTruth(timeline: Timeline, input: SolverInput): void {
  const { entries } = input;
  const { moments, trace } = timeline;
  for (const [position, { phase, placed, round }] of moments.entries()) {
    const { title, sentences, mentions } = accountOf(timeline, position, entries);
    const claims = claimsAt(timeline, position, input);
    const isTrue = (sentence: string): boolean =>
      claims.some(([form, holds]) => form.test(sentence) && holds(...form.exec(sentence)!.slice(1)));
    expect([title, ...sentences].filter((sentence) => !isTrue(sentence))).toEqual([]);

    for (const { entry, text } of phase === 'rounds' || phase === 'repairs' ? mentions : []) {
      const slot = trace.board.slots.findIndex((each) => each.entry === entry);
      const at = (when: number): string =>
        phase === 'rounds'
          ? trace.rounds[when].standings[slot].odds[0].answer
          : entries[entry].cells.map((cell) => moments[when].placed[cell]).join('');
      expect(text).toBe(`${at(position - 1)} → ${at(position)}`);
    }
    for (const cell of entries[position % entries.length].cells) {
      const { text } = squareAccountOf(timeline, position, cell, entries);
      expect(squareFrom(/^(?:holds|got) (.+)/.exec(text)?.[1] ?? '')).toBe(placed[cell]);
      expect(text.includes('typed, pinned or given')).toBe(trace.board.fixed[cell] !== '');
    }
    const story = describeStory(trace, position % entries.length, round, entries);
    expect(Number(/round (\d+)/.exec(story)?.[1] ?? 0)).toBeLessThanOrEqual(round);
  }
  for (const { position, label } of landmarksOf(timeline, entries))
    expect(label === 'Repair').toBe(moments[position].phase === 'repairs');
}

describe('the account of a solve', () => {
  it('is true at every moment, whatever is typed, pinned or wrongly clued', async () => {
    const mini = sample('mini');
    const entry = fc.nat(mini.entries.length - 1);
    const letter = fc.constantFrom(...'AEIOSTRNQ');
    const phases = new Set<string>();
    const meddling = fc.record({
      typed: fc.array(fc.tuple(entry, letter), { maxLength: 3 }),
      pinned: fc.option(entry, { freq: 2 }),
      clues: fc.array(entry, { minLength: mini.entries.length, maxLength: mini.entries.length }),
      swapped: entry,
    });
    await fc.assert(
      fc.asyncProperty(meddling, async ({ typed, pinned, clues, swapped }) => {
        const letters = [...mini.letters];
        for (const [at, text] of typed) letters[mini.entries[at].cells[1]] = text;
        const entries = mini.entries.map((each, at) =>
          at < swapped ? { ...each, clue: mini.entries[clues[at]].clue } : each,
        );
        const pins = pinned === null ? {} : { [pinned]: 'STARE'.slice(0, entries[pinned].cells.length) };
        const input = { ...mini, entries, letters, pins };
        const timeline = await watch(input);
        for (const { phase } of timeline.moments) phases.add(phase);
        expectTruth(timeline, input);
      }),
      { seed: 16, numRuns: 12, endOnFailure: true },
    );
    expect([...phases]).toEqual(expect.arrayContaining(['clues', 'rounds', 'fill', 'repairs']));
  }, 120_000);

  it.each(['midi', 'cryptic'])(
    'is true of the %s sample',
    async (name) => {
      const input = { ...sample(name), style: undefined };
      expectTruth(await watch(input), input);
    },
    120_000,
  );

  it('is true of a rebus', async () => {
    const puzzle = makePuzzle(gridFromRows(['#.###', '.....', '#.###', '#.###', '#.###']), ({ list }) =>
      list === 'across' ? 'Disperse in all directions' : 'Time off from work',
    );
    const typed = [...'#V###S.TER#I####O####N###'].map((mark) => mark.replace(/[#.]/, '').replace('V', 'VA'));
    const input = { ...makeSolverInput(puzzle, typed), style: 'plain' as const };
    const timeline = await watch(input);
    const position = timeline.moments.findIndex(({ phase }) => phase === 'tricks');
    expect(accountOf(timeline, position, input.entries)).toMatchObject({
      sentences: ['It puts CAT in 1 square.', expect.stringContaining('score goes from')],
      mentions: [
        { text: expect.stringMatching(/→ SCATTER$/) },
        { text: expect.stringMatching(/→ VACATION$/) },
      ],
    });
    expect(accountOf(timeline, timeline.moments.length - 1, input.entries).sentences).toContain(
      'It guesses at a trick: CAT in 1 square.',
    );

    const session = await engine.open(input);
    await session.solve(unattendedJob(() => 0));
    const result = await session.solve(
      unattendedJob(() => 0),
      { traced: true },
    );
    const again = makeTimeline(result, result.trace!);
    const [first, last] = [0, again.moments.length - 1].map(
      (at) => accountOf(again, at, input.entries).sentences,
    );
    expect(first).toContain('The solver starts from its last guess at a trick: CAT in 1 square.');
    expect(last).toContain('It guesses at a trick: CAT in 1 square.');
    expect(squareAccountOf(again, 0, 6, input.entries).text).toBe('holds CAT, as the last solve guessed.');
  });

  it('has no steps for a grid that was typed in full', async () => {
    const mini = sample('mini');
    const input = { ...mini, letters: (await watch(mini)).moments.at(-1)!.placed };
    const timeline = await watch(input);
    expectTruth(timeline, input);
    expect(timeline.moments.flatMap(({ steps }) => steps)).toEqual([]);
    expect(landmarksOf(timeline, input.entries)).toEqual([]);
  });
});

it('keeps a placed letter in a list of odds, though others were likelier', () => {
  const weights = Array.from({ length: 26 }, (_, letter) => 26 - letter);
  const listed = (kept: string) =>
    likeliestLetters(weights, 2, kept)
      .map(({ letter }) => letter)
      .join('');
  expect(['D', 'A', 'HEART', ''].map(listed)).toEqual(['AD', 'AB', 'AB', 'AB']);
});
