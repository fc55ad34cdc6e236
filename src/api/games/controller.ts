import { Body, Consumes, Get, Post, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { formatBoard } from '../../notation/board';
import { formatGcg } from '../../notation/gcg/write';
import { parseMove } from '../../notation/move';
import { auditRecord } from '../../audit/audit';
import { Board } from '../../rules/board';
import { isAtTurnLimit, MAX_TURNS, tallyGame } from '../../rules/game/game';
import { startGame } from '../../rules/game/start';
import { takeTurn } from '../../rules/game/turn';
import { findRackFault, findSheetNotes, Sheet } from '../../rules/sheet';
import { hasShortRack } from '../../rules/supply';
import { Cost, Produces, Search, TextForm } from '../http/decorators';
import { wordsOf } from '../../rules/scoring';
import { readContext, withLexicon } from '../shared/readers/context';
import { ageNotes, invalidWordsIn, laterWordNotes } from '../shared/presenters/later-words';
import { notePartialWord, requireScore, rulesBroken } from '../shared/readers/score';
import { presentNotes } from '../shared/presenters/note-wording';
import { readNames } from '../shared/readers/players';
import { readPositionInContext } from '../shared/readers/position';
import { judgedBy, presentMove, presentTally } from '../shared/presenters/present';
import { badRequest, inField, unprocessable } from '../shared/errors/problem';
import { ServiceController } from '../shared/services';
import { makeSecret } from '../shared/shuffle';
import { forfeitNotes, tallyClaim } from '../shared/readers/tally';
import type { ConfigQuery } from '../shared/types/common';
import type { GameAudit } from './audit-types';
import { reviewCost, savedGameCost } from './cost';
import { presentAudit } from './present-audit';
import { presentEvents, presentGame, presentViews } from './present-game';
import { checksumOf, findSeat, openGame, readAction, readRacks, readSetup } from './read-game';
import { readRecord } from './read-record';
import { makeReferee } from './referee';
import { reviewRecord } from './review';
import type { GameReview, ReviewQuery, ReviewRequest } from './review-types';
import { auditText, reviewText, sheetText } from './text';
import type {
  GameRequest,
  GameResumed,
  GameStart,
  GameStartRequest,
  GameTurn,
  GameTurnRequest,
  ScoreSheet,
  SheetQuery,
  SheetRequest,
} from './types';

@Route('v1/games')
@Security('key')
@Tags('Games')
export class GamesController extends ServiceController {
  /**
   * Draws for the first turn and deals, or sets up a given position. The caller keeps the game; the service only moves it on.
   * @summary Start a game
   */
  @Post('start')
  startGame(@Body() body: GameStartRequest): GameStart {
    const { context, position } = readPositionInContext(this.services, body, 'game');
    const { variant, preset, notes } = context;
    const secret = makeSecret(body.seed);
    const setup = readSetup(context, position, body);
    const { game, draws } = startGame(setup, makeReferee(this.services, context, secret));
    const empty = game.seats.find(({ rack }) => rack.length === 0);
    if (empty) {
      const detail = `no tile is left for ${empty.name}, so the game would be over already`;
      throw unprocessable(body.racks ? 'racks' : 'board', detail);
    }
    if (hasShortRack(variant, game.seats, game.bag.length)) notes.push({ code: 'short-rack' });
    return {
      ...presentGame(context, game, {
        lexicon: judgedBy(context).lexicon,
        checksum: checksumOf(context),
        rules: preset.id,
        secret,
      }),
      draws: draws.map(({ seat, tile }) => ({
        name: game.seats[seat].name,
        tile: variant.alphabet.label(tile),
      })),
    };
  }

  /**
   * Applies one action and gives the next game. A play is pending until it is challenged or accepted. An action that the rules forbid is a 422 `illegal-action` and changes nothing.
   * @summary Take a turn
   */
  @Post('turn')
  @Cost(savedGameCost)
  takeTurn(@Body() body: GameTurnRequest): GameTurn {
    const { services } = this;
    const { game: before, terms, config } = openGame(services, body.game);
    const context = withLexicon(services, config, terms.lexicon, 'game');
    if (terms.checksum !== undefined && terms.checksum !== checksumOf(context))
      context.notes.push({ code: 'lexicon-replaced', lexicon: terms.lexicon });
    const names = before.seats.map(({ name }) => name);
    const seat = findSeat(names, body.player, 'player');
    const { action, field } = readAction(context, before, seat, body);
    if (action.kind === 'move' && isAtTurnLimit(before)) {
      const detail = `it has reached the limit of ${MAX_TURNS} turns; a player can still resign`;
      throw unprocessable('game', detail);
    }
    const referee = makeReferee(services, context, terms.secret);
    const result = takeTurn(before, seat, action, referee, body.secondsSpent);
    if ('violations' in result) {
      const advice = laterWordNotes(context.lexicon, invalidWordsIn(result.violations));
      throw rulesBroken('illegal-action', field, result.violations, advice);
    }
    const { game } = result;
    if (action.kind === 'move' && game.pending)
      notePartialWord(action.move, game.pending.placement, context.notes);
    if (action.kind === 'challenge' && before.pending)
      context.notes.push(
        ...ageNotes(context.lexicon, action.words ?? wordsOf(before.pending.score)),
      );
    const tally = game.ending && tallyGame(game, game.ending);
    if (tally) context.notes.push(...forfeitNotes(tally));
    return {
      ...presentGame(context, game, terms),
      events: presentEvents(game, before.history.length),
      result: tally && presentTally(context.variant, tally),
    };
  }

  /**
   * Gives every player's view and a spectator's, all the public events so far and, if the game is over, its result. So the `game` string alone resumes a game.
   * @summary View a game
   */
  @Post('view')
  @Cost(savedGameCost)
  viewGame(@Body() body: GameRequest): GameResumed {
    const { game, terms, config } = openGame(this.services, body.game);
    const { variant, notes } = config;
    const tally = game.ending && tallyGame(game, game.ending);
    if (tally) notes.push(...forfeitNotes(tally));
    // No word is judged, so a game can be seen even if its lexicon has been removed.
    const lexiconName = this.services.catalog.find(terms.lexicon)?.metadata.name ?? terms.lexicon;
    return {
      ...presentViews(game),
      events: presentEvents(game, 0),
      result: tally && presentTally(variant, tally),
      variant: variant.id,
      lexicon: terms.lexicon,
      lexiconName,
      ...presentNotes(notes),
    };
  }

  /**
   * Writes a game, finished or not, as a GCG record. It shows every rack, so keep it from the players until the game is over.
   * @summary Write a game as GCG
   */
  @Post('gcg')
  @Cost(savedGameCost)
  @Produces('text/plain')
  writeGcg(@Body() body: GameRequest): string {
    const { game, terms, config } = openGame(this.services, body.game);
    return formatGcg(game, terms.lexicon, config.preset);
  }

  /**
   * Recomputes every turn and total of a GCG record, and reports each fault by line. Send the file as the raw body, as curl's `--data-binary` does. The query outranks what the file says of its lexicon and rules.
   * @summary Audit a game record
   * @param file The file, in UTF-8, UTF-16, Windows-1252, or the encoding that its `#character-encoding` line or the `charset` names.
   */
  @Post('audit')
  @Consumes('text/plain')
  @TextForm(auditText)
  auditGame(@Body() file: string, @Queries() query: ConfigQuery): GameAudit {
    const given = readRecord(this.services, file, query);
    const audit = auditRecord(given.record, given.terms, this.services.checkpoint);
    return presentAudit(audit, given);
  }

  /**
   * Sets each turn of a GCG record beside the three best moves, and says how much it gave up. Send the file as for an audit, or JSON with the `game` of a game that the service referees.
   * @summary Review a game record
   * @param file The file, in UTF-8, UTF-16, Windows-1252, or the encoding that its `#character-encoding` line or the `charset` names.
   */
  @Post('review')
  @Consumes('text/plain')
  @Search()
  @Cost(reviewCost)
  @TextForm(reviewText)
  reviewGame(@Body() file: string | ReviewRequest, @Queries() query: ReviewQuery): GameReview {
    const record = typeof file === 'string' ? file : this.writeGcg(file);
    return reviewRecord(this.services, record, query);
  }

  /**
   * Keeps score for a game on a real board: names and moves in, running totals out, and with the racks the result.
   * @summary Keep a score sheet
   */
  @Post('sheet')
  @TextForm(sheetText)
  keepScore(@Body() body: SheetRequest): ScoreSheet {
    const context = readContext(this.services, body);
    const { variant, preset, settings, dictionary, notes } = context;
    const { moves = [], lowercase = 'auto', ending } = body;
    const names = readNames(preset, body.players, (seat) => `players[${seat}]`);
    const racks = body.racks && readRacks(context, body.racks, names, 'left');
    if (ending && !racks)
      throw badRequest('racks', 'it is required with ending: give what each player has left');

    const sheet = new Sheet(new Board(variant), names, dictionary);
    const turns = moves.map((text, index) => {
      const [field, board] = [`moves[${index}]`, sheet.board];
      const move = inField(field, () =>
        parseMove(text, {
          board,
          lowercase,
          bingoBonus: settings.bingoBonus,
          isScored: true,
          notes,
        }),
      );
      const play = requireScore(context, { board }, move, field);
      const { player, score, total, invalidWords } = sheet.addTurn(play);
      return { player, move: presentMove(variant, move, play), score, total, invalidWords };
    });
    const { players, board } = sheet;
    const atEnd = racks?.map((rack, seat) => ({ ...players[seat], rack }));
    const tally = atEnd && tallyClaim(context, atEnd, ending, undefined, 'racks');
    const fault = tally && findRackFault(sheet, tally);
    if (fault) throw unprocessable('racks', fault, 'impossible-ending');
    // First, because notes on how moves were read can fill the list.
    notes.unshift(
      ...findSheetNotes(sheet, settings, tally),
      ...laterWordNotes(
        context.lexicon,
        turns.flatMap(({ invalidWords }) => invalidWords),
      ),
    );
    const result = tally && presentTally(variant, tally);
    return { turns, players, board: formatBoard(board), result, ...judgedBy(context) };
  }

  @Get('sheet')
  @TextForm(sheetText)
  keepScoreByQuery(@Queries() query: SheetQuery): ScoreSheet {
    return this.keepScore(query);
  }
}
