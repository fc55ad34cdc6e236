// Reads the turn for which a search finds moves. The turn comes either from the fields of a
// position, or from a saved game as one of its players sees it.
import { RARE } from '../../lexicon/marks';
import type { MoveContext } from '../../notation/blanks';
import { hasLeft, seatsAfter } from '../../rules/game/game';
import { leadOf } from '../../rules/game/view';
import { describeExcess, findExcessWith } from '../../rules/supply';
import type { Tile } from '../../rules/tile';
import { counted, listed } from '../../rules/wording';
import { likelyBag, type Turn } from '../../solver/turn';
import { badRequest, unprocessable } from '../shared/errors/problem';
import { cgpNote } from '../shared/readers/cgp-settings';
import { requireLexicon, type SearchContext } from '../shared/readers/context';
import { hiddenMarks, requireFrequencies, type Selection } from '../shared/readers/hidden-words';
import { readPositionInContext, type Position } from '../shared/readers/position';
import { openSeat, seenBy, type SeenTurn } from '../shared/readers/saved-game';
import type { Services } from '../shared/services';
import { solverTurn } from '../shared/solver-turn';
import type { ConfigBody, OffensiveWordsField } from '../shared/types/common';
import type { PositionFields } from '../shared/types/move';
import type { LeadField } from './strategy-types';
import type { GameSeatFields, LikelyBagField } from './types';

export type TurnFields = PositionFields &
  GameSeatFields &
  LikelyBagField &
  LeadField &
  OffensiveWordsField &
  ConfigBody & { common?: boolean };

interface Needs {
  readonly selection?: Selection;
  readonly readsLead?: boolean;
  /**
   * Set for a search that assumes two players who have both drawn their tiles. A game with more
   * players is then refused, and so is a player whose own play is still pending.
   */
  readonly needsTwoRacks?: boolean;
}

interface GivenTurn {
  readonly context: SearchContext;
  readonly seen: SeenTurn;
  /** The player's lead. For a position, it is 0 unless the search sets `readsLead`. */
  readonly lead: number;
}

export interface ReadTurn {
  readonly context: SearchContext;
  readonly turn: Turn;
  readonly lead: number;
  /** What `parseMove` needs to read a move that the caller proposes for this turn. */
  readonly moveContext: MoveContext;
}

export function readTurn(services: Services, fields: TurnFields, needs: Needs = {}): ReadTurn {
  const seat = readGameFields(fields);
  const { context, seen, lead } = seat
    ? turnInGame(services, seat, needs)
    : turnInPosition(services, fields, needs);
  const { lexicon, settings, notes } = context;
  if (fields.common) requireFrequencies(lexicon);
  const hidden = fields.common
    ? RARE | hiddenMarks(services, fields, 'picked')
    : hiddenMarks(services, fields, needs.selection);
  const { board, rack, bag, scorelessLeft } = seen;
  const { checkpoint } = services;
  const { lowercase = 'auto' } = fields;
  return {
    context,
    turn: solverTurn({ lexicon, settings, board, rack, bag, scorelessLeft, hidden, checkpoint }),
    lead,
    moveContext: { board, rack, lowercase, bingoBonus: settings.bingoBonus, notes },
  };
}

const GIVEN_BY_GAME = [
  ...(['board', 'onBoard', 'played', 'rack', 'bag', 'lead', 'scorelessTurnsLeft'] as const),
  ...(['lexicon', 'variant', 'rules', 'houseRules'] as const),
];

/** The request's `game` and `player`, or undefined if the request gives a position instead. */
export function readGameFields(fields: TurnFields): { game: string; player: string } | undefined {
  const { game, player } = fields;
  if (game === undefined) {
    if (player === undefined) return undefined;
    throw badRequest('player', 'it names a player of game; give game too, or leave player out');
  }
  const clashing = GIVEN_BY_GAME.filter((name) => fields[name] !== undefined);
  if (clashing.length > 0)
    throw badRequest(
      clashing[0],
      `game already gives the position and the rules; leave out ${listed(clashing)}, or leave out game`,
    );
  if (player === undefined)
    throw badRequest('player', 'it is required with game: give the name of the player who asks');
  return { game, player };
}

function turnInGame(
  services: Services,
  { game: text, player }: { game: string; player: string },
  { needsTwoRacks }: Needs,
): GivenTurn {
  const { game, context, seat } = openSeat(services, text, player);
  const { name, rack } = game.seats[seat];
  if (game.ending) throw unprocessable('game', 'it is over, so there is no move to find');
  if (hasLeft(game, seat)) throw unprocessable('player', `${name} has left the game`);
  const isYetToDraw = game.pending !== undefined && game.turn === seat;
  if (rack.length === 0 || (needsTwoRacks && isYetToDraw))
    throw unprocessable('player', `${name}'s own play is pending; ask again once it is settled`);
  const playersIn = seatsAfter(game, seat).length;
  if (needsTwoRacks && playersIn > 2)
    throw unprocessable('game', `this search is for two players, and ${playersIn} are still in`);
  return {
    context: requireLexicon(context, 'game'),
    seen: seenBy(game, seat),
    lead: leadOf(game, seat),
  };
}

function turnInPosition(services: Services, fields: TurnFields, { readsLead }: Needs): GivenTurn {
  const given = readPositionInContext(services, fields, readsLead ? 'lead' : undefined);
  const [context, { position }] = [requireLexicon(given.context), given];
  const [{ board }, rack] = [position, requireRack(position)];
  const bag = fields.bag ?? likelyBag(board, rack);
  const unseen = fields.bag ? likelyBag(board, rack, 1) : bag;
  if (bag > unseen)
    throw unprocessable(
      'bag',
      `it cannot hold ${counted(bag, 'tile')}; the board and the rack leave ${unseen}`,
    );
  const { scorelessTurnsLeft: scorelessLeft } = fields;
  const { scorelessTurns } = context.settings;
  if (scorelessLeft !== undefined && scorelessLeft > scorelessTurns)
    throw unprocessable(
      'scorelessTurnsLeft',
      `it can be at most ${scorelessTurns}, the scorelessTurns of these rules`,
    );
  const lead = readsLead ? readLead(position, fields) : 0;
  return { context, seen: { board, rack, bag, scorelessLeft }, lead };
}

/**
 * Without the field `lead`, the lead comes from a CGP line, whose first score is that of the player
 * to move.
 */
function readLead({ cgp: { scores }, notes }: Position, { lead }: LeadField): number {
  if (!scores || scores.length < 2) return lead ?? 0;
  notes.push(cgpNote('lead', lead));
  return lead ?? scores[0] - Math.max(...scores.slice(1));
}

function requireRack({ board, rack }: Position): readonly Tile[] {
  if (!rack?.length)
    throw badRequest(
      'rack',
      'it is required, such as AEIRST?, unless the board is a CGP line with a rack',
    );
  const excess = findExcessWith(board, rack).at(0);
  if (!excess) return rack;
  throw unprocessable(
    'rack',
    `the rack and the board hold ${describeExcess(board.variant, excess)}`,
  );
}
