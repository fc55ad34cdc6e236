// A game as GCG, in the forms that Macondo, Quackle and MAGPIE read.
import type { Alphabet } from '../../rules/alphabet';
import { isDeparture, toMove, type Game } from '../../rules/game/game';
import { replay, type ReplayedEvent } from '../../rules/game/replay';
import { isInDefaultLanguage } from '../../rules/language';
import { sameSquare, startName } from '../../rules/square';
import { sortTiles, type Tile } from '../../rules/tile';
import type { Placement } from '../../rules/placement';
import { NO_FORFEIT, type Preset } from '../../rules/settings';
import { printable, signed } from '../../rules/wording';
import { formatBoard } from '../board';
import { peerLexiconName, SUPER_NAMES } from '../peer-names';
import { normalise } from '../text';
import { formatExtensions, type Extensions } from './extensions';

export function formatGcg(game: Game, lexicon: string, preset: Preset): string {
  const { seats, history, ending } = game;
  const nicks = chooseNicks(seats.map(({ name }) => name));
  // Quackle gives out turns by order, so whoever moves first must be the first player.
  const first =
    history.find(({ type }) => ['play', 'exchange', 'pass'].includes(type))?.seat ?? game.turn;
  const order = seats.map((_, offset) => (first + offset) % seats.length);
  const { variant } = game.board;
  const events = replay(game) ?? [];
  const turns = events.flatMap((event, at) => {
    const action = formatAction(game, event);
    if (!action) return [];
    return `>${nicks[event.seat]}: ${formatRack(game, events, at)} ${action} ${formatPoints(event)} ${event.total}`;
  });
  const racks = order.map((seat) => write(game, seats[seat].rack));
  const next = order.indexOf(toMove(game));
  const peerLexicon = peerLexiconName(lexicon, variant);

  const lines = [
    '#character-encoding UTF-8',
    ...order.map((seat, at) => `#player${at + 1} ${nicks[seat]} ${seats[seat].name}`),
    formatExtensions({
      lexicon,
      ...extensionsOf(game, preset, order, nicks),
      left: listDepartures(game, events, nicks),
      racks: ending ? undefined : { after: turns.length, tiles: racks },
    }),
    ...(peerLexicon ? [`#lexicon ${peerLexicon}`] : []),
    ...(variant.id === 'super'
      ? [`#board-layout ${SUPER_NAMES.board}`, `#tile-distribution ${SUPER_NAMES.tiles}`]
      : []),
    ...(isInDefaultLanguage(variant) ? [] : [`#tile-distribution ${variant.id}`]),
    ...turns,
    // MAGPIE refuses a second `#rack` line, so only the player to move has one.
    ...(ending || racks[next] === '' ? [] : [`#rack${next + 1} ${racks[next]}`]),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

function extensionsOf(
  { settings, opening, ending, history, seats }: Game,
  preset: Preset,
  order: readonly number[],
  nicks: readonly string[],
): Extensions {
  const { variant } = opening.board;
  const usual: Record<string, unknown> = {
    ...preset.settings,
    bingoBonus: variant.bingoBonus,
    exchangeMinimum: variant.exchangeMinimum,
    extraWords: [],
    bannedWords: [],
  };
  // A game may have begun before its preset had an overtime forfeit. The record must say that it
  // has none.
  const { maxOvertimeMinutes = preset.settings.maxOvertimeMinutes && NO_FORFEIT } = settings;
  const houseRules = Object.entries({ ...settings, maxOvertimeMinutes }).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name]),
  );
  const rackSizes = order.map(
    (seat) => (history.find((event) => event.seat === seat) ?? seats[seat]).rack.length,
  );
  const ender = nicks[history.at(-1)?.seat ?? 0];
  return {
    variant: variant.id,
    rules: preset.id,
    houseRules: houseRules.length > 0 ? Object.fromEntries(houseRules) : undefined,
    board: opening.board.isEmpty() ? undefined : formatBoard(opening.board),
    scores: opening.scores.some(Boolean) ? order.map((seat) => opening.scores[seat]) : undefined,
    rackSizes: rackSizes.some((size) => size < variant.rackSize) ? rackSizes : undefined,
    resigned: ending === 'resigned' ? ender : undefined,
    timeout: ending === 'timeout' ? ender : undefined,
  };
}

