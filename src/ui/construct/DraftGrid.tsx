import { type KeyboardEvent, type ReactNode, useId, useMemo } from 'react';
import { rectangle } from '../../construct/draft/draft';
import type { Survey } from '../../construct/fill/survey';
import type { CellId, Entry, Puzzle } from '../../puzzle/puzzle';
import { clickSquare, pressGridKey } from '../../state/construct/actions';
import { redo, type Tool, undo, useDraft, useEditor } from '../../state/construct/draft';
import { useFill } from '../../state/construct/fill';
import type { Decoration } from '../grid/decoration';
import { Grid } from '../grid/Grid';
import { Muted } from '../kit';
import styles from './Construct.module.css';

/** A square with this many words to choose from is not tight at all. */
const AMPLE_CHOICES = 300;

const HINTS: Record<Tool, string> = {
  letters:
    'Type to write. A full stop sets or clears a block. Shift with a click or an arrow selects a region.',
  blocks: 'Click a square to set or clear a block.',
  region: 'Click two opposite corners of the part to fill.',
};

const heatOf = (choices: number): number => Math.max(0, 1 - Math.log1p(choices) / Math.log1p(AMPLE_CHOICES));

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut && (key === 'y' || (key === 'z' && event.shiftKey))) redo();
  else if (isShortcut && key === 'z') undo();
  else if (isShortcut || !pressGridKey(event.key, event.shiftKey)) return;
  event.preventDefault();
}

interface DraftGridProps {
  puzzle: Puzzle;
  entry?: Entry;
  choices?: Survey['choices'];
}

export function DraftGrid({ puzzle, entry, choices }: DraftGridProps): ReactNode {
  const { squares } = useDraft();
  const { cursor, tool, region, pointed, showHeat } = useEditor();
  const { progress, outcome } = useFill();
  const hintId = useId();
  const grid = useMemo(
    () => ({
      ...puzzle,
      cells: puzzle.cells.map((cell, id) =>
        squares[id].origin === 'theme' ? { ...cell, shaded: true } : cell,
      ),
    }),
    [puzzle, squares],
  );
  const inRegion = new Set(region && rectangle(puzzle, region.from, region.to));
  const blamed = new Set([...pointed, ...(outcome && 'culprits' in outcome ? outcome.culprits : [])]);

  function decorate(cell: CellId): Decoration {
    const { text, origin } = squares[cell];
    const count = showHeat && text === '' ? (choices?.[cell] ?? undefined) : undefined;
    const notes = [
      origin === 'theme' && 'theme',
      inRegion.has(cell) && 'in the region',
      count !== undefined && `${count} words fit`,
    ];
    return {
      ghost: progress?.letters[cell],
      heat: count === undefined ? 0 : heatOf(count),
      highlighted: inRegion.has(cell),
      doubted: blamed.has(cell),
      pencilled: origin === 'autofill',
      description: notes.filter(Boolean).join(', '),
    };
  }

  return (
    <div>
      <div className={styles.board}>
        <Grid
          grid={grid}
          label="Draft"
          letters={puzzle.solution}
          selected={cursor.cell}
          entryCells={tool === 'letters' ? entry?.cells : undefined}
          decorate={decorate}
          maxSquare={84}
          describedBy={hintId}
          onCellClick={(cell, event) => clickSquare(cell, event.shiftKey)}
          onKeyDown={onKeyDown}
        />
      </div>
      <Muted id={hintId} className={styles.hint}>
        {HINTS[tool]}
      </Muted>
    </div>
  );
}
