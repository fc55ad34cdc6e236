import { sameTiles } from '../audit/racks';
import { hasLeft, isDeparture, seatsAfter, type Game } from '../rules/game/game';
import { replay } from '../rules/game/replay';
import { USUAL_RULES } from '../rules/house-rules';
import { MIN_PLAYERS, type Settings } from '../rules/settings';
import { MAX_SIDE, squareName } from '../rules/square';
import { describeExcess, findExcess } from '../rules/supply';
import { asRackTile, type Tile } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { formatBoard, parseBoard } from './board';
import type { GameTerms, SavedGame } from './game-envelope';
import { asWritten, notALetter, readLetter } from './letter';
import { NotationError } from './notation-error';
import { parseRack } from './rack';
import { parseSquare } from './square';

export function saveGame(game: Game, { lexicon, checksum, rules, secret }: GameTerms): SavedGame {
  const { settings, opening, shuffles, turn, scorelessTurns, ending } = game;
  const { id, alphabet } = game.board.variant;
  return {
    lexicon,
    checksum,
    variant: id,
    rules,
    secret,
    settings: {
      ...settings,
      extraWords: [...settings.extraWords],
      bannedWords: [...settings.bannedWords],
    },
    openingBoard: formatBoard(opening.board),
    seats: game.seats.map(({ name, rack, secondsUsed, turnsOwed }, seat) => ({
      name,
      rack: alphabet.write(rack),
      openingScore: opening.scores[seat],
      secondsUsed,
      turnsOwed,
    })),
    bag: alphabet.write(game.bag),
    shuffles,
    turn,
    scorelessTurns,
    pending: game.pending !== undefined,
    ending,
    history: game.history.map(({ type, seat, points, rack, placed, exchanged, words }) => ({
      type,
      seat,
      points,
      rack: alphabet.write(rack),
      placed: placed?.map(({ square, tile }) => [squareName(square), alphabet.label(tile)]),
      exchanged: exchanged && alphabet.write(exchanged),
      words: words && [...words],
    })),
  };
}

/**
 * The current board and scores are not stored. They are rebuilt by replaying the history, which
 * also checks that the history is consistent.
 */
export function restoreGame(saved: SavedGame, variant: Variant): Game {
  const { shuffles, turn, scorelessTurns, ending } = saved;
  const settings: Settings = {
    ...USUAL_RULES,
    bingoBonus: variant.bingoBonus,
    // Games of format versions 1 and 2 do not store this rule, and needed a full rack's worth in
    // the bag.
    exchangeMinimum: variant.rackSize,
    extraWords: [],
    bannedWords: [],
    ...saved.settings,
  };
  const read = (text: string): Tile[] => parseRack(variant.alphabet, text);
  if ([turn, ...saved.history.map(({ seat }) => seat)].some((seat) => seat >= saved.seats.length)) {
    throw new NotationError('it names a player who is not in it');
  }
  const opening = {
    board: parseBoard(variant, saved.openingBoard, 'blank', []),
    scores: saved.seats.map(({ openingScore }) => openingScore),
  };
  const history = saved.history.map(({ rack, placed, exchanged, ...event }) => ({
    ...event,
    rack: read(rack),
    placed: placed?.map(([square, symbol]) => ({
      square: parseSquare(square),
      tile: readPlacedTile(variant, symbol),
    })),
    exchanged: exchanged === undefined ? undefined : read(exchanged),
  }));
  const replayed = replay({ opening, settings, history });
  // A player may leave while a play is pending, so the pending play need not be the very last
  // event.
  const last = replayed?.findLast((event) => !isDeparture(event));
  if (!replayed || (saved.pending && (last?.type !== 'play' || last.seat !== turn))) {
    throw new NotationError('its history does not add up');
  }
  const game: Game = {
    settings,
    opening,
    board: last?.board ?? opening.board,
    seats: saved.seats.map(({ name, rack, openingScore, secondsUsed, turnsOwed }, seat) => ({
      name,
      rack: read(rack),
      score: replayed.findLast((event) => event.seat === seat)?.total ?? openingScore,
      secondsUsed,
      turnsOwed,
    })),
    bag: read(saved.bag),
    shuffles,
    turn,
    scorelessTurns,
    pending: saved.pending ? last?.play : undefined,
    ending,
    history,
  };
  checkTiles(game);
  return game;
}

function readPlacedTile({ alphabet }: Variant, symbol: string): Tile {
  const written = readLetter(alphabet, symbol);
  if (!written) throw notALetter(alphabet, symbol);
  return asWritten(written);
}

function checkTiles(game: Game): void {
  const { board, seats, bag, settings, pending, turn, ending, history } = game;
  const { variant } = board;
  const all = [...board.tiles(), ...seats.flatMap(({ rack }) => rack), ...bag];
  const excess = findExcess(variant, all).at(0);
  if (all.length !== variant.tileSet.length)
    throw new NotationError(`it has ${all.length} tiles; the set has ${variant.tileSet.length}`);
  if (excess) throw new NotationError(`it has ${describeExcess(variant, excess)}`);

  const played = pending?.placement.tiles.map(({ tile }) => asRackTile(tile)) ?? [];
  const racks = seats.map(({ rack }, seat) =>
    seat === turn && !hasLeft(game, seat) ? [...rack, ...played] : rack,
  );
  const playedFrom = history.findLast(({ type }) => type === 'play')?.rack ?? [];
  const mismatched = pending && !hasLeft(game, turn) && !sameTiles(racks[turn], playedFrom);
  const isWrongSize = ({ length }: readonly Tile[], seat: number): boolean =>
    length > variant.rackSize || (!ending && (length === 0) !== hasLeft(game, seat));
  if (mismatched || racks.some(isWrongSize)) throw new NotationError('its racks do not add up');
  if (!ending && (seatsAfter(game, turn).length < MIN_PLAYERS || (!pending && hasLeft(game, turn))))
    throw new NotationError('it waits for a player who has left');
  const isPlayable = (word: string): boolean =>
    (variant.alphabet.readSpelled(word)?.length ?? Infinity) <= MAX_SIDE;
  if (![...settings.extraWords, ...settings.bannedWords].every(isPlayable))
    throw new NotationError('its house words cannot be played');
}
