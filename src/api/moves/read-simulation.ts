import type { MoveContext } from '../../notation/blanks';
import { parseMove } from '../../notation/move';
import { checkMove } from '../../rules/legality';
import type { Tile } from '../../rules/tile';
import { counted } from '../../rules/wording';
import { isSameChoice, PASS, type Choice } from '../../solver/choice';
import { DEFAULT_PLIES } from '../../solver/simulation/analyse';
import type { PartContext } from '../../solver/simulation/question';
import { isGameOfTwo, likelyBag, unseenBy, type Turn } from '../../solver/turn';
import { inField, unprocessable } from '../shared/errors/problem';
import { adviseOnBlanks } from '../shared/presenters/move-advice';
import type { SearchContext } from '../shared/readers/context';
import { readRack, requireSupply } from '../shared/readers/racks';
import { requirePlacement, rulesBroken } from '../shared/readers/score';
import type { Services } from '../shared/services';
import { readTurn } from './read-turn';
import type { SimulationRequest } from './strategy-types';

export interface SimulatedTurn {
  readonly context: SearchContext;
  readonly question: PartContext;
  readonly choices?: readonly Choice[];
}

export function readSimulation(services: Services, body: SimulationRequest): SimulatedTurn {
  const needs = { readsLead: true, needsTwoRacks: true };
  const { context, moveContext, turn, lead } = readTurn(services, body, needs);
  requireTwoPlayers(turn, body.game !== undefined);
  const choices = body.moves
    ?.map((text, index) => readChoice(context, moveContext, turn, text, `moves[${index}]`))
    .filter((choice, at, all) => all.findIndex((other) => isSameChoice(other, choice)) === at);
  const question = {
    ...turn,
    lead,
    plies: body.plies ?? DEFAULT_PLIES,
    opponentTiles: readOpponentTiles(context, turn, body.opponentRack),
  };
  return { context, question, choices };
}

function readOpponentTiles(context: SearchContext, turn: Turn, text = ''): Tile[] {
  const field = 'opponentRack';
  const tiles = readRack(context, text, field);
  const all = [...turn.board.tiles(), ...turn.rack, ...tiles];
  requireSupply(context.variant, all, field, 'the racks and the board hold');
  return tiles;
}

function requireTwoPlayers(turn: Turn, isFromGame: boolean): void {
  const { board, rack, bag } = turn;
  requireSupply(board.variant, board.tiles(), 'board', 'it holds');
  if (isGameOfTwo(turn)) return;
  const unseen = unseenBy(turn).length;
  if (unseen === 0)
    throw unprocessable(
      isFromGame ? 'game' : 'board',
      'no tile is left for the opponent, so the game is over',
    );
  throw unprocessable(
    isFromGame ? 'game' : 'bag',
    `a simulation is for two players. The board and the rack leave ${counted(unseen, 'tile')}, ` +
      `so after the opponent's rack the bag holds ${likelyBag(board, rack)}, not ${bag}`,
  );
}

function readChoice(
  context: SearchContext,
  moveContext: MoveContext,
  { board, rack, bag }: Turn,
  text: string,
  field: string,
): Choice {
  const { dictionary, settings } = context;
  const move = inField(field, () => parseMove(text, moveContext));
  const play = requirePlacement(context, board, move, field);
  const { violations } = checkMove({ ...settings, board, rack, dictionary, bagCount: bag }, move);
  if (violations.length > 0) {
    const lacksTiles = play && violations.some(({ code }) => code === 'not-on-rack');
    const advice = lacksTiles ? adviseOnBlanks(board, play, rack) : [];
    throw rulesBroken('illegal-action', field, violations, advice);
  }
  if (play) return { ...PASS, placed: play.placement.tiles, score: play.score.total };
  if (move.kind !== 'exchange') return PASS;
  if (move.tiles.length < move.count)
    throw unprocessable(field, 'an exchange must name its tiles here, such as -QV');
  return { ...PASS, exchanged: move.tiles };
}
