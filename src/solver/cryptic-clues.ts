import type { Knowledge } from '../knowledge/knowledge';
import type { ReadPack } from '../knowledge/packs';
import type { ClueStyle } from '../puzzle/puzzle';
import type { ClueReader } from './distribution';
import type { SolverEntry, SolverInput } from './input';
import { PlainClueReader } from './plain-clues';

export function styleOf(input: SolverInput): ClueStyle {
  return input.style ?? 'plain';
}

export function openCrypticReader(
  entries: SolverEntry[],
  _read: ReadPack,
  knowledge: Knowledge,
): Promise<ClueReader> {
  return Promise.resolve(new PlainClueReader(entries, {}, knowledge));
}
