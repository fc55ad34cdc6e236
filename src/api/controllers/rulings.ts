import { Body, Post, Route, Tags } from '@tsoa/runtime';
import { answerTally } from '../answers/endgame';
import { ServiceController } from '../services';
import type { Tally, TallyRequest } from '../types/endgame';

@Route('v1')
@Tags('Rulings')
export class RulingsController extends ServiceController {
  /**
   * Settles the racks, the clocks and any tie, and ranks the players. An ending that cannot be is a 422 `impossible-ending`.
   * @summary Tally a finished game
   */
  @Post('endgame/tally')
  tallyEndgame(@Body() body: TallyRequest): Tally {
    return answerTally(this.services, body);
  }
}
