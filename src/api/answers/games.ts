import { packGame, type GameTerms } from '../../notation/game-envelope';
import { MAX_TURNS } from '../../notation/gcg/scan';
import { formatGcg } from '../../notation/gcg/write';
import { saveGame } from '../../notation/saved-game';
import { tallyGame, type Game, type Referee } from '../../rules/game/game';
import { startGame, type Setup } from '../../rules/game/start';
import { takeTurn } from '../../rules/game/turn';
import { hasAnyPlay } from '../../solver/search';
import { planPlaySearch } from '../../solver/task';
import { makeSecret, shuffleWith } from '../chance';
import { findSeat, openGame, readAction, readRacks, requireOneEach } from '../input/game';
import { notePartialWord, rulesBroken } from '../input/move';
import { readNames } from '../input/players';
import { readPosition, requireSupply, type Position } from '../input/position';
import { findLexicon, withLexicon, type Table } from '../input/table';
import { impossible, unreadable } from '../problem';
import type { Services } from '../services';
import type {
  GameRequest,
  GameStart,
  GameStartRequest,
  GameState,
  GameTurn,
  GameTurnRequest,
} from '../types/games';
import { judgedBy } from './common';
import { presentTally } from './endgame';
import { presentEvents, presentViews } from './game-views';

const MAX_OPENING_SCORE = 1_000_000;
const TURN_EVENTS = ['play', 'exchange', 'pass', 'turn-lost'];

export function refereeAt({ lexicon, settings, dictionary }: Table, secret: string): Referee {
  return {
    dictionary,
    hasPlay: (board, rack) =>
      hasAnyPlay(planPlaySearch(lexicon, settings, board, rack, { limit: 1 })),
    shuffle: (tiles, nth) => shuffleWith(secret, tiles, nth),
  };
}

function presentGame(table: Table, game: Game, terms: GameTerms): GameState {
  return { game: packGame(saveGame(game, terms)), views: presentViews(game), ...judgedBy(table) };
}

export function answerStart(services: Services, request: GameStartRequest): GameStart {
  const position = readPosition(services, request);
  const { table } = position;
  const { variant, notes } = table;
  const secret = makeSecret(request.seed);
  const { game, draws } = startGame(readSetup(position, request), refereeAt(table, secret));
  const empty = game.seats.find(({ rack }) => rack.length === 0);
  if (empty)
    throw impossible(
      request.racks ? 'racks' : 'board',
      `no tile is left for ${empty.name}, so the game would be over already`,
    );
  if (game.bag.length > 0 && game.seats.some(({ rack }) => rack.length < variant.rackSize)) {
    notes.push(
      'A rack is short although the bag has tiles. It is kept as given, and is filled after its first play.',
    );
  }
  return {
    ...presentGame(table, game, { lexicon: table.lexicon.id, rules: table.preset.id, secret }),
    draws: draws.map(({ seat, tile }) => ({
      name: game.seats[seat].name,
      tile: variant.alphabet.label(tile),
    })),
  };
}

function readSetup(
  { table, board, rack: cgpRack }: Position,
  { players, racks: given, scores, toMove }: GameStartRequest,
): Setup {
  const { variant, preset, settings } = table;
  const names = readNames(preset, players, (seat) => `players[${seat}]`);
  // A CGP line's first rack is that of the player to move.
  const first =
    toMove === undefined ? (cgpRack && !given ? 0 : undefined) : findSeat(names, toMove, 'toMove');
  const racks = given
    ? readRacks(variant, given, names)
    : names.map((_, seat) => (seat === first && cgpRack) || []);
  requireSupply(variant, board.tiles(), 'board', 'it holds');
  requireSupply(
    variant,
    [...board.tiles(), ...racks.flat()],
    given ? 'racks' : 'board',
    'the racks and the board hold',
  );
  if (scores) requireOneEach(scores, names, 'scores');
  const wild = scores?.findIndex((score) => Math.abs(score) > MAX_OPENING_SCORE) ?? -1;
  if (wild >= 0)
    throw unreadable(
      `scores[${wild}]`,
      `it must be a whole number from -${MAX_OPENING_SCORE} to ${MAX_OPENING_SCORE}`,
    );
  return { names, settings, board, racks, scores, first };
}

export function answerTurn(services: Services, request: GameTurnRequest): GameTurn {
  const { game: before, terms, equipment } = openGame(services, request.game);
  const table = withLexicon(services, equipment, findLexicon(services, terms.lexicon, 'game'));
  const seat = findSeat(
    before.seats.map(({ name }) => name),
    request.player,
    'player',
  );
  const { action, field } = readAction(table, before, seat, request);
  if (
    action.kind === 'move' &&
    before.history.filter(({ type }) => TURN_EVENTS.includes(type)).length >= MAX_TURNS
  ) {
    throw impossible(
      'game',
      `it has reached the limit of ${MAX_TURNS} turns; a player can still resign`,
    );
  }

  const result = takeTurn(
    before,
    seat,
    action,
    refereeAt(table, terms.secret),
    request.secondsSpent,
  );
  if ('violations' in result) throw rulesBroken('illegal-action', field, result.violations);
  const { game } = result;
  if (action.kind === 'move' && game.pending)
    notePartialWord(action.move, game.pending.placement, table.notes);
  return {
    ...presentGame(table, game, terms),
    events: presentEvents(game, before.history.length),
    result: game.ending && presentTally(table.variant, tallyGame(game, game.ending)),
  };
}

export function answerGcg(services: Services, request: GameRequest): string {
  const { game, terms, equipment } = openGame(services, request.game);
  return formatGcg(game, terms.lexicon, equipment.preset);
}
