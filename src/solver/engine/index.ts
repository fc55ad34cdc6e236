// The engine finds moves, tries them out and solves endgames. It owns all the memory that the
// searches write to, so other code may import only this file of the folder. For example, this finds
// the best reply to the best move:
//
//   engine.load(turn, unseen, () => {
//     engine.deal({ rack: turn.rack, otherRack, bag });
//     const [move] = engine.generate({ limit: 1 }).page(0, 1);
//     engine.play(move, random);
//     const [reply] = engine.generate({ limit: 1 }).page(0, 1);
//     engine.takeBack();
//     return reply;
//   });
//
// Each part of the engine is a closure, made by a `create` function that is given the other parts
// that it needs. Each `create` function must run only once in a thread, because V8 then compiles
// the part's arrays into the part's code as constants. Creating a second engine, or keeping the
// same arrays as fields of an object, makes searches 15 to 40% slower.
import type { Tile } from '../../rules/tile';
import type { Choice } from '../choice';
import type { Turn } from '../turn';
import { createBoard, type LoadedTurn } from './board/board';
import { createEndgameSolver, type Endgames } from './endgame/solver';
import { createGenerator, type FoundMove, type MoveQuery } from './movegen/generator';
import { packTiles } from './packed-move';
import { firstPosition, positionAfter, type Deal, type Position } from './position';

export { MOST_DEPTH, WHOLE_WINDOW, type Gain } from './endgame/alpha-beta';
export type { Endgames, MoveAndDraw, Solution } from './endgame/solver';
export type { Deal, FoundMove, MoveQuery, Position };

/** The moves are read from the engine's memory, so they can be read only until its next search. */
export interface FoundMoves {
  /**
   * How many moves match the query, if the search was exhaustive. Other searches skip most moves.
   */
  readonly total: number;
  /**
   * Returns some of the moves, best first. `offset + limit` must not exceed the query's `limit`.
   */
  readonly page: (offset: number, limit: number) => FoundMove[];
  /** The score of each move found, in no order. In a search by equity, it is the equity in tenths of a point. */
  readonly values: () => Int32Array;
}

export interface Engine {
  /**
   * Loads a turn for as long as `work` runs. `unseen` must list every tile that `work` may deal,
   * apart from the turn's rack. `work` may load another turn, after which the engine returns to
   * this turn.
   */
  readonly load: <Result>(turn: Turn, unseen: readonly Tile[], work: () => Result) => Result;
  /** Goes back to the board as it was loaded, and sets both racks and the bag. */
  readonly deal: (deal: Deal) => void;
  /** The racks, the bag and the change in the lead, from the side of the player to move. */
  readonly position: () => Position;
  /** Finds the moves of the player to move. */
  readonly generate: (query: MoveQuery) => FoundMoves;
  /**
   * Makes a legal move and refills the rack. `random` picks where exchanged tiles go in the bag.
   */
  readonly play: (choice: Choice, random: () => number) => void;
  readonly takeBack: () => void;
  /**
   * Returns an endgame solver for a turn with at most one tile in the bag. The solver's methods
   * load the turn themselves, so they need no call of `load`.
   */
  readonly solve: (turn: Turn, unseen: readonly Tile[]) => Endgames;
}

/** The turn that one call of `load` was given, and the position that its moves have reached. */
interface Game {
  readonly turn: Turn;
  readonly unseen: readonly Tile[];
  position: Position;
}

function createEngine(): Engine {
  const board = createBoard();
  const generator = createGenerator(board);
  const solve = createEndgameSolver(board, generator, (turn, unseen, work) =>
    load(turn, unseen, () => search(work)),
  );
  let game: Game | undefined;
  /** What the board holds now, which may lag behind the game. */
  let onBoard: { game: Game; loaded: LoadedTurn; moves: Choice[] } | undefined;
  let isSearching = false;
  let searchCount = 0;

  function load<Result>(turn: Turn, unseen: readonly Tile[], work: () => Result): Result {
    const outer = game;
    const position = firstPosition(turn, { rack: turn.rack, otherRack: [], bag: [] });
    game = { turn, unseen, position };
    try {
      return work();
    } finally {
      game = outer;
    }
  }

  function loadedGame(): Game {
    if (!game) throw new Error('The engine has no turn loaded.');
    return game;
  }

  function deal(tiles: Deal): void {
    const current = loadedGame();
    current.position = firstPosition(current.turn, tiles);
  }

  function play(choice: Choice, random: () => number): void {
    const current = loadedGame();
    current.position = positionAfter(current.turn, current.position, choice, random);
  }

  function takeBack(): void {
    const current = loadedGame();
    if (!current.position.previous) throw new Error('No move has been made.');
    current.position = current.position.previous;
  }

  /**
   * Makes and takes back moves on the board until the board matches the game. The update is put off
   * until a search needs the board, so the last move of a rollout is never put on the board.
   */
  function updateBoard(current: Game): LoadedTurn {
    const { turn, unseen, position } = current;
    if (onBoard?.game !== current)
      onBoard = { game: current, loaded: board.load(turn, unseen), moves: [] };
    const { loaded, moves } = onBoard;
    while (moves.some((move, at) => move !== position.moves[at])) {
      board.takeBack();
      moves.pop();
    }
    for (const move of position.moves.slice(moves.length)) {
      board.play(packTiles(move, turn.words.letters), 0);
      moves.push(move);
    }
    return loaded;
  }

  /** Every search goes through here, so none can start on a stale board or inside another search. */
  function search<Result>(work: (loaded: LoadedTurn) => Result): Result {
    if (isSearching) throw new Error('A search was started inside another.');
    isSearching = true;
    searchCount++;
    try {
      return work(updateBoard(loadedGame()));
    } catch (error) {
      // A checkpoint stops a search by throwing, which leaves the search's changes on the board.
      // The next search must therefore load the board again.
      onBoard = undefined;
      throw error;
    } finally {
      isSearching = false;
    }
  }

  function generate(query: MoveQuery): FoundMoves {
    const loaded = search((turn) => {
      generator.generate(turn, loadedGame().position.rack, query);
      return turn;
    });
    const ownSearch = searchCount;
    const ownList = (): typeof generator.list => {
      if (searchCount !== ownSearch) throw new Error('A later search has replaced these moves.');
      return generator.list;
    };
    return {
      total: generator.list.total,
      page: (offset, limit) =>
        ownList()
          .page(offset, limit)
          .map((move) => generator.readMove(loaded, move, query.equity)),
      values: () => ownList().values(),
    };
  }

  return { load, deal, position: () => loadedGame().position, generate, play, takeBack, solve };
}

/** Each thread loads this module for itself, and so has its own engine. */
export const engine = createEngine();
