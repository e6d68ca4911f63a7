import { groupBy } from '../../src/common/group';
import { type PrecedentPack, stemOf, tallyOf } from '../../src/cryptic/precedents';
import { splitWords } from '../../src/text/words';
import type { SolvedClue } from './data';

/** A stem that goes with more answers than this says little about any that it met only once, and in mid-clue. */
const COMMON_ANSWERS = 250;
/** A stem that goes with more answers than this is listed with none. */
const MAX_ANSWERS = 6000;

export function countPrecedents(clues: SolvedClue[]): PrecedentPack {
  const answers = [...new Set(clues.map(({ answer }) => answer))].sort();
  const lines = new Map(answers.map((answer, line) => [answer, line]));
  const clueCounts = new Uint8ClampedArray(answers.length);
  /** By stem: twice an answer's line for each clue, and one more if the stem stood at an end. */
  const sightings = new Map<string, number[]>();
  for (const { clue, answer } of clues) {
    const line = lines.get(answer) ?? 0;
    const stems = splitWords(clue).flatMap(({ key, letters }) => (letters ? stemOf(key) : []));
    clueCounts[line]++;
    for (const stem of new Set(stems)) {
      const list = sightings.get(stem) ?? [];
      list.push(2 * line + Number(stem === stems[0] || stem === stems.at(-1)));
      sightings.set(stem, list);
    }
  }
  const stems = [...sightings.keys()].sort();
  const rows = stems.map((stem) => {
    const all = [
      ...groupBy(
        (sightings.get(stem) ?? []).sort((a, b) => a - b),
        (code) => code >> 1,
      ),
    ];
    const counted = all.map(([line, codes]) => ({
      line,
      anywhere: codes.length,
      atEnd: codes.filter((code) => code & 1).length,
    }));
    if (all.length > MAX_ANSWERS) return [];
    return counted.filter(({ anywhere, atEnd }) => all.length <= COMMON_ANSWERS || anywhere + atEnd > 1);
  });
  return {
    stems: stems.join('\n'),
    answers: answers.join('\n'),
    clueCounts: Uint8Array.from(clueCounts),
    answersPerStem: Uint16Array.from(rows, (row) => row.length),
    answerSteps: Uint32Array.from(
      rows.flatMap((row) => row.map(({ line }, at) => line - (row[at - 1]?.line ?? 0))),
    ),
    tallies: Uint8Array.from(rows.flat(), ({ anywhere, atEnd }) => tallyOf(anywhere, atEnd)),
  };
}
