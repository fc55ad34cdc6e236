import { Body, Post, Route, Tags } from '@tsoa/runtime';
import { sortTiles } from '../../rules/tile';
import { solveEndgame } from '../../solver/endgame/solve';
import { chooseMove, knownOpponentRack } from '../../solver/opponent';
import { seededRandom } from '../../solver/random';
import { Search, TextForm, Timed } from '../http/decorators';
import { judgedBy } from '../shared/presenters/present';
import { ServiceController } from '../shared/services';
import { makeSecret } from '../shared/shuffle';
import { formatChoice, weightNotes } from '../shared/presenters/turn';
import { expectGraphWork } from '../shared/readers/words';
import { presentTiles } from './present';
import { expectPlaySearch, readOpponentRack, readTurn } from './read-search';
import type {
  EndgameRequest,
  EndgameSolution,
  MoveChoice,
  MoveChoiceRequest,
} from './strategy-types';
import { endgameText, moveChoiceText } from './text';

const DEFAULT_MILLISECONDS = 1000;

@Route('v1')
@Tags('Moves')
export class StrategyController extends ServiceController {
  /**
   * Finds the best play for both players once the bag is empty, with passes, stuck tiles and blanks. It answers within its time with the best line found, and says whether that is proved.
   * @summary Solve an endgame
   */
  @Post('endgame/solve')
  @Timed()
  @TextForm(endgameText)
  solveEndgame(@Body() body: EndgameRequest): EndgameSolution {
    const deadline = performance.now() + (body.milliseconds ?? DEFAULT_MILLISECONDS);
    const { context, turn } = readTurn(this.services, body);
    const opponentRack = readOpponentRack(context, turn, body.opponentRack);
    this.services.budget.expectTimedWork();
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
  @Timed()
  @TextForm(moveChoiceText)
  chooseMove(@Body() body: MoveChoiceRequest): MoveChoice {
    const { budget } = this.services;
    const { level = 'medium', milliseconds = DEFAULT_MILLISECONDS } = body;
    const { context, turn } = readTurn(this.services, body, true);
    const { variant, lexicon, notes } = context;
    if (level === 'hard' && knownOpponentRack(turn)) budget.expectTimedWork();
    else if (level === 'hard') notes.push(...weightNotes(variant));
    else if (!lexicon.metadata.frequencies)
      notes.push({ code: 'short-words-as-common', lexicon: lexicon.id });
    expectPlaySearch(budget, turn.rack, { limit: 1 });
    expectGraphWork(this.services, context);
    const choice = chooseMove(turn, level, seededRandom(makeSecret(body.seed)), milliseconds);
    return {
      move: formatChoice(turn.board, choice),
      tiles: presentTiles(variant, choice.placed),
      score: choice.score,
      ...judgedBy(context),
    };
  }
}
