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
import { searchMoves } from '../../solver/search';
import { defineJob } from '../shared/job';
import { invalidWordsIn, laterWordNotes } from '../shared/presenters/later-words';
import { findLexiconOrNone, fits } from '../shared/readers/lexicons';
import { hasMove, moveField, readMove } from '../shared/readers/move';
import { adviseOnBlanks } from '../shared/presenters/move-advice';
import { adviseOn, checkBoardSupply, notePartialWord, requireScore } from '../shared/readers/score';
import { readPosition, readPositionInContext } from '../shared/readers/position';
import { judgedBy, presentMove, presentViolation } from '../shared/presenters/present';
import { unprocessable } from '../shared/errors/problem';
import { presentTiles, weightNotes } from '../shared/presenters/turn';
import { bestMovesCost } from './cost';
import { presentFoundMoves, presentScore } from './present';
import { readSearchOptions } from './read-search';
import { readTurn } from './read-turn';
import { bestMovesText, boardCheckText, moveCheckText, moveScoreText } from './text';
import type {
  BestMoves,
  BestMovesRequest,
  BoardCheck,
  BoardCheckRequest,
  BoardImageRequest,
  MoveCheck,
  MoveCheckRequest,
  MoveScore,
  MoveScoreRequest,
} from './types';

export const scoreMoveJob = defineJob({
  name: 'scoreMove',
  text: moveScoreText,
  run(services, body: MoveScoreRequest): MoveScore {
    const { context, position } = readPositionInContext(services, body, 'score');
    const move = readMove(body, position);
    const play = requireScore(context, position, move, moveField(body));
    const score = presentScore(context, position.board, move, play);
    const invalid = score.words.filter(({ valid }) => !valid).map(({ word }) => word);
    context.notes.push(...laterWordNotes(context.lexicon, invalid));
    return Object.assign(score, judgedBy(context));
  },
});

export const checkMoveJob = defineJob({
  name: 'checkMove',
  text: moveCheckText,
  run(services, body: MoveCheckRequest): MoveCheck {
    const { context, position } = readPositionInContext(services, body);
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
  },
});

export const findBestMovesJob = defineJob({
  name: 'findBestMoves',
  cost: bestMovesCost,
  text: bestMovesText,
  isSearch: true,
  run(services, body: BestMovesRequest): BestMoves {
    const { context, turn } = readTurn(services, body);
    const options = readSearchOptions(turn.board, body);
    const byEquity = body.sort === 'equity';
    if (body.onBoard?.length) context.notes.push({ code: 'partial-board-plays' });
    if (byEquity) context.notes.push(...weightNotes(context.variant));
    const equity = byEquity ? planEquity(turn) : undefined;
    const { total, moves } = searchMoves(turn, { ...options, equity });
    return { moves: presentFoundMoves(turn, moves, equity, body), total, ...judgedBy(context) };
  },
});

export const checkBoardJob = defineJob({
  name: 'checkBoard',
  text: boardCheckText,
  run(services, body: BoardCheckRequest): BoardCheck {
    const { context, position } = readPositionInContext(services, body);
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
  },
});

export const drawBoardJob = defineJob({
  name: 'drawBoard',
  mediaType: 'image/svg+xml',
  run(services, body: BoardImageRequest): string {
    const { config, position } = readPosition(services, body, 'score');
    const move = hasMove(body) ? readMove(body, position) : undefined;
    const play = move && requireScore(config, position, move, moveField(body));
    const board = play?.placement.after ?? position.board;
    const named =
      body.lexicon === undefined ? undefined : findLexiconOrNone(services, body.lexicon);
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
  },
});
