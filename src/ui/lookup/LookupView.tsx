import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../common/errors';
import { MAX_PATTERN_CHARACTERS, parsePattern } from '../../text/pattern';
import { savesData, selectHasSolver, useKnowledge } from '../../state/knowledge';
import { prepareSolver } from '../../state/solver';
import { Card, Page, Segmented, TextField } from '../kit';
import { ClueResults } from './ClueResults';
import { Examples } from './Examples';
import styles from './Lookup.module.css';
import { MODE_IDS, type Mode, MODES, type Query } from './modes';
import { WordResults } from './WordResults';

const MAX_TEXT_CHARACTERS = 300;
const OPTIONS = MODE_IDS.map((value) => ({ value, label: MODES[value].label }));

const PATTERN_SIGNS = [
  ['?', 'any letter'],
  ['*', 'any run'],
  ['@', 'a vowel'],
  ['#', 'a consonant'],
  ['[AO]', 'one of these'],
  ['5', 'five letters'],
  ['4,3', 'two words'],
];

const PATTERN_HELP = (
  <span className={styles.signs}>
    {PATTERN_SIGNS.map(([sign, meaning]) => (
      <span key={sign}>
        <kbd>{sign}</kbd> {meaning}
      </span>
    ))}
  </span>
);

/** Outlives the view, so that a search is still there after a look at the grid. */
const useSearch = create<{ mode: Mode; queries: Partial<Record<Mode, Query>> }>(() => ({
  mode: 'clue',
  queries: {},
}));

const setMode = (mode: Mode): void => useSearch.setState({ mode });

function problemWith(pattern: string): string | undefined {
  try {
    parsePattern(pattern);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function Results({ mode, text, pattern }: Query & { mode: Mode }): ReactNode {
  if (mode === 'clue') return <ClueResults text={text} pattern={pattern} />;
  return <WordResults key={mode} kind={mode} text={text} pattern={pattern} />;
}

export function LookupView(): ReactNode {
  const { mode, queries } = useSearch();
  const hasKnowledge = useKnowledge(selectHasSolver);
  useEffect(() => {
    if (hasKnowledge || !savesData()) void prepareSolver();
  }, [hasKnowledge]);

  const { textLabel } = MODES[mode];
  const query = queries[mode] ?? { text: '', pattern: '' };
  const change = (part: Partial<Query>): void =>
    useSearch.setState({ queries: { ...queries, [mode]: { ...query, ...part } } });
  const problem = problemWith(query.pattern);
  const isBlank = (textLabel ? query.text : query.pattern).trim() === '';

  return (
    <Page title="Look up" lead="Find an answer without a grid." width="narrow">
      <Card>
        <Segmented label="Search by" value={mode} options={OPTIONS} onChange={setMode} />
        {textLabel && (
          <TextField
            label={textLabel}
            value={query.text}
            maxLength={MAX_TEXT_CHARACTERS}
            onChange={({ target }) => change({ text: target.value })}
          />
        )}
        <TextField
          label={textLabel ? 'Pattern (optional)' : 'Pattern'}
          className={styles.pattern}
          value={query.pattern}
          maxLength={MAX_PATTERN_CHARACTERS}
          spellCheck={false}
          autoCapitalize="characters"
          hint={PATTERN_HELP}
          error={problem}
          onChange={({ target }) => change({ pattern: target.value })}
        />
      </Card>
      {isBlank ? <Examples mode={mode} onChoose={change} /> : !problem && <Results mode={mode} {...query} />}
    </Page>
  );
}
