import { ChevronRight } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import type { ExplainedCandidate } from '../../assist/explain';
import { formatChance } from '../../assist/review/wording';
import styles from './Candidates.module.css';

interface CandidateListProps {
  label: string;
  candidates: ExplainedCandidate[];
  /** What the second chance takes into account besides the clue, such as "crossings". Without it there is one chance. */
  evidence?: string;
  /** Whether the first answer's details show before any is chosen. */
  startOpen?: boolean;
  badge?(candidate: ExplainedCandidate): ReactNode;
  details(candidate: ExplainedCandidate): ReactNode;
}

/** Ranked answers with their two chances. One at a time opens to show its details. */
export function CandidateList({
  label,
  candidates,
  evidence,
  startOpen = true,
  badge,
  details,
}: CandidateListProps): ReactNode {
  // `null` is a choice to open none.
  const [chosen, setChosen] = useState<string | null>();
  const isListed = chosen === null || candidates.some(({ answer }) => answer === chosen);
  const opened = isListed ? chosen : startOpen && candidates[0]?.answer;
  return (
    <div className={evidence ? undefined : styles.single}>
      <div className={styles.columns} aria-hidden>
        <span>Answer</span>
        <span>Clue alone</span>
        {evidence && <span>With {evidence}</span>}
      </div>
      <ol className={styles.list} aria-label={label}>
        {candidates.map((candidate) => {
          const { answer, words, fromClue, withCrossings, reason } = candidate;
          const isOpen = answer === opened;
          return (
            <li key={answer} style={{ '--chance': withCrossings } as CSSProperties}>
              <button
                type="button"
                className={styles.row}
                aria-expanded={isOpen}
                onClick={() => setChosen(isOpen ? null : answer)}
              >
                <ChevronRight aria-hidden />
                <span className={styles.answer}>
                  <b>{words.join(' ')}</b> {badge?.(candidate)}
                </span>
                <span className={evidence ? styles.alone : styles.together}>
                  {formatChance(fromClue)}
                  <span className="visually-hidden"> from the clue alone,</span>
                </span>
                {evidence && (
                  <span className={styles.together}>
                    {formatChance(withCrossings)}
                    <span className="visually-hidden"> with the {evidence}</span>
                  </span>
                )}
                {!isOpen && reason?.meaning && <span className={styles.gist}>{reason.meaning}</span>}
              </button>
              {isOpen && <div className={styles.details}>{details(candidate)}</div>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
