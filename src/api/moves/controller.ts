import { Body, Get, Post, Produces, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import { checkBoardJob, checkMoveJob, drawBoardJob, findBestMovesJob, scoreMoveJob } from './jobs';
import type {
  BestMoves,
  BestMovesQuery,
  BestMovesRequest,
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
} from './types';

@Route('v1')
@Security('key')
@Tags('Moves')
export class MovesController extends JobController {
  /**
   * Scores a play, with the arithmetic of every word that it forms. Phonies score too. A play that cannot lie on the board, or whose tiles the set or the given rack lacks, is a 422 `illegal-placement`.
   * @summary Score a move
   */
  @Post('moves/score')
  scoreMove(@Body() body: MoveScoreRequest): Promise<MoveScore> {
    return this.answer(scoreMoveJob, body);
  }

  @Get('moves/score')
  scoreMoveByQuery(@Queries() query: MoveScoreQuery): Promise<MoveScore> {
    return this.scoreMove(query);
  }

  /**
   * Lists every rule that a play, an exchange or a pass breaks. An illegal move is a 200 that says so. Words are judged only if the play can lie on the board.
   * @summary Check a move
   */
  @Post('moves/check')
  checkMove(@Body() body: MoveCheckRequest): Promise<MoveCheck> {
    return this.answer(checkMoveJob, body);
  }

  @Get('moves/check')
  checkMoveByQuery(@Queries() query: MoveCheckQuery): Promise<MoveCheck> {
    return this.checkMove(query);
  }

  /**
   * Lists the legal plays of a rack by score, or by equity. The search is exact: it honours blanks, house-rule words and phonies that stand on the board.
   * @summary Find the best plays
   */
  @Post('moves/best')
  findBestMoves(@Body() body: BestMovesRequest): Promise<BestMoves> {
    return this.answer(findBestMovesJob, body);
  }

  @Get('moves/best')
  findBestMovesByQuery(@Queries() query: BestMovesQuery): Promise<BestMoves> {
    return this.findBestMoves(query);
  }

  /**
   * Judges every word on a board, checks that its tiles are joined to the centre and come from one set, and lists the tiles not yet seen.
   * @summary Check a board
   */
  @Post('boards/check')
  checkBoard(@Body() body: BoardCheckRequest): Promise<BoardCheck> {
    return this.answer(checkBoardJob, body);
  }

  @Get('boards/check')
  checkBoardByQuery(@Queries() query: BoardCheckQuery): Promise<BoardCheck> {
    return this.checkBoard(query);
  }

  /**
   * Draws a board as SVG, with its coordinates, premiums and tile values. Blanks are ringed, and the tiles of `move` outlined. If `lexicon` is given, the tiles of invalid words are crossed. Any site may embed it.
   * @summary Draw a board
   */
  @Post('boards/image')
  @Produces('image/svg+xml')
  drawBoard(@Body() body: BoardImageRequest): Promise<string> {
    return this.answer(drawBoardJob, body);
  }

  @Get('boards/image')
  @Produces('image/svg+xml')
  drawBoardByQuery(@Queries() query: BoardImageQuery): Promise<string> {
    return this.drawBoard(query);
  }
}
