import { Body, Post, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import { chooseMoveJob, simulateMovesJob, solveEndgameJob } from './strategy-jobs';
import type {
  EndgameRequest,
  EndgameSolution,
  MoveChoice,
  MoveChoiceRequest,
  Simulation,
  SimulationRequest,
} from './strategy-types';

@Route('v1')
@Security('key')
@Tags('Moves')
export class StrategyController extends JobController {
  /**
   * Finds the best sequence of moves for both players in an endgame, which is the part of a two-player game after the bag is empty. The search allows for passes, blanks and tiles that cannot be played. When the time limit is reached, it returns the best sequence found so far, and `exact` says whether that sequence is proved to be the best.
   * @summary Solve an endgame
   */
  @Post('endgame/solve')
  solveEndgame(@Body() body: EndgameRequest): Promise<EndgameSolution> {
    return this.answer(solveEndgameJob, body);
  }

  /**
   * Estimates each move's chance of winning a two-player game. It runs many trials (rollouts), each of which deals the unseen tiles at random, makes the move and plays a few more turns. If the bag has one tile or none, it instead calculates the rest of the game for every possible draw. The simulation stops at its time limit.
   * @summary Simulate moves
   */
  @Post('moves/simulate')
  simulateMoves(@Body() body: SimulationRequest): Promise<Simulation> {
    return this.answer(simulateMovesJob, body);
  }

  /**
   * Chooses a move for a computer opponent. The computer knows only what a player would know: the board, its own tiles, the number of tiles in the bag and the lead. Send a position, or the `game` and `player` of a game that the service referees.
   * @summary Choose a move
   */
  @Post('moves/choose')
  chooseMove(@Body() body: MoveChoiceRequest): Promise<MoveChoice> {
    return this.answer(chooseMoveJob, body);
  }
}
