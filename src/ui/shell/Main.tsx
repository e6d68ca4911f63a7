import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import styles from './Shell.module.css';
import { useViewWorkers } from './use-view-workers';
import { Views } from './Views';

/** Each view starts at its top, and with the focus, so that keys scroll it and Tab goes on from there. */
export function Main(): ReactNode {
  const [location] = useLocation();
  const main = useRef<HTMLElement>(null);
  useViewWorkers();
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
    main.current?.focus();
  }, [location]);
  return (
    <main ref={main} className={styles.main} tabIndex={-1}>
      <Views />
    </main>
  );
}
