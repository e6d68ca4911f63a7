// A trace has tens of thousands of odds, which would hold up the page as the grid arrives, and most are never looked
// at. So they cross to it as text, and each round's are read when they are first wanted.
import type { Round, Standing, Trace } from './trace';

type PackedRound = Omit<Round, 'standings'> & { standings: string };

export type TraceParcel = Omit<Trace, 'rounds'> & { rounds: PackedRound[] };

export const packTrace = (trace: Trace): TraceParcel => ({
  ...trace,
  rounds: trace.rounds.map((round) => ({ ...round, standings: JSON.stringify(round.standings) })),
});

function unpackRound({ standings: text, ...round }: PackedRound): Round {
  let standings: Standing[] | undefined;
  return {
    ...round,
    get standings() {
      return (standings ??= JSON.parse(text) as Standing[]);
    },
  };
}

export const unpackTrace = (parcel: TraceParcel): Trace => ({
  ...parcel,
  rounds: parcel.rounds.map(unpackRound),
});
