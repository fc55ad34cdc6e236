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
   * Starts a game: decides who moves first and deals the tiles, or sets up a position that you give. The service stores nothing. The response has a `game` string, which you keep and send with the next request.
   * @summary Start a game
   */
  @Post('start')
  startGame(@Body() body: GameStartRequest): Promise<GameStart> {
    return this.answer(startGameJob, body);
  }

  /**
   * Applies one player's action to a game, or lets the computer take that player's turn, and returns the new `game` string. After a play, the game waits for an opponent to challenge or accept the play, unless the challenge rule is `void`. An action that the rules forbid gets a 422 with the code `illegal-action`, and changes nothing.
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
   * Shows a game without changing it. The response has a view for each player and for spectators, all the public events so far and, if the game is over, the result. So an app needs to store only the `game` string to resume a game.
   * @summary View a game
   */
  @Post('view')
  viewGame(@Body() body: GameRequest): Promise<GameResumed> {
    return this.answer(viewGameJob, body);
  }

  /**
   * Writes a finished or unfinished game as a GCG record, the text format in which word-game programs exchange games. The record shows every player's tiles, so do not show it to the players until the game is over.
   * @summary Write a game as GCG
   */
  @Post('gcg')
  @Produces('text/plain')
  writeGcg(@Body() body: GameRequest): Promise<string> {
    return this.answer(writeGcgJob, body);
  }

  /**
   * Checks a game record in GCG, the text format in which word-game programs exchange games. It recomputes every score and total, and reports each mistake with its line number. Send the file as the raw request body, as curl's `--data-binary` does. A word list or rules in the query override those that the file names.
   * @summary Audit a game record
   * @param file The file, in UTF-8, UTF-16, Windows-1252, or the encoding that its `#character-encoding` line or the `charset` names.
   */
  @Post('audit')
  @Consumes('text/plain')
  auditGame(@Body() file: string, @Queries() query: ConfigQuery): Promise<GameAudit> {
    return this.answer(auditGameJob, { file, query });
  }

  /**
   * Shows where each player could have done better. For each turn, it gives the three best moves and how many points the move made gave up against the best. The raw request body is either a game record in the GCG text format, or the `game` string of a game that the service referees.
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
   * Keeps score for a game that is played on a real board. Send the players' names and all the turns so far, as moves or just as scores, with any challenges. The response has the running totals. If you also send the tiles that each player has left at the end, it has the final result.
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
