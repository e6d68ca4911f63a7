import type { ReactNode } from 'react';
import { Button, Dialog } from '../kit';
import styles from './Export.module.css';
import type { PreparedFile } from './files';

interface LossDialogProps {
  file: PreparedFile;
  onSaveAsIpuz(): void;
  onClose(): void;
}

export function LossDialog({ file, onSaveAsIpuz, onClose }: LossDialogProps): ReactNode {
  const closeAnd = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog
      open
      onClose={onClose}
      title="This format cannot hold everything"
      description={`The puzzle here stays as it is, but ${file.name} would leave out:`}
      actions={
        <>
          {!file.name.endsWith('.ipuz') && (
            <Button onClick={closeAnd(onSaveAsIpuz)}>Save as .ipuz instead</Button>
          )}
          <Button variant="primary" onClick={closeAnd(file.save)}>
            Save anyway
          </Button>
        </>
      }
    >
      <ul className={styles.losses}>
        {file.losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </Dialog>
  );
}
