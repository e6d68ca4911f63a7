import { describe, expect, it } from 'vitest';
import {
  applyFill,
  clearLetters,
  type Draft,
  newDraft,
  puzzleOf,
  rectangle,
  toggleBlock,
  toggleTheme,
  write,
} from './draft';
import { PATTERNS } from './patterns';
import { findWarnings } from './warnings';

const OPEN = ['...', '...', '...'];
const draw = ({ squares }: Draft): string => squares.map(({ text }) => text || '.').join('');
const kindsOf = (draft: Draft): string[] => findWarnings(draft).map(({ kind }) => kind);

describe('drafts', () => {
  it.each([
    ['rotational', '#.......#'],
    ['mirror', '#.#......'],
    ['none', '#........'],
  ] as const)('sets and clears blocks with %s symmetry', (symmetry, expected) => {
    const blocked = toggleBlock(newDraft(OPEN, symmetry), 0);
    expect(draw(blocked)).toBe(expected);
    expect(draw(toggleBlock(blocked, 0))).toBe('.........');
  });

  it('keeps a theme entry through typing, blocks and clearing', () => {
    const themed = toggleTheme(write(newDraft(OPEN), [0, 1, 2], [...'CAT']), [0, 1, 2]);
    expect(write(themed, [0], ['B'])).toBe(themed);
    expect(toggleBlock(themed, 8)).toBe(themed);
    expect(draw(clearLetters(applyFill(themed, [...'XXXXXXXXX']), ['typed', 'autofill']))).toBe('CAT......');
    expect(draw(clearLetters(toggleTheme(themed, [0, 1, 2]), ['typed']))).toBe('.........');
  });

  it('ties a clue to its answer', () => {
    const draft = { ...write(newDraft(OPEN), [0, 1, 2], [...'CAT']), clues: { CAT: 'Purrer' } };
    expect(puzzleOf(draft).entries[0].clue).toBe('Purrer');
    expect(puzzleOf(write(draft, [0], ['B'])).entries[0].clue).toBe('');
  });

  it('finds a rectangle from any two corners', () => {
    expect(rectangle({ rows: 3, cols: 3 }, 7, 5)).toEqual([4, 5, 7, 8]);
  });
});

describe('warnings', () => {
  it.each(PATTERNS)('has none for $name', ({ rows, symmetry }) => {
    expect(kindsOf(newDraft(rows, symmetry))).toEqual([]);
  });

  it.each([
    [['#..', '...', '..#'], ['short']],
    [['...', '.#.', '...'], ['unchecked']],
    [['...#...', '...#...', '...#...'], ['disconnected']],
    [['#...', '....', '....', '....'], ['asymmetric']],
  ])('on %j is %j', (rows, kinds) => {
    expect(kindsOf(newDraft(rows))).toEqual(kinds);
  });

  it('names two forms of one word', () => {
    const draft = write(newDraft(['#...', '....', '....', '...#']), [1, 2, 3, 4, 5, 6, 7], [...'EATEATS']);
    expect(findWarnings(draft)[0].message).toBe('Repeated word: EAT (1-Across), EATS (4-Across).');
  });
});
