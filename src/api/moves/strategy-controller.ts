import { Body, Post, Route, Security, Tags } from '@tsoa/runtime';
import { sortTiles } from '../../rules/tile';
import { solveEndgame } from '../../solver/endgame/solve';
import { chooseMove, knownOpponentRack } from '../../solver/opponent';
import { seededRandom } from '../../solver/random';
import { Cost, Search, TextForm } from '../http/decorators';
import { judgedBy } from '../shared/presenters/present';
import { ServiceController } from '../shared/services';
import { makeSecret } from '../shared/shuffle';
import { formatChoice, weightNotes } from '../shared/presenters/turn';
import { DEFAULT_MILLISECONDS, endgameCost, moveChoiceCost } from './cost';
import { presentTiles } from './present';
import { readOpponentRack, readTurn } from './read-search';
import type {
  EndgameRequest,
  EndgameSolution,
  MoveChoice,
  MoveChoiceRequest,
} from './strategy-types';
import { endgameText, moveChoiceText } from './text';

@Route('v1')
@Security('key')
@Tags('Moves')
export class StrategyController extends ServiceController {
  /**
   * Finds the best play for both players once the bag is empty, with passes, stuck tiles and blanks. It answers within its time with the best line found, and says whether that is proved.
   * @summary Solve an endgame
   */
  @Post('endgame/solve')
  @Search()
  @Cost(endgameCost)
  @TextForm(endgameText)
  solveEndgame(@Body() body: EndgameRequest): EndgameSolution {
    const deadline = performance.now() + (body.milliseconds ?? DEFAULT_MILLISECONDS);
    const { context, turn } = readTurn(this.services, body);
    const opponentRack = readOpponentRack(context, turn, body.opponentRack);
    const { spread, line, isExact } = solveEndgame({ ...turn, opponentRack }, deadline);
    let { board } = turn;
    const moves = line.map((choice) => {
      const move = formatChoice(board, choice);
      board = board.with(choice.placed);
      return { move, score: choice.score };
    });
    return {
      spread,
      exact: isExact,
      moves,
      opponentRack: context.variant.alphabet.write(sortTiles(opponentRack)),
      ...judgedBy(context),
    };
  }

  /**
   * Takes a turn as a computer opponent that sees only the board, its own rack and the size of the bag. Send it a player's view of a game.
   * @summary Choose a move
   */
  @Post('moves/choose')
  @Search()
  @Cost(moveChoiceCost)
  @TextForm(moveChoiceText)
  chooseMove(@Body() body: MoveChoiceRequest): MoveChoice {
    const { level = 'medium', milliseconds = DEFAULT_MILLISECONDS } = body;
    const { context, turn } = readTurn(this.services, body, true);
    const { variant, lexicon, notes } = context;
    if (level === 'hard' && !knownOpponentRack(turn)) notes.push(...weightNotes(variant));
    if (level !== 'hard' && !lexicon.metadata.frequencies)
      notes.push({ code: 'short-words-as-common', lexicon: lexicon.id });
    const choice = chooseMove(turn, level, seededRandom(makeSecret(body.seed)), milliseconds);
    return {
      move: formatChoice(turn.board, choice),
      tiles: presentTiles(variant, choice.placed),
      score: choice.score,
      ...judgedBy(context),
    };
  }
}
