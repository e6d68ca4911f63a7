import { ALPHABET_SIZE } from '../text/letters';
import { topIndexes } from '../common/top';
import { type LetterTable, logsOf, soften, sumAlong } from '../experts/letter-table';
import type { PhraseLattice } from '../experts/phrase-lattice';
import { addSpellingSupport, proposeSpellings } from '../experts/spelling';
import type { Knowledge } from '../knowledge/knowledge';
import { answerAt } from '../knowledge/lexicon';
import { Contenders, scanShelf } from './contenders';
import type { Distribution } from '../clues/distribution';

/** When choosing contenders, no crossing counts for more than this against a letter: it may be the wrong one. */
const MOST_OBJECTION = -7;
const FIRST_CONTENDERS = 800;
/** Before any crossing has spoken, an answer this far behind the best adds nothing to a message. */
const FIRST_REACH = 10;
const CONTENDERS = 300;
const JUDGED = 24;
const PHRASE_PROPOSALS = 12;
const SPELLING_PROPOSALS = 6;
const EXTRA_PROPOSALS = 8;
/** Below this share of the belief, the open experts are not asked for proposals. */
const NEGLIGIBLE_SHARE = 1e-4;
/** Once their best strings are contenders, the open experts keep only this much of their mass. */
const UNPROPOSED_SHARE = 0.2;
/** An entry is settled when one answer has this chance, and its clue and crossings give it this log weight. */
const SETTLED = { probability: 0.998, score: -5 };
/** An answer is sound above this log probability, and about so much less likely with one letter wrong. */
const SOUND = -7;
const MISSPELT = -14;
/** A banned answer's log probability. It is finite so that sums stay comparable. */
const BANNED = -200;

export interface Ranked {
  answer: string;
  /** The log of its probability from the clue times the evidence for its letters. */
  score: number;
}

/** Working space by size, shared so that a sweep allocates nothing. */
const supports: LetterTable[] = [];
const emptySupport = (size: number): LetterTable =>
  (supports[size / ALPHABET_SIZE] ??= new Float64Array(size)).fill(0);

/** One entry's side of belief propagation: its clue's distribution, and the evidence from its crossings. */
export class EntryBelief {
  /** What the crossings say of each letter, scaled so that the best at each position is 1. */
  readonly evidence: LetterTable;
  /** What this entry says of each letter, leaving out the evidence at that position. */
  readonly message: LetterTable;
  /** The answers that the judge has scored. */
  private readonly judged = new Set<string>();
  private readonly judgedIndexes = new Set<number>();
  private judgedContenders: Contenders;
  /** Listed answers that have only their first score. */
  private otherContenders: Contenders;
  private lattice?: PhraseLattice;
  private hasSearched = false;
  private openScale = 1;
  private listedTotal = 0;
  private openTotal = 0;

  constructor(
    public distribution: Distribution,
    private readonly bans: string[],
    private readonly knowledge: Knowledge,
  ) {
    const { length } = distribution.shelf;
    this.evidence = new Float64Array(length * ALPHABET_SIZE).fill(1);
    this.message = new Float64Array(length * ALPHABET_SIZE).fill(1 / ALPHABET_SIZE);
    this.judgedContenders = this.otherContenders = new Contenders(length, 0);
    for (const answer of [...distribution.shortlist, ...bans.filter((ban) => ban.length === length)])
      this.admit(answer);
  }

  isBanned(answer: string): boolean {
    return this.bans.includes(answer);
  }

  logProbability(answer: string): number {
    return this.isBanned(answer) ? BANNED : this.distribution.logProbability(answer);
  }

  /** As `logProbability`, but an unlisted misspelling of a sound answer is not worth judging. */
  logProbabilityBeside(answer: string, present: string): number {
    const standing = this.logProbability(present);
    const isJudged = standing < SOUND || this.judged.has(answer) || this.knowledge.lexicon.has(answer);
    return isJudged || answer === present ? this.logProbability(answer) : standing + MISSPELT;
  }

  /** Makes an answer a contender from the next search on. */
  admit(answer: string): void {
    if (this.judged.has(answer)) return;
    this.judged.add(answer);
    this.judgedIndexes.add(this.knowledge.lexicon.indexOf(answer));
  }

  /** Goes on, from the next search, with a new reading of the clue. */
  adopt(distribution: Distribution): void {
    this.distribution = distribution;
    this.lattice = undefined;
    this.hasSearched = false;
    for (const answer of distribution.shortlist) this.admit(answer);
  }

  /** Takes back everything that this entry has said. */
  forget(): void {
    this.message.fill(1 / ALPHABET_SIZE);
  }

  /** Takes a wide field of contenders, before the crossings have much to say. */
  begin(): void {
    this.hasSearched = false;
    const { shelf, logs } = this.distribution;
    this.pack(
      scanShelf(shelf, logs, logsOf(this.evidence), this.knowledge.kernel, FIRST_CONTENDERS, FIRST_REACH),
    );
  }

  /** Chooses contenders afresh, from the whole shelf and the open experts, for the present evidence. */
  search(withProposals: boolean): void {
    if (this.isSettled) return;
    this.hasSearched = true;
    const { shelf, logs } = this.distribution;
    const softened = soften(logsOf(this.evidence), MOST_OBJECTION);
    const listed = scanShelf(shelf, logs, softened, this.knowledge.kernel, CONTENDERS);
    for (const index of listed.slice(0, JUDGED)) this.admit(answerAt(shelf, index));
    if (this.openShare > NEGLIGIBLE_SHARE) {
      (this.lattice ??= this.distribution.makeLattice())?.focus(softened);
      if (withProposals) {
        for (const answer of this.proposeUnlisted(softened)) this.admit(answer);
        this.openScale = UNPROPOSED_SHARE;
      }
    }
    this.pack(listed);
  }

