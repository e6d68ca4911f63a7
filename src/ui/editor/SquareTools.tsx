import {
  Circle,
  Contrast,
  type LucideIcon,
  PanelBottom,
  PanelRight,
  Square,
  SquareDashed,
  Type,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feature } from '../../puzzle/features';
import { openRebus } from '../../state/typing';
import { Button, Muted, Stack, Switch } from '../kit';
import styles from './Editor.module.css';

export interface Brush {
  /** Without one, a click only moves the cursor. */
  feature?: Feature;
  symmetric: boolean;
}

export const FEATURE_TOOLS: { feature: Feature; label: string; icon: LucideIcon; key: string }[] = [
  { feature: 'block', label: 'Block', icon: Square, key: '.' },
  { feature: 'void', label: 'Void', icon: SquareDashed, key: '-' },
  { feature: 'circled', label: 'Circle', icon: Circle, key: '*' },
  { feature: 'barRight', label: 'Bar right', icon: PanelRight, key: '|' },
  { feature: 'barBelow', label: 'Bar below', icon: PanelBottom, key: '_' },
  { feature: 'shaded', label: 'Shade', icon: Contrast, key: '%' },
];

export function SquareTools({ brush, onChange }: { brush: Brush; onChange(brush: Brush): void }): ReactNode {
  return (
    <Stack gap={3}>
      <h2 className={styles.heading}>Squares</h2>
      <div className={styles.tools} role="group" aria-label="What a click on a square does">
        <Button
          icon={Type}
          aria-pressed={!brush.feature}
          onClick={() => onChange({ ...brush, feature: undefined })}
        >
          Letters
        </Button>
        {FEATURE_TOOLS.map(({ feature, label, icon, key }) => (
          <Button
            key={feature}
            icon={icon}
            aria-pressed={brush.feature === feature}
            aria-keyshortcuts={key}
            onClick={() => onChange({ ...brush, feature })}
          >
            {label} <kbd aria-hidden>{key}</kbd>
          </Button>
        ))}
        <Button onClick={openRebus}>
          Rebus <kbd aria-hidden>Esc</kbd>
        </Button>
      </div>
      <Muted>Pick a tool and click squares, or press its key on the current square.</Muted>
      <Switch
        label="Keep the pattern symmetric"
        checked={brush.symmetric}
        onChange={(symmetric) => onChange({ ...brush, symmetric })}
      />
    </Stack>
  );
}
