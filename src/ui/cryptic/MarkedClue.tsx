import type { ReactNode } from 'react';
import type { Derivation, ClueMark } from '../../cryptic/derivation';
import { classes, Row } from '../kit';
import styles from './CrypticDerivation.module.css';

const ROLE_NAMES: Record<ClueMark['role'], string> = {
  definition: 'Definition',
  indicator: 'Indicator',
  fodder: 'Fodder',
  unexplained: 'Unexplained',
};

/** The clue with its definition underlined and its indicators and fodder tinted, and a key to the marks. */
export function MarkedClue({
  clue,
  marks,
  enumeration,
  hideKey,
}: Pick<Derivation, 'clue' | 'marks'> & { enumeration?: string; hideKey?: boolean }): ReactNode {
  const cuts = [...new Set([0, clue.length, ...marks.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  const runs = cuts.slice(1).map((end, at) => {
    const roles = marks.filter((mark) => mark.start <= cuts[at] && end <= mark.end).map(({ role }) => role);
    return (
      <span
        key={end}
        className={classes(...roles.map((role) => styles[role]))}
        title={roles.map((role) => ROLE_NAMES[role]).join(', ') || undefined}
      >
        {clue.slice(cuts[at], end)}
      </span>
    );
  });
  return (
    <div>
      <p className={styles.clue}>
        {runs}
        {enumeration && `\u00a0(${enumeration})`}
      </p>
      {!hideKey && (
        <Row className={styles.key} aria-hidden>
          {Array.from(new Set(marks.map(({ role }) => role)), (role) => (
            <span key={role} className={styles[role]}>
              {ROLE_NAMES[role]}
            </span>
          ))}
        </Row>
      )}
    </div>
  );
}
