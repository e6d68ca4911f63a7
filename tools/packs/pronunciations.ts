// Groups the CMU Pronouncing Dictionary's words by how a British speaker says them.
import { toAnswer } from '../../src/text/letters';
import { PRONUNCIATION_PACK, type PronunciationPack } from '../../src/cryptic/sounds';
import { buildIfStale } from './stamp';
import { makePack } from './make-pack';

/** Phonemes whose names have one letter are that letter in lower case. */
// prettier-ignore
const SYMBOLS: Record<string, string> = {
  AA: 'Q', AE: 'A', AH: 'U', AO: 'C', AW: 'W', AY: 'Y', EH: 'E', ER: 'R', EY: 'J', IH: 'I', IY: 'H', OW: 'O',
  LOT: 'L', OY: 'P', UH: 'V', UW: 'X', CH: 'c', DH: 'q', HH: 'h', JH: 'j', NG: '9', SH: 'x', TH: '8', ZH: '3',
};

/** Words that southern England says with the long A of "father". */
const BATH =
  /^(after|answer|ask|aunt|bask|bath|blast|branch|brass|calf|calves|can't|cas[kt]|chaff|chan[ct]|clas[ps]|craft|daft|dance|draft|draught|fast|flask|france|gasp|glance|glass|graft|grant|graph|gras[ps]|half|halve|lance|last|laugh|mas[kt]|nasty|pas[st]|path|plant|raft|rasp|shaft|slant|staff|task|trance|vast)/;

/** The American dictionary's phonemes as England has them. It merges vowels that only the spelling keeps apart. */
function anglicised(word: string, phonemes: string): string[] {
  let sound = phonemes.replace(/ #.*/, '');
  // COT is not CART, nor BOMB BALM; and OFF has the vowel of COT.
  if (/o|(w|wh|qu)a[^rlh]/.test(word) && !/a[hal]/.test(word))
    sound = sound.replace(/AA\d(?! R( [^AEIOU]|$))/g, 'LOT');
  if (!/a[uwl]|ou/.test(word)) sound = sound.replace(/AO\d(?= (F|S|TH|NG|G)\b)/g, 'LOT');
  // MARRY is not MERRY, nor DEW DO.
  if (/arr[aeiouy]/.test(word)) sound = sound.replace(/EH1 R/, 'AE1 R');
  if (/[dnt](ew|eu|ue|u[^aeiou][aeiouy])/.test(word)) sound = sound.replace(/\b([DNT]) UW/, '$1 Y UW');
  return BATH.test(word) ? [sound, sound.replace('AE1', 'AA1')] : [sound];
}

/** Drops stress, merges the weak vowels, and drops an R that no vowel follows, so that SAUCE is SOURCE. */
function compactSound(phonemes: string): string {
  return phonemes
    .replace(/(ER|IH)0/g, 'AH0')
    .replace(/\d/g, '')
    .split(' ')
    .map((phoneme) => SYMBOLS[phoneme] ?? phoneme.toLowerCase())
    .join('')
    .replace(/r(?![A-Z])/g, '');
}

async function makePronunciationPack(): Promise<Uint8Array> {
  const { dictionary } = await import('cmu-pronouncing-dictionary');
  const spellings = new Map<string, Set<string>>();
  for (const [word, phonemes] of Object.entries(dictionary)) {
    const letters = toAnswer(word);
    if (!letters) continue;
    for (const sound of anglicised(word, phonemes).map(compactSound))
      spellings.set(sound, (spellings.get(sound) ?? new Set<string>()).add(letters));
  }
  const lines = Array.from(spellings, ([sound, words]) => [sound, ...words].join(' '));
  return makePack<PronunciationPack>({ lines: lines.join('\n') });
}

export async function buildPronunciationPack(): Promise<void> {
  const sources = ['tools/packs/pronunciations.ts', 'node_modules/cmu-pronouncing-dictionary/package.json'];
  await buildIfStale(`public/${PRONUNCIATION_PACK}`, sources, makePronunciationPack);
}
