import { LayoutGrid, X } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect } from 'react';
import { countOf } from '../../assist/review/wording';
import { countBlocks, crowdingAdvice } from '../../construct/layout/crowding';
import type { Layout } from '../../construct/layout/layouts';
import { type GridStyle, LAYOUT_SIDES, usualWordCount, WORD_COUNTS } from '../../construct/layout/plan';
import type { DraftStart } from '../../puzzle/draft';
import { findLayouts, stopLayouts, useLayouts } from '../../state/construct/layouts';
import { Thumbnail } from '../grid/Thumbnail';
import { Badge, Button, Muted, Notice, NumberField, Row, Select, Spinner, Stack, TextArea } from '../kit';
import styles from './Editor.module.css';

const STYLES: { value: GridStyle; label: string }[] = [
  { value: 'american', label: 'American' },
  { value: 'lattice', label: 'British lattice' },
];

function draftOf({ grid, symmetry, theme, letters }: Layout): DraftStart {
  const marks = letters.map((letter, cell) => (theme[cell] ? 'theme' : letter ? 'autofill' : ''));
  return { grid, symmetry, answers: letters, marks };
}

function LayoutChoice({
  layout,
  onChoose,
}: {
  layout: Layout;
  onChoose(draft: DraftStart): void;
}): ReactNode {
  const { grid, theme, words, score, faults, excessBlocks } = layout;
  const cells = grid.cells.map((cell, id) => ({ ...cell, shaded: theme[id] !== '' }));
  return (
    <button type="button" onClick={() => onChoose(draftOf(layout))}>
      <Thumbnail grid={{ ...grid, cells }} />
      <span>
        {words} words, {countOf(countBlocks(grid), 'block')}
        <br />
        Average score {score.toFixed(1)}
        <br />
        {faults.length === 0 ? 'No words' : countOf(faults.length, 'word')} to look at
      </span>
      {excessBlocks > 0 && <Badge tone="warning">Too many blocks</Badge>}
    </button>
  );
}

export function LayoutFinder({ onChoose }: { onChoose(draft: DraftStart): void }): ReactNode {
  const state = useLayouts();
  const { themeText, rows, cols, style, words, running, layouts, problem } = state;
  const change = useLayouts.setState;
  const crowded = layouts.find(({ excessBlocks }) => excessBlocks > 0);
  useEffect(() => stopLayouts, []);
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (running) stopLayouts();
    else void findLayouts();
  }
  return (
    <Stack gap={3}>
      <form className={styles.layoutForm} onSubmit={submit}>
        <TextArea
          label="Theme answers"
          hint="One on each line, or none for a themeless."
          rows={4}
          spellCheck={false}
          value={themeText}
          onChange={({ target }) => change({ themeText: target.value })}
        />
        <div className={styles.pair}>
          <NumberField
            label="Width"
            value={cols}
            range={LAYOUT_SIDES}
            onChange={(next) => change({ cols: next, words: undefined })}
          />
          <NumberField
            label="Height"
            value={rows}
            range={LAYOUT_SIDES}
            onChange={(next) => change({ rows: next, words: undefined })}
          />
          <Select
            label="Style"
            value={style}
            options={STYLES}
            onChange={(next) => change({ style: next, words: undefined })}
          />
          <NumberField
            key={`${rows} ${cols} ${style}`}
            label="Most words"
            value={words ?? usualWordCount(state)}
            range={WORD_COUNTS}
            onChange={(next) => change({ words: next })}
          />
        </div>
        <Row gap={3}>
          <Button type="submit" variant="primary" icon={running ? X : LayoutGrid} formNoValidate={running}>
            {running ? 'Stop' : 'Find grids'}
          </Button>
          {running && <Spinner label="Laying out and filling…" />}
        </Row>
      </form>
      {problem && <Notice tone="error">{problem}</Notice>}
      {layouts.length > 0 && (
        <>
          <Muted>
            {crowded ? 'Grids with too many blocks are last.' : 'The cleanest fill is first.'} A grid opens
            with its fill, which you can clear or change.
          </Muted>
          {crowded && <Notice tone="warning">{crowdingAdvice(crowded.grid)}</Notice>}
          <div className={styles.patterns} role="group" aria-label="Grids that fill">
            {layouts.map((layout) => (
              <LayoutChoice key={layout.letters.join()} layout={layout} onChoose={onChoose} />
            ))}
          </div>
        </>
      )}
    </Stack>
  );
}
