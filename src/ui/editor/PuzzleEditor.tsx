import { type ReactNode, useState } from 'react';
import { hasSolution, playableCells } from '../../puzzle/game';
import { acceptLetters, play, useGame } from '../../state/game';
import { notify } from '../../state/toasts';
import { Button, Muted, Row, Stack, TextArea, TextField } from '../kit';
import styles from './Editor.module.css';
import { SizeDialog } from './SizeDialog';

const DETAILS = { title: 'Title', author: 'Author', copyright: 'Copyright' } as const;

function Solution(): ReactNode {
  const puzzle = useGame((game) => game.puzzle);
  const hasLetters = useGame(({ letters }) => letters.some(Boolean));
  const { solution = [] } = puzzle;
  const cells = playableCells(puzzle);
  const keep = (): void => {
    play({ type: 'solution' });
    notify({ tone: 'success', message: 'The letters in the grid are now the solution. Clear them to play.' });
  };
  return (
    <Stack gap={2}>
      <h2 className={styles.heading}>Solution</h2>
      <Muted>
        Known for {cells.filter((cell) => solution[cell]).length} of {cells.length} squares. Check and Reveal
        go by it.
      </Muted>
      <Row>
        <Button disabled={!hasLetters} onClick={keep}>
          Make the letters the solution
        </Button>
        <Button
          disabled={!hasSolution(puzzle)}
          onClick={() => acceptLetters(cells.map((cell) => ({ cell, text: solution[cell] })))}
        >
          Write in
        </Button>
        <Button disabled={!hasLetters} onClick={() => play({ type: 'clear' })}>
          Clear the letters
        </Button>
      </Row>
    </Stack>
  );
}

export function PuzzleEditor(): ReactNode {
  const puzzle = useGame((game) => game.puzzle);
  const [resizing, setResizing] = useState(false);
  return (
    <>
      <Solution />
      <Stack gap={3}>
        <Row justify="space-between">
          <h2 className={styles.heading}>Puzzle</h2>
          <Button size="small" onClick={() => setResizing(true)}>
            Resize
          </Button>
        </Row>
        {(Object.keys(DETAILS) as (keyof typeof DETAILS)[]).map((detail) => (
          <TextField
            key={detail}
            label={DETAILS[detail]}
            value={puzzle[detail]}
            onChange={({ target }) => play({ type: 'details', details: { [detail]: target.value } })}
          />
        ))}
        <TextArea
          label="Notes"
          rows={2}
          value={puzzle.notes}
          onChange={({ target }) => play({ type: 'details', details: { notes: target.value } })}
        />
      </Stack>
      {resizing && (
        <SizeDialog
          title="Resize the grid"
          description="Rows come and go at the bottom, and columns at the right."
          action="Resize"
          initial={puzzle}
          onChoose={(rows, cols) => play({ type: 'resize', rows, cols })}
          onClose={() => setResizing(false)}
        />
      )}
    </>
  );
}
