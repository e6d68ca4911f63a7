import { create } from 'zustand';

/** How the play view is set just now. None of it is saved. */
interface PlayView {
  pencil: boolean;
  paused: boolean;
  rebusOpen: boolean;
  zoomed: boolean;
  /** What lies under the grid on a narrow screen. */
  tray: 'keyboard' | 'clues' | 'assistant';
  /** Counts the requests to put the keyboard's focus in the grid. */
  focusRequests: number;
}

export const usePlayView = create<PlayView>(() => ({
  pencil: false,
  paused: false,
  rebusOpen: false,
  zoomed: false,
  tray: 'keyboard',
  focusRequests: 0,
}));

export function focusGrid(): void {
  usePlayView.setState(({ focusRequests }) => ({ focusRequests: focusRequests + 1 }));
}

export const showAssistant = (): void => usePlayView.setState({ tray: 'assistant' });
