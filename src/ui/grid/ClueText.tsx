import { Fragment, type ReactNode } from 'react';
import type { Emphasis, Entry } from '../../puzzle/puzzle';

const TAGS = { italic: 'i', bold: 'b', underline: 'u', strike: 's', sub: 'sub', sup: 'sup' } as const;

function wrap(content: ReactNode, { style }: Emphasis): ReactNode {
  const Tag = TAGS[style];
  return <Tag>{content}</Tag>;
}

/** A clue with its italics and its enumeration. */
export function ClueText({ entry }: { entry: Pick<Entry, 'clue' | 'emphasis' | 'enumeration'> }): ReactNode {
  const { clue, emphasis = [], enumeration } = entry;
  const cuts = [...new Set([0, ...emphasis.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return (
    <>
      {cuts.map((cut, index) => (
        <Fragment key={cut}>
          {emphasis
            .filter(({ start, end }) => start <= cut && cut < end)
            .reduce(wrap, clue.slice(cut, cuts[index + 1]))}
        </Fragment>
      ))}
      {enumeration && `\u00a0(${enumeration})`}
    </>
  );
}
