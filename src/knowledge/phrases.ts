import { HashIndex, hashText } from './hashing';
import { fromLogByte } from './log-bytes';
import { parsePack, type ReadPack } from './packs';
import { loadSpellingModel, logLengthShare, type SpellingModel } from './spelling';
import { findSplit, type Split, START, UNKNOWN, type WordId } from './splitting';

export const PHRASES_PACK = 'model/phrases.bin';

export { START, UNKNOWN, type WordId };

export const WORD_CLASSES = 256;
export const CLASS_LIFT_STEP = 1 / 16;

/** Probabilities are log bytes. */
export interface PhrasesPack {
  /** Commonest first, one to a line. */
  words: string;
  unigrams: Uint8Array;
  /** The chance that a phrase starts with the word, and that it ends once the word has come. */
  starts: Uint8Array;
  ends: Uint8Array;
  /** The share that a word leaves to followers that are not listed. */
  backoffs: Uint8Array;
  followerCounts: Uint32Array;
  /** Each word's followers in rising order, as differences, which compress well. */
  followerGaps: Uint32Array;
  followerProbabilities: Uint8Array;
  /** Words that take like followers share a class, as do words that follow like leaders. */
  leaderClasses: Uint8Array;
  followerClasses: Uint8Array;
  /** By leader's class, then follower's: how much likelier than by chance such a pair is, in steps of `CLASS_LIFT_STEP` nats. */
  classLifts: Int8Array;
}

/** The share of words that the model does not list. */
const LOG_UNKNOWN = Math.log(0.03);
/** What any one of them counts as, where its spelling is left out of account. */
const LOG_RAREST = -18;
const LOG_EVEN = Math.log(0.5);

/** A word-pair model of the phrases that answers are made of. A pair that it does not list is judged by its words' classes. */
export class PhraseModel {
  readonly words: string[];
  private readonly pack: Omit<PhrasesPack, 'words' | 'followerCounts' | 'followerGaps'>;
  private readonly index: HashIndex;
  private readonly firstFollower: Uint32Array;
  private readonly followers: Uint32Array;
  private readonly logGoesOn: Float32Array;

  constructor(
    { words, followerCounts, followerGaps, ...pack }: PhrasesPack,
    readonly spelling: SpellingModel,
  ) {
    this.pack = pack;
    this.words = words.split('\n');
    this.index = new HashIndex(Uint32Array.from(this.words, (word) => hashText(0, word)));
    this.logGoesOn = Float32Array.from(pack.ends, (byte) =>
      Math.log1p(-Math.exp(fromLogByte(Math.max(1, byte)))),
    );
    this.firstFollower = new Uint32Array(this.words.length + 1);
    this.followers = new Uint32Array(followerGaps.length);
    for (let word = 0, at = 0; word < this.words.length; word++) {
      const end = (this.firstFollower[word + 1] = at + followerCounts[word]);
      for (let follower = 0; at < end; at++) this.followers[at] = follower += followerGaps[at];
    }
  }

  idOf(text: string, from = 0, to = text.length): WordId {
    const id = this.index.find(hashText(0, text, from, to));
    return id >= 0 && this.words[id].length === to - from && text.startsWith(this.words[id], from)
      ? id
      : UNKNOWN;
  }

  logUnigram(word: WordId): number {
    return word === UNKNOWN ? LOG_RAREST : fromLogByte(this.pack.unigrams[word]);
  }

  /** The log chance that the phrase goes on after `previous`, and with this word, or with any unlisted one. */
  logNext(previous: WordId, word: WordId): number {
    if (word === UNKNOWN)
      return (
        LOG_UNKNOWN + (previous === START ? 0 : previous === UNKNOWN ? LOG_EVEN : this.logGoesOn[previous])
      );
    if (previous === START) return fromLogByte(this.pack.starts[word]);
    if (previous === UNKNOWN) return LOG_EVEN + this.logUnigram(word);
    const at = this.findPair(previous, word);
    if (at >= 0) return this.logGoesOn[previous] + fromLogByte(this.pack.followerProbabilities[at]);
    const backoff = fromLogByte(this.pack.backoffs[previous]);
    return this.logGoesOn[previous] + backoff + this.logUnigram(word) + this.classLift(previous, word);
  }

  /** The log of how much likelier words like this one are after words like `previous` than anywhere. */
  classLift(previous: WordId, word: WordId): number {
    if (previous < 0 || word < 0) return 0;
    const { leaderClasses, followerClasses, classLifts } = this.pack;
    return classLifts[leaderClasses[previous] * WORD_CLASSES + followerClasses[word]] * CLASS_LIFT_STEP;
  }

  logEnd(word: WordId): number {
    return word === UNKNOWN ? LOG_EVEN : fromLogByte(this.pack.ends[word]);
  }

  /** Whether the two words were seen together often enough to be listed as a pair. */
  isPair(previous: WordId, word: WordId): boolean {
    return previous >= 0 && this.findPair(previous, word) >= 0;
  }

  /** The log of how much likelier the word is after `previous` than anywhere; zero unless they are a listed pair. */
  lift(previous: WordId, word: WordId): number {
    const at = previous < 0 || word < 0 ? -1 : this.findPair(previous, word);
    return at < 0 ? 0 : fromLogByte(this.pack.followerProbabilities[at]) - this.logUnigram(word);
  }

  followersOf(word: WordId): Uint32Array {
    return this.followers.subarray(this.firstFollower[word], this.firstFollower[word + 1]);
  }

  /** The likeliest way to read the letters as words. `pullOf` adds to a listed word's log weight. */
  split(answer: string, pullOf?: (word: WordId) => number): Split {
    return findSplit(answer, this, pullOf);
  }

  logProbability(words: string[]): number {
    let previous = START;
    let total = 0;
    for (const word of words) {
      const id = this.idOf(word);
      total += this.logNext(previous, id) + (id === UNKNOWN ? this.spelling.logWord(word) : 0);
      previous = id;
    }
    return total + this.logEnd(previous);
  }

  /** Roughly the log probability of the words among phrases with as many letters. */
  logAtLength(words: string[]): number {
    return this.logProbability(words) - logLengthShare(words.reduce((sum, word) => sum + word.length, 0));
  }

  private findPair(previous: WordId, word: WordId): number {
    let low = this.firstFollower[previous];
    let high = this.firstFollower[previous + 1] - 1;
    while (low <= high) {
      const middle = (low + high) >> 1;
      if (this.followers[middle] === word) return middle;
      if (this.followers[middle] < word) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }
}

export async function loadPhraseModel(read: ReadPack): Promise<PhraseModel> {
  const [bytes, spelling] = await Promise.all([read(PHRASES_PACK), loadSpellingModel(read)]);
  return new PhraseModel(parsePack<PhrasesPack>(bytes), spelling);
}
