import { Body, Get, Post, Produces, Queries, Route, Tags } from '@tsoa/runtime';
import { answerImage } from '../answers/image';
import { answerBoardCheck, answerCheck, answerScore } from '../answers/moves';
import { findBestMoves } from '../answers/search';
import { ServiceController } from '../services';
import type {
  BoardCheck,
  BoardCheckQuery,
  BoardCheckRequest,
  BoardImageQuery,
  BoardImageRequest,
  MoveCheck,
  MoveCheckQuery,
  MoveCheckRequest,
  MoveScore,
  MoveScoreQuery,
  MoveScoreRequest,
} from '../types/moves';
import type { BestMoves, BestMovesQuery, BestMovesRequest } from '../types/search';

@Route('v1')
@Tags('Moves')
export class MovesController extends ServiceController {
  /**
   * Scores a play, with the arithmetic of every word that it forms. Phonies score too. A play that cannot lie on the board is a 422 `illegal-placement`.
   * @summary Score a move
   */
  @Post('moves/score')
  scoreMove(@Body() body: MoveScoreRequest): MoveScore {
    return answerScore(this.services, body);
  }

  @Get('moves/score')
  scoreMoveByQuery(@Queries() query: MoveScoreQuery): MoveScore {
    return answerScore(this.services, query);
  }

  /**
   * Lists every rule that a play, an exchange or a pass breaks. An illegal move is a 200 that says so. Words are judged only if the play can lie on the board.
   * @summary Check a move
   */
  @Post('moves/check')
  checkMove(@Body() body: MoveCheckRequest): MoveCheck {
    return answerCheck(this.services, body);
  }

  @Get('moves/check')
  checkMoveByQuery(@Queries() query: MoveCheckQuery): MoveCheck {
    return answerCheck(this.services, query);
  }

  /**
   * Lists the legal plays of a rack by score. The search is exact: it honours blanks, house-rule words and phonies that stand on the board.
   * @summary Find the best plays
   */
  @Post('moves/best')
  findBestMoves(@Body() body: BestMovesRequest): Promise<BestMoves> {
    return findBestMoves(this.services, body);
  }

  @Get('moves/best')
  findBestMovesByQuery(@Queries() query: BestMovesQuery): Promise<BestMoves> {
    return findBestMoves(this.services, query);
  }

  /**
   * Judges every word on a board, checks that its tiles are joined to the centre and come from one set, and lists the tiles not yet seen.
   * @summary Check a board
   */
  @Post('boards/check')
  checkBoard(@Body() body: BoardCheckRequest): BoardCheck {
    return answerBoardCheck(this.services, body);
  }

  @Get('boards/check')
  checkBoardByQuery(@Queries() query: BoardCheckQuery): BoardCheck {
    return answerBoardCheck(this.services, query);
  }

  /**
   * Draws a board as SVG, with its coordinates, premiums and tile values. Blanks are ringed, and the tiles of `move` outlined. Any site may embed it.
   * @summary Draw a board
   */
  @Post('boards/image')
  @Produces('image/svg+xml')
  drawBoard(@Body() body: BoardImageRequest): string {
    return answerImage(this.services, body);
  }

  @Get('boards/image')
  @Produces('image/svg+xml')
  drawBoardByQuery(@Queries() query: BoardImageQuery): string {
    return answerImage(this.services, query);
  }
}
