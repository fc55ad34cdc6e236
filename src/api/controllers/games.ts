import { Body, Get, Post, Produces, Queries, Request, Route, Tags } from '@tsoa/runtime';
import type { Request as ExpressRequest } from 'express';
import { answerAudit } from '../answers/audit';
import { answerGcg, answerStart, answerTurn } from '../answers/games';
import { answerSheet } from '../answers/sheet';
import { ServiceController } from '../services';
import type { GameAudit } from '../types/audit';
import type { TableQuery } from '../types/common';
import type {
  GameRequest,
  GameStart,
  GameStartRequest,
  GameTurn,
  GameTurnRequest,
  ScoreSheet,
  SheetQuery,
  SheetRequest,
} from '../types/games';

@Route('v1/games')
@Tags('Games')
export class GamesController extends ServiceController {
  /**
   * Draws for the first turn and deals, or sets up a given position. The caller keeps the game; the service only moves it on.
   * @summary Start a game
   */
  @Post('start')
  startGame(@Body() body: GameStartRequest): GameStart {
    return answerStart(this.services, body);
  }

  /**
   * Applies one action and gives the next game. A play is pending until it is challenged or accepted. An action that the rules forbid is a 422 `illegal-action` and changes nothing.
   * @summary Take a turn
   */
  @Post('turn')
  takeTurn(@Body() body: GameTurnRequest): GameTurn {
    return answerTurn(this.services, body);
  }

  /**
   * Writes a game, finished or not, as a GCG record. It shows every rack, so keep it from the players until the game is over.
   * @summary Write a game as GCG
   */
  @Post('gcg')
  @Produces('text/plain')
  writeGcg(@Body() body: GameRequest): string {
    return answerGcg(this.services, body);
  }

  /**
   * Recomputes every turn and total of a GCG record, and reports each fault by line. Send the file as the raw body: `curl --data-binary @game.gcg`. The query outranks what the file says of its lexicon and rules.
   * @summary Audit a game record
   */
  @Post('audit')
  auditGame(@Request() request: ExpressRequest, @Queries() query: TableQuery): GameAudit {
    return answerAudit(this.services, request.body as string, query);
  }

  /**
   * Keeps score for a game on a real board: names and moves in, running totals out, and with the racks the result.
   * @summary Keep a score sheet
   */
  @Post('sheet')
  keepScore(@Body() body: SheetRequest): ScoreSheet {
    return answerSheet(this.services, body);
  }

  @Get('sheet')
  keepScoreByQuery(@Queries() query: SheetQuery): ScoreSheet {
    return answerSheet(this.services, query);
  }
}
