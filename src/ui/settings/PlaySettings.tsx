import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '../../state/settings';
import { Card, Row, Segmented, Select, Switch } from '../kit';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const SPACE = [
  { value: 'turn', label: 'Switches between across and down' },
  { value: 'clear', label: 'Clears the square and moves on' },
] as const;

const WORD_END = [
  { value: 'stay', label: 'Stay there' },
  { value: 'firstGap', label: 'Go back to its first empty square' },
  { value: 'nextClue', label: 'Go back to an empty square, or on to the next clue' },
] as const;

export function PlaySettings(): ReactNode {
  const settings = useSettings();
  return (
    <>
      <Card title="Appearance">
        <Row justify="space-between">
          <h3>Theme</h3>
          <Segmented
            label="Theme"
            value={settings.theme}
            options={THEMES}
            onChange={(theme) => changeSettings({ theme })}
          />
        </Row>
        <Switch
          label="Show the timer"
          hint="The time is kept either way."
          checked={settings.showTimer}
          onChange={(showTimer) => changeSettings({ showTimer })}
        />
      </Card>
      <Card title="Typing">
        <Select
          label="The space bar"
          value={settings.space}
          options={SPACE}
          onChange={(space) => changeSettings({ space })}
        />
        <Select
          label="At the end of a word"
          value={settings.atWordEnd}
          options={WORD_END}
          onChange={(atWordEnd) => changeSettings({ atWordEnd })}
        />
        <Switch
          label="Skip filled squares"
          hint="Typing over a letter never skips."
          checked={settings.skipFilled}
          onChange={(skipFilled) => changeSettings({ skipFilled })}
        />
        <Switch
          label="Tab goes to the next clue"
          hint="When off, Tab leaves the grid. Enter always goes to the next clue."
          checked={settings.tabMovesClue}
          onChange={(tabMovesClue) => changeSettings({ tabMovesClue })}
        />
      </Card>
    </>
  );
}
