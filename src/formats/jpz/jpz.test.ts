import { describe, expect, it } from 'vitest';
import { cellsWhere, describeEntries, readText, RING_ENTRIES } from '../testing/samples';

const PUZZLE = `<rectangular-puzzle xmlns="urn:wrong">
  <metadata><title>Q & A&nbsp;ring</title><creator>Me</creator></metadata>
  <crossword>
    <grid width="3" height="3">
      <cell x="1" y="1" solution="C" number="1" background-shape="circle"/><cell x="2" y="1" solution="a" solve-state="e"/>
      <cell x="3" y="1" solution="T" number="2"/><cell x="1" y="2" solution="A" hint="true"/><cell x="2" y="2" type="block"/>
      <cell x="3" y="2" solution="O" background-color="#CCCCCC"/><cell x="1" y="3" solution="B" number="3"/>
      <cell x="2" y="3" solution="O"/><cell x="3" y="3" solution="W"/>
    </grid>
    <word id="70" x="1-3" y="1"/><word id="1" x="1-2" y="3"><cells x="3" y="3"/></word>
    <word id="2"><cells x="1" y="1-3"/></word><word id="3" x="3" y="1-3"/>
    <clues><title><b>Horizontal</b></title>
      <clue word="70" number="1" format="3"><span>Café </span><i>mouser</i></clue>
      <clue word="1" number="3"><![CDATA[Archer’s need]]></clue>
    </clues>
    <clues><title>Vertical</title><clue word="2" number="1">Taxi</clue><clue word="3" number="2">Haul</clue></clues>
  </crossword>
</rectangular-puzzle>`;

describe('reading Crossword Compiler XML', () => {
  it.each(['crossword-compiler', 'crossword-compiler-applet'])('reads a file whose root is %s', (root) => {
    const { puzzle, progress } = readText(`<?xml version="1.0"?><${root}>${PUZZLE}</${root}>`);
    expect(describeEntries(puzzle)).toEqual(RING_ENTRIES);
    expect(puzzle.title).toBe('Q & A ring');
    expect(puzzle.entries[0]).toMatchObject({
      enumeration: '3',
      emphasis: [{ style: 'italic', start: 5, end: 11 }],
    });
    expect([cellsWhere(puzzle, 'circled'), cellsWhere(puzzle, 'shaded')]).toEqual([[0], [5]]);
    expect([puzzle.cells[3].given, progress?.letters[1]]).toEqual(['A', 'E']);
  });

  it('trusts the number over a word whose start is mistyped', () => {
    const mistyped = PUZZLE.replace(
      'id="3" x="3" y="1-3"/>',
      'id="3" x="1" y="1-2"><cells x="3" y="3"/></word>',
    );
    expect(describeEntries(readText(mistyped).puzzle)).toEqual(RING_ENTRIES);
  });

  it.each([
    [PUZZLE.replaceAll('crossword>', 'acrostic>'), /an acrostic, not a crossword/],
    [PUZZLE.slice(0, 400), /XML is damaged or cut short.*line 6/],
    [PUZZLE.replace('x="1-3"', 'x="1-4"'), /“1-Across” runs outside the grid/],
    [PUZZLE.replace('x="1-3"', 'x="1-999999999"'), /not in the grid/],
    [
      PUZZLE.replace('Taxi', `${'<i>'.repeat(20_000)}${'</i>'.repeat(20_000)}`),
      /too deeply|levels of markup/,
    ],
  ])('refuses bad file %#', (text, message) => {
    expect(() => readText(text)).toThrow(message);
  });
});
