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
   * Works out the final scores of a finished game, and ranks the players. It counts the tiles left on each rack, applies time penalties, and breaks a tie if the rules say so. If no game could end as described, the response is a 422 `impossible-ending`.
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
   * Rules on a challenge, in which an opponent claims that a play formed an invalid word. Send the play, the challenged words, or both. The response says whether the play is removed, and who loses a turn or gains or loses points.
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
   * Decides who moves first, from one tile that each player has drawn. The letter nearest to A wins, and a blank beats an A. Players who tie for the best tile must draw again.
   * @summary Decide who starts
   */
  @Post('rulings/first-player')
  decideFirstPlayer(@Body() body: FirstPlayerRequest): Promise<FirstPlayerRuling> {
    return this.answer(decideFirstPlayerJob, body);
  }

  /**
   * Settles an overdraw, in which a player has drawn too many tiles, by picking at random the tiles that go back in the bag.
   * @summary Settle an overdraw
   */
  @Post('rulings/overdraw')
  settleOverdraw(@Body() body: OverdrawRequest): Promise<OverdrawRuling> {
    return this.answer(settleOverdrawJob, body);
  }
}
