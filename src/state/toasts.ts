import { create } from 'zustand';

export type Tone = 'info' | 'success' | 'warning' | 'error';

export interface Toast {
  message: string;
  tone?: Tone;
  action?: { label: string; run(): void };
  /** Stays until it is dismissed. Errors always do. */
  sticky?: boolean;
}

const MAX_SHOWN = 3;

export const useToasts = create<{ toasts: (Toast & { id: number })[] }>(() => ({ toasts: [] }));

let lastId = 0;

/** Shows a passing message, in place of any that says the same. */
export function notify(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ message }) => message !== toast.message), { ...toast, id: ++lastId }].slice(
      -MAX_SHOWN,
    ),
  }));
}

/** Shows a message that belongs to a view, until the function that it returns is called. */
export function notifyWhileHere(toast: Toast): () => void {
  notify(toast);
  const id = lastId;
  return () => dismissToast(id);
}

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}
