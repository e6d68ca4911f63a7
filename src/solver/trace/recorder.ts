// Watches a solve. Invariant: it only reads, so a solve goes the same way with or without it.
import type { Distribution } from '../../clues/distribution';
import { oncePer } from '../../common/once';
import { EXPERT_IDS } from '../../experts/catalog';
import { logsOf } from '../../experts/letter-table';
import { type Odds, rankByClue } from '../odds';
import type { Propagation } from '../propagate';
import { decidingCrossings } from '../steps';
import type { Preparation, Round, Standing, Trace } from './trace';

const ANSWERS_KEPT = 5;
/** Close rivals can trade places on a slight preference, so this is less than it takes to decide a step. */
const LEAST_TURNING_MARGIN = 0.1;

/** Ranking reads a whole shelf, and is the same for every solve of a session. */
const favouritesOf = oncePer((distribution: Distribution) => rankByClue(distribution, ANSWERS_KEPT));

export class Recorder {
  readonly trace: Trace;
  /** By slot, at the last round. */
  private logTotals: number[] = [];

  /** Starts from beliefs in which no entry has yet heard from another. */
  constructor(private readonly propagation: Propagation) {
    const { board, beliefs, logLetterBonus } = propagation;
    const standings = beliefs.map((belief): Standing => {
      const odds = favouritesOf(belief.distribution);
      return { odds: odds.filter(({ answer }) => !belief.isBanned(answer)) };
    });
    const proposals = beliefs.map(({ distribution }) => {
      const answers = distribution.expertAnswers();
      return EXPERT_IDS.flatMap(
        (expert) => answers[expert]?.slice(0, 1).map((answer) => ({ expert, answer })) ?? [],
      );
    });
    const rounds = [{ standings, messages: this.copyMessages() }];
    this.trace = {
      board,
      given: board.fixed,
      letterBonus: logLetterBonus.map(Math.exp),
      proposals,
      rounds,
      duringFill: [],
      plainSteps: 0,
    };
  }

  /** Call it after each sweep over the whole grid. */
  noteRound(preparation?: Preparation): void {
    const { rounds } = this.trace;
    const previous: Round = rounds[rounds.length - 1];
    const { beliefs } = this.propagation;
    const standings = beliefs.map((belief, slot): Standing => {
      const { odds } = previous.standings[slot];
      // A settled entry sits out most sweeps. Its rounds then share one list of odds.
      if (!preparation && belief.logTotal === this.logTotals[slot]) return { odds };
      return this.standingOf(slot, belief.leaders(ANSWERS_KEPT), odds.at(0)?.answer);
    });
    this.logTotals = beliefs.map(({ logTotal }) => logTotal);
    rounds.push({ preparation, standings, messages: this.copyMessages() });
  }

  /** Call it whenever the open entries have taken in the answers placed so far. */
  noteFill(steps: number): void {
    this.trace.duringFill.push({ steps, messages: this.copyMessages() });
  }

  /** Call it once the grid is filled and repaired. */
  noteEnd(steps: number): void {
    this.trace.plainSteps = steps;
  }

  private standingOf(slot: number, odds: Odds[], formerLeader: string | undefined): Standing {
    const leader = odds.at(0)?.answer;
    if (!leader || !formerLeader || leader === formerLeader) return { odds };
    const { board, beliefs } = this.propagation;
    const heard = logsOf(beliefs[slot].evidence);
    return {
      odds,
      turnedBy: decidingCrossings(board, slot, heard, leader, formerLeader, LEAST_TURNING_MARGIN),
    };
  }

  private copyMessages(): Float32Array {
    const { beliefs } = this.propagation;
    const messages = new Float32Array(beliefs.reduce((sum, { message }) => sum + message.length, 0));
    let end = 0;
    for (const { message } of beliefs) {
      messages.set(message, end);
      end += message.length;
    }
    return messages;
  }
}
