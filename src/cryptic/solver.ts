import { InputError } from '../common/errors';
import type { Knowledge } from '../knowledge/knowledge';
import { parsePack, type ReadPack } from '../knowledge/packs';
import { splitAtBreaks } from '../knowledge/lexicon';
import { wordLengths } from '../text/enumeration';
import { breaksOf } from './answer-list';
import { Associations } from './associations';
import type { Budget } from './budget';
import { Cache } from './cache';
import { type Derivation, discounted } from './derivation';
import { checkedAnswer, type CrypticQuery, MAX_CLUE_CHARACTERS } from './query';
import { Inquiry, type RankedAnswer, type Ranking } from './inquiry';
import { judgeParses } from './judge';
import { type PrecedentPack, Precedents } from './precedents';
import type { Resources } from './resources';
import { loadSounds } from './sounds';
import { Thesaurus } from './thesaurus';
import { PackedUsage, type UsagePack } from './usage';
import { splitWords } from '../text/words';

export const CRYPTIC_PACK = 'model/cryptic.bin';

export type CrypticPack = UsagePack & PrecedentPack;

const RECENT_CLUES = 2;
/** After the first, only answers this likely are read closely. */
const CLOSELY_READ_FROM = 0.25;

/** As the enumeration spaces it, or else as the lexicon does. */
export function answerWordsOf({ knowledge }: Resources, answer: string, enumeration?: string): string[] {
  const lengths = wordLengths(enumeration, answer.length);
  return lengths ? splitAtBreaks(answer, breaksOf(lengths)) : (knowledge.lexicon.wordsOf(answer) ?? [answer]);
}

function checkedClue(clue: string): string {
  const kept = clue.slice(0, MAX_CLUE_CHARACTERS);
  if (splitWords(kept).length === 0) throw new InputError('The clue has no words.');
  return kept;
}

export interface ExplainedAnswer extends RankedAnswer {
  /** Best first, and never empty. */
  derivations: Derivation[];
}

export interface Solution extends Ranking {
  answers: ExplainedAnswer[];
}

export class CrypticSolver {
  private readonly recent = new Cache<Inquiry>(RECENT_CLUES);

  constructor(private readonly resources: Resources) {}

  /** Starts work on a clue, for the caller alone. */
  open({ clue, length, enumeration }: CrypticQuery): Inquiry {
    return new Inquiry(this.resources, { clue: checkedClue(clue), length, enumeration });
  }

  /** Starts work on a clue, or takes up that on a recent one. */
  inquire(query: CrypticQuery): Inquiry {
    const key = JSON.stringify([query.clue, query.length, query.enumeration]);
    return this.recent.obtain(key, () => this.open(query));
  }

  solve(query: CrypticQuery, budget?: Budget): Ranking {
    const inquiry = this.inquire(query);
    return query.answer ? inquiry.judge(query.answer, budget) : inquiry.rank(query.pattern, budget);
  }

  solveAndExplain(query: CrypticQuery, count: number, budget?: Budget): Solution {
    const { answers, isComplete } = this.solve(query, budget);
    const derivationsOf = ({ answer, confidence }: RankedAnswer, place: number): Derivation[] => {
      if (place > 0 && confidence < CLOSELY_READ_FROM) return [this.inquire(query).sketch(answer)];
      return this.explain(query, answer).map((each) => discounted(each, query.answer ? 1 : confidence));
    };
    const explained = answers
      .slice(0, count)
      .map((each, at) => ({ ...each, derivations: derivationsOf(each, at) }));
    return { answers: explained, isComplete };
  }

  /** The ways in which the clue could lead to an answer, which need not be in any word list. Best first. */
  explain(query: CrypticQuery, answer: string): Derivation[] {
    const words = answerWordsOf(this.resources, checkedAnswer(answer, query.length), query.enumeration);
    return judgeParses(this.resources, checkedClue(query.clue), words);
  }
}

export async function loadResources(
  read: ReadPack,
  knowledge: Knowledge,
  pack: CrypticPack,
): Promise<Resources> {
  const usage = new PackedUsage(pack);
  return {
    knowledge,
    usage,
    precedents: new Precedents(pack),
    thesaurus: new Thesaurus(knowledge.wordnet),
    sounds: await loadSounds(read),
    associations: Associations.popular(knowledge, usage.popularity()),
  };
}

const loaded = new WeakMap<Knowledge, CrypticSolver>();

/** Loads once for each `knowledge`. */
export async function loadCrypticSolver(read: ReadPack, knowledge: Knowledge): Promise<CrypticSolver> {
  let solver = loaded.get(knowledge);
  if (!solver) {
    const pack = parsePack<CrypticPack>(await read(CRYPTIC_PACK));
    solver = new CrypticSolver(await loadResources(read, knowledge, pack));
    loaded.set(knowledge, solver);
  }
  return solver;
}
