// The endgames that follow from one turn. They share the tables, whichever move and draw led to each.
import type { Board } from '../../rules/board';
import { sortTiles, type Tile } from '../../rules/tile';
import { Position } from '../position/position';
import type { Turn } from '../turn';
import { MOST_PLIES, startSearch } from './alpha-beta';
import { loadHashes } from './hashes';
import { clearLinePlays, startLinePlays } from './line-plays';
import { makeSide, type Side } from './side';
import { clearTable } from './table';

/** No search needs more depth to be proved. */
export const MOST_DEPTH = 2 * MOST_PLIES;
/** The tables then take 24 MB and 8 MB. Small endgames take less, since clearing them is most of their time. */
const MOST_SLOT_BITS = 20;

const OUT_OF_TIME = new Error('The endgame has had its time.');

let jobsMade = 0;
let jobInTables = 0;

export class EndgameJob {
  /** By `performance.now()`. */
  deadline = Infinity;
  private readonly id = ++jobsMade;
  private readonly sides = new Map<string, Side>();

  /** `unseen` are the tiles that are on neither the turn's board nor its rack. */
  constructor(
    readonly turn: Turn,
    readonly unseen: readonly Tile[],
  ) {}

  readonly checkpoint = (): void => {
    this.turn.checkpoint?.();
    if (performance.now() > this.deadline) throw OUT_OF_TIME;
  };

  sideOf(tiles: readonly Tile[]): Side {
    const key = sortTiles(tiles).join();
    const side = this.sides.get(key) ?? makeSide(this.turn, tiles, this.sides.size);
    this.sides.set(key, side);
    return side;
  }

  /** Loads a board for `work` to search. Undefined if the deadline stops it. */
  onBoard<Result>(board: Board, work: () => Result): Result | undefined {
    const { turn, unseen, checkpoint } = this;
    try {
      return Position.use({ ...turn, board }, unseen, (position) => {
        if (jobInTables !== this.id) this.claimTables();
        loadHashes();
        startLinePlays(position, checkpoint);
        startSearch(turn.settings.scorelessTurns === 1, checkpoint);
        return work();
      });
    } catch (error) {
      if (error === OUT_OF_TIME) return undefined;
      throw error;
    }
  }

  private claimTables(): void {
    const slotBits = Math.min(MOST_SLOT_BITS, 9 + this.turn.rack.length + this.unseen.length);
    clearLinePlays(slotBits - 1);
    clearTable(slotBits);
    jobInTables = this.id;
  }
}
