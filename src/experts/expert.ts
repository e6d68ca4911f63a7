import type { Knowledge } from '../knowledge/knowledge';
import type { ExpertId } from './catalog';
import type { Derivation } from './derivation';

export interface Query {
  clue: string;
  length: number;
}

export interface Proposal {
  /** Letters A to Z, as many as the query asks for. It need not be in the lexicon. */
  answer: string;
  /** Positive; it only counts against the weights of the same opinion. */
  weight: number;
  derivation: Derivation;
}

export interface Opinion {
  /** From 0 to 1: the expert's own guess at the chance that one of its proposals is right. */
  confidence: number;
  /** Best first, each answer once. */
  proposals: Proposal[];
}

export interface Expert {
  id: ExpertId;
  propose(query: Query, knowledge: Knowledge): Opinion;
  /** The same for several clues of one length, where that costs less than asking one by one. */
  proposeEach?(clues: string[], length: number, knowledge: Knowledge): Opinion[];
}

export type Opinions = Partial<Record<ExpertId, Opinion>>;

/** Opinions that the host gathered from sources that answer asynchronously: storage and the network. */
export type OutsideOpinions = Opinions;
