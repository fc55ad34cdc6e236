// Searches the turns in which one tile is still in the bag. Any play draws that tile and starts an
// ordinary endgame, so this search branches only over passes and exchanges, and leaves the plays to
// alpha-beta.ts. Both players are assumed to know which tile is in the bag.
//
// For example, with a Q in the bag both players may prefer to pass, since whoever plays must draw the Q.
import { leadAtEnd } from '../../../rules/endgame';
import { sortTiles, takeTiles, type Tile } from '../../../rules/tile';
import { marginOfRacks, QUARTERS } from '../../margin';
import { exchangeLimitOf, type Turn } from '../../turn';
import { gainOfMove, WHOLE_WINDOW, type Gain, type Window } from './alpha-beta';
import { UNBOUNDED } from './move-stack';
import type { Hand } from './tile-pool';

export interface LastTileTurn {
  readonly rack: readonly Tile[];
  readonly otherRack: readonly Tile[];
  /** The tile in the bag. */
  readonly tile: Tile;
  /** How many more scoreless turns end the game. */
  readonly scorelessLeft: number;
}

/** What this search needs from the endgame's solver. */
export interface PlaySearch {
  /** Makes a hand of the `held` tiles, numbered as a subset of the pool of the `pooled` tiles. */
  readonly handOf: (held: readonly Tile[], pooled: readonly Tile[]) => Hand;
  readonly likeliestFirst: (hand: Hand) => Int32Array[];
  /**
   * The value of a play from `likeliestFirst`. `mover` must hold the rack before the play, plus the
   * tile that the play will draw.
   */
  readonly gainOfPlay: (
    play: Int32Array,
    mover: Hand,
    other: Hand,
    window: Window,
    depth: number,
  ) => Gain;
}

/**
 * If exchanges are not allowed, the search ends the game after this many passes in a row. More
 * passes would only give a player the same choice again.
 */
const MOST_USEFUL_PASSES = 3;
/** As in alpha-beta.ts, each step of depth tries four times as many plays. */
const WIDTH = 4;
/** This many of the most promising plays are put in order by a shallow search. */
const MOST_ORDERED = 32;
const ORDERING_DEPTH = 1;

/** The margin, in quarters of a point, that the racks give the first player when the game ends. */
export const valueAtEnd = (
  { board, settings }: Turn,
  rack: readonly Tile[],
  otherRack: readonly Tile[],
): number =>
  QUARTERS * marginOfRacks(leadAtEnd(board.variant, settings, [rack, otherRack]), settings);

export class LastTileSearch {
  private readonly known = new Map<string, Gain>();
  private readonly mayExchange: boolean;

  constructor(
    private readonly loadedTurn: Turn,
    private readonly plays: PlaySearch,
  ) {
    this.mayExchange = exchangeLimitOf({ settings: loadedTurn.settings, bag: 1 }) > 0;
  }

  gainAt(turn: LastTileTurn, window: Window, depth: number): Gain {
    const { rack, otherRack, tile, scorelessLeft } = turn;
    if (scorelessLeft === 0)
      return { value: valueAtEnd(this.loadedTurn, rack, otherRack), isProved: true };
    const key = [sortTiles(rack), tile, scorelessLeft, window.alpha, window.beta, depth].join(' ');
    const gain = this.known.get(key) ?? this.tryMoves(turn, window, depth);
    this.known.set(key, gain);
    return gain;
  }

  private tryMoves(turn: LastTileTurn, { alpha, beta }: Window, depth: number): Gain {
    this.loadedTurn.checkpoint?.();
    let best = -UNBOUNDED;
    let isProved = true;
    for (const move of this.movesOf(turn, depth)) {
      const gain = move?.({ alpha: Math.max(alpha, best), beta });
      // Once a move reaches beta, the other moves cannot matter, even if they were unproved or left
      // out.
      if (gain && gain.value >= beta) return gain;
      best = Math.max(best, gain?.value ?? best);
      isProved &&= gain?.isProved ?? false;
    }
    return { value: best, isProved };
  }

  /**
   * For each move, yields a function that finds the move's value. Yields undefined to say that some
   * moves were left out at this depth, so the result is not proved.
   */
  private *movesOf(
    { rack, otherRack, tile, scorelessLeft }: LastTileTurn,
    depth: number,
  ): Generator<((window: Window) => Gain) | undefined> {
    const { handOf, likeliestFirst, gainOfPlay } = this.plays;
    const withTile = [...rack, tile];
    const mover = handOf(withTile, withTile);
    const other = handOf(otherRack, [...otherRack, tile]);
    const all = likeliestFirst(handOf(rack, withTile));
    const width = WIDTH ** (depth + 1);
    // The best play is the one most likely to reach beta and end the search, so it should come
    // first.
    const ordered = all
      .slice(0, Math.min(width, MOST_ORDERED))
      .map((play) => ({
        play,
        guess: gainOfPlay(play, mover, other, WHOLE_WINDOW, Math.min(ORDERING_DEPTH, depth)).value,
      }))
      .sort((a, b) => b.guess - a.guess)
      .map(({ play }) => play);
    if (all.length > width) yield undefined;
    for (const play of [...ordered, ...all.slice(ordered.length, width)])
      yield (window) => gainOfPlay(play, mover, other, window, depth);

    const left = Math.min(scorelessLeft, this.mayExchange ? Infinity : MOST_USEFUL_PASSES) - 1;
    const scoreless =
      (kept: readonly Tile[], inBag: Tile, nextDepth: number) =>
      (window: Window): Gain => {
        const next = { rack: otherRack, otherRack: kept, tile: inBag, scorelessLeft: left };
        return gainOfMove(0, window, (replyWindow) => this.gainAt(next, replyWindow, nextDepth));
      };
    yield scoreless(rack, tile, depth);
    for (const given of this.mayExchange ? new Set(rack) : [])
      yield depth === 0
        ? undefined
        : scoreless(takeTiles(withTile, [given]).left, given, depth - 1);
  }
}
