import { formatBoard } from '../../notation/board';
import { formatNonPlay, formatPlay } from '../../notation/move';
import { tilesOf, type Board } from '../../rules/board';
import { checkBoard } from '../../rules/board-check';
import { checkMove, type ScoredPlay } from '../../rules/legality';
import { isPlay, type Move } from '../../rules/move';
import { tooManyTiles } from '../../rules/placement';
import { scorePlacement } from '../../rules/scoring';
import { startName } from '../../rules/square';
import {
  illegalPlacement,
  moveField,
  notePartialWord,
  readMove,
  requirePlacement,
} from '../input/move';
import { readPosition, type Position } from '../input/position';
import type { Equipment, Table, TableFields } from '../input/table';
import { impossible } from '../problem';
import type { Services } from '../services';
import type { Judged } from '../types/common';
import type {
  BagField,
  BoardCheck,
  MoveCheck,
  MoveOrTiles,
  MoveScore,
  PositionFields,
} from '../types/moves';
import { judgedBy, presentViolation } from './common';
import { presentTiles, presentWord } from './plays';

type MoveFields = MoveOrTiles & PositionFields & TableFields;

export function readMoveAt({ table, board, rack, lowercase }: Position, fields: MoveOrTiles): Move {
  return readMove(fields, { board, rack, lowercase, notes: table.notes });
}

/** Scores a move that can lie on the board, whatever its words are and wherever its tiles came from. */
export function layMove(
  { settings, notes }: Equipment,
  board: Board,
  move: Move,
  field: string,
): ScoredPlay | undefined {
  if (!isPlay(move)) {
    const violations = move.kind === 'exchange' ? tooManyTiles(board.variant, move.count) : [];
    if (violations.length > 0) throw illegalPlacement(field, violations);
    return undefined;
  }
  const placement = requirePlacement(board, move, field, notes);
  return { placement, score: scorePlacement(placement, settings.bingoBonus) };
}

export function answerScore(services: Services, fields: MoveFields): MoveScore {
  const position = readPosition(services, fields);
  const { table, board } = position;
  const move = readMoveAt(position, fields);
  const play = layMove(table, board, move, moveField(fields));
  return Object.assign(presentScore(table, board, move, play), judgedBy(table));
}

export function answerCheck(services: Services, fields: MoveFields & BagField): MoveCheck {
  const position = readPosition(services, fields);
  const { table, board, rack } = position;
  const { variant, dictionary, settings, notes } = table;
  const move = readMoveAt(position, fields);
  if (fields.bag !== undefined && fields.bag > variant.tileSet.length) {
    throw impossible(
      'bag',
      `it cannot hold ${fields.bag} tiles; the set has ${variant.tileSet.length}`,
    );
  }
  const situation = {
    board,
    rack,
    dictionary,
    bingoBonus: settings.bingoBonus,
    bagCount: fields.bag,
  };
  const { violations, tiles = [], play } = checkMove(situation, move);
  if (play) notePartialWord(move, play.placement, notes);
  if (move.kind === 'exchange' && fields.bag === undefined && violations.length === 0) {
    notes.push(`No bag was given, so it was taken to hold at least ${variant.rackSize} tiles.`);
  }
  return {
    legal: violations.length === 0,
    violations: violations.map(presentViolation),
    tiles: presentTiles(variant, tiles),
    ...(play || !isPlay(move) ? presentScore(table, board, move, play) : {}),
    ...judgedBy(table),
  };
}

export function answerBoardCheck(
  services: Services,
  fields: PositionFields & TableFields,
): BoardCheck {
  const { table, board, rack } = readPosition(services, fields);
  const { alphabet } = table.variant;
  const { violations, words, unseen } = checkBoard(board, rack ?? [], table.dictionary);
  return {
    legal: violations.length === 0,
    violations: violations.map(presentViolation),
    words: words.map(({ tiles, direction }) => {
      const word = alphabet.spell(tilesOf(tiles));
      return { word, at: startName(tiles[0].square, direction), valid: table.dictionary.has(word) };
    }),
    unseen: alphabet.write(unseen),
    unseenCount: unseen.length,
    rack: rack && alphabet.write(rack),
    board: formatBoard(board),
    ...judgedBy(table),
  };
}

export function formatMove(
  { variant }: Equipment,
  move: Move,
  play: ScoredPlay | undefined,
): string {
  if (play) return formatPlay(play.placement);
  return isPlay(move) ? '' : formatNonPlay(variant.alphabet, move);
}

function presentScore(
  table: Table,
  board: Board,
  move: Move,
  play?: ScoredPlay,
): Omit<MoveScore, keyof Judged> {
  return {
    move: formatMove(table, move, play),
    score: play?.score.total ?? 0,
    bingo: play?.score.bingo ?? false,
    bonus: play?.score.bonus ?? 0,
    words:
      play?.score.words.map((word) =>
        presentWord(table.variant, word, table.dictionary.has(word.word)),
      ) ?? [],
    board: formatBoard(play?.placement.after ?? board),
  };
}
