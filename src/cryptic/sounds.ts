import { parsePack, type ReadPack } from '../knowledge/packs';

export const PRONUNCIATION_PACK = 'packs/pronunciations.bin';

export interface PronunciationPack {
  /** A line for each sound: one character a phoneme, upper case for vowels, then the words said that way. */
  lines: string;
}

const ONSET = /^[^A-Z]*/;

/** Which words sound alike. */
export class Sounds {
  private readonly spellings = new Map<string, string[]>();
  private readonly sounds = new Map<string, string[]>();

  constructor({ lines }: PronunciationPack) {
    for (const line of lines.split('\n')) {
      const [sound, ...words] = line.split(' ');
      this.spellings.set(sound, words);
      for (const word of words) this.sounds.set(word, [...(this.sounds.get(word) ?? []), sound]);
    }
  }

  homophones(word: string): string[] {
    const alike = (this.sounds.get(word) ?? []).flatMap((sound) => this.spellings.get(sound) ?? []);
    return [...new Set(alike)].filter((other) => other !== word);
  }

  /** What two words become when they swap their opening sounds, run together. */
  spoonerisms(first: string, second: string): string[] {
    const results = new Set<string>();
    for (const firstSound of this.sounds.get(first) ?? []) {
      for (const secondSound of this.sounds.get(second) ?? []) {
        const [firstOnset, secondOnset] = [firstSound, secondSound].map(
          (sound) => ONSET.exec(sound)?.[0] ?? '',
        );
        if (firstOnset === secondOnset) continue;
        const heads = this.spellings.get(firstSound.replace(ONSET, secondOnset)) ?? [];
        const tails = this.spellings.get(secondSound.replace(ONSET, firstOnset)) ?? [];
        for (const head of heads) for (const tail of tails) results.add(head + tail);
      }
    }
    return [...results];
  }
}

export async function loadSounds(read: ReadPack): Promise<Sounds> {
  return new Sounds(parsePack<PronunciationPack>(await read(PRONUNCIATION_PACK)));
}
