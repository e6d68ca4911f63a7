import { type KeyboardEvent, type ReactNode, useEffect, useId, useMemo, useRef } from 'react';
import { isBeyondAscii } from '../../puzzle/alphabet';
import type { Game } from '../../puzzle/game';
import type { CellId } from '../../puzzle/puzzle';
import { useGame } from '../../state/game';
import type { Overlay } from '../../state/overlay';
import { usePlayView } from '../../state/play-view';
import { getSettings } from '../../state/settings';
import type { Decoration } from '../grid/decoration';
import { Grid } from '../grid/Grid';
import { Composer } from './Composer';
import { RebusField } from './RebusField';
import { useCurrentClue } from './use-current-clue';
import { useSquareInView } from './use-square-in-view';
import { useWorkbenchKeys } from './use-workbench-keys';

/** Sides of a square, in pixels. Zoomed squares suit a fingertip. */
const SQUARE = { smallest: 14, zoomed: 40, largest: 96 };

/** Marks are about today's letters, which an earlier moment of a solve doesn't show. */
const NO_MARKS: never[] = [];

interface BoardProps {
  overlay?: Overlay;
  /** A draft's answers, shown in place of the player's letters and marks. */
  answers?: { letters: readonly string[]; decorate(cell: CellId): Decoration };
  onCellClick(cell: CellId, shift: boolean): void;
  /** Says whether the key meant anything. */
  onKey(key: string, shift: boolean): boolean;
}

function decoratorFor(
  marks: Game['marks'],
  overlay: Overlay | undefined,
  referencedCells: CellId[],
): (cell: CellId) => Decoration {
  const highlighted = new Set([...referencedCells, ...(overlay?.highlighted ?? [])]);
  const doubted = new Set(overlay?.doubted);
  return (cell) => ({
    ghost: overlay?.ghosts[cell],
    heat: overlay?.heat[cell],
    highlighted: highlighted.has(cell),
    doubted: doubted.has(cell),
    pencilled: marks[cell] === 'pencilled',
    wrong: marks[cell] === 'wrong',
    revealed: marks[cell] === 'revealed',
    confirmed: marks[cell] === 'confirmed',
    ...overlay?.beliefs[cell],
  });
}

/** The open game's grid. */
export function Board({ overlay, answers, onCellClick, onKey }: BoardProps): ReactNode {
  const puzzle = useGame((game) => game.puzzle);
  const letters = useGame((game) => answers?.letters ?? overlay?.letters ?? game.letters);
  const marks = useGame((game) => (overlay?.letters ? NO_MARKS : game.marks));
  const selected = useGame((game) => game.cursor.cell);
  const { zoomed, rebus, focusRequests } = usePlayView();
  const { head, referenced } = useCurrentClue();
  const element = useRef<HTMLDivElement>(null);
  const composer = useRef<HTMLInputElement>(null);
  const helpId = useId();
  useWorkbenchKeys(onKey);

  useEffect(() => (composer.current ?? element.current)?.focus({ preventScroll: true }), [focusRequests]);
  useSquareInView(element, selected);

  const decorate = useMemo(
    () =>
      decoratorFor(
        marks,
        overlay,
        referenced.flatMap((id) => puzzle.entries[id].cells),
      ),
    [marks, overlay, referenced, puzzle],
  );
  const onTab = (event: KeyboardEvent): void => {
    if (event.key === 'Tab' && getSettings().tabMovesClue && onKey(event.key, event.shiftKey))
      event.preventDefault();
  };

  return (
    <>
      <Grid
        ref={element}
        grid={puzzle}
        label="Crossword"
        describedBy={helpId}
        letters={letters}
        selected={selected}
        entryCells={head === undefined ? undefined : puzzle.entries[head].cells}
        decorate={answers?.decorate ?? decorate}
        fit="contain"
        minSquare={zoomed ? SQUARE.zoomed : SQUARE.smallest}
        maxSquare={SQUARE.largest}
        onCellClick={(cell, event) => {
          composer.current?.focus({ preventScroll: true });
          onCellClick(cell, event.shiftKey);
        }}
        onKeyDown={onTab}
      >
        {isBeyondAscii(puzzle) && <Composer ref={composer} onKeyDown={onTab} />}
        {rebus !== undefined && <RebusField text={rebus} />}
      </Grid>
      <p id={helpId} hidden>
        Arrows move, and Enter goes to the next clue. To leave the grid, press Escape and then Tab.
      </p>
    </>
  );
}
