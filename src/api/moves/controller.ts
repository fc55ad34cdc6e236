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
   * Scores a play, and shows the arithmetic for every word that it forms. A play with an invalid word is scored too. A play gets a 422 with the code `illegal-placement` if it does not fit on the board, or if it needs tiles that the tile set or the given rack lacks.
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
   * Checks whether a play, an exchange or a pass is legal, and lists every rule that it breaks. An illegal move is not an error: the response is a 200 in which `legal` is false. A play's words are checked only if the play fits on the board.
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
   * Lists the legal plays that a player's tiles can make on a board, best first. Plays are ranked by score, or by equity, which also counts the worth of the tiles kept. The search misses no play: it allows for blanks, for words that the house rules add or ban, and for invalid words that are already on the board.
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
   * Checks a whole board: that every word is valid, that all the tiles are connected to the centre, and that one tile set can supply them. It also lists the tiles that are on neither the board nor the given rack.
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
   * Draws a board as an SVG image, with its coordinates, premium squares and tile values. Each blank has a ring, and the tiles of `move` have a heavy outline. If you give `lexicon`, the tiles of invalid words are marked with a cross. Any website may embed the image.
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
