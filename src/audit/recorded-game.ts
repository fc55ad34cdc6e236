// The board and the bag of a record, turn by turn, and what each turn should score on them.
import { tilesOf } from '../rules/board';
import type { ScoredPlay } from '../rules/legality';
import { isPlay, type Move, type Play } from '../rules/move';
import type { Square } from '../rules/square';
import { takeTiles } from '../rules/tile';
import { challengeScores } from './adjustments';
import { MoveJudge, type KnownBoard, type ClaimedTurn } from './move-judge';
import { countAfterLeaving, countAfterPlay, countAtStart, type TileCounts } from './racks';
import type { AuditTerms, Departure, Expectation, Findings, GameRecord } from './record';

export interface Phony {
  readonly line: number;
  readonly word: string;
  readonly squares?: readonly Square[];
}

/** The part of the game's state that is restored when a play is withdrawn. */
export interface RecordedState extends KnownBoard {
  readonly counts: TileCounts;
  readonly phonies: readonly Phony[];
  /** The seat that made the last play still on the board. */
  readonly lastPlayer?: number;
  readonly scorelessTurns: number;
}

/** The play that a withdrawal or a challenge line would be about. */
interface LastPlay {
  readonly line: number;
  readonly seat: number;
  readonly before: RecordedState;
  /** Left out if the play is missing or could not be scored. */
  readonly play?: ScoredPlay;
  /** The play's written score, then the score that its total implies. */
  readonly claimed: readonly number[];
}

export class RecordedGame {
  state: RecordedState;
  lastPlay?: LastPlay;
  readonly judge: MoveJudge;

  constructor(
    record: GameRecord,
    private readonly terms: AuditTerms,
    findings: Findings,
  ) {
    const { board } = record;
    const counts = countAtStart(record);
    this.state = { board, counts, phonies: [], scorelessTurns: 0, doubtful: [], lacksPlay: false };
    this.judge = new MoveJudge(record, terms, findings);
  }

  /** A line that is missing or cannot be read may have been a play by this seat. */
  losePlay(line: number, seat: number): void {
    this.lastPlay = { line, seat, before: this.state, claimed: [] };
    this.state = { ...this.state, lacksPlay: true, scorelessTurns: 0 };
  }

  leave({ seat, isPlayPending }: Departure): void {
    const without = (state: RecordedState): RecordedState => ({
      ...state,
      counts: countAfterLeaving(state.counts, state.board, seat),
    });
    const { lastPlay } = this;
    this.state = without(this.state);
    if (!lastPlay) return;
    this.lastPlay = { ...lastPlay, before: without(lastPlay.before) };
    if (!isPlayPending) return;
    // The player who made the last play draws now, from a bag that has the departing player's
    // tiles.
    const { counts, board } = this.state;
    const refilled = countAfterPlay(counts, lastPlay.seat, 0, board.variant.rackSize);
    this.state = { ...this.state, counts: refilled };
  }

  withdraw(seat: number): Expectation | undefined {
    const { lastPlay } = this;
    if (lastPlay?.seat !== seat)
      return { scores: [0], why: 'this player has no play to take back' };
    const { line, before, play, claimed } = lastPlay;
    this.state = { ...before, scorelessTurns: before.scorelessTurns + 1 };
    this.lastPlay = undefined;
    const recorded = claimed.map((score) => 0 - score);
    const scores = play && this.terms.scoresKnown ? [0 - play.score.total] : recorded;
    if (scores.length === 0) return undefined;
    return { scores, why: `it takes back the play on line ${line}` };
  }

  challenge(seat: number): Expectation | undefined {
    const { lastPlay, terms } = this;
    if (!lastPlay) return { scores: [0], why: 'there is no play to challenge' };
    const { play } = lastPlay;
    return play && challengeScores(terms, play.score.words.length, seat === lastPlay.seat);
  }

  move(turn: ClaimedTurn, move: Move): Expectation | undefined {
    if (isPlay(move)) return this.play(turn, move);
    const { state } = this;
    if (move.kind === 'exchange') this.judge.exchange(state, turn, move, state.counts.bag);
    this.lastPlay = undefined;
    this.state = { ...state, scorelessTurns: state.scorelessTurns + 1 };
    return {
      scores: [0],
      why: `${move.kind === 'pass' ? 'a pass' : 'an exchange'} scores nothing`,
    };
  }

  private play(turn: ClaimedTurn, move: Play): Expectation | undefined {
    const { entry, seat, rack = [], claimed } = turn;
    const { line } = entry;
    const before = this.state;
    const { tiles = [], play, violations } = this.judge.play(before, turn, move);
    const used = tilesOf(tiles);
    const isShort = violations.some(({ code }) => code === 'not-on-rack' || code === 'tile-supply');
    const words = violations.flatMap(({ word, squares }) =>
      word === undefined ? [] : { line, word, squares },
    );
    const { rackSize } = before.board.variant;
    this.lastPlay = { line, seat, before, play, claimed };
    this.state = {
      board: before.board.with(tiles),
      // An unchecked play may spell out tiles that were already on the board, so no draw is counted
      // for it.
      counts: countAfterPlay(before.counts, seat, play ? used.length : 0, rackSize),
      phonies: before.phonies.concat(words),
      lastPlayer: seat,
      scorelessTurns: 0,
      doubtful: before.doubtful.concat(isShort ? takeTiles(rack, used).missing : []),
      lacksPlay: before.lacksPlay || !play,
    };
    if (!play || !this.terms.scoresKnown) return undefined;
    const { words: formed, bingo, bonus, total } = play.score;
    const parts = formed.map(({ word, score }) => `${word} ${score}`);
    return { scores: [total], why: [...parts, ...(bingo ? [`bonus ${bonus}`] : [])].join(' + ') };
  }
}
