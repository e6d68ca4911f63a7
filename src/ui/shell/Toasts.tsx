import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { dismissToast, type Toast, useToasts } from '../../state/toasts';
import { Button, IconButton, Notice } from '../kit';
import styles from './Shell.module.css';

const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 12_000;

function ToastView({ id, message, tone, action, sticky }: Toast & { id: number }): ReactNode {
  const [held, setHeld] = useState(false);
  const stays = sticky || tone === 'error' || held;
  useEffect(() => {
    if (stays) return;
    const timer = setTimeout(() => dismissToast(id), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, stays, action]);

  const act = (): void => {
    dismissToast(id);
    action?.run();
  };
  const buttons = (
    <>
      {action && (
        <Button size="small" onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} size="small" label="Dismiss" onClick={() => dismissToast(id)} />
    </>
  );
  return (
    <div
      className={styles.toast}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <Notice tone={tone} action={buttons}>
        {message}
      </Notice>
    </div>
  );
}

export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <section className={styles.toasts} aria-label="Messages" aria-live="polite">
      {toasts.map((toast) => (
        <ToastView key={toast.id} {...toast} />
      ))}
    </section>
  );
}
