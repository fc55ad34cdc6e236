import { Body, Get, Post, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { formatBoard } from '../../notation/board';
import { drawBoard } from '../../notation/svg';
import { squaresOf, tilesOf } from '../../rules/board';
import { checkBoard } from '../../rules/board-check';
import { withHouseWords } from '../../rules/dictionary';
import { bagNeeded, checkMove } from '../../rules/legality';
import { isPlay } from '../../rules/move';
import { startName } from '../../rules/square';
import { listed } from '../../rules/wording';
import { planEquity } from '../../solver/equity/equity';
import { searchMoves } from '../../solver/movegen/search';
import { Cost, Produces, Search, TextForm } from '../http/decorators';
import { invalidWordsIn, laterWordNotes } from '../shared/presenters/later-words';
import { findLexiconOrNone, fits } from '../shared/readers/lexicons';
import { hasMove, moveField, readMove } from '../shared/readers/move';
import { adviseOnBlanks } from '../shared/presenters/move-advice';
import { adviseOn, checkBoardSupply, notePartialWord, requireScore } from '../shared/readers/score';
import { readPosition, readPositionInContext } from '../shared/readers/position';
import { judgedBy, presentMove, presentViolation } from '../shared/presenters/present';
import { unprocessable } from '../shared/errors/problem';
import { ServiceController } from '../shared/services';
import { presentTiles, weightNotes } from '../shared/presenters/turn';
import { bestMovesCost } from './cost';
import { presentFoundMoves, presentScore } from './present';
import { readSearchOptions, readTurn } from './read-search';
import { bestMovesText, boardCheckText, moveCheckText, moveScoreText } from './text';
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
export class MovesController extends ServiceController {
  /**
   * Scores a play, with the arithmetic of every word that it forms. Phonies score too. A play that cannot lie on the board, or whose tiles the set or the given rack lacks, is a 422 `illegal-placement`.
   * @summary Score a move
   */
  @Post('moves/score')
  @TextForm(moveScoreText)
  scoreMove(@Body() body: MoveScoreRequest): MoveScore {
    const { context, position } = readPositionInContext(this.services, body, 'score');
    const move = readMove(body, position);
    const play = requireScore(context, position, move, moveField(body));
    const score = presentScore(context, position.board, move, play);
    const invalid = score.words.filter(({ valid }) => !valid).map(({ word }) => word);
    context.notes.push(...laterWordNotes(context.lexicon, invalid));
    return Object.assign(score, judgedBy(context));
  }

  @Get('moves/score')
  @TextForm(moveScoreText)
  scoreMoveByQuery(@Queries() query: MoveScoreQuery): MoveScore {
    return this.scoreMove(query);
  }

  /**
   * Lists every rule that a play, an exchange or a pass breaks. An illegal move is a 200 that says so. Words are judged only if the play can lie on the board.
   * @summary Check a move
   */
  @Post('moves/check')
  @TextForm(moveCheckText)
  checkMove(@Body() body: MoveCheckRequest): MoveCheck {
    const { context, position } = readPositionInContext(this.services, body);
    const { variant, lexicon, dictionary, settings, notes } = context;
    const { board, rack } = position;
    const move = readMove(body, position);
    const { bag } = body;
    if (bag !== undefined && bag > variant.tileSet.length)
      throw unprocessable(
        'bag',
        `it cannot hold ${bag} tiles; the set has ${variant.tileSet.length}`,
      );
    const { bingoBonus, exchangeMinimum } = settings;
    const situation = { board, rack, dictionary, bingoBonus, exchangeMinimum, bagCount: bag };
    const { violations, tiles = [], play } = checkMove(situation, move);
    if (play) notePartialWord(move, play.placement, notes);
    else notes.push(...adviseOn(board, move, moveField(body)));
    notes.push(...laterWordNotes(lexicon, invalidWordsIn(violations)));
    if (play && violations.some(({ code }) => code === 'not-on-rack' || code === 'tile-supply'))
      notes.push(...adviseOnBlanks(board, play, rack));
    checkBoardSupply(board, violations.length === 0 ? play : undefined, notes);
    if (move.kind === 'exchange' && bag === undefined && violations.length === 0)
      notes.push({ code: 'bag-assumed', minimum: bagNeeded(exchangeMinimum, move.count) });
    return {
      legal: violations.length === 0,
      violations: violations.map(presentViolation),
      tiles: presentTiles(variant, tiles),
      ...(play || !isPlay(move) ? presentScore(context, board, move, play) : {}),
      ...judgedBy(context),
    };
  }

  @Get('moves/check')
  @TextForm(moveCheckText)
  checkMoveByQuery(@Queries() query: MoveCheckQuery): MoveCheck {
    return this.checkMove(query);
  }

  /**
   * Lists the legal plays of a rack by score, or by equity. The search is exact: it honours blanks, house-rule words and phonies that stand on the board.
   * @summary Find the best plays
   */
  @Post('moves/best')
  @Search()
  @Cost(bestMovesCost)
  @TextForm(bestMovesText)
  findBestMoves(@Body() body: BestMovesRequest): BestMoves {
    const { context, turn } = readTurn(this.services, body);
    const options = readSearchOptions(turn.board, body);
    const byEquity = body.sort === 'equity';
    if (body.onBoard?.length) context.notes.push({ code: 'partial-board-plays' });
    if (byEquity) context.notes.push(...weightNotes(context.variant));
    const equity = byEquity ? planEquity(turn) : undefined;
    const { total, moves } = searchMoves(turn, { ...options, equity });
    return { moves: presentFoundMoves(turn, moves, equity, body), total, ...judgedBy(context) };
  }

  @Get('moves/best')
  @Search()
  @Cost(bestMovesCost)
  @TextForm(bestMovesText)
  findBestMovesByQuery(@Queries() query: BestMovesQuery): BestMoves {
    return this.findBestMoves(query);
  }

  /**
   * Judges every word on a board, checks that its tiles are joined to the centre and come from one set, and lists the tiles not yet seen.
   * @summary Check a board
   */
  @Post('boards/check')
  @TextForm(boardCheckText)
  checkBoard(@Body() body: BoardCheckRequest): BoardCheck {
    const { context, position } = readPositionInContext(this.services, body);
    const {
      variant: { alphabet },
      dictionary,
    } = context;
    const { board, rack } = position;
    const { violations, words, unseen } = checkBoard(board, rack ?? [], dictionary);
    context.notes.push(...laterWordNotes(context.lexicon, invalidWordsIn(violations)));
    if (
      body.onBoard?.length &&
      violations.some(({ code }) => code === 'isolated-tiles' || code === 'centre-not-covered')
    )
      context.notes.push({ code: 'partial-board-check' });
    return {
      legal: violations.length === 0,
      violations: violations.map(presentViolation),
      words: words.map(({ tiles, direction }) => {
        const word = alphabet.spell(tilesOf(tiles));
        return { word, at: startName(tiles[0].square, direction), valid: dictionary.has(word) };
      }),
      unseen: alphabet.write(unseen),
      unseenCount: unseen.length,
      rack: rack && alphabet.write(rack),
      board: formatBoard(board),
      variant: board.variant.id,
      ...judgedBy(context),
    };
  }

  @Get('boards/check')
  @TextForm(boardCheckText)
  checkBoardByQuery(@Queries() query: BoardCheckQuery): BoardCheck {
    return this.checkBoard(query);
  }

  /**
   * Draws a board as SVG, with its coordinates, premiums and tile values. Blanks are ringed, and the tiles of `move` outlined. If `lexicon` is given, the tiles of invalid words are crossed. Any site may embed it.
   * @summary Draw a board
   */
  @Post('boards/image')
  @Produces('image/svg+xml')
  drawBoard(@Body() body: BoardImageRequest): string {
    const { config, position } = readPosition(this.services, body, 'score');
    const move = hasMove(body) ? readMove(body, position) : undefined;
    const play = move && requireScore(config, position, move, moveField(body));
    const board = play?.placement.after ?? position.board;
    const named =
      body.lexicon === undefined ? undefined : findLexiconOrNone(this.services, body.lexicon);
    const dictionary =
      named && fits(named, config.variant) && withHouseWords(named, config.settings);
    const faults = dictionary
      ? checkBoard(board, [], dictionary).violations.filter(({ word }) => word)
      : [];
    const phonies = invalidWordsIn(faults);
    const caption = [
      ...(move && play
        ? [`${presentMove(config.variant, move, play)} for ${play.score.total}`]
        : []),
      ...(phonies.length > 0 ? [`not valid: ${listed(phonies)}`] : []),
    ].join('; ');
    return drawBoard(
      board,
      squaresOf(play?.placement.tiles ?? []),
      caption,
      faults.flatMap(({ squares = [] }) => squares),
    );
  }

  @Get('boards/image')
  @Produces('image/svg+xml')
  drawBoardByQuery(@Queries() query: BoardImageQuery): string {
    return this.drawBoard(query);
  }
}
