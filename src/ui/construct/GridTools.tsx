import { Eraser, Flame, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { clearLetters, type Origin, type Symmetry } from '../../construct/draft/draft';
import {
  editDraft,
  redo,
  selectedRegion,
  type Tool,
  undo,
  useDraft,
  useEditor,
} from '../../state/construct/draft';
import { IconButton, Menu, MenuItem, Row, Segmented, Select } from '../kit';

const TOOLS: { value: Tool; label: string }[] = [
  { value: 'letters', label: 'Letters' },
  { value: 'blocks', label: 'Blocks' },
  { value: 'region', label: 'Region' },
];

const SYMMETRY_OPTIONS: { value: Symmetry; label: string }[] = [
  { value: 'rotational', label: 'Rotational symmetry' },
  { value: 'mirror', label: 'Mirror symmetry' },
  { value: 'none', label: 'No symmetry' },
];

const clear = (origins: Origin[]): boolean =>
  editDraft((draft) => clearLetters(draft, origins, selectedRegion()));

export function GridTools(): ReactNode {
  const { symmetry } = useDraft();
  const { tool, showHeat, past, future, region } = useEditor();
  const where = region ? ' in the region' : '';
  return (
    <Row justify="space-between">
      <Segmented
        label="A click sets"
        value={tool}
        options={TOOLS}
        onChange={(next) => useEditor.setState({ tool: next })}
      />
      <Select
        label="Symmetry"
        hideLabel
        value={symmetry}
        options={SYMMETRY_OPTIONS}
        onChange={(next) => editDraft((draft) => ({ ...draft, symmetry: next }))}
      />
      <Row gap={1}>
        <IconButton
          icon={Flame}
          label="Heat map of tight squares"
          aria-pressed={showHeat}
          onClick={() => useEditor.setState({ showHeat: !showHeat })}
        />
        <Menu trigger={<IconButton icon={Eraser} label="Clear letters" />}>
          <MenuItem onSelect={() => clear(['autofill'])}>Clear autofill{where}</MenuItem>
          <MenuItem onSelect={() => clear(['autofill', 'typed'])}>Clear all but the theme{where}</MenuItem>
        </Menu>
        <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={future.length === 0} onClick={redo} />
      </Row>
    </Row>
  );
}
