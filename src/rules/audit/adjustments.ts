// What the lines of a record that are not turns should score.
import type { Board } from '../board';
import { POINTS_AT_STAKE, ruleOnChallenge } from '../challenge';
import { rackAdjustments } from '../endgame';
import { CHALLENGE_POINTS, CHALLENGE_RULES, type Settings } from '../settings';
import { unseenTiles } from '../supply';
import type { Tile } from '../tile';
import { faceValue, type Variant } from '../variant';
import { listed, signed } from '../wording';
import type { AuditTerms } from './record';

/** The scores that would be right, and how to work them out. */
export interface Expectation {
  readonly scores: readonly number[];
  readonly why: string;
}

const ANY_WORD = { has: (): boolean => true };

/** A record does not say how many of the words were challenged, nor usually under which rule. */
export function challengeScores(
  { settings, stated }: AuditTerms,
  wordCount: number,
  isPlayer: boolean,
): Expectation {
  const rules = stated.challenge
    ? [settings.challenge]
    : CHALLENGE_RULES.filter((rule) => POINTS_AT_STAKE[rule] > 0);
  const ways = stated.challenge ? [settings.challengePoints] : CHALLENGE_POINTS;
  const scores = new Set<number>();
  for (const challenge of rules) {
    for (const challengePoints of ways) {
      for (let count = 1; count <= wordCount; count++) {
        const outcome = ruleOnChallenge(
          { challenge, challengePoints },
          ANY_WORD,
          Array<string>(count).fill(''),
        );
        scores.add(isPlayer ? outcome.bonus : outcome.challengerPoints);
      }
    }
  }
  const possible = [...scores.add(0)].sort((a, b) => Math.abs(a) - Math.abs(b));
  const who = isPlayer ? 'its player' : 'a challenger';
  return {
    scores: possible,
    why: `a failed challenge of the last play gives ${who} ${listed(possible.map(signed), 'or')}`,
  };
}

/** What the board proves of a game in which a player went out. */
export interface WentOut {
  readonly seat: number;
  readonly opponents: number;
  /** All that the opponents hold. */
  readonly tiles: readonly Tile[];
}

interface EndLine {
  readonly kind: 'going-out' | 'rack-penalty';
  readonly seat: number;
  readonly tiles: readonly Tile[];
}

/** The tiles that a line names are believed only if the board cannot show what was left. */
export function endScore(
  { kind, seat, tiles }: EndLine,
  goingOut: Settings['goingOut'],
  { variant }: Board,
  out?: WentOut,
): Expectation {
  if (kind === 'going-out') {
    if (out && out.seat !== seat)
      return { scores: [0], why: 'this player did not go out, since another made the last play' };
    return goingOutScore(variant, out?.tiles ?? tiles, goingOut);
  }
  if (out?.seat === seat)
    return { scores: [0], why: 'this player went out, and has no tiles left' };
  return rackPenaltyScore(variant, out?.opponents === 1 ? out.tiles : tiles);
}

function goingOutScore(
  variant: Variant,
  tiles: readonly Tile[],
  goingOut: Settings['goingOut'],
): Expectation {
  const value = faceValue(variant, tiles);
  const [score] = rackAdjustments([0, value], 0, goingOut);
  return {
    scores: [score],
    why: `${worth(variant, tiles)}${goingOut === 'double' ? ', which is doubled' : ''}`,
  };
}

function rackPenaltyScore(variant: Variant, tiles: readonly Tile[]): Expectation {
  return {
    scores: rackAdjustments([faceValue(variant, tiles)], undefined, 'transfer'),
    why: worth(variant, tiles),
  };
}

const worth = (variant: Variant, tiles: readonly Tile[]): string =>
  `the tiles left, ${variant.alphabet.write(tiles)}, are worth ${faceValue(variant, tiles)}`;

/** A record does not give the time used, so any whole number of minutes will do. */
export function timeScores(
  { settings: { overtimePenalty } }: AuditTerms,
  candidates: readonly number[],
): Expectation {
  const nearest = (score: number): number =>
    0 - Math.round(Math.max(0, -score) / (overtimePenalty || 1)) * overtimePenalty;
  const whole = candidates.filter((score) => nearest(score) === score);
  return {
    scores: whole.length > 0 ? whole : [nearest(candidates[0])],
    why: `overtime costs ${overtimePenalty} for each minute`,
  };
}

/** When a player goes out, the opponents hold all that is not on the board, if the record is of a whole game. */
export function tilesLeftOver(board: Board, opponents: number): Tile[] | undefined {
  const { variant } = board;
  const onBoard = board.tiles();
  const unseen = unseenTiles(variant, onBoard);
  const addsUp = unseen.length + onBoard.length === variant.tileSet.length;
  return addsUp && unseen.length <= opponents * variant.rackSize ? unseen : undefined;
}
