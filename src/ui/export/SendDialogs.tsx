// Two ways to hand a puzzle to somebody: a manuscript for an editor, and a link for a solver.
import { Copy, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { messageOf } from '../../common/errors';
import { makeLinkText } from '../../formats/link';
import { layOutManuscript } from '../../formats/sheet/manuscript';
import type { Paper } from '../../formats/sheet/options';
import type { Puzzle } from '../../puzzle/puzzle';
import { contact } from '../../state/contact';
import { useGame } from '../../state/game';
import { linkRoute } from '../../state/routes';
import { Button, Dialog, fileNameFor, Muted, Notice, Select, Stack, TextArea, TextField } from '../kit';
import { gapsIn } from './files';
import { PAPER_OPTIONS, usualPaper } from './sheet-choice';

function Gaps({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const gaps = gapsIn(puzzle);
  return gaps.length > 0 && <Notice tone="warning">This puzzle has {gaps.join(' and ')}.</Notice>;
}

export function ManuscriptDialog({ onClose }: { onClose(): void }): ReactNode {
  const puzzle = useGame((game) => game.puzzle);
  const stored = contact.useStore(({ value }) => value);
  const [typed, setTyped] = useState<string>();
  const [paper, setPaper] = useState<Paper>(usualPaper);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const details = typed ?? stored;

  // At once, since Escape removes the field without a blur.
  function keep(text: string): void {
    setTyped(text);
    void contact.update(() => text);
  }
  async function save(): Promise<void> {
    setSaving(true);
    try {
      const { readFont, savePdf, writePdfPages } = await import('./pdf');
      const pdf = await writePdfPages(puzzle, layOutManuscript(puzzle, details), { paper, readFont });
      savePdf(fileNameFor(`${puzzle.title} manuscript`, 'pdf'), pdf);
      onClose();
    } catch (error) {
      setFailure(`The file could not be made: ${messageOf(error)}`);
    }
    setSaving(false);
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title="Manuscript for an editor"
      description="A PDF with your details and the solved grid, then the clues, double-spaced, with their answers beside them."
      actions={
        <Button variant="primary" icon={Download} disabled={saving} onClick={() => void save()}>
          Save
        </Button>
      }
    >
      <Stack>
        <TextArea
          label="Contact details"
          hint="Name, postal address and email. They are kept on this device, and are not part of the puzzle."
          rows={4}
          value={details}
          onChange={({ target }) => keep(target.value)}
        />
        <Select label="Paper" value={paper} options={PAPER_OPTIONS} onChange={setPaper} />
        <Gaps puzzle={puzzle} />
        {failure && <Notice tone="error">{failure}</Notice>}
      </Stack>
    </Dialog>
  );
}

const isOnThisDevice = (): boolean => /^(?:localhost|127\.|\[::1\])/.test(location.hostname);

export function LinkDialog({ onClose }: { onClose(): void }): ReactNode {
  const puzzle = useGame((game) => game.puzzle);
  const link = useMemo(() => `${location.href.split('#')[0]}#${linkRoute(makeLinkText(puzzle))}`, [puzzle]);
  const [status, setStatus] = useState(`${link.length.toLocaleString('en')} characters.`);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatus('Copied.');
    } catch {
      setStatus('The browser did not allow copying. Select the link and copy it yourself.');
    }
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title="Link for a solver"
      description="The link holds the whole puzzle and its solution, without the letters that you played. Nothing is uploaded."
      actions={
        <Button variant="primary" icon={Copy} onClick={() => void copy()}>
          Copy the link
        </Button>
      }
    >
      <Stack gap={3}>
        <TextField label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
        <Muted role="status">{status}</Muted>
        {isOnThisDevice() && (
          <Notice tone="info">
            This copy of Crosslight runs on your own device. Others can paste the link into theirs.
          </Notice>
        )}
        <Gaps puzzle={puzzle} />
      </Stack>
    </Dialog>
  );
}
