import { Download, Ellipsis, FilePlus2, Play, Square } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useParams } from 'wouter';
import { FIRST_PATTERN, SIDE_RANGE } from '../../construct/draft/patterns';
import { lockedCells } from '../../construct/draft/problem';
import type { FillSurvey } from '../../construct/fill/survey';
import { newDraft } from '../../puzzle/draft';
import { uncluedEntries } from '../../puzzle/entries';
import { answerMarksOf } from '../../puzzle/game';
import { gridFromRows } from '../../puzzle/numbering';
import { reopenAsDraft, showEditorTab, toggleAt, useEditor } from '../../state/editor';
import { getGame, useGame } from '../../state/game';
import { findLatest } from '../../state/library';
import { startWith } from '../../state/opening';
import { focusGrid } from '../../state/play-view';
import { editRoute, goTo, playRoute } from '../../state/routes';
import { constructWorker } from '../../workers/construct/client';
import { ExportMenu } from '../export/ExportMenu';
import { Button, EmptyState, IconButton, Menu, MenuFold, MenuItem, Tabs } from '../kit';
import { UndoRedo, ZoomButton } from '../workbench/CommonTools';
import { CarryOn, GameGate } from '../workbench/GameGate';
import { useLayout } from '../workbench/use-layout';
import { Workbench } from '../workbench/Workbench';
import { ClueNote, CluesPanel } from './CluesPanel';
import { DetailsPanel } from './DetailsPanel';
import styles from './Editor.module.css';
import { EditorBoard } from './EditorBoard';
import { FillPanel } from './FillPanel';
import { GridPanel } from './GridPanel';
import { NewGridDialog } from './NewGridDialog';
import { useFieldKeptInView } from './use-field-kept-in-view';
import { useWordQuery, type WordQuery } from './use-word-query';
import { WordsPanel } from './WordsPanel';

function Tools({ id, isDraft }: { id: string; isDraft: boolean }): ReactNode {
  const compact = useLayout() !== 'wide';
  const [choosingGrid, setChoosingGrid] = useState(false);
  const more = (exports: ReactNode): ReactNode => (
    <Menu trigger={<IconButton icon={Ellipsis} label="More" />} returnFocus={focusGrid}>
      <UndoRedo inMenu />
      <MenuItem icon={FilePlus2} onSelect={() => setChoosingGrid(true)}>
        New grid
      </MenuItem>
      <MenuFold icon={Download} label="Export">
        {exports}
      </MenuFold>
    </Menu>
  );
  return (
    <>
      {compact ? (
        <IconButton icon={Square} label="Set or clear a block" onClick={() => toggleAt('block')} />
      ) : (
        <UndoRedo />
      )}
      <ZoomButton />
      {!compact && (
        <Button variant="quiet" icon={FilePlus2} onClick={() => setChoosingGrid(true)}>
          New grid
        </Button>
      )}
      <ExportMenu inMenu={compact ? more : undefined} />
      <Button
        variant="primary"
        className={styles.leave}
        icon={isDraft ? Play : undefined}
        onClick={() => goTo(playRoute(id))}
      >
        {isDraft ? 'Play' : 'Done'}
      </Button>
      <NewGridDialog open={choosingGrid} onClose={() => setChoosingGrid(false)} />
    </>
  );
}

function NotFillable({ isDraft }: { isDraft: boolean }): ReactNode {
  if (isDraft) {
    return (
      <EmptyState title="Too large to fill">
        Word lists and autofill work in grids of up to {SIDE_RANGE.max} squares a side.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title="The answers are hidden"
      action={<Button onClick={reopenAsDraft}>Reopen as a draft</Button>}
    >
      A draft shows the solution, for you to change or refill. The letters that you have played are kept.
    </EmptyState>
  );
}

function Editor({ id }: { id: string }): ReactNode {
  const isDraft = useGame(({ stage }) => stage === 'draft');
  const canFill = useGame(({ puzzle }) => Math.max(puzzle.rows, puzzle.cols) <= SIDE_RANGE.max) && isDraft;
  const tab = useEditor((editor) => editor.tab ?? (canFill ? 'fill' : 'grid'));
  const missingClues = useGame(({ puzzle }) => uncluedEntries(puzzle).length);
  const marks = useGame(answerMarksOf);
  useFieldKeptInView();
  const askSurvey = useCallback<WordQuery<FillSurvey>>(
    (problem, words, { signal }) => {
      const puzzle = getGame()?.puzzle;
      const locked = puzzle ? lockedCells(puzzle, marks) : [];
      return constructWorker.run((api) => api.survey(problem, locked, words), { signal });
    },
    [marks],
  );
  const { value: survey, stale } = useWordQuery(canFill ? askSurvey : undefined);
  const ifFillable = (content: ReactNode): ReactNode =>
    canFill ? content : <NotFillable isDraft={isDraft} />;
  const panel = (
    <Tabs
      label="Editing tools"
      className={styles.tabs}
      value={tab}
      onChange={showEditorTab}
      tabs={[
        { value: 'grid', label: 'Grid', content: <GridPanel /> },
        { value: 'words', label: 'Words', content: ifFillable(<WordsPanel />) },
        { value: 'fill', label: 'Fill', content: ifFillable(<FillPanel survey={survey} busy={stale} />) },
        {
          value: 'clues',
          label: 'Clues',
          note: missingClues > 0 ? { count: missingClues, of: 'missing' } : undefined,
          content: <CluesPanel />,
        },
        { value: 'details', label: 'Details', content: <DetailsPanel /> },
      ]}
    />
  );
  return (
    <Workbench
      tools={<Tools id={id} isDraft={isDraft} />}
      board={<EditorBoard survey={canFill ? survey : undefined} stale={stale} />}
      panel={panel}
      panelName="Editor"
      ClueNote={isDraft ? ClueNote : undefined}
    />
  );
}

async function openLatestDraft(signal: AbortSignal): Promise<void> {
  const latest = await findLatest('draft');
  if (signal.aborted) return;
  if (latest) goTo(editRoute(latest.id), { replace: true });
  else await startWith(newDraft({ grid: gridFromRows(FIRST_PATTERN) }), editRoute);
}

export function EditorView(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  if (!id) return <CarryOn open={openLatestDraft} />;
  return (
    <GameGate id={id}>
      <Editor id={id} />
    </GameGate>
  );
}
