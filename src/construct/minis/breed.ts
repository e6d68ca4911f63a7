import type { Job } from '../../common/job';
import { makeRandom } from '../../common/random';
import type { Dictionary } from './dictionary';
import { type Evolution, evolve, type Milestone } from './genetic';
import type { MiniSettings } from './settings';
import { WordSquares } from './word-square';

export interface MiniRun {
  size: number;
  /** The best grid so far, row by row. */
  letters: string[];
  /** Its rows, then its columns. */
  lines: { text: string; valid: boolean }[];
  /** Its distinct valid words, which is its plain fitness. */
  words: number;
  /** By the measure that it was bred for. */
  fitness: number;
  perfect: boolean;
  generations: number;
  history: Milestone[];
}

export async function breedMini(
  settings: MiniSettings,
  dictionary: Dictionary,
  job: Job<MiniRun>,
): Promise<MiniRun> {
  const domain = new WordSquares(settings, dictionary);
  const describe = ({ best, generations, optimal, history }: Evolution<string>): MiniRun => ({
    size: settings.size,
    letters: [...best.genome],
    lines: domain.textsOf(best.genome).map((text) => ({ text, valid: dictionary.has(text) })),
    words: domain.countWords(best.genome),
    fitness: best.fitness,
    perfect: optimal,
    generations,
    history,
  });
  const watched: Job<Evolution<string>> = { ...job, report: (evolution) => job.report(describe(evolution)) };
  return describe(await evolve(domain, settings, makeRandom(settings.seed), watched));
}
