import * as z from 'zod';
import { create } from 'zustand';
import { type Draft, newDraft, ORIGINS, rectangle, SYMMETRIES } from '../../construct/draft/draft';
import { DEFAULT_PATTERN, SIDE_RANGE } from '../../construct/draft/patterns';
import type { Cursor } from '../../puzzle/cursor';
import type { CellId } from '../../puzzle/puzzle';
import { persisted } from '../persisted';

const UNDO_LIMIT = 500;

const side = z.int().min(SIDE_RANGE.min).max(SIDE_RANGE.max);
const schema = z
  .object({
    title: z.string(),
    author: z.string(),
    rows: side,
    cols: side,
    symmetry: z.enum(SYMMETRIES),
    squares: z.array(z.object({ text: z.string().regex(/^[A-Z#]?$/), origin: z.enum(ORIGINS) })),
    clues: z.record(z.string(), z.string()),
  })
  .refine(({ rows, cols, squares }) => squares.length === rows * cols);

const stored = persisted<Draft>({
  key: 'construct.draft',
  version: 1,
  initial: newDraft(DEFAULT_PATTERN.rows),
  parse: (value) => schema.parse(value),
});

export const useDraft = (): Draft => stored.useStore((state) => state.value);
export const useDraftLoaded = (): boolean => stored.useStore((state) => state.loaded);
export const getDraft = (): Draft => stored.useStore.getState().value;

/** What a click on a square does. */
export type Tool = 'letters' | 'blocks' | 'region';

interface Editor {
  cursor: Cursor;
  tool: Tool;
  /** Two opposite corners of the part to fill. */
  region?: { from: CellId; to: CellId };
  /** Squares that a warning is pointing at. */
  pointed: CellId[];
  showHeat: boolean;
  past: Draft[];
  future: Draft[];
  /** The text field of the last edit. A run of edits to one field is undone together. */
  field?: string;
}

const START: Cursor = { cell: 0, list: 'across' };

export const useEditor = create<Editor>(() => ({
  cursor: START,
  tool: 'letters',
  pointed: [],
  showHeat: true,
  past: [],
  future: [],
}));

export function selectedRegion(): CellId[] | undefined {
  const { region } = useEditor.getState();
  return region && rectangle(getDraft(), region.from, region.to);
}

/** Calls back whenever the grid or its letters change, in this tab or another. */
export function onSquaresChange(listener: () => void): void {
  stored.useStore.subscribe(({ value }, { value: before }) => value.squares !== before.squares && listener());
}

stored.useStore.subscribe(({ value }, { value: before }) => {
  if (value.rows !== before.rows || value.cols !== before.cols)
    useEditor.setState({ cursor: START, region: undefined });
});
onSquaresChange(() => useEditor.setState({ pointed: [] }));

/** False if the change left the draft as it was. */
export function editDraft(change: (draft: Draft) => Draft, field?: string): boolean {
  const before = getDraft();
  const after = change(before);
  if (after === before) return false;
  useEditor.setState((editor) => ({
    past: field && field === editor.field ? editor.past : [...editor.past, before].slice(-UNDO_LIMIT),
    future: [],
    field,
  }));
  void stored.update(() => after);
  return true;
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const editor = useEditor.getState();
  const target = editor[from].at(-1);
  if (!target) return;
  useEditor.setState({
    [from]: editor[from].slice(0, -1),
    [to]: [...editor[to], getDraft()],
    field: undefined,
  });
  void stored.update(() => target);
}

export const undo = (): void => travel('past', 'future');
export const redo = (): void => travel('future', 'past');

export function setClue(answer: string, clue: string): void {
  editDraft((draft) => ({ ...draft, clues: { ...draft.clues, [answer]: clue } }), answer);
}
