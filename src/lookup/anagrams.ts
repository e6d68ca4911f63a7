import { InputError } from '../common/errors';
import { sortedLetters, spellable, withoutLetters } from '../knowledge/anagrams';
import { stripAccents, toAnswer, MAX_ANSWER_LENGTH } from '../text/letters';
import { answerAt, type Lexicon } from '../knowledge/lexicon';
import { isAttested } from './attested';
import { familiarity, type Hit, type Matches, Shortlist, wordsOfHit } from './matches';
import { fitsAnswer, fitsWords, type Pattern } from '../text/pattern';

/** Letters to rearrange; a blank stands for any letter. */
interface Rack {
  letters: string;
  blanks: number;
}

/** Made-up pairs use only everyday words (ten times the Zipf frequency), or they would be endless. */
const EVERYDAY_FREQUENCY = 35;
const SHORTEST_IN_PAIR = 3;
/** More than any familiarity, so that every listed answer comes before every made-up pair. */
const LISTED_BONUS = 100;

function parseRack(text: string): Rack {
  const stray = /[^A-Za-z?._\s,'’-]/u.exec(stripAccents(text));
  if (stray) throw new InputError(`“${stray[0]}” is not a letter. Use letters, and ? for any letter.`);
  const letters = toAnswer(text);
  const blanks = text.match(/[?._]/g)?.length ?? 0;
  if (letters.length + blanks > MAX_ANSWER_LENGTH) {
    throw new InputError(`An answer may have at most ${MAX_ANSWER_LENGTH} letters.`);
  }
  return { letters, blanks };
}

function hitsOfLength(lexicon: Lexicon, length: number, { letters, blanks }: Rack): Hit[] {
  const shelf = lexicon.shelf(length);
  return spellable(shelf, letters, blanks)
    .filter((index) => isAttested(shelf, index, lexicon))
    .map((index) => ({ shelf, index }));
}

/** Every ordered pair of everyday words that uses up the rack. */
function* wordPairs(lexicon: Lexicon, rack: Rack): Generator<[Hit, Hit]> {
  const byLetters = new Map<string, Hit[]>();
  for (let length = SHORTEST_IN_PAIR; length <= rack.letters.length - SHORTEST_IN_PAIR; length++) {
    for (const hit of hitsOfLength(lexicon, length, rack)) {
      const { shelf, index } = hit;
      if (shelf.breaks[index] !== 0 || shelf.frequencies[index] < EVERYDAY_FREQUENCY) continue;
      const key = sortedLetters(answerAt(shelf, index));
      byLetters.set(key, [...(byLetters.get(key) ?? []), hit]);
    }
  }
  for (const [key, firsts] of byLetters) {
    const seconds = byLetters.get(withoutLetters(sortedLetters(rack.letters), key) ?? '') ?? [];
    for (const first of firsts) for (const second of seconds) yield [first, second];
  }
}

/** Rearrangements that fit the pattern: listed answers first, then pairs of everyday words. */
export function searchAnagrams(lexicon: Lexicon, text: string, pattern: Pattern, limit: number): Matches {
  const rack = parseRack(text);
  const shortlist = new Shortlist<string[]>(limit);
  const seen = new Set([rack.letters]);
  const offer = (words: string[], score: number): void => {
    const answer = words.join('');
    if (seen.has(answer) || !fitsAnswer(pattern, answer) || !fitsWords(pattern, words)) return;
    seen.add(answer);
    shortlist.offer(words, score);
  };
  for (const hit of hitsOfLength(lexicon, rack.letters.length + rack.blanks, rack)) {
    offer(wordsOfHit(hit), LISTED_BONUS + familiarity(hit));
  }
  if (rack.blanks === 0) {
    for (const pair of wordPairs(lexicon, rack)) {
      offer(pair.flatMap(wordsOfHit), Math.min(...pair.map(familiarity)));
    }
  }
  return { total: shortlist.total, best: shortlist.best().map((words) => ({ words })) };
}
