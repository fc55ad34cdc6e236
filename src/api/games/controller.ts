import { Body, Consumes, Get, Post, Produces, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import type { ConfigQuery } from '../shared/types/common';
import {
  auditGameJob,
  keepScoreJob,
  reviewGameJob,
  startGameJob,
  takeComputerTurnJob,
  takeTurnJob,
  viewGameJob,
  writeGcgJob,
} from './jobs';
import type { GameAudit } from './audit-types';
import type { GameReview, ReviewQuery, ReviewRequest } from './review-types';
import type {
  GameRequest,
  GameResumed,
  GameStart,
  GameStartRequest,
  GameTurn,
  GameTurnRequest,
} from './types';
import type { ScoreSheet, SheetQuery, SheetRequest } from './sheet-types';

@Route('v1/games')
@Security('key')
@Tags('Games')
export class GamesController extends JobController {
  /**
   * Draws for the first turn and deals, or sets up a given position. The caller keeps the game; the service only moves it on.
   * @summary Start a game
   */
  @Post('start')
  startGame(@Body() body: GameStartRequest): Promise<GameStart> {
    return this.answer(startGameJob, body);
  }

  /**
   * Applies one action, or lets the computer take the player's turn, and gives the next game. A play is pending until it is challenged or accepted. An action that the rules forbid is a 422 `illegal-action` and changes nothing.
   * @summary Take a turn
   */
  @Post('turn')
  takeTurn(@Body() body: GameTurnRequest): Promise<GameTurn> {
    const { computer } = body;
    return computer
      ? this.answer(takeComputerTurnJob, { ...body, computer })
      : this.answer(takeTurnJob, body);
  }

  /**
   * Gives every player's view and a spectator's, all the public events so far and, if the game is over, its result. So the `game` string alone resumes a game.
   * @summary View a game
   */
  @Post('view')
  viewGame(@Body() body: GameRequest): Promise<GameResumed> {
    return this.answer(viewGameJob, body);
  }

  /**
   * Writes a game, finished or not, as a GCG record. It shows every rack, so keep it from the players until the game is over.
   * @summary Write a game as GCG
   */
  @Post('gcg')
  @Produces('text/plain')
  writeGcg(@Body() body: GameRequest): Promise<string> {
    return this.answer(writeGcgJob, body);
  }

  /**
   * Recomputes every turn and total of a GCG record, and reports each fault by line. Send the file as the raw body, as curl's `--data-binary` does. The query outranks what the file says of its lexicon and rules.
   * @summary Audit a game record
   * @param file The file, in UTF-8, UTF-16, Windows-1252, or the encoding that its `#character-encoding` line or the `charset` names.
   */
  @Post('audit')
  @Consumes('text/plain')
  auditGame(@Body() file: string, @Queries() query: ConfigQuery): Promise<GameAudit> {
    return this.answer(auditGameJob, { file, query });
  }

  /**
   * Sets each turn of a GCG record beside the three best moves, and says how much it gave up. Send the file as for an audit, or in its place the `game` string of a game that the service referees.
   * @summary Review a game record
   * @param file A `game` string, or the file, in UTF-8, UTF-16, Windows-1252, or the encoding that its `#character-encoding` line or the `charset` names.
   */
  @Post('review')
  @Consumes('text/plain')
  reviewGame(
    @Body() file: string | ReviewRequest,
    @Queries() query: ReviewQuery,
  ): Promise<GameReview> {
    return this.answer(reviewGameJob, { file, query });
  }

  /**
   * Keeps score for a game on a real board: names, moves or their scores, and challenges go in, and running totals come out. With the racks, it gives the result.
   * @summary Keep a score sheet
   */
  @Post('sheet')
  keepScore(@Body() body: SheetRequest): Promise<ScoreSheet> {
    return this.answer(keepScoreJob, body);
  }

  @Get('sheet')
  keepScoreByQuery(@Queries() query: SheetQuery): Promise<ScoreSheet> {
    return this.keepScore(query);
  }
}
