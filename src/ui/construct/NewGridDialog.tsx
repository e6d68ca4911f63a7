import { type FormEvent, type ReactNode, useState } from 'react';
import { newDraft, type Symmetry } from '../../construct/draft/draft';
import { PATTERNS, SIDE_RANGE } from '../../construct/draft/patterns';
import { gridFromRows } from '../../puzzle/numbering';
import { editDraft, undo } from '../../state/construct/draft';
import { notify } from '../../state/toasts';
import { Thumbnail } from '../grid/Thumbnail';
import { Button, Dialog } from '../kit';
import styles from './Construct.module.css';
import { NumberField } from './NumberField';

export function NewGridDialog({ open, onClose }: { open: boolean; onClose(): void }): ReactNode {
  const [rows, setRows] = useState(15);
  const [cols, setCols] = useState(15);
  function start(pattern: string[], symmetry?: Symmetry): void {
    editDraft(({ author }) => ({ ...newDraft(pattern, symmetry), author }));
    notify({ message: 'Started a new grid.', action: { label: 'Undo', run: undo } });
    onClose();
  }
  function startBlank(event: FormEvent): void {
    event.preventDefault();
    start(Array<string>(rows).fill('.'.repeat(cols)));
  }
  return (
    <Dialog
      open={open}
      onClose={onClose}
      wide
      title="New grid"
      description="It takes the place of the current draft."
    >
      <div className={styles.patterns}>
        {PATTERNS.map((pattern) => (
          <button key={pattern.name} type="button" onClick={() => start(pattern.rows, pattern.symmetry)}>
            <Thumbnail grid={gridFromRows(pattern.rows)} />
            {pattern.name}
          </button>
        ))}
      </div>
      <form className={styles.entryForm} onSubmit={startBlank}>
        <NumberField label="Columns" value={cols} range={SIDE_RANGE} onChange={setCols} />
        <NumberField label="Rows" value={rows} range={SIDE_RANGE} onChange={setRows} />
        <Button type="submit">Start blank</Button>
      </form>
    </Dialog>
  );
}
