import { tilesOf } from '../../rules/board';
import { formatBoard } from '../../notation/board';
import { packGame, type GameTerms } from '../../notation/game-envelope';
import { formatPlay } from '../../notation/move';
import { saveGame } from '../../notation/saved-game';
import { actionsOf } from '../../rules/game/actions';
import { departureOf, toMove, type Game } from '../../rules/game/game';
import { replay, type ReplayedEvent } from '../../rules/game/replay';
import { bagAfterDraw, lastPlayOn, scorelessTurnsLeft, secondsLeft } from '../../rules/game/view';
import { layTiles } from '../../rules/placement';
import { wordsOf } from '../../rules/scoring';
import { sortTiles } from '../../rules/tile';
import type { RulingContext } from '../shared/readers/context';
import { judgedBy } from '../shared/presenters/present';
import { presentTiles } from '../shared/presenters/turn';
import type { GameRules, GameState, LastPlay, PublicEvent } from './types';

export function presentGame(context: RulingContext, game: Game, terms: GameTerms): GameState {
  return {
    game: packGame(saveGame(game, terms)),
    ...presentViews(game),
    ...presentRules(game, terms),
    ...judgedBy(context),
  };
}

export function presentRules({ board, settings }: Game, { rules }: GameTerms): GameRules {
  const [extraWords, bannedWords] = [[...settings.extraWords], [...settings.bannedWords]];
  return { variant: board.variant.id, rules, settings: { ...settings, extraWords, bannedWords } };
}

/** These views and the public events are all that players and spectators may see of a game. */
export function presentViews(game: Game): Pick<GameState, 'views' | 'spectator'> {
  const { seats, board, bag, pending, ending } = game;
  const lostOnTime = ending === 'timeout' ? game.history.at(-1)?.seat : undefined;
  const spectator = {
    board: formatBoard(board),
    players: seats.map(({ name, score, rack, secondsUsed, turnsOwed }, seat) => ({
      name,
      score,
      rackCount: rack.length,
      secondsUsed,
      secondsLeft: secondsLeft(game, seat),
      turnsOwed,
      left: departureOf(game, seat)?.type ?? (seat === lostOnTime ? 'timeout' : undefined),
    })),
    bagCount: bag.length,
    bag: bagAfterDraw(game),
    scorelessTurnsLeft: scorelessTurnsLeft(game),
    lastPlay: presentLastPlay(game),
    toMove: seats[toMove(game)].name,
    status: ending ? 'over' : pending ? 'pending' : 'playing',
  };
  // Each rack is sorted, because its stored order would reveal the order in which tiles left the
  // bag.
  const views = seats.map(({ name, rack }, seat) => ({
    player: name,
    rack: board.variant.alphabet.write(sortTiles(rack)),
    actions: actionsOf(game, seat),
    ...spectator,
  }));
  return { views, spectator };
}

function presentLastPlay(game: Game): LastPlay | undefined {
  const play = lastPlayOn(game);
  if (!play?.placed) return undefined;
  // This is the latest play on the board, so laying its tiles again finds the same words that it
  // formed.
  const placement = layTiles(game.board, play.placed);
  const { variant } = game.board;
  return {
    player: game.seats[play.seat].name,
    move: formatPlay(placement),
    score: play.points,
    words: placement.words.map(({ tiles }) => variant.alphabet.spell(tilesOf(tiles))),
    tiles: presentTiles(variant, play.placed),
  };
}

/** The public form of the game's events, starting at the index `from`. */
export function presentEvents(game: Game, from: number): PublicEvent[] {
  return (replay(game) ?? []).slice(from).map((event) => {
    const { type, seat, points, play, words = [] } = event;
    const formed = type === 'play' ? play && wordsOf(play.score) : undefined;
    return {
      type,
      player: game.seats[seat].name,
      move: publicMove(event),
      words: formed ?? [...words],
      points,
    };
  });
}

function publicMove({ type, play, exchanged }: ReplayedEvent): string | undefined {
  if (exchanged) return `-${exchanged.length}`;
  if (type === 'pass') return '-';
  return play && (type === 'play' || type === 'play-removed')
    ? formatPlay(play.placement)
    : undefined;
}
