// Word pairs from a pretrained language model, which knows far more compounds than our counts do.
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { readTable } from '../corpus';
import type { Counts } from '../counts';
import { inWorkspace, run } from '../workspace';

/** By pair: the chance of the second word after the first. The answer is kept in the workspace for later runs. */
export function consultTeacher(words: Counts): Map<string, number> {
  const [question, draft, answer] = ['words.txt', 'taught.draft', 'taught.tsv'].map((name) =>
    inWorkspace(name),
  );
  if (!existsSync(answer)) {
    writeFileSync(
      question,
      words
        .top(words.size)
        .map((word) => `${word} ${words.share(word)}`)
        .join('\n'),
    );
    run(inWorkspace('python/bin/python'), ['tools/train/teach.py', question, draft]);
    renameSync(draft, answer);
  }
  return new Map(readTable(answer).map(([pair, chance]) => [pair, Number(chance)]));
}
