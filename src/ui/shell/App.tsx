import type { ReactNode } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { Header } from './Header';
import styles from './Shell.module.css';
import { Toasts } from './Toasts';
import { useTheme } from './useTheme';
import { Views } from './Views';

export function App(): ReactNode {
  useTheme();
  return (
    <Router hook={useHashLocation}>
      <div className={styles.shell}>
        <Header />
        <main className={styles.main}>
          <Views />
        </main>
      </div>
      <Toasts />
    </Router>
  );
}
