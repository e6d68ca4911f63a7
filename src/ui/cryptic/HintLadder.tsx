import { Lightbulb } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Derivation } from '../../cryptic/derivation';
import { hintsFor } from '../../cryptic/hints';
import { Button, Row, Stack } from '../kit';
import styles from './CrypticDerivation.module.css';
import { MarkedClue } from './MarkedClue';

interface HintLadderProps {
  derivation: Derivation;
  enumeration?: string;
  /** How many hints have been asked for. */
  shown: number;
  onShow(shown: number): void;
  /** Further buttons, to stand beside the next hint's. */
  children?: ReactNode;
}

/** The clue, marked as far as the hints so far go, and those hints. */
export function HintLadder({ derivation, enumeration, shown, onShow, children }: HintLadderProps): ReactNode {
  const hints = hintsFor(derivation);
  const given = hints.slice(0, shown);
  const next = hints.at(shown);
  return (
    <Stack gap={3} className={styles.derivation}>
      {/* The hints say what each mark is. */}
      <MarkedClue
        hideKey
        clue={derivation.clue}
        enumeration={enumeration}
        marks={given.flatMap(({ marks }) => marks)}
      />
      <dl className={styles.hints} aria-live="polite">
        {given.map(({ title, text }) => (
          <Fragment key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
      {(next ?? children) && (
        <Row>
          {next && (
            <Button size="small" icon={Lightbulb} onClick={() => onShow(shown + 1)}>
              Show the {next.title.toLowerCase()}
            </Button>
          )}
          {children}
        </Row>
      )}
    </Stack>
  );
}
