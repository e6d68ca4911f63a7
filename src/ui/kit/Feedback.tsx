import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '../../state/toasts';
import { classes } from './classes';
import styles from './Feedback.module.css';

const TONE_ICONS: Record<Tone, LucideIcon> = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

export function Notice({
  tone = 'info',
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className={classes(styles.notice, styles[tone])} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon aria-hidden />
      <div className={styles.message}>{children}</div>
      {action}
    </div>
  );
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={classes(styles.badge, tone && styles[tone])}>{children}</span>;
}

/** `value` runs from 0 to 1; without it the bar just shows that work is going on. */
export function Progress({ label, value }: { label: string; value?: number }): ReactNode {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <div className={styles.track} role="progressbar" aria-label={label} aria-valuenow={percent}>
      {percent === undefined ? <div className={styles.sweep} /> : <div style={{ width: `${percent}%` }} />}
    </div>
  );
}

export function Spinner({ label }: { label: string }): ReactNode {
  return (
    <div className={styles.spinner} role="status">
      <LoaderCircle aria-hidden />
      {label}
    </div>
  );
}

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      {Icon && <Icon aria-hidden />}
      <p className={styles.emptyTitle}>{title}</p>
      {children && <div className={styles.emptyText}>{children}</div>}
      {action}
    </div>
  );
}
