import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, Row } from '../kit';
import { type Mode, MODES, type Query } from './modes';

export function Examples({ mode, onChoose }: { mode: Mode; onChoose(query: Query): void }): ReactNode {
  const { purpose, examples } = MODES[mode];
  const buttons = (
    <Row justify="center">
      {examples.map((example) => {
        const label = [example.text, example.pattern].filter(Boolean).join(' · ');
        return (
          <Button key={label} size="small" onClick={() => onChoose(example)}>
            {label}
          </Button>
        );
      })}
    </Row>
  );
  return (
    <EmptyState icon={Search} title="Type above, or try an example" action={buttons}>
      {purpose}
    </EmptyState>
  );
}
