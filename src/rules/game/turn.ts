import { tilesOf } from '../board';
import { chooseChallengedWords, ruleOnChallenge } from '../challenge';
import { overtimeOf } from '../clock';
import { checkMove } from '../legality';
import type { Move } from '../move';
import { wordsOf } from '../scoring';
import { asRackTile, takeTiles, type Tile } from '../tile';
import type { Violation } from '../violation';
import { listed } from '../wording';
import {
  hasLeft,
  isGoingOut,
  addEvent,
  toMove,
  withSeat,
  type Action,
  type Game,
  type PendingPlay,
  type Referee,
} from './game';
import { leaveGame, mixIntoBag, settlePlay, settleScoreless } from './settle';

/** The next game, whose history ends in what happened, or why nothing did. */
export type TurnResult = { readonly game: Game } | { readonly violations: readonly Violation[] };

const refuse = (code: Violation['code'], message: string): TurnResult => ({
  violations: [{ code, message }],
});

export function takeTurn(
  before: Game,
  seat: number,
  action: Action,
  referee: Referee,
  secondsSpent = 0,
): TurnResult {
  if (before.ending) return refuse('game-over', 'The game is over.');
  if (hasLeft(before, seat))
    return refuse('not-your-turn', `${before.seats[seat].name} has left the game.`);
  const game = withSeat(before, seat, {
    secondsUsed: before.seats[seat].secondsUsed + secondsSpent,
  });
  // An action that comes too late is not applied.
  if (overtimeOf(game.settings, game.seats[seat].secondsUsed).forfeited)
    return { game: leaveGame(game, seat, 'timeout', referee) };
  if (action.kind === 'resign') return { game: leaveGame(game, seat, 'resign', referee) };
  if (action.kind === 'wait') return { game };
  if (action.kind === 'move') return takeMove(game, seat, action.move, referee);

  if (!game.pending) {
    const why =
      game.settings.challenge === 'void'
        ? 'under the void rule a play settles at once'
        : 'no play is pending';
    return refuse('nothing-to-challenge', `There is nothing to ${action.kind}: ${why}.`);
  }
  const mayAccept = seat === toMove(game) || isGoingOut(game);
  if (seat === game.turn && (action.kind === 'challenge' || seat !== toMove(game))) {
    return refuse('own-play', `A player cannot ${action.kind} their own play.`);
  }
  if (action.kind === 'challenge')
    return challenge(game, game.pending, seat, action.words, referee);
  return mayAccept
    ? { game: settlePlay(addEvent(game, 'accept', seat), referee) }
    : notYourTurn(game);
}

function notYourTurn(game: Game): TurnResult {
  const { name } = game.seats[toMove(game)];
  return refuse(
    'not-your-turn',
    game.pending ? `It is for ${name} to accept the play or move on.` : `It is ${name}'s turn.`,
  );
}

function takeMove(before: Game, seat: number, move: Move, referee: Referee): TurnResult {
  if (seat !== toMove(before) && !(isGoingOut(before) && seat !== before.turn))
    return notYourTurn(before);
  // Taking a turn accepts the pending play. If the move is refused, this game is dropped with it.
  const game = before.pending ? settlePlay(addEvent(before, 'accept', seat), referee) : before;
  if (game.ending) {
    return move.kind === 'pass'
      ? { game }
      : refuse('game-over', 'The last play ends the game if it stands: accept it or challenge it.');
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

/** The new tiles are drawn before the old ones go back. */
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
