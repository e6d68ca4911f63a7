/** Something stored has changed. `everything` follows a restore. */
export type Change = { kind: 'game'; id: string } | { kind: 'value'; key: string } | { kind: 'everything' };

type Listener = (change: Change, from: 'here' | 'elsewhere') => void;

const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel('crosslight-changes');
otherTabs.onmessage = ({ data }: MessageEvent<Change>) =>
  listeners.forEach((listener) => listener(data, 'elsewhere'));

export function announce(change: Change): void {
  otherTabs.postMessage(change);
  listeners.forEach((listener) => listener(change, 'here'));
}

export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
