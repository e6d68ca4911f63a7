import { create } from 'zustand';

export type Tray = 'keyboard' | 'clues' | 'assistant';

/** How the play view is set just now. None of it is saved. */
interface PlayView {
  pencil: boolean;
  paused: boolean;
  /** The text in the rebus field, while that is open. */
  rebus?: string;
  zoomed: boolean;
  /** Kept here, not beside the button that opens it, which a change of layout may move or remove. */
  dialog?: 'about' | 'shortcuts' | 'restart' | 'finish' | 'review' | 'insights';
  /** What lies under the grid on a narrow screen. */
  tray: Tray;
  /** The tray has taken the grid's place. */
  trayRaised: boolean;
  /** Counts the requests to put the keyboard's focus in the grid. */
  focusRequests: number;
}

const FRESH: PlayView = {
  pencil: false,
  paused: false,
  zoomed: false,
  tray: 'keyboard',
  trayRaised: false,
  focusRequests: 0,
};

export const usePlayView = create<PlayView>(() => FRESH);

export const resetPlayView = (): void => usePlayView.setState(FRESH, true);

export function focusGrid(): void {
  usePlayView.setState(({ focusRequests }) => ({ focusRequests: focusRequests + 1 }));
}

export function showTray(tray: Tray): void {
  usePlayView.setState(({ trayRaised }) => ({ tray, trayRaised: trayRaised && tray !== 'keyboard' }));
  if (tray === 'keyboard') focusGrid();
}

export const togglePencil = (): void => usePlayView.setState(({ pencil }) => ({ pencil: !pencil }));

export function setPaused(paused: boolean): void {
  usePlayView.setState({ paused });
  if (!paused) focusGrid();
}
