// Reads the lines of a score sheet in order, and works out the final result if the game has ended.
import { formatBoard } from '../../notation/board';
import { parseMove } from '../../notation/move';
import { parseSheetLine, type WrittenChallenge } from '../../notation/sheet-line';
import { Board } from '../../rules/board';
import {
  chooseChallengedWords,
  invalidWordsAmong,
  pointsDependOnWordCount,
} from '../../rules/challenge';
import { hasForfeit, type FinalTally } from '../../rules/endgame';
import { wordsOf } from '../../rules/scoring';
import { findRackFault, findSheetNotes, Sheet, type SheetSeat } from '../../rules/sheet';
import { listed } from '../../rules/wording';
import { withTilesPlayedThrough } from '../../rules/words-on-board';
import { badRequest, inField, unprocessable } from '../shared/errors/problem';
import { laterWordNotes } from '../shared/presenters/later-words';
import { judgedBy, presentMove, presentTally } from '../shared/presenters/present';
import { readContext, type RulingContext } from '../shared/readers/context';
import { findSeat, readNames } from '../shared/readers/players';
import { requireScore } from '../shared/readers/score';
import { checkClocks, forfeitNotes, tallyClaim } from '../shared/readers/tally';
import { spellChallengedWord } from '../shared/readers/words';
import type { Services } from '../shared/services';
import { checkOpeningScores, readRacks, requireOneEach } from './read-setup';
import type { ScoreSheet, SheetRequest, SheetTurn } from './sheet-types';

export function keepScore(services: Services, body: SheetRequest): ScoreSheet {
  const context = readContext(services, body);
  const { variant, preset, settings, lexicon, notes } = context;
  const names = readNames(preset, body.players, (seat) => `players[${seat}]`);
  if (body.scores) checkOpeningScores(body.scores, names);
  const sheet = new Sheet(new Board(variant), names, settings, body.scores);
  const turns = (body.moves ?? []).map((text, index) => {
    services.checkpoint();
    const field = `moves[${index}]`;
    const line = inField(field, () => parseSheetLine(text));
    if (!line) return enterMove(context, sheet, text, body.lowercase, field);
    if (line.kind === 'challenge') return enterChallenge(context, sheet, line, field);
    return turnOf('score', sheet.addScore(line.score), String(line.score), line.score);
  });
  const tally = settle(context, sheet, body);
  const invalidWords = [...new Set(turns.flatMap((turn) => turn.invalidWords))];
  // These notes go first because the list has a limit, and notes on how moves were read could fill
  // it.
  notes.unshift(...findSheetNotes(sheet, tally), ...laterWordNotes(lexicon, invalidWords));
  return {
    turns,
    players: sheet.players.map(({ name, score }) => ({ name, score })),
    toMove: sheet.toMove.name,
    board: formatBoard(sheet.board),
    boardIsPartial: sheet.board.isPartial,
    result: tally && presentTally(variant, tally),
    ...judgedBy(context),
  };
}

const turnOf = (
  kind: string,
  { name, score: total }: SheetSeat,
  move: string,
  score: number,
  invalidWords: string[] = [],
): SheetTurn => ({ kind, player: name, move, score, total, invalidWords });

function enterMove(
  context: RulingContext,
  sheet: Sheet,
  text: string,
  lowercase: SheetRequest['lowercase'] = 'auto',
  field: string,
): SheetTurn {
  const { variant, settings, dictionary, notes } = context;
  const { bingoBonus } = settings;
  const move = inField(field, () =>
    parseMove(text, { board: sheet.board, lowercase, bingoBonus, isScored: true, notes }),
  );
  if (sheet.board.isPartial && move.kind === 'spelled')
    sheet.board = withTilesPlayedThrough(sheet.board, move);
  const play = requireScore(context, sheet, move, field);
  const written = presentMove(variant, move, play);
  if (!play) return turnOf(move.kind, sheet.addScorelessTurn(), written, 0);
  const { words, tiles } = play.placement;
  if (sheet.board.isPartial && words.length === 1 && words[0].tiles.length === tiles.length)
    notes.push({ code: 'play-touches-nothing', move: written });
  const invalidWords = wordsOf(play.score).filter((word) => !dictionary.has(word));
  return turnOf('play', sheet.addPlay(play), written, play.score.total, invalidWords);
}