  /** The strings that do best on other log evidence than the crossings' messages, best first. */
  explore(logEvidence: LetterTable, judged = JUDGED): Ranked[] {
    const { shelf, logs } = this.distribution;
    const listed = scanShelf(shelf, logs, logEvidence, this.knowledge.kernel, Math.max(CONTENDERS, judged));
    for (const index of listed.slice(0, judged)) this.admit(answerAt(shelf, index));
    (this.lattice ??= this.distribution.makeLattice())?.focus(logEvidence);
    for (const answer of this.proposeUnlisted(logEvidence)) this.admit(answer);
    this.openScale = UNPROPOSED_SHARE;
    this.pack(listed);
    return this.rank(logEvidence);
  }

  /** Recomputes the message, keeping `damping` of the old one. */
  update(damping: number): void {
    const { evidence, message } = this;
    const support = emptySupport(message.length);
    this.listedTotal =
      this.judgedContenders.addSupport(evidence, support) +
      this.otherContenders.addSupport(evidence, support);
    this.openTotal = this.addOpenSupport(evidence, support);
    for (let first = 0; first < message.length; first += ALPHABET_SIZE) {
      let total = 0;
      for (let at = first; at < first + ALPHABET_SIZE; at++) total += support[at];
      if (!(total > 0)) continue;
      for (let at = first; at < first + ALPHABET_SIZE; at++)
        message[at] = damping * message[at] + ((1 - damping) * support[at]) / total;
    }
  }

  /** The judged answers that the evidence allows, best first. */
  rank(logEvidence: LetterTable = logsOf(this.evidence)): Ranked[] {
    const ranked: Ranked[] = [];
    for (const answer of this.judged) {
      const fit = sumAlong(logEvidence, answer);
      if (fit > -Infinity) ranked.push({ answer, score: fit + this.logProbability(answer) });
    }
    return ranked.sort((a, b) => b.score - a.score);
  }

  /** The likeliest contenders and their chances, as of the last update. */
  leaders(limit: number): { answer: string; probability: number }[] {
    const total = this.listedTotal + this.openTotal;
    return [this.judgedContenders, this.otherContenders]
      .flatMap((contenders) => contenders.heaviest(this.evidence, limit))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, limit)
      .map(({ answer, weight }) => ({ answer, probability: Math.min(1, weight / total) }));
  }

  /** Whether clue and crossings agree so well, as of the last update, that no search could change its mind. */
  get isSettled(): boolean {
    const floor = Math.max(
      Math.exp(SETTLED.score),
      SETTLED.probability * (this.listedTotal + this.openTotal),
    );
    return this.hasSearched && this.judgedContenders.hasHeavier(this.evidence, floor);
  }

  /** The log weight of every string, as of the last update, on the scale of `Ranked.score`. */
  get logTotal(): number {
    return Math.log(this.listedTotal + this.openTotal);
  }

  /** The log weight, given log evidence, of the strings that `rank` leaves out. */
  logUnjudged(logEvidence: LetterTable): number {
    const evidence = new Float64Array(logEvidence.length);
    for (let at = 0; at < evidence.length; at++) evidence[at] = Math.exp(logEvidence[at]);
    const unused = emptySupport(evidence.length);
    return Math.log(
      this.otherContenders.addSupport(evidence, unused) + this.addOpenSupport(evidence, unused),
    );
  }

  private addOpenSupport(evidence: LetterTable, support: LetterTable): number {
    const { lattice, openScale } = this;
    const { phraseMass, spellingMass } = this.distribution;
    // Until there is a lattice, letter pairs stand in for the phrases too.
    const spelt = addSpellingSupport(
      evidence,
      (spellingMass + (lattice ? 0 : phraseMass)) * openScale,
      this.knowledge.spelling,
      support,
    );
    return spelt + (lattice?.addSupport(evidence, phraseMass * openScale, support) ?? 0);
  }

  private get openShare(): number {
    return this.listedTotal > 0 ? this.openTotal / (this.listedTotal + this.openTotal) : 1;
  }

  private proposeUnlisted(logEvidence: LetterTable): string[] {
    const phrases = this.lattice?.propose(logEvidence, PHRASE_PROPOSALS) ?? [];
    const extras = [...(this.distribution.extras ?? [])];
    const fitting = topIndexes(
      extras.map((answer) => sumAlong(logEvidence, answer)),
      EXTRA_PROPOSALS,
    ).map((at) => extras[at]);
    return [
      ...phrases,
      ...fitting,
      ...proposeSpellings(logEvidence, this.knowledge.spelling, SPELLING_PROPOSALS),
    ];
  }

  private pack(listed: number[]): void {
    const { shelf, logs } = this.distribution;
    this.judgedContenders = new Contenders(shelf.length, this.judged.size);
    for (const answer of this.judged) this.judgedContenders.add(answer, this.logProbability(answer));
    this.otherContenders = new Contenders(shelf.length, listed.length);
    for (const index of listed)
      if (!this.judgedIndexes.has(index)) this.otherContenders.addListed(shelf, index, logs[index]);
  }
}
