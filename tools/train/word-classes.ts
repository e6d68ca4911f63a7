// Sorts words into classes by the company that they keep, so that a pair never seen can be judged by its like.
// Leaders and followers are reassigned in turn, each to the class that best predicts its partners' classes.
import { CLASS_LIFT_STEP, type PhrasesPack, WORD_CLASSES } from '../../src/knowledge/phrases';

const ROUNDS = 6;
/** A word with less evidence than this stays in the first class, with all the others of which little is known. */
const LEAST_EVIDENCE = 2;
/** How many sightings "as by chance" is worth to each pair of classes. */
const SMOOTHING = 3;
/** Answers, and puns above all, are freer than the pairs that the classes come from. */
const TRUST = 0.5;

/** By word: its partners, and how much each pair counts. */
export type Partners = Map<number, number>[];

function invert(partners: Partners): Partners {
  const inverse: Partners = partners.map(() => new Map());
  partners.forEach((row, word) => row.forEach((weight, other) => inverse[other].set(word, weight)));
  return inverse;
}

/** By own class and partner's class, the log lift. */
function findLifts(partners: Partners, own: Uint8Array, others: Uint8Array): Float64Array {
  const joint = new Float64Array(WORD_CLASSES ** 2);
  const [rows, columns] = [new Float64Array(WORD_CLASSES), new Float64Array(WORD_CLASSES)];
  let total = 0;
  partners.forEach((row, word) =>
    row.forEach((weight, other) => {
      joint[own[word] * WORD_CLASSES + others[other]] += weight;
      rows[own[word]] += weight;
      columns[others[other]] += weight;
      total += weight;
    }),
  );
  return joint.map((weight, at) => {
    const expected = (rows[Math.floor(at / WORD_CLASSES)] * columns[at % WORD_CLASSES]) / total;
    return Math.log((weight + SMOOTHING) / (expected + SMOOTHING));
  });
}

function reassign(partners: Partners, own: Uint8Array, others: Uint8Array): void {
  const lifts = findLifts(partners, own, others);
  const byPartner = lifts.map(
    (_, at) => lifts[(at % WORD_CLASSES) * WORD_CLASSES + Math.floor(at / WORD_CLASSES)],
  );
  const [weights, fits] = [new Float64Array(WORD_CLASSES), new Float64Array(WORD_CLASSES)];
  partners.forEach((row, word) => {
    weights.fill(0);
    fits.fill(0);
    let evidence = 0;
    row.forEach((weight, other) => {
      weights[others[other]] += weight;
      evidence += weight;
    });
    own[word] = 0;
    if (evidence < LEAST_EVIDENCE) return;
    weights.forEach((weight, partner) => {
      if (weight > 0)
        for (let at = 0; at < WORD_CLASSES; at++) fits[at] += weight * byPartner[partner * WORD_CLASSES + at];
    });
    for (let at = 1; at < WORD_CLASSES; at++) if (fits[at] > fits[own[word]]) own[word] = at;
  });
}

/** Words come commonest first. */
export function learnClasses(
  followers: Partners,
): Pick<PhrasesPack, 'leaderClasses' | 'followerClasses' | 'classLifts'> {
  const leaders = invert(followers);

  // The commonest words start in classes of their own, which gives the first round something to go by.
  const followerClasses = Uint8Array.from(followers, (_, word) => (word + 1 < WORD_CLASSES ? word + 1 : 0));
  const leaderClasses = followerClasses.slice();
  for (let round = 0; round < ROUNDS; round++) {
    reassign(followers, leaderClasses, followerClasses);
    reassign(leaders, followerClasses, leaderClasses);
  }
  const lifts = findLifts(followers, leaderClasses, followerClasses);
  return {
    leaderClasses,
    followerClasses,
    classLifts: Int8Array.from(lifts, (lift) => Math.round((TRUST * lift) / CLASS_LIFT_STEP)),
  };
}
