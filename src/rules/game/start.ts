import type { Board } from '../board';
import { bestDraws } from '../draws';
import type { Settings } from '../settings';
import { unseenTiles } from '../supply';
import type { Tile } from '../tile';
import type { Game, Referee } from './game';

export interface Setup {
  readonly names: readonly string[];
  readonly settings: Settings;
  readonly board: Board;
  /**
   * A player whose rack is empty or missing here is dealt one. The caller must have checked that
   * one tile set can supply these racks and the board.
   */
  readonly racks?: readonly (readonly Tile[])[];
  readonly scores?: readonly number[];
  /** The seat that moves first. If it is left out, the players draw tiles to decide. */
  readonly first?: number;
}

export interface Draw {
  readonly seat: number;
  readonly tile: Tile;
}

export function startGame(
  setup: Setup,
  { shuffle }: Pick<Referee, 'shuffle'>,
): { game: Game; draws: Draw[] } {
  const { names, settings, board } = setup;
  const { variant } = board;
  const draws: Draw[] = [];
  let shuffles = 0;
  let contenders = setup.first === undefined ? names.map((_, seat) => seat) : [setup.first];
  while (contenders.length > 1) {
    const drawn = shuffle(variant.tileSet, shuffles++).slice(0, contenders.length);
    draws.push(...contenders.map((seat, at) => ({ seat, tile: drawn[at] })));
    const best = bestDraws(drawn);
    contenders = contenders.filter((_, at) => best.includes(at));
  }

  const [turn] = contenders;
  const racks = names.map((_, seat) => setup.racks?.[seat] ?? []);
  const bag = shuffle(unseenTiles(variant, [...board.tiles(), ...racks.flat()]), shuffles++);
  for (let offset = 0; offset < names.length; offset++) {
    const seat = (turn + offset) % names.length;
    if (racks[seat].length === 0) racks[seat] = bag.splice(0, variant.rackSize);
  }
  const scores = setup.scores ?? names.map(() => 0);
  const seats = names.map((name, seat) => ({
    name,
    rack: racks[seat],
    score: scores[seat],
    secondsUsed: 0,
    turnsOwed: 0,
  }));
  return {
    game: {
      settings,
      opening: { board, scores },
      board,
      seats,
      bag,
      shuffles,
      turn,
      scorelessTurns: 0,
      history: [],
    },
    draws,
  };
}
