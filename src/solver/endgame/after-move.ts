// The rest of a game after a move, with one tile in the bag or none, for one tile that it could be.
// Both players are taken to know that tile, which matters only after a move that leaves it there.
import { leadAtEnd } from '../../rules/endgame';
import { sortTiles, takeTiles, type Tile } from '../../rules/tile';
import { usedBy, type Choice } from '../choice';
import { marginOfRacks, QUARTERS } from '../margin';
import { exchangeLimitOf, scorelessLeftIn } from '../turn';
import { progress, search, seatPlayers } from './alpha-beta';
import { apply, undo } from './hashes';
import type { EndgameJob } from './job';
import { USED } from './line-plays';
import { UNBOUNDED } from './moves';
import { likeliestFirst } from './solve';

export interface Gain {
  /** The margin that the move and the rest of the game give, in quarters of a point, or a bound on that. */
  readonly value: number;
  readonly isProved: boolean;
}

/** The values between these are found; for any other, a bound is. */
export interface Window {
  readonly floor: number;
  readonly beta: number;
}

export const WHOLE_WINDOW: Window = { floor: -UNBOUNDED, beta: UNBOUNDED };

/** A turn at which the last tile is still in the bag. */
interface LastTile {
  readonly rack: readonly Tile[];
  readonly otherRack: readonly Tile[];
  readonly tile: Tile;
  /** How many more scoreless turns end the game. */
  readonly scorelessLeft: number;
}

/** Without exchanges, passes past this many only repeat a choice that a player has had. */
const MOST_USEFUL_PASSES = 3;
/** As in the endgame's search, each step of depth tries four times as many plays. */
const WIDTH = 4;
const MOST_ORDERED = 32;
const GUESS_DEPTH = 1;

/** `bag` has the last tile, or is empty. Undefined if the job's time runs out. */
export function gainAfter(
  job: EndgameJob,
  choice: Choice,
  bag: readonly Tile[],
  { floor, beta }: Window,
  depth: number,
): Gain | undefined {
  const { turn, unseen } = job;
  const { placed, exchanged } = choice;
  const score = QUARTERS * choice.score;
  const otherRack = takeTiles(unseen, bag).left;
  const kept = takeTiles(turn.rack, usedBy(choice)).left;
  const rack = usedBy(choice).length > 0 ? [...kept, ...bag] : kept;
  const left = placed.length > 0 ? [] : exchanged.length > 0 ? exchanged : bag;
  const { scorelessTurns } = turn.settings;
  const scorelessLeft = placed.length > 0 ? scorelessTurns : scorelessLeftIn(turn) - 1;
  if (rack.length === 0 || scorelessLeft === 0)
    return { value: score + gainFromRacks(job, rack, otherRack), isProved: true };

  const window = { floor: score - beta, beta: score - floor };
  const reply = job.onBoard(turn.board.with(placed), (): Gain => {
    if (left.length > 0) {
      const next = { rack: otherRack, otherRack: rack, tile: left[0], scorelessLeft };
      return new LastTileSearch(job).gainAt(next, window, depth);
    }
    // These two sides serve every move, and the opponent's every draw too.
    const [other, own] = [job.sideOf(unseen), job.sideOf([...turn.rack, ...bag])];
    const racks = [other.subsets.numberOf(otherRack), own.subsets.numberOf(rack)];
    const mayEnd = Number(scorelessLeft === 1);
    seatPlayers(other, own);
    const value = search(0, racks[0], racks[1], mayEnd, depth, window.floor, window.beta);
    return { value, isProved: progress.isProved };
  });
  return reply && { value: score - reply.value, isProved: reply.isProved };
}

const gainFromRacks = (
  { turn }: EndgameJob,
  rack: readonly Tile[],
  other: readonly Tile[],
): number =>
  QUARTERS *
  marginOfRacks(leadAtEnd(turn.board.variant, turn.settings, [rack, other]), turn.settings);

