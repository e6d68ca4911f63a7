// What a clue's punctuation and stock tags tell a solver, from data/conventions.tsv.
import ROWS from '../../../data/built/conventions.json';
import { tidyClue } from '../../experts/support/clue-text';
import { isNameKind } from '../../knowledge/glossary/rows';
import type { AnswerSense } from '../meanings/sense';
import { quote } from '../wording';

export interface Convention {
  /** Only the first that applies in each group is told. */
  group: string;
  /** For somebody who has yet to see the answer; "" if it would tell them nothing. */
  hint: string;
  reason: string;
}

const CONVENTIONS = ROWS.map(([group, needs, pattern, reason, hint = '']) => ({
  group,
  needs,
  pattern: new RegExp(pattern),
  reason,
  hint,
}));

export const isShortForm = ({ kind, text }: AnswerSense): boolean =>
  kind === 'abbreviation' || /\b(?:for short|short for|briefly)\b/.test(text);

function meets(needs: string, answer: string, sense: AnswerSense | undefined): boolean {
  switch (needs) {
    case 'any':
      return true;
    case 'short':
      return sense !== undefined && isShortForm(sense);
    case 'plural':
      return sense ? sense.form === 'plural' : /[^S]S$/.test(answer);
    case 'thing':
      return !sense || sense.kind === 'noun' || sense.kind === 'abbreviation' || isNameKind(sense.kind);
    case 'said':
      return !sense || (sense.kind !== 'noun' && !isNameKind(sense.kind));
    case 'name':
      return sense !== undefined && isNameKind(sense.kind);
    case 'common':
      return !sense || !isNameKind(sense.kind);
    default:
      return sense?.kind === needs;
  }
}

/** In a wording, `{1}` is the pattern's first capture, `{"1"}` the same in quotation marks, and `{0}` the answer. */
export function findConventions(
  clue: string,
  spelling: string,
  sense: AnswerSense | undefined,
): Convention[] {
  const tidy = tidyClue(clue);
  const found = new Map<string, Convention>();
  for (const { group, needs, pattern, reason, hint } of CONVENTIONS) {
    const match = found.has(group) ? null : pattern.exec(tidy);
    if (!match || !meets(needs, spelling.toUpperCase(), sense)) continue;
    const parts = [spelling, ...match.slice(1)];
    const fill = (wording: string): string =>
      wording.replace(/\{"(.*?)"\}|\{(\d)\}/g, (_, quoted?: string, bare?: string) =>
        quoted ? quote(quoted.replace(/\d/g, (at) => parts[+at])) : parts[Number(bare)],
      );
    found.set(group, { group, hint: fill(hint), reason: fill(reason) });
  }
  return [...found.values()];
}
