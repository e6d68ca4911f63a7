import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rung } from '../../solver/hints/ladder';
import type { Placement } from '../../solver/result';
import type { Ladder } from '../../state/assistant/hints';
import { acceptLetters, play, useGame } from '../../state/game';
import { focusGrid } from '../../state/playView';
import { Button, Row, Stack } from '../kit';
import styles from './Assistant.module.css';
import { Derivations } from './Derivations';

type Content = NonNullable<Ladder['content']>;

/** Letters from the puzzle's own solution are marked as revealed; the solver's are plain letters. */
function WriteIn({
  label,
  squares,
  content,
}: {
  label: string;
  squares: Placement[];
  content: Content;
}): ReactNode {
  function write(): void {
    if (content.confidence === undefined) play({ type: 'reveal', cells: squares.map(({ cell }) => cell) });
    else acceptLetters(squares);
    focusGrid();
  }
  return (
    <Button size="small" icon={PenLine} aria-label={`Write in ${label}`} onClick={write}>
      Write in
    </Button>
  );
}

function LetterRung({ content, letter }: { content: Content; letter?: Placement }): ReactNode {
  if (!letter) return <p>You already have every letter.</p>;
  const { squares } = content;
  const place = squares.findIndex(({ cell }) => cell === letter.cell) + 1;
  return (
    <Row justify="space-between">
      <p>
        Square {place} of {squares.length} is <span className={styles.answer}>{letter.text}</span>.
      </p>
      <WriteIn label="the letter" squares={[letter]} content={content} />
    </Row>
  );
}

function AnswerRung({ content }: { content: Content }): ReactNode {
  const entries = useGame(({ puzzle }) => puzzle.entries);
  const { squares, explained } = content;
  return (
    <Stack gap={2}>
      <Row justify="space-between">
        <p className={styles.answer}>
          {explained?.words.join(' ') ?? squares.map(({ text }) => text).join('')}
        </p>
        <WriteIn label="the answer" squares={squares} content={content} />
      </Row>
      {explained && <Derivations candidate={explained} entries={entries} />}
    </Stack>
  );
}

export function RungContent({
  rung,
  content,
  letter,
}: {
  rung: Rung;
  content: Content;
  letter?: Placement;
}): ReactNode {
  switch (rung) {
    case 'kind':
    case 'nudge':
      return <p>{content[rung]}</p>;
    case 'letter':
      return <LetterRung content={content} letter={letter} />;
    case 'candidates':
      return (
        <p>
          In alphabetical order: <span className={styles.answer}>{content.shortlist.join(', ')}</span>
        </p>
      );
    case 'answer':
      return <AnswerRung content={content} />;
  }
}
