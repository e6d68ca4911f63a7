import type { ReactNode } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { Header } from './Header';
import { SaveProblem } from './SaveProblem';
import styles from './Shell.module.css';
import { Toasts } from './Toasts';
import { useIncomingFiles } from './useIncomingFiles';
import { useTheme } from './useTheme';
import { Views } from './Views';

export function App(): ReactNode {
  useTheme();
  useIncomingFiles();
  return (
    <Router hook={useHashLocation}>
      <div className={styles.shell}>
        <Header />
        <SaveProblem />
        <main className={styles.main}>
          <Views />
        </main>
      </div>
      <Toasts />
    </Router>
  );
}