/**
 * The players who left while the game went on. A resignation that ends the game is not included.
 */
function listDepartures(
  game: Game,
  events: readonly ReplayedEvent[],
  nicks: readonly string[],
): Extensions['left'] {
  const ender = game.ending === 'resigned' ? events.findLastIndex(isDeparture) : -1;
  const left = events.flatMap((event, at) => {
    if (!isDeparture(event) || at === ender) return [];
    const before = events.slice(0, at);
    const isAfterPlay = before.findLast((earlier) => !isDeparture(earlier))?.type === 'play';
    return {
      player: nicks[event.seat],
      by: event.type === 'resign' ? ('resign' as const) : ('timeout' as const),
      after: before.filter((earlier) => formatAction(game, earlier)).length,
      pending: (isAfterPlay && game.settings.challenge !== 'void') || undefined,
    };
  });
  return left.length > 0 ? left : undefined;
}

const write = ({ board }: Game, tiles: readonly Tile[]): string =>
  withBareTiles(board.variant.alphabet, board.variant.alphabet.write(sortTiles(tiles)));

/**
 * Macondo accepts brackets round a tile only if each of its letters is also a tile. So Spanish [CH]
 * keeps its brackets, and Catalan NY loses them.
 */
const withBareTiles = (alphabet: Alphabet, text: string): string =>
  text.replace(/\[([^\]]+)\]/g, (bracketed, letters: string) =>
    alphabet.spelling.longestTileWins &&
    [...letters].some((letter) => alphabet.find(letter) === undefined)
      ? letters
      : bracketed,
  );

function formatAction(
  game: Game,
  { type, rack, play, exchanged = [] }: ReplayedEvent,
): string | undefined {
  if (type === 'play') return play && formatDottedPlay(play.placement);
  if (type === 'exchange') return `-${write(game, exchanged)}`;
  if (type === 'pass' || type === 'turn-lost') return '-';
  if (type === 'play-removed') return '--';
  if (type === 'challenge-bonus' || type === 'challenge-penalty') return '(challenge)';
  if (type === 'time-penalty') return '(time)';
  if (type === 'rack-adjustment')
    return `(${write(game, rack.length > 0 ? rack : game.seats.flatMap((seat) => seat.rack))})`;
  return undefined;
}

/**
 * Quackle reads any line without a rack as the going-out line. So the other lines of a player who
 * has gone out or left show a placeholder: the last rack of a player who still has tiles.
 */
function formatRack(game: Game, events: readonly ReplayedEvent[], at: number): string {
  const { type, seat } = events[at];
  // A bonus line shows the rack after drawing, which that player's next event has.
  const { rack } =
    type === 'challenge-bonus'
      ? (events.find((event, index) => index > at && event.seat === seat) ?? game.seats[seat])
      : events[at];
  if (rack.length > 0 || type === 'rack-adjustment') return write(game, rack);
  return write(game, game.seats.find((other) => other.rack.length > 0)?.rack ?? []);
}

/**
 * Macondo tells a line's kind by the sign of its score, so a deduction of no points is written
 * `-0`.
 */
function formatPoints({ type, rack, points }: ReplayedEvent): string {
  const takesOff = type === 'play-removed' || (type === 'rack-adjustment' && rack.length > 0);
  return takesOff && points === 0 ? '-0' : signed(points);
}

/** Tiles played through are dots, as most programs write them. */
function formatDottedPlay({ words: [main], tiles, after }: Placement): string {
  const placed = main.tiles.map(({ square, tile }) =>
    tiles.some((fresh) => sameSquare(fresh.square, square)) ? tile : undefined,
  );
  const { alphabet } = after.variant;
  return `${startName(main.tiles[0].square, main.direction)} ${withBareTiles(alphabet, alphabet.writeInMove(placed))}`;
}

/**
 * Makes a nickname for each name. Each is one word, and no two are the same when case is ignored.
 */
function chooseNicks(names: readonly string[]): string[] {
  const nicks: string[] = [];
  for (const name of names) {
    let nick = normalise(name).replace(/[^\p{L}\p{N}]+/gu, '_') || '_';
    while (nicks.some((other) => other.toLowerCase() === nick.toLowerCase()))
      nick += nicks.length + 1;
    nicks.push(nick);
  }
  return nicks;
}
