// What can be added to the counts without parsing. Parsing alone learns little of an indicator that it does not
// know yet, since the clues that use one are the clues that it fails on.
import type { Role } from '../../src/cryptic/grammar';
import { inflect, readingsOf } from '../../src/knowledge/morphology';
import type { WordNet } from '../../src/knowledge/wordnet';
import { toAnswer } from '../../src/text/letters';
import { isPossessive, splitWords } from '../../src/text/words';
import type { SolvedClue } from './data';
import { notedIn } from './notes';
import { phraseKey, topUp } from './seeds';
import type { UsageTally } from './tally';

/** A setter's own note is seldom wrong, and has to outweigh the discount that a count of one gets. */
const SETTER_SIGHTINGS = 2;
/** An indicator this well established lends its role to the other forms of its verb. */
const LENDING = { minCount: 4, minShare: 0.12, share: 0.3, least: 2, most: 8 };
/** Each role that a verb may have, and for those that relate two parts the role of its passive. */
const VERB_ROLES: [Role, Role?][] = [
  ['holds', 'enters'],
  ['enters', 'holds'],
  ['loses', 'leaves'],
  ['leaves', 'loses'],
  ['follows', 'precedes'],
  ['precedes', 'follows'],
  ['replaces', 'becomes'],
  ['hidden', 'hidden'],
  ...(
    [
      'anagram',
      'reversal',
      'homophone',
      'behead',
      'curtail',
      'peel',
      'gut',
      'outer',
      'cycle',
      'exchanges',
    ] as const
  ).map((role): [Role] => [role]),
];
/** A word that opens or closes two clues to one answer defines it, if it often defines by itself. */
const RECURRING = { minClues: 2, minShare: 0.004, minDefining: 0.12 };

/** Counts what a setter's note says, or with a `change` of -1 takes it out again. */
export function countSettersNote(tally: UsageTally, clue: SolvedClue, change: number): void {
  for (const { phrase, role, letters } of notedIn(clue)) {
    tally.seed(phrase, role, change * SETTER_SIGHTINGS);
    if (letters) tally.countMeaning(phrase, 'substitution', letters, change * SETTER_SIGHTINGS);
  }
}

/** These clues have been parsed already, so their notes only make up for what the parses missed. */
export function countBloggersNotes(tally: UsageTally, clues: SolvedClue[]): void {
  const counts = new Map<string, number>();
  for (const { phrase, role, letters = '' } of clues.flatMap(notedIn)) {
    const key = [phrase, role, letters].join('\t');
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (letters) topUpMeaning(tally, phrase, 'substitution', letters, count);
    else topUp(tally, phrase, role, count + 1);
  }
}

function topUpMeaning(
  tally: UsageTally,
  phrase: string,
  use: 'definition' | 'substitution',
  letters: string,
  count: number,
): void {
  const lacking = count - (tally.get(phrase)?.meanings.get(letters)?.[use] ?? 0);
  if (lacking <= 0 || letters === toAnswer(phrase)) return;
  tally.countMeaning(phrase, use, letters, lacking);
  if (use === 'substitution') tally.seed(phrase, use, lacking);
}

/** Takes rows of a phrase, its letters and a weight. One sighting may be a test clue's own, so it is left out. */
export function countListedSubstitutions(tally: UsageTally, rows: string[][]): void {
  for (const [text, letters, weight] of rows) {
    const phrase = phraseKey(text);
    if (phrase && Number(weight) > 1) topUpMeaning(tally, phrase, 'substitution', toAnswer(letters), 2);
  }
}

export function countListedDefinitions(tally: UsageTally, rows: string[][]): void {
  for (const [text, answer] of rows) {
    for (const phrase of text.split(/[,;]| [–-] /).map(phraseKey))
      if (phrase && !text.includes('(')) topUpMeaning(tally, phrase, 'definition', toAnswer(answer), 1);
  }
}

export function countRecurringEnds(tally: UsageTally, clues: SolvedClue[]): void {
  const answersByEnd = new Map<string, string[]>();
  for (const { clue, answer } of clues) {
    const words = splitWords(clue);
    for (const word of new Set([words.at(0), words.at(-1)])) {
      if (!word || isPossessive(word)) continue;
      const answers = answersByEnd.get(word.key) ?? [];
      answersByEnd.set(word.key, answers);
      answers.push(answer);
    }
  }
  for (const [key, answers] of answersByEnd) {
    const { definition = 0, atEnd = 0 } = tally.get(key)?.roles ?? {};
    if (definition < RECURRING.minDefining * atEnd) continue;
    const counts = new Map<string, number>();
    for (const answer of answers) counts.set(answer, (counts.get(answer) ?? 0) + 1);
    const least = Math.max(RECURRING.minClues, RECURRING.minShare * answers.length);
    for (const [answer, count] of counts)
      if (count >= least) topUpMeaning(tally, key, 'definition', answer, Math.floor(count / 2));
  }
}

/** "Chasing" speaks for "chase", "chases" and "chased by". */
export function lendToInflections(tally: UsageTally, wordnet: WordNet): void {
  const loans = tally.phrases().flatMap((phrase) => {
    const roles = tally.get(phrase)?.roles ?? {};
    const shareOf = (role: Role): number => Math.min(1, (roles[role] ?? 0) / (roles.seen ?? 1));
    const held = VERB_ROLES.filter(
      ([role]) => (roles[role] ?? 0) >= LENDING.minCount && shareOf(role) >= LENDING.minShare,
    );
    const [head, ...rest] = phrase.split(' ');
    const verbs = held.length > 0 ? readingsOf(head, wordnet).filter(({ part }) => part === 'verb') : [];
    return verbs.flatMap(({ base, form }) =>
      held.flatMap(([role, passive]) => {
        // "Held by" is passive already.
        if (base === 'be' || (passive && (form === 'past' || form === 'participle'))) return [];
        const active = [base, inflect(base, 'third-person'), inflect(base, 'gerund')];
        const loan = (words: string[], lent: Role) => ({
          phrase: words.join(' '),
          role: lent,
          share: shareOf(role),
        });
        const participle = inflect(base, 'participle');
        return [
          ...active.map((verb) => loan([verb, ...rest], role)),
          passive ? loan([participle, ...rest, 'by'], passive) : loan([participle, ...rest], role),
        ];
      }),
    );
  });
  for (const { phrase, role, share } of loans) {
    const expected = Math.round(LENDING.share * share * (tally.get(phrase)?.roles.seen ?? 0));
    if (phraseKey(phrase))
      topUp(tally, phrase, role, Math.max(LENDING.least, Math.min(LENDING.most, expected)));
  }
}
