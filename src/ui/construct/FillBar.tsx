import { Shuffle, WandSparkles, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { BLOCK, rectangle } from '../../construct/draft/draft';
import { useDraft, useEditor } from '../../state/construct/draft';
import { cancelFill, startFill, useFill } from '../../state/construct/fill';
import { Button, Muted, Notice, Progress, Row, Stack } from '../kit';

const STAGES = { searching: 'Searching for a fill…', polishing: 'Found one. Improving its weakest words…' };
const TONES = { impossible: 'error', error: 'error', timeout: 'warning' } as const;

export function FillBar(): ReactNode {
  const draft = useDraft();
  const region = useEditor((editor) => editor.region);
  const { running, progress, outcome } = useFill();
  const squares = region
    ? rectangle(draft, region.from, region.to).map((cell) => draft.squares[cell])
    : draft.squares;
  const hasGaps = squares.some(({ text }) => text === '');
  const hasAutofill = squares.some(({ text, origin }) => text !== BLOCK && origin === 'autofill');
  return (
    <Stack gap={3}>
      <Row>
        {running ? (
          <Button icon={X} onClick={cancelFill}>
            Cancel
          </Button>
        ) : (
          <Button variant="primary" icon={WandSparkles} disabled={!hasGaps} onClick={() => void startFill()}>
            {region ? 'Fill region' : 'Autofill'}
          </Button>
        )}
        <Button
          icon={Shuffle}
          disabled={!hasAutofill || running !== undefined}
          onClick={() => void startFill({ another: true })}
        >
          Another fill
        </Button>
        {region && (
          <Button variant="quiet" onClick={() => useEditor.setState({ region: undefined })}>
            Deselect
          </Button>
        )}
      </Row>
      {running && (
        <Stack gap={1}>
          <Progress label="Autofill" value={progress?.stage === 'searching' ? progress.filled : undefined} />
          <Muted role="status">{progress ? STAGES[progress.stage] : 'Getting the words ready…'}</Muted>
        </Stack>
      )}
      {outcome?.status === 'filled' && (
        <p role="status" className="visually-hidden">
          Filled.
        </p>
      )}
      {outcome && outcome.status !== 'filled' && (
        <Notice tone={TONES[outcome.status]}>{outcome.reason}</Notice>
      )}
    </Stack>
  );
}
