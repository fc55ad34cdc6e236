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
   * Finds the best play for both players once the bag is empty, with passes, stuck tiles and blanks. It answers within its time with the best line found, and says whether that is proved.
   * @summary Solve an endgame
   */
  @Post('endgame/solve')
  solveEndgame(@Body() body: EndgameRequest): Promise<EndgameSolution> {
    return this.answer(solveEndgameJob, body);
  }

  /**
   * Gives each move's chance of winning a game of two, by playing on from it over many draws of the unseen tiles. With one tile in the bag or none, it solves the endgame of every draw. It answers within its time.
   * @summary Simulate moves
   */
  @Post('moves/simulate')
  simulateMoves(@Body() body: SimulationRequest): Promise<Simulation> {
    return this.answer(simulateMovesJob, body);
  }

  /**
   * Takes a turn as a computer opponent that sees only the board, its own rack and the size of the bag. Send it a player's view of a game.
   * @summary Choose a move
   */
  @Post('moves/choose')
  chooseMove(@Body() body: MoveChoiceRequest): Promise<MoveChoice> {
    return this.answer(chooseMoveJob, body);
  }
}
