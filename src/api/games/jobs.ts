import { formatGcg } from '../../notation/gcg/write';
import { auditRecord } from '../../audit/audit';
import { isAtTurnLimit, MAX_TURNS, tallyGame } from '../../rules/game/game';
import { startGame } from '../../rules/game/start';
import { takeTurn } from '../../rules/game/turn';
import { hasShortRack } from '../../rules/supply';
import { wordsOf } from '../../rules/scoring';
import { defineJob } from '../shared/job';
import { withLexicon } from '../shared/readers/context';
import { ageNotes, invalidWordsIn, laterWordNotes } from '../shared/presenters/later-words';
import { notePartialWord, rulesBroken } from '../shared/readers/score';
import { presentNotes } from '../shared/presenters/note-wording';
import { findSeat } from '../shared/readers/players';
import { readPositionInContext } from '../shared/readers/position';
import { judgedBy, presentTally } from '../shared/presenters/present';
import { unprocessable } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { makeSecret } from '../shared/shuffle';
import { forfeitNotes } from '../shared/readers/tally';
import type { ConfigQuery } from '../shared/types/common';
import type { GameAudit } from './audit-types';
import { auditCost, newGameCost, reviewCost, savedGameCost } from './cost';
import { presentAudit } from './present-audit';
import { presentEvents, presentGame, presentViews } from './present-game';
import { checksumOf, openGame, readAction, readSetup } from './read-game';
import { readRecord } from './read-record';
import { makeReferee } from './referee';
import { reviewParts, reviewRecord } from './review';
import type { GameReview, ReviewQuery, ReviewRequest } from './review-types';
import { keepScore } from './sheet';
import { auditText, reviewText, sheetText } from './text';
import type {
  GameRequest,
  GameResumed,
  GameStart,
  GameStartRequest,
  GameTurn,
  GameTurnRequest,
} from './types';

export const startGameJob = defineJob({
  name: 'startGame',
  cost: newGameCost,
  run(services, body: GameStartRequest): GameStart {
    const { context, position } = readPositionInContext(services, body, 'game');
    const { variant, preset, notes } = context;
    const secret = makeSecret(body.seed);
    const setup = readSetup(context, position, body);
    const { game, draws } = startGame(setup, makeReferee(services, context, secret));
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
  },
});

export const takeTurnJob = defineJob({
  name: 'takeTurn',
  cost: savedGameCost,
  run(services, body: GameTurnRequest): GameTurn {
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
  },
});

export const viewGameJob = defineJob({
  name: 'viewGame',
  cost: savedGameCost,
  run(services, body: GameRequest): GameResumed {
    const { game, terms, config } = openGame(services, body.game);
    const { variant, notes } = config;
    const tally = game.ending && tallyGame(game, game.ending);
    if (tally) notes.push(...forfeitNotes(tally));
    // No word is judged, so a game can be seen even if its lexicon has been removed.
    const lexiconName = services.catalog.find(terms.lexicon)?.metadata.name ?? terms.lexicon;
    return {
      ...presentViews(game),
      events: presentEvents(game, 0),
      result: tally && presentTally(variant, tally),
      variant: variant.id,
      lexicon: terms.lexicon,
      lexiconName,
      ...presentNotes(notes),
    };
  },
});

export const writeGcgJob = defineJob({
  name: 'writeGcg',
  cost: savedGameCost,
  mediaType: 'text/plain',
  run(services, body: GameRequest): string {
    return writeRecord(services, body.game);
  },
});

export const auditGameJob = defineJob({
  name: 'auditGame',
  text: auditText,
  cost: auditCost,
  run(services, { file, query }: { file: string; query: ConfigQuery }): GameAudit {
    const given = readRecord(services, file, query);
    const audit = auditRecord(given.record, given.terms, services.checkpoint);
    return presentAudit(audit, given);
  },
});

export const reviewGameJob = defineJob({
  name: 'reviewGame',
  cost: reviewCost,
  text: reviewText,
  isSearch: true,
  parts: (services, { file, query }) => reviewParts(services, recordIn(services, file), query),
  run(services, { file, query }: { file: string | ReviewRequest; query: ReviewQuery }): GameReview {
    return reviewRecord(services, recordIn(services, file), query);
  },
});

export const keepScoreJob = defineJob({
  name: 'keepScore',
  text: sheetText,
  isCacheable: () => false,
  run: keepScore,
});

function writeRecord(services: Services, saved: string): string {
  const { game, terms, config } = openGame(services, saved);
  return formatGcg(game, terms.lexicon, config.preset);
}

/** What is to be reviewed may be a record, or a saved game by itself or in the field `game`. */
function recordIn(services: Services, file: string | ReviewRequest): string {
  if (typeof file !== 'string') return writeRecord(services, file.game);
  return /^\s*tj\d+\.\S*\s*$/.test(file) ? writeRecord(services, file) : file;
}
