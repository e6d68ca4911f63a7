// What the judge is told of how the training clues have used this clue's words.
import { type ClueCues, findCues, partTerms, stemTerm } from '../../knowledge/clued-words';
import type { Knowledge } from '../../knowledge/knowledge';
import { AT } from './feature-places';

/** A word this likely says nothing, and one so many nats rarer weighs 1. */
const RARITY = { commonest: -3, scale: 7 };

export class CluedDescriber {
  private readonly cues: ClueCues;
  private readonly rarities: number[];
  private readonly totalRarity: number;

  constructor(
    tokens: string[],
    private readonly knowledge: Knowledge,
  ) {
    const { phrases } = knowledge;
    this.cues = findCues(tokens);
    this.rarities = this.cues.words.map(
      (word) => (RARITY.commonest - phrases.logUnigram(phrases.idOf(word))) / RARITY.scale,
    );
    this.totalRarity = this.rarities.reduce((sum, rarity) => sum + rarity, 0.1);
  }

  /** The places that it writes must be zero. `say` scales every feature. */
  describe(answer: string, words: string[], say: number, out: Float32Array): void {
    const { cluedWords } = this.knowledge;
    const { wordTerms, pairTerms, wholeTerm } = this.cues;
    const { rarities } = this;
    const term = stemTerm(answer);
    let count = 0;
    for (let at = 0; at < wordTerms.length; at++) {
      if (!cluedWords.has(wordTerms[at], term)) continue;
      count++;
      out[AT.cluedShare] += (2 * say * rarities[at]) / this.totalRarity;
      out[AT.rarestClued] = Math.max(out[AT.rarestClued], say * rarities[at]);
    }
    out[AT.cluedCount] = (say * count) / 2;
    out[AT.allClued] = say * Number(count > 0 && count === wordTerms.length);
    out[AT.cluedWhole] = say * Number(count === wordTerms.length && cluedWords.has(wholeTerm, term));
    for (const cue of pairTerms)
      if (cluedWords.has(cue, term)) out[AT.cluedPairs] += (2 * say) / pairTerms.length;

    const parts = partTerms(words);
    for (const part of parts) {
      let best = 0;
      for (let at = 0; at < wordTerms.length; at++)
        if (rarities[at] > best && cluedWords.has(wordTerms[at], part)) best = rarities[at];
      out[AT.meanCluedPart] += (say * best) / parts.length;
      out[AT.bestCluedPart] = Math.max(out[AT.bestCluedPart], say * best);
    }
  }
}
