import {
  type ComponentType,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useEffect,
  useId,
  useMemo,
  useRef,
} from 'react';
import { entriesThrough, entryAt } from '../../puzzle/cursor';
import { headOf } from '../../puzzle/entries';
import type { Entry, EntryId } from '../../puzzle/puzzle';
import { selectEntry, useGame } from '../../state/game';
import { focusGrid } from '../../state/play-view';
import { ClueText } from '../grid/ClueText';
import { classes } from '../kit';
import styles from './ClueLists.module.css';
import { useCurrentClue } from './use-current-clue';

type Role = 'current' | 'linked' | 'crossing' | 'referenced';

/** For screen readers. The clues point to one copy of each word, so that a key lays out no list again. */
const STATES = ['linked', 'crossing', 'referenced', 'filled'];

/** Draws something under a clue. */
export type ClueNoteType = ComponentType<{ id: EntryId }>;

interface ClueProps {
  Note?: ClueNoteType;
  idPrefix: string;
  id: EntryId;
  entry: Entry;
  role?: Role;
  done: boolean;
  /** Its list keeps it in view, and Tab stops at it. */
  followed: boolean;
}

/** The share of a list's height that is left above a clue that it scrolls to. */
const HEADROOM = 0.3;

function bringIntoView(item: HTMLElement): void {
  const list = item.parentElement as HTMLElement;
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight)
    list.scrollTop = item.offsetTop - list.clientHeight * HEADROOM;
}

const Clue = memo(function Clue({ id, entry, role, done, followed, Note, idPrefix }: ClueProps): ReactNode {
  const item = useRef<HTMLLIElement>(null);
  const active = followed && role !== undefined;
  useEffect(() => {
    if (!active) return;
    // In the frame that lays the page out anyway.
    const frame = requestAnimationFrame(() => item.current && bringIntoView(item.current));
    return () => cancelAnimationFrame(frame);
  }, [active]);
  const choose = (): void => {
    selectEntry(id);
    focusGrid();
  };
  const states = STATES.filter((state) => state === role || (state === 'filled' && done));
  return (
    <li ref={item}>
      <button
        type="button"
        className={classes(styles.clue, role && styles[role], done && styles.done)}
        aria-current={role === 'current'}
        aria-describedby={states.map((state) => idPrefix + state).join(' ') || undefined}
        tabIndex={followed ? 0 : -1}
        onClick={choose}
      >
        <span className={styles.number}>{entry.label}</span>{' '}
        <span>
          {entry.clue ? <ClueText entry={entry} /> : <i className={styles.missing}>No clue</i>}
          {Note && <Note id={id} />}
        </span>
      </button>
    </li>
  );
});

function moveFocus(event: KeyboardEvent): void {
  const item = (event.target as HTMLElement).closest('li');
  const neighbour = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[event.key];
  if (!neighbour) return;
  event.preventDefault();
  neighbour.querySelector('button')?.focus();
}

function groupByList(entries: Entry[]): [string, EntryId[]][] {
  const lists = [...new Set(entries.map((entry) => entry.list))];
  return lists.map((list) => [list, [...entries.keys()].filter((id) => entries[id].list === list)]);
}

export function ClueLists({ className, Note }: { className: string; Note?: ClueNoteType }): ReactNode {
  const puzzle = useGame((game) => game.puzzle);
  const letters = useGame((game) => game.letters);
  const cursor = useGame((game) => game.cursor);
  const { head, referenced } = useCurrentClue();
  const idPrefix = useId();
  const lists = useMemo(() => groupByList(puzzle.entries), [puzzle.entries]);
  const current = entryAt(puzzle, cursor);
  const through = entriesThrough(puzzle, cursor.cell);

  function roleOf(id: EntryId): Role | undefined {
    if (id === current) return 'current';
    if (headOf(puzzle, id) === head) return 'linked';
    if (referenced.includes(id)) return 'referenced';
    return through.includes(id) ? 'crossing' : undefined;
  }

  return (
    <div className={classes(styles.lists, className)}>
      {lists.map(([list, ids]) => {
        const followed = ids.find((id) => id === current) ?? ids.find((id) => through.includes(id)) ?? ids[0];
        return (
          <section key={list} className={styles.list}>
            <h2>{list}</h2>
            <ol aria-label={`${list} clues`} onKeyDown={moveFocus}>
              {ids.map((id) => (
                <Clue
                  key={id}
                  idPrefix={idPrefix}
                  id={id}
                  entry={puzzle.entries[id]}
                  role={roleOf(id)}
                  Note={Note}
                  done={!Note && puzzle.entries[id].cells.every((cell) => letters[cell])}
                  followed={id === followed}
                />
              ))}
            </ol>
          </section>
        );
      })}
      {STATES.map((state) => (
        <span key={state} id={idPrefix + state} hidden>
          {state}
        </span>
      ))}
    </div>
  );
}
