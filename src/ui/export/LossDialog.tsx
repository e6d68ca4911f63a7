import type { ReactNode } from 'react';
import { Button, Dialog, Notice } from '../kit';
import styles from './Export.module.css';
import type { PreparedFile } from './files';

interface LossDialogProps {
  file: PreparedFile;
  onSaveAsIpuz(): void;
  onClose(): void;
}

export function LossDialog({ file, onSaveAsIpuz, onClose }: LossDialogProps): ReactNode {
  const hasLosses = file.losses.length > 0;
  const closeAnd = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog
      open
      onClose={onClose}
      title={hasLosses ? 'This format cannot hold everything' : 'This puzzle is not finished'}
      description={hasLosses && `The puzzle here stays as it is, but ${file.name} would leave out:`}
      actions={
        <>
          {hasLosses && !file.name.endsWith('.ipuz') && (
            <Button onClick={closeAnd(onSaveAsIpuz)}>Save as .ipuz instead</Button>
          )}
          <Button variant="primary" onClick={closeAnd(file.save)}>
            Save anyway
          </Button>
        </>
      }
    >
      {hasLosses && (
        <ul className={styles.losses}>
          {file.losses.map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
      )}
      {file.isOfPair && <p>The schema holds the grid and the definitions hold the clues, so save both.</p>}
      {file.gaps.length > 0 && <Notice tone="warning">It still has {file.gaps.join(' and ')}.</Notice>}
    </Dialog>
  );
}
