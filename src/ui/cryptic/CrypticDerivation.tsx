import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { compactForm } from '../../cryptic/compact';
import type { Derivation } from '../../cryptic/derivation';
import { KIND_NAMES, sentencesOf } from '../../cryptic/wording';
import { Badge, IconButton, Muted, Row, Stack } from '../kit';
import styles from './CrypticDerivation.module.css';
import { MarkedClue } from './MarkedClue';
import { StepTree } from './StepTree';

/** One answer's parses, one at a time, best first. Give it a new `key` for each answer. */
export function CrypticDerivation({ derivations }: { derivations: Derivation[] }): ReactNode {
  const [place, setPlace] = useState(0);
  const count = derivations.length;
  const derivation = derivations[place];
  const { kind, clue, marks, wordplay } = derivation;
  const turn = (by: number): void => setPlace((place + by + count) % count);
  return (
    <Stack className={styles.derivation}>
      <MarkedClue clue={clue} marks={marks} />
      <Row justify="space-between">
        <Badge tone={kind === 'partial' || kind === 'definition' ? 'warning' : 'info'}>
          {KIND_NAMES[kind]}
        </Badge>
        {count > 1 && (
          <Row gap={1}>
            <IconButton icon={ChevronLeft} size="small" label="Previous parse" onClick={() => turn(-1)} />
            <Muted aria-live="polite">
              Parse {place + 1} of {count}
            </Muted>
            <IconButton icon={ChevronRight} size="small" label="Next parse" onClick={() => turn(1)} />
          </Row>
        )}
      </Row>
      <p className={styles.compact}>{compactForm(derivation)}</p>
      <div className={styles.workings}>
        <ol className={styles.sentences} aria-label="Steps">
          {sentencesOf(derivation).map((sentence, at) => (
            <li key={at}>{sentence}</li>
          ))}
        </ol>
        {wordplay && <StepTree root={wordplay} />}
      </div>
    </Stack>
  );
}
