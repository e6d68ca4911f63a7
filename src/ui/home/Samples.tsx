import { type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '../../common/errors';
import { openFiles } from '../../state/importing';
import { loadSamples, type Sample } from '../../state/samples';
import { Thumbnail } from '../grid/Thumbnail';
import { Notice, Spinner } from '../kit';
import styles from './Home.module.css';

export function Samples(): ReactNode {
  const [samples, setSamples] = useState<Sample[]>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    loadSamples().then(setSamples, (error: unknown) => setProblem(messageOf(error)));
  }, []);

  if (problem) return <Notice tone="warning">The samples did not load. {problem}</Notice>;
  return (
    <div className={styles.samples}>
      {!samples && <Spinner label="Loading the samples…" />}
      {samples?.map(({ title, description, file, puzzle }) => (
        <button
          key={file.name}
          type="button"
          className={styles.sample}
          onClick={() => void openFiles([file])}
        >
          <Thumbnail grid={puzzle} />
          <span>
            <strong>{title}</strong> <span>{description}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
