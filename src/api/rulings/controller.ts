import { Body, Get, Post, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import type { Tally } from '../shared/types/tally';
import {
  decideFirstPlayerJob,
  ruleOnChallengeJob,
  settleOverdrawJob,
  tallyEndgameJob,
} from './jobs';
import type {
  ChallengeQuery,
  ChallengeRequest,
  ChallengeRuling,
  FirstPlayerRequest,
  FirstPlayerRuling,
  OverdrawRequest,
  OverdrawRuling,
  TallyQuery,
  TallyRequest,
} from './types';

@Route('v1')
@Security('key')
@Tags('Rulings')
export class RulingsController extends JobController {
  /**
   * Settles the racks, the clocks and any tie, and ranks the players. An impossible ending is a 422 `impossible-ending`.
   * @summary Tally a finished game
   */
  @Post('endgame/tally')
  tallyEndgame(@Body() body: TallyRequest): Promise<Tally> {
    return this.answer(tallyEndgameJob, body);
  }

  @Get('endgame/tally')
  tallyEndgameByQuery(@Queries() query: TallyQuery): Promise<Tally> {
    return this.tallyEndgame(query as unknown as TallyRequest);
  }

  /**
   * Rules on a challenge of a play, of some words, or of some words of a play, and says who loses a turn or points.
   * @summary Rule on a challenge
   */
  @Post('challenges')
  ruleOnChallenge(@Body() body: ChallengeRequest): Promise<ChallengeRuling> {
    return this.answer(ruleOnChallengeJob, body);
  }

  @Get('challenges')
  ruleOnChallengeByQuery(@Queries() query: ChallengeQuery): Promise<ChallengeRuling> {
    return this.ruleOnChallenge(query);
  }

  /**
   * The tile nearest to A starts, and a blank beats A. Players who tie for best draw again.
   * @summary Decide who starts
   */
  @Post('rulings/first-player')
  decideFirstPlayer(@Body() body: FirstPlayerRequest): Promise<FirstPlayerRuling> {
    return this.answer(decideFirstPlayerJob, body);
  }

  /**
   * Picks at random the tiles that go back in the bag when a player has drawn too many.
   * @summary Settle an overdraw
   */
  @Post('rulings/overdraw')
  settleOverdraw(@Body() body: OverdrawRequest): Promise<OverdrawRuling> {
    return this.answer(settleOverdrawJob, body);
  }
}
