// Candidate recall from the clue alone, each expert's hits, and how well the shown chances are calibrated.
import { EXPERT_CATALOG, type ExpertId } from '../../src/experts/catalog';
import type { Session } from '../../src/solver/engine';
import { answerOf, type SolvedPuzzle } from '../puzzle-sets';
import { Counts } from '../train/counts';
import { percent, printTable } from './solver-score';

const RECALL_DEPTHS = [1, 10, 100, 1000];
const BANDS = [0, 0.2, 0.4, 0.6, 0.8, 0.85, 0.95, 0.99, 1.01];

interface Shown {
  probability: number;
  isRight: boolean;
}

function calibrationOf(shown: Shown[], low: number, high: number): string[] {
  const band = shown.filter(({ probability }) => probability >= low && probability < high);
  const claimed = band.reduce((sum, { probability }) => sum + probability, 0);
  return [
    String(band.length),
    percent(claimed, band.length),
    percent(band.filter(({ isRight }) => isRight).length, band.length),
  ];
}

export class CandidateTally {
  private readonly ranks = new Map<string, number[]>();
  private readonly fromClue: Shown[] = [];
  private readonly withCrossings: Shown[] = [];
  private readonly spoke = new Counts<ExpertId>();
  private readonly hits = new Counts<ExpertId>();
  private readonly uniqueHits = new Counts<ExpertId>();

  async add(set: string, puzzle: SolvedPuzzle, session: Session): Promise<void> {
    const ranks = this.ranks.get(set) ?? [];
    this.ranks.set(set, ranks);
    for (const [id, entry] of puzzle.entries.entries()) {
      if (entry.partOf !== undefined) continue;
      const truth = answerOf(puzzle, entry);
      const [best] = await session.candidates(id, 1);
      this.withCrossings.push({ probability: best.withCrossings, isRight: best.answer === truth });
      const ranking = await session.rankByClue(id, RECALL_DEPTHS[RECALL_DEPTHS.length - 1]);
      const rank = ranking.findIndex(({ answer }) => answer === truth);
      ranks.push(rank < 0 ? Infinity : rank);
      this.fromClue.push({ probability: ranking[0]?.probability ?? 0, isRight: rank === 0 });

      const answers = Object.entries(await session.expertAnswers(id)) as [ExpertId, string[]][];
      const right = answers.filter(([, proposed]) => proposed.includes(truth)).map(([expert]) => expert);
      for (const [expert, proposed] of answers) if (proposed.length > 0) this.spoke.add(expert);
      for (const expert of right) this.hits.add(expert);
      if (right.length === 1) this.uniqueHits.add(right[0]);
    }
  }

  print(): void {
    printTable(
      ['Recall from the clue alone', ...RECALL_DEPTHS.map((depth) => `Top ${depth}`)],
      [...this.ranks].map(([set, ranks]) => [
        set,
        ...RECALL_DEPTHS.map((depth) => percent(ranks.filter((rank) => rank < depth).length, ranks.length)),
      ]),
    );
    printTable(
      [
        'Best answer shown at',
        'From the clue',
        'Mean shown',
        'Right',
        'With crossings',
        'Mean shown',
        'Right',
      ],
      BANDS.slice(1).map((high, at) => [
        `${Math.round(100 * BANDS[at])}–${Math.min(100, Math.round(100 * high))}%`,
        ...calibrationOf(this.fromClue, BANDS[at], high),
        ...calibrationOf(this.withCrossings, BANDS[at], high),
      ]),
    );
    printTable(
      ['Expert', 'Clues answered', 'Had the answer', 'Alone had it'],
      [...this.spoke].map(([id, clues]) => [
        EXPERT_CATALOG[id].name,
        String(clues),
        percent(this.hits.of(id), clues),
        String(this.uniqueHits.of(id)),
      ]),
    );
  }
}
