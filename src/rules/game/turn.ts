import { tilesOf } from '../board';
import { chooseChallengedWords, ruleOnChallenge } from '../challenge';
import { overtimeOf } from '../clock';
import { checkMove } from '../legality';
import type { Move } from '../move';
import { wordsOf } from '../scoring';
import { asRackTile, takeTiles, type Tile } from '../tile';
import type { Violation } from '../violation';
import { listed } from '../wording';
import { refusalOf } from './actions';
import {
  hasLeft,
  addEvent,
  withSeat,
  type Action,
  type Game,
  type PendingPlay,
  type Referee,
} from './game';
import { leaveGame, mixIntoBag, settlePlay, settleScoreless } from './settle';

/**
 * Either the game after the action, with new events at the end of its history, or the reasons why
 * the action was refused.
 */
export type TurnResult = { readonly game: Game } | { readonly violations: readonly Violation[] };

export function takeTurn(
  before: Game,
  seat: number,
  action: Action,
  referee: Referee,
  secondsSpent = 0,
): TurnResult {
  // This comes first because no time may be added once the game is over or the player has left.
  const absent = refusalOf(before, seat, 'wait');
  if (absent) return { violations: [absent] };
  const game = withSeat(before, seat, {
    secondsUsed: before.seats[seat].secondsUsed + secondsSpent,
  });
  // A player who has run out of time forfeits, and the action is not applied.
  if (overtimeOf(game.settings, game.seats[seat].secondsUsed).forfeited)
    return { game: leaveGame(game, seat, 'timeout', referee) };
  const refusal = refusalOf(game, seat, action.kind);
  if (refusal) return { violations: [refusal] };
  if (action.kind === 'resign') return { game: leaveGame(game, seat, 'resign', referee) };
  if (action.kind === 'move') return takeMove(game, seat, action.move, referee);
  if (action.kind === 'wait' || !game.pending) return { game };
  return action.kind === 'challenge'
    ? challenge(game, game.pending, seat, action.words, referee)
    : { game: settlePlay(addEvent(game, 'accept', seat), referee) };
}

function takeMove(before: Game, seat: number, move: Move, referee: Referee): TurnResult {
  // Making a move accepts the pending play. If the move is then refused, this new game is
  // discarded, so the play is still pending.
  const game = before.pending ? settlePlay(addEvent(before, 'accept', seat), referee) : before;
  if (game.ending) {
    const message = 'The last play ends the game if it stands: accept it or challenge it.';
    return move.kind === 'pass' ? { game } : { violations: [{ code: 'game-over', message }] };
  }

  const { board, settings, bag } = game;
  const { rack } = game.seats[seat];
  const settlesAtOnce = settings.challenge === 'void';
  const dictionary = settlesAtOnce ? referee.dictionary : undefined;
  const { violations, play } = checkMove(
    {
      board,
      rack,
      dictionary,
      bagCount: bag.length,
      bingoBonus: settings.bingoBonus,
      exchangeMinimum: settings.exchangeMinimum,
    },
    move,
  );
  if (violations.length > 0) return { violations };
  if (move.kind === 'exchange')
    return { game: settleScoreless(exchange(game, move.tiles, referee), referee) };
  if (!play) return { game: settleScoreless(addEvent(game, 'pass', seat), referee) };

  const { tiles: placed, after } = play.placement;
  const scored = addEvent(game, 'play', seat, { placed, points: play.score.total });
  const played = {
    ...withSeat(scored, seat, { rack: takeTiles(rack, tilesOf(placed)).left }),
    board: after,
    pending: { ...play, before: board },
  };
  return { game: settlesAtOnce ? settlePlay(played, referee) : played };
}

/**
 * The new tiles are drawn before the old ones go back, so a player cannot redraw the same tiles.
 */
function exchange(game: Game, exchanged: readonly Tile[], referee: Referee): Game {
  const { turn, bag } = game;
  const rack = [
    ...takeTiles(game.seats[turn].rack, exchanged).left,
    ...bag.slice(0, exchanged.length),
  ];
  const drawn = withSeat(addEvent(game, 'exchange', turn, { exchanged }), turn, { rack });
  return mixIntoBag({ ...drawn, bag: bag.slice(exchanged.length) }, exchanged, referee);
}

function challenge(
  before: Game,
  pending: PendingPlay,
  seat: number,
  named: readonly string[] | undefined,
  referee: Referee,
): TurnResult {
  const formed = wordsOf(pending.score);
  const chosen = chooseChallengedWords(before.settings.challenge, formed, named);
  if ('unformedWord' in chosen) {
    const message = `The play formed only ${listed(formed)}.`;
    return { violations: [{ code: 'nothing-to-challenge', message, word: chosen.unformedWord }] };
  }
  const { words } = chosen;
  const outcome = ruleOnChallenge(before.settings, referee.dictionary, words);
  const player = before.turn;
  let game = addEvent(before, 'challenge', seat, { words });

  if (outcome.playRemoved) {
    const rack = game.history.findLast(({ type }) => type === 'play')?.rack ?? [];
    const takenBack = hasLeft(game, player)
      ? mixIntoBag(game, tilesOf(pending.placement.tiles).map(asRackTile), referee)
      : withSeat(game, player, { rack });
    const restored = { ...takenBack, board: pending.before };
    return {
      game: settleScoreless(
        addEvent(restored, 'play-removed', player, { points: 0 - pending.score.total }),
        referee,
      ),
    };
  }
  if (outcome.bonus !== 0)
    game = addEvent(game, 'challenge-bonus', player, { points: outcome.bonus });
  if (outcome.challengerPoints !== 0)
    game = addEvent(game, 'challenge-penalty', seat, { points: outcome.challengerPoints });
  if (outcome.challengerLosesTurn)
    game = withSeat(game, seat, { turnsOwed: game.seats[seat].turnsOwed + 1 });
  return { game: settlePlay(game, referee) };
}
