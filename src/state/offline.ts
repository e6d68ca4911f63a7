// A new version waits until every tab has closed, or until the user asks for it. Nothing reloads unasked.
import { Workbox } from 'workbox-window';
import { saveNow } from './autosave';
import { notify } from './toasts';

/** Every tab holds this lock, so that the tabs can be counted. */
const TAB_LOCK = 'crosslight-tab';

async function update(workbox: Workbox): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) {
    offerUpdate(
      workbox,
      'Close your other Crosslight tabs first, so that the update interrupts none of them.',
    );
    return;
  }
  await saveNow();
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
}

function offerUpdate(workbox: Workbox, message: string): void {
  notify({ message, action: { label: 'Update now', run: () => void update(workbox) } });
}

export function registerServiceWorker(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('waiting', () => {
    // In Firefox the very first version waits for a moment too.
    if (navigator.serviceWorker.controller)
      offerUpdate(workbox, 'A new version is ready for your next visit.');
  });
  // Where the browser refuses either of these, the app still works online.
  void Promise.allSettled([
    workbox.register(),
    navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => undefined)),
  ]);
}
