import { FlaskConical, Sparkles, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { isFull } from '../../construct/draft/draft';
import { isComplete, patternOf } from '../../construct/fill/problem';
import type { Entry, Puzzle } from '../../puzzle/puzzle';
import { selectEntry } from '../../state/construct/actions';
import {
  cancelTestSolve,
  type Rating,
  startTestSolve,
  suggestMissingClues,
  useTestSolve,
} from '../../state/construct/clues';
import { editDraft, useDraft } from '../../state/construct/draft';
import { Badge, Button, Muted, Progress, Row, Stack, TextField } from '../kit';
import { ClueEditor } from './ClueEditor';
import styles from './Construct.module.css';

/** Difficulties at which the clue alone gives its answer about one chance in 6, and one in 100. */
const MEDIUM = 0.2;
const HARD = 0.5;

function DifficultyBadge({ rating }: { rating: Rating }): ReactNode {
  if (!rating.correct) return <Badge tone="error">Missed</Badge>;
  if (rating.difficulty >= HARD) return <Badge tone="warning">Hard</Badge>;
  return rating.difficulty >= MEDIUM ? <Badge>Medium</Badge> : <Badge tone="success">Easy</Badge>;
}

function ClueTools({ canSuggest }: { canSuggest: boolean }): ReactNode {
  const canTest = isFull(useDraft());
  const { running, progress, ratings } = useTestSolve();
  const solved = ratings?.filter(({ correct }) => correct).length;
  const hard = ratings?.filter(({ difficulty }) => difficulty >= HARD).length;
  return (
    <>
      <Row>
        <Button
          size="small"
          icon={Sparkles}
          disabled={!canSuggest}
          onClick={() => void suggestMissingClues()}
        >
          Suggest missing clues
        </Button>
        <Button
          size="small"
          icon={running ? X : FlaskConical}
          disabled={!canTest}
          onClick={running ? cancelTestSolve : () => void startTestSolve()}
        >
          {running ? 'Stop the test' : 'Test-solve'}
        </Button>
      </Row>
      {running && (
        <Progress
          label="Test solve"
          value={progress?.stage === 'clues' ? progress.done / progress.total : undefined}
        />
      )}
      {ratings && (
        <Muted role="status">
          The solver got {solved} of {ratings.length} answers. Hard from the clue alone: {hard}.
        </Muted>
      )}
    </>
  );
}

function Heading(): ReactNode {
  const draft = useDraft();
  const field = (name: 'title' | 'author', label: string): ReactNode => (
    <TextField
      label={label}
      value={draft[name]}
      onChange={({ target }) => editDraft((current) => ({ ...current, [name]: target.value }), name)}
    />
  );
  return (
    <div className={styles.pair}>
      {field('title', 'Title')}
      {field('author', 'Author')}
    </div>
  );
}

export function CluesPanel({ puzzle, entry: current }: { puzzle: Puzzle; entry?: Entry }): ReactNode {
  const { entries, solution = [] } = puzzle;
  const ratings = useTestSolve((state) => state.ratings);
  const list = useRef<HTMLUListElement>(null);
  const currentId = current ? entries.indexOf(current) : -1;
  const isFinished = ({ cells }: Entry): boolean => isComplete(cells, solution);

  // Scrolls the list alone: on a phone, scrolling the page would take the grid out of view.
  useEffect(() => {
    const row = list.current?.children[currentId];
    if (row instanceof HTMLElement)
      list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 4 });
  }, [currentId]);

  function edit(entry: Entry): void {
    flushSync(() => selectEntry(entry));
    list.current?.querySelector('input')?.focus({ preventScroll: true });
  }

  function row(entry: Entry, id: number): ReactNode {
    const answer = patternOf(entry.cells, solution);
    const rating = ratings?.find((rated) => rated.entry === id && rated.clue === entry.clue);
    const name = entry.label + entry.list[0].toUpperCase();
    return (
      <li key={name}>
        <button
          type="button"
          className={styles.rowButton}
          aria-expanded={id === currentId}
          onClick={() => edit(entry)}
        >
          <span className={styles.number}>{name}</span>
          <span className={styles.summary}>
            <span className={styles.word}>{answer.replaceAll('?', '·')}</span>
            <span className={styles.clue}>{entry.clue}</span>
          </span>
          {rating && <DifficultyBadge rating={rating} />}
        </button>
        {id === currentId && isFinished(entry) && (
          <ClueEditor answer={answer} onDone={() => edit(entries[(id + 1) % entries.length])} />
        )}
        {id === currentId && !isFinished(entry) && (
          <Muted className={styles.clueEditor}>Fill this entry to clue it.</Muted>
        )}
      </li>
    );
  }

  return (
    <Stack gap={3} className={styles.filling}>
      <Heading />
      <ClueTools canSuggest={entries.some((entry) => isFinished(entry) && entry.clue === '')} />
      <ul ref={list} className={styles.rows} aria-label="Clues">
        {entries.map(row)}
      </ul>
    </Stack>
  );
}
