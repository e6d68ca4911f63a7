import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { MAX_SIDE } from '../../puzzle/puzzle';
import { Button, Dialog, TextField } from '../kit';
import styles from './Editor.module.css';

interface SizeDialogProps {
  title: string;
  description: string;
  action: string;
  initial: { rows: number; cols: number };
  onChoose(rows: number, cols: number): void;
  onClose(): void;
}

function problemWith(side: string): string | undefined {
  const valid = /^\d+$/.test(side) && Number(side) >= 1 && Number(side) <= MAX_SIDE;
  return valid ? undefined : `A whole number from 1 to ${MAX_SIDE}.`;
}

export function SizeDialog({
  title,
  description,
  action,
  initial,
  onChoose,
  onClose,
}: SizeDialogProps): ReactNode {
  const [rows, setRows] = useState(String(initial.rows));
  const [cols, setCols] = useState(String(initial.cols));
  const form = useId();
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onClose();
    onChoose(Number(rows), Number(cols));
  };
  const confirm = (
    <Button
      variant="primary"
      type="submit"
      form={form}
      disabled={Boolean(problemWith(rows) ?? problemWith(cols))}
    >
      {action}
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={title} description={description} actions={confirm}>
      <form id={form} className={styles.pair} onSubmit={submit}>
        <TextField
          label="Columns"
          inputMode="numeric"
          value={cols}
          error={problemWith(cols)}
          onChange={({ target }) => setCols(target.value.trim())}
        />
        <TextField
          label="Rows"
          inputMode="numeric"
          value={rows}
          error={problemWith(rows)}
          onChange={({ target }) => setRows(target.value.trim())}
        />
      </form>
    </Dialog>
  );
}
