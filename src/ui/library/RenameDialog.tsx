import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { renameGame } from '../../state/library';
import type { Summary } from '../../storage/database';
import { Button, Dialog, TextField } from '../kit';

export function RenameDialog({ summary, onClose }: { summary: Summary; onClose(): void }): ReactNode {
  const [title, setTitle] = useState(summary.title);
  const form = useId();
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onClose();
    void renameGame(summary.id, title.trim());
  };
  return (
    <Dialog
      open
      onClose={onClose}
      title="Rename the puzzle"
      actions={
        <Button variant="primary" type="submit" form={form}>
          Rename
        </Button>
      }
    >
      <form id={form} onSubmit={submit}>
        <TextField label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
      </form>
    </Dialog>
  );
}
