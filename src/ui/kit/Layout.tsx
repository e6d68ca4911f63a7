import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './Layout.module.css';

interface PageProps {
  title: string;
  /** One sentence on what the view is for. */
  lead?: ReactNode;
  actions?: ReactNode;
  width?: 'narrow' | 'normal' | 'wide';
  children?: ReactNode;
}

/** The frame of a view. Its children are stacked, with space between them. */
export function Page({ title, lead, actions, width = 'normal', children }: PageProps): ReactNode {
  return (
    <div className={classes(styles.page, styles[width])}>
      <title>{`${title} · Crosslight`}</title>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  title?: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, actions, className, children }: CardProps): ReactNode {
  return (
    <section className={classes(styles.card, className)} aria-label={title}>
      {title && (
        <Row justify="space-between">
          <h2>{title}</h2>
          {actions}
        </Row>
      )}
      {children}
    </section>
  );
}

interface FlowProps extends ComponentProps<'div'> {
  /** A step of the `--space-N` scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
  align?: 'start' | 'center' | 'end' | 'baseline';
  justify?: 'start' | 'center' | 'end' | 'space-between';
}

function Flow({ gap, align, justify, style, ...rest }: FlowProps): ReactNode {
  return (
    <div
      style={{ gap: `var(--space-${gap})`, alignItems: align, justifyContent: justify, ...style }}
      {...rest}
    />
  );
}

export function Stack({ className, ...rest }: FlowProps): ReactNode {
  return <Flow gap={4} className={classes(styles.stack, className)} {...rest} />;
}

/** Side by side, wrapping where there is no room. */
export function Row({ className, ...rest }: FlowProps): ReactNode {
  return <Flow gap={2} align="center" className={classes(styles.row, className)} {...rest} />;
}

export function Muted({ className, ...rest }: ComponentProps<'p'>): ReactNode {
  return <p className={classes(styles.muted, className)} {...rest} />;
}