/** Alpha-beta over passes and exchanges. Any play draws the tile, and so starts an endgame. */
class LastTileSearch {
  private readonly known = new Map<string, Gain>();
  private readonly mayExchange: boolean;

  constructor(private readonly job: EndgameJob) {
    this.mayExchange = exchangeLimitOf({ settings: job.turn.settings, bag: 1 }) > 0;
  }

  gainAt(turn: LastTile, window: Window, depth: number): Gain {
    if (turn.scorelessLeft === 0)
      return { value: gainFromRacks(this.job, turn.rack, turn.otherRack), isProved: true };
    const { rack, tile, scorelessLeft } = turn;
    const key = [sortTiles(rack), tile, scorelessLeft, window.floor, window.beta, depth].join(' ');
    const gain = this.known.get(key) ?? this.tryMoves(turn, window, depth);
    this.known.set(key, gain);
    return gain;
  }

  private tryMoves(turn: LastTile, { floor, beta }: Window, depth: number): Gain {
    this.job.checkpoint();
    let best = -UNBOUNDED;
    let isProved = true;
    for (const move of this.movesOf(turn, depth)) {
      const gain = move?.({ floor: Math.max(floor, best), beta });
      // A proved cutoff proves the node.
      if (gain && gain.value >= beta) return gain;
      best = Math.max(best, gain?.value ?? best);
      isProved &&= gain?.isProved ?? false;
    }
    return { value: best, isProved };
  }

  /** A function that values each move. An undefined one stands for those that the depth leaves out. */
  private *movesOf(
    { rack, otherRack, tile, scorelessLeft }: LastTile,
    depth: number,
  ): Generator<((window: Window) => Gain) | undefined> {
    const [own, other] = [rack, otherRack].map((tiles) => this.job.sideOf([...tiles, tile]));
    const [whole, held] = [own.subsets.whole, other.subsets.numberOf(otherRack)];
    const mayEnd = Number(this.job.turn.settings.scorelessTurns === 1);
    const gainOf = (play: Int32Array, { floor, beta }: Window, replyDepth: number): Gain => {
      const [score, mark] = [play[0], apply(play, 0)];
      const [kept, replyFloor, replyBeta] = [whole - play[USED], score - beta, score - floor];
      seatPlayers(other, own);
      const reply = search(0, held, kept, mayEnd, replyDepth, replyFloor, replyBeta);
      undo(mark);
      return { value: score - reply, isProved: progress.isProved };
    };
    const all = likeliestFirst(own, own.subsets.numberOf(rack));
    const width = WIDTH ** (depth + 1);
    // The play that wins by most is the quickest to prove, so a shallow search puts the likeliest in order.
    const likeliest = all
      .slice(0, Math.min(width, MOST_ORDERED))
      .map((play) => ({
        play,
        guess: gainOf(play, WHOLE_WINDOW, Math.min(GUESS_DEPTH, depth)).value,
      }))
      .sort((a, b) => b.guess - a.guess)
      .map(({ play }) => play);
    if (all.length > width) yield undefined;
    for (const play of [...likeliest, ...all.slice(likeliest.length, width)])
      yield (window) => gainOf(play, window, depth);

    const left = Math.min(scorelessLeft, this.mayExchange ? Infinity : MOST_USEFUL_PASSES) - 1;
    const scoreless =
      (kept: readonly Tile[], inBag: Tile, nextDepth: number) =>
      ({ floor, beta }: Window): Gain => {
        const next = { rack: otherRack, otherRack: kept, tile: inBag, scorelessLeft: left };
        const reply = this.gainAt(next, { floor: -beta, beta: -floor }, nextDepth);
        return { value: 0 - reply.value, isProved: reply.isProved };
      };
    yield scoreless(rack, tile, depth);
    for (const given of this.mayExchange ? new Set(rack) : [])
      yield depth === 0
        ? undefined
        : scoreless([...takeTiles(rack, [given]).left, tile], given, depth - 1);
  }
}
