import type { ReactNode } from 'react';
import type { EntryId } from '../../puzzle/puzzle';
import type { Candidate } from '../../solver/result';
import { selectStyle } from '../../state/assistant/subject';
import { useGame } from '../../state/game';
import { CrypticHelp } from '../cryptic/CrypticHelp';
import { Derivations } from './Derivations';

/** Why a candidate answers a clue of the open puzzle. A cryptic's wordplay is drawn, in place of its sentences. */
export function Explanation({ entry, candidate }: { entry: EntryId; candidate: Candidate }): ReactNode {
  const entries = useGame(({ puzzle }) => puzzle.entries);
  const style = useGame(selectStyle);
  if (style === 'plain') return <Derivations candidate={candidate} entries={entries} />;
  const { clue, enumeration } = entries[entry];
  const sources = candidate.sources.filter(({ derivation }) => derivation.kind !== 'wordplay');
  return (
    <>
      <CrypticHelp mode="derivation" clue={clue} enumeration={enumeration} answer={candidate.answer} />
      <Derivations candidate={{ ...candidate, sources }} entries={entries} />
    </>
  );
}
