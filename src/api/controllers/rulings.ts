import { Body, Get, Post, Queries, Route, Tags } from '@tsoa/runtime';
import { answerTally } from '../answers/endgame';
import { answerChallenge, answerFirstPlayer, answerOverdraw } from '../answers/rulings';
import { ServiceController } from '../services';
import type { Tally, TallyRequest } from '../types/endgame';
import type {
  ChallengeQuery,
  ChallengeRequest,
  ChallengeRuling,
  FirstPlayerRequest,
  FirstPlayerRuling,
  OverdrawRequest,
  OverdrawRuling,
} from '../types/rulings';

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

  /**
   * Rules on a challenge of a play, of some words, or of some words of a play, and says who loses a turn or points.
   * @summary Rule on a challenge
   */
  @Post('challenges')
  ruleOnChallenge(@Body() body: ChallengeRequest): ChallengeRuling {
    return answerChallenge(this.services, body);
  }

  @Get('challenges')
  ruleOnChallengeByQuery(@Queries() query: ChallengeQuery): ChallengeRuling {
    return answerChallenge(this.services, query);
  }

  /**
   * The tile nearest to A starts, and a blank beats A. Players who tie for best draw again.
   * @summary Decide who starts
   */
  @Post('rulings/first-player')
  decideFirstPlayer(@Body() body: FirstPlayerRequest): FirstPlayerRuling {
    return answerFirstPlayer(this.services, body);
  }

  /**
   * Picks at random the tiles that go back in the bag when a player has drawn too many.
   * @summary Settle an overdraw
   */
  @Post('rulings/overdraw')
  settleOverdraw(@Body() body: OverdrawRequest): OverdrawRuling {
    return answerOverdraw(this.services, body);
  }
}