function enterChallenge(
  context: RulingContext,
  sheet: Sheet,
  line: WrittenChallenge,
  field: string,
): SheetTurn {
  const { openTurn, players, settings } = sheet;
  if (!openTurn)
    throw unprocessable(field, 'a challenge must come straight after a play or a score');
  const player = players[openTurn.seat];
  const names = players.map(({ name }) => name);
  const challenger =
    line.challenger === undefined
      ? sheet.seatAfter(openTurn.seat)
      : findSeat(names, line.challenger, field);
  if (challenger === openTurn.seat)
    throw unprocessable(field, `${player.name} cannot challenge their own play`);

  const named = line.words.map((word) => spellChallengedWord(context, word, field));
  const formed = openTurn.play ? wordsOf(openTurn.play.score) : [];
  // On a partial board, a play may have formed words that the sheet cannot see.
  const chosen =
    sheet.board.isPartial && named.length > 0
      ? { words: named }
      : chooseChallengedWords(settings.challenge, formed, named);
  if ('unformedWord' in chosen)
    throw unprocessable(field, `the play formed only ${listed(formed)}`);
  const { words } = chosen;
  if (words.length === 0 && line.isWon === undefined)
    throw badRequest(
      field,
      'the sheet does not know the words of a turn that was given as a number; write "challenge of QI ZA" to name the words, or "challenge won" or "challenge lost"',
      'name the words that are challenged',
    );
  const invalidWords = invalidWordsAmong(context.dictionary, words);
  const isWon = line.isWon ?? invalidWords.length > 0;
  if (words.length === 0 && !isWon && pointsDependOnWordCount(settings))
    context.notes.push({ code: 'one-word-challenged' });

  const outcome = sheet.addChallenge(openTurn, challenger, isWon, words.length || 1);
  const { playRemoved, playerLosesTurn, challengerLosesTurn, pointsChange } = outcome;
  const move = isWon ? 'challenge won' : 'challenge lost';
  return {
    ...turnOf('challenge', players[challenger], move, outcome.challengerPoints, invalidWords),
    challenge: {
      player: player.name,
      words,
      playRemoved,
      playerLosesTurn,
      challengerLosesTurn,
      pointsChange,
      total: player.score,
    },
  };
}

/**
 * The final result, or undefined if the game is still going on: no racks are given, and nobody has
 * forfeited on time.
 */
function settle(context: RulingContext, sheet: Sheet, body: SheetRequest): FinalTally | undefined {
  const { secondsUsed, ending } = body;
  const names = sheet.players.map(({ name }) => name);
  const racks = body.racks && readRacks(context, body.racks, names, 'left');
  if (secondsUsed) requireOneEach(secondsUsed, names, 'secondsUsed');
  const players = sheet.players.map(({ name, score }, seat) => ({
    name,
    score,
    rack: racks?.[seat] ?? [],
    secondsUsed: secondsUsed?.[seat],
  }));
  if (!racks && ending !== 'timeout') {
    if (ending)
      throw badRequest('racks', 'it is required with ending: give what each player has left');
    if (!hasForfeit(context.settings, players)) {
      if (secondsUsed) context.notes.push({ code: 'times-need-racks' });
      return undefined;
    }
  }
  const tally = tallyClaim(context, players, ending, undefined, racks ? 'racks' : 'ending');
  const fault = findRackFault(sheet, tally);
  if (fault)
    throw unprocessable(
      'racks',
      `${fault.cause} ${fault.advice}`,
      'impossible-ending',
      fault.cause,
    );
  context.notes.push(
    ...checkClocks(context, players, tally, (seat) => `secondsUsed[${seat}]`),
    ...forfeitNotes(tally),
  );
  return tally;
}
