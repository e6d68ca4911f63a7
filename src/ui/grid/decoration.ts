import type { BeliefMark } from '../../state/overlay';

/** What is drawn on a square besides its letter. Each has a shape and a spoken form as well as a colour. */
export interface Decoration extends Partial<BeliefMark> {
  /** A suggested letter. It shows only while the square is empty. */
  ghost?: string;
  /** From 0 (no tint) to 1 (the strongest): how unsure, or how troubled, the square is. */
  heat?: number;
  /** Tinted and underlined: a referenced entry, or squares that a panel is talking about. */
  highlighted?: boolean;
  /** A question mark in the corner. */
  doubted?: boolean;
  pencilled?: boolean;
  /** In a draft: written by autofill, or locked as part of the theme. */
  autofilled?: boolean;
  theme?: boolean;
  /** In a draft, a dotted underline: part of an entry that an editor would query. */
  queried?: boolean;
  wrong?: boolean;
  revealed?: boolean;
  confirmed?: boolean;
  /** More for a screen reader to say, such as "locked". */
  description?: string;
}

export function isSameDecoration(before: Decoration, after: Decoration): boolean {
  if (before === after) return true;
  let key: keyof Decoration;
  for (key in after) if (before[key] !== after[key]) return false;
  for (key in before) if (!(key in after)) return false;
  return true;
}
