import { lowerBound } from '../common/sorted';
import { hashText } from '../knowledge/hashing';
import { parsePack, type ReadPack } from '../knowledge/packs';
import { TextList } from '../knowledge/text-list';

export const PRONUNCIATION_PACK = 'packs/pronunciations.bin';

export interface PronunciationPack {
  /** A line for each sound: one character a phoneme, upper case for vowels, then the words said that way. */
  lines: string;
}

export type WordPair = [string, string];

/** The ways of saying one phrase that are tried. */
const MAX_SOUNDS = 6;
const MAX_LINES = 2 ** 20;
const ONSET = /^[^A-Z]*/;
/** A word whose plural adds just an S, and no syllable. */
const TAKES_S = /^..+(?:[BDFGKLMNPRTW]|[DFKLMNPRTV]E)$/;
const RHYME = /(?:[A-Z][^A-Z]*)?[A-Z][^A-Z]*$/;

/** The consonants that a sound opens with. The last of several may stay behind, as the R does in "strum Dick". */
function openingsOf(sound: string): string[] {
  const onset = ONSET.exec(sound)?.[0] ?? '';
  return onset.length > 1 ? [onset, onset.slice(0, -1)] : [onset];
}

/** Which words sound alike. */
export class Sounds {
  private readonly lines: TextList;
  /** For each sound and word, its hash times `MAX_LINES` plus its line, in order. Maps would take ten times the room. */
  private readonly keys: Float64Array;

  constructor({ lines }: PronunciationPack) {
    this.lines = new TextList(lines);
    const keys: number[] = [];
    for (let line = 0; line < this.lines.size; line++)
      for (const text of this.lines.at(line).split(' ')) keys.push(hashText(0, text) * MAX_LINES + line);
    this.keys = Float64Array.from(keys).sort();
  }

  homophones(word: string): string[] {
    const alikeOf = (each: string): string[] =>
      this.soundsOf(each).flatMap((sound) => this.spellingsOf(sound));
    // The dictionary lacks the plurals of many of its words.
    const singular = word.slice(0, -1);
    const singulars = word.endsWith('S') && TAKES_S.test(singular) ? alikeOf(singular) : [];
    const plurals = singulars.flatMap((other) => (TAKES_S.test(other) ? `${other}S` : []));
    return [...new Set([...alikeOf(word), ...plurals])].filter((other) => other !== word);
  }

  /** A word's sounds from its last vowel but one, or its only vowel. Rhyming words share one. */
  rhymesOf(word: string): string[] {
    return this.soundsOf(word).flatMap((sound) => RHYME.exec(sound)?.[0] ?? []);
  }

  /** What two words become when they swap their opening sounds, run together. */
  spoonerisms(first: string, second: string): string[] {
    const pairs = this.soundsOf(first).flatMap((head) =>
      this.soundsOf(second).flatMap((tail) => this.spooned(head, tail)),
    );
    return [...new Set(pairs.map((pair) => pair.join('')))];
  }

  /** The pairs of words that sound like a phrase when they are run together. */
  pairsLike(words: string[]): WordPair[] {
    return this.halvesOf(words).flatMap(([head, tail]) => this.spelledPairs(head, tail));
  }

  /** The pairs of words that sound like a phrase when they swap their opening sounds. */
  spoonedPairs(words: string[]): WordPair[] {
    return this.halvesOf(words).flatMap(([head, tail]) => this.spooned(head, tail));
  }

  private spooned(first: string, second: string): WordPair[] {
    return openingsOf(first).flatMap((one) =>
      openingsOf(second).flatMap((other) =>
        one === other
          ? []
          : this.spelledPairs(other + first.slice(one.length), one + second.slice(other.length)),
      ),
    );
  }

  private spelledPairs(head: string, tail: string): WordPair[] {
    const heads = this.spellingsOf(head);
    const tails = heads.length > 0 ? this.spellingsOf(tail) : [];
    return heads.flatMap((first) => tails.map((second): WordPair => [first, second]));
  }

  /** Each way to cut the sound of a phrase in two, with a vowel on each side. */
  private halvesOf(words: string[]): [string, string][] {
    const sounds = words.reduce(
      (starts, word) =>
        starts.flatMap((start) => this.soundsOf(word).map((sound) => start + sound)).slice(0, MAX_SOUNDS),
      [''],
    );
    return sounds
      .flatMap((sound) =>
        Array.from(sound, (_, at): [string, string] => [sound.slice(0, at), sound.slice(at)]),
      )
      .filter((halves) => halves.every((half) => /[A-Z]/.test(half)));
  }

  private soundsOf(word: string): string[] {
    return this.linesWith(word).flatMap(([sound, ...words]) => (words.includes(word) ? [sound] : []));
  }

  private spellingsOf(sound: string): string[] {
    return (
      this.linesWith(sound)
        .find(([own]) => own === sound)
        ?.slice(1) ?? []
    );
  }

  /** Split at spaces. They may include others that share the text's hash. */
  private linesWith(text: string): string[][] {
    const { keys } = this;
    const first = hashText(0, text) * MAX_LINES;
    const found: string[][] = [];
    for (let at = lowerBound(keys.length, (each) => keys[each] < first); keys[at] < first + MAX_LINES; at++)
      found.push(this.lines.at(keys[at] - first).split(' '));
    return found;
  }
}

export async function loadSounds(read: ReadPack): Promise<Sounds> {
  return new Sounds(parsePack<PronunciationPack>(await read(PRONUNCIATION_PACK)));
}
