import { ChevronDown, Sparkles, X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { hasSolution } from '../../puzzle/game';
import type { SolveProgress } from '../../solver/result';
import { countOf, formatChance } from '../../assist/review/wording';
import { acceptLayer, SURE_FROM } from '../../state/assistant/layer';
import { showTab, toggleHeat, usePanel } from '../../state/assistant/panel';
import { cancelSolve, dismissSolve, solve, useSolve } from '../../state/assistant/solve';
import { getGame, selectClue, useGame } from '../../state/game';
import { useKnowledge } from '../../state/knowledge';
import { useOverlay } from '../../state/overlay';
import { focusGrid, usePlayView } from '../../state/play-view';
import { useSolverState } from '../../state/solver';
import { Button, IconButton, Menu, MenuItem, Muted, Progress, Stack } from '../kit';
import { useDownloadNote } from '../knowledge/use-download-note';
import styles from './Assistant.module.css';
import { Failure } from './Waiting';

/** Each stage's words, and roughly how much of a solve is done when it starts. */
const STAGES: Record<SolveProgress['stage'], { label: string; from: number }> = {
  clues: { label: 'Reading the clues…', from: 0 },
  crossings: { label: 'Weighing the crossings…', from: 0.6 },
  repair: { label: 'Checking the weak spots…', from: 0.85 },
};

function shareDone(progress: SolveProgress | undefined): number {
  if (!progress) return 0;
  if (progress.stage !== 'clues') return STAGES[progress.stage].from;
  return (STAGES.crossings.from * progress.done) / progress.total;
}

/** Solve and Cancel take each other's place, so the second click of a double click would undo the first. */
const onSingleClick = (act: () => void) => (event: MouseEvent) => event.detail < 2 && act();

function startSolve(): void {
  if (usePanel.getState().tab === 'hints') showTab('candidates');
  void solve();
  focusGrid();
}

const READY = 'Ready. It keeps your letters and adds its own in italics.';
const NO_CLUES =
  'This grid has no clues, so the solver can only guess. Paste them here, or add them under More.';

function Unsolved(): ReactNode {
  const isReady = useSolverState(({ state }) => state === 'ready');
  const error = useKnowledge((status) => status.error);
  const entries = useGame(({ puzzle }) => puzzle.entries);
  const download = useDownloadNote('solve');
  const standing = isReady ? READY : (error ?? download ?? 'Getting ready…');
  return (
    <div className={styles.bar}>
      <Button variant="primary" icon={Sparkles} onClick={onSingleClick(startSolve)}>
        Solve
      </Button>
      <Muted>{entries.some(({ clue }) => clue) ? standing : NO_CLUES}</Muted>
    </div>
  );
}

function Running(): ReactNode {
  const stage = useSolve(({ progress }) => progress?.stage);
  const share = useSolve(({ progress }) => shareDone(progress));
  const isDownloading = useKnowledge(({ phase }) => phase === 'downloading');
  const waiting = isDownloading ? 'Waiting for the solver to load…' : 'Solving…';
  return (
    <div className={styles.bar}>
      <Button onClick={onSingleClick(cancelSolve)}>Cancel</Button>
      <Stack gap={1}>
        <Muted>{stage ? STAGES[stage].label : waiting}</Muted>
        <Progress label="Solving" value={share} />
      </Stack>
    </div>
  );
}

function acceptCurrentAnswer(): void {
  const game = getGame();
  const entry = game && selectClue(game);
  if (game && entry !== undefined) acceptLayer((cell) => game.puzzle.entries[entry].cells.includes(cell));
}

function SolvedActions(): ReactNode {
  const showHeat = usePanel((panel) => panel.showHeat);
  const canCompare = useGame(({ puzzle }) => hasSolution(puzzle));
  const accept = (
    <Button variant="primary">
      Accept <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <div className={styles.actions}>
      <Menu trigger={accept} align="start" returnFocus={focusGrid}>
        <MenuItem onSelect={acceptCurrentAnswer}>This answer</MenuItem>
        <MenuItem onSelect={() => acceptLayer((_, confidence) => confidence >= SURE_FROM)}>
          The sure letters
        </MenuItem>
        <MenuItem onSelect={() => acceptLayer(() => true)}>All letters</MenuItem>
      </Menu>
      <Button aria-pressed={showHeat} onClick={toggleHeat}>
        Heat map
      </Button>
      {canCompare && <Button onClick={() => usePlayView.setState({ dialog: 'insights' })}>Insights</Button>}
      <IconButton icon={X} label="Hide the solver’s letters" className={styles.last} onClick={hideSolve} />
    </div>
  );
}

function hideSolve(): void {
  dismissSolve();
  showTab('hints');
  focusGrid();
}

function Summary(): ReactNode {
  const solved = useSolve((state) => state.solved);
  const showHeat = usePanel((panel) => panel.showHeat);
  const wasCancelled = useSolve((state) => state.wasCancelled);
  const isLookingBack = useOverlay(({ letters }) => letters !== undefined);
  if (wasCancelled)
    return solved ? 'Cancelled. This is the earlier grid, with its pins and bans.' : 'Cancelled.';
  if (!solved) return null;
  if (isLookingBack) return 'Looking back. Accept takes the finished grid.';
  const { letters, confidence } = solved.result;
  const unsure = letters.filter((text, cell) => text && confidence[cell] < SURE_FROM).length;
  const doubt = unsure > 0 ? `unsure of ${countOf(unsure, 'square')}` : 'sure of every square';
  return (
    <>
      Filled in {(solved.ms / 1000).toFixed(1)} s, {doubt}.
      {showHeat && ` Stronger colour is less sure; a dot is under ${formatChance(SURE_FROM)}.`}
    </>
  );
}

export function SolveControls(): ReactNode {
  const running = useSolve((state) => state.running);
  const isSolved = useSolve((state) => state.solved !== undefined);
  const error = useSolve((state) => state.error);
  return (
    <Stack gap={1} className={styles.controls} role="group" aria-label="Solver">
      {running ? <Running /> : isSolved ? <SolvedActions /> : <Unsolved />}
      <Muted role="status">{!running && <Summary />}</Muted>
      {error && <Failure message={error} onRetry={() => void solve()} />}
    </Stack>
  );
}
