import { formatGcg } from '../../notation/gcg/write';
import { auditRecord } from '../../audit/audit';
import { tallyGame } from '../../rules/game/game';
import { startGame } from '../../rules/game/start';
import { hasShortRack } from '../../rules/supply';
import { computerParts } from '../shared/computer';
import { defineJob } from '../shared/job';
import { presentNotes } from '../shared/presenters/note-wording';
import { checksumOf, openGame } from '../shared/readers/saved-game';
import { readPositionInContext } from '../shared/readers/position';
import { judgedBy, presentTally } from '../shared/presenters/present';
import { unprocessable } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { makeSecret } from '../shared/shuffle';
import { forfeitNotes } from '../shared/readers/tally';
import type { ConfigQuery } from '../shared/types/common';
import type { GameAudit } from './audit-types';
import { auditCost, computerTurnCost, newGameCost, reviewCost, savedGameCost } from './cost';
import { presentAudit } from './present-audit';
import { presentEvents, presentGame, presentRules, presentViews } from './present-game';
import { readSetup } from './read-setup';
import { readRecord } from './read-record';
import { makeReferee } from './referee';
import { reviewParts, reviewRecord } from './review';
import type { GameReview, ReviewQuery, ReviewRequest } from './review-types';
import { keepScore } from './sheet';
import { prepareComputerTurn, takeComputerTurn, takePlayerTurn } from './take-turn';
import { auditText, reviewText, sheetText } from './text';
import type { GameRequest, GameResumed, GameStart, GameStartRequest } from './types';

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
  run: takePlayerTurn,
});

/**
 * `/v1/games/turn` has this second job because the computer's turn must be scheduled as a search,
 * and a player's turn need not be.
 */
export const takeComputerTurnJob = defineJob({
  name: 'takeComputerTurn',
  cost: computerTurnCost,
  isSearch: true,
  parts(services, body) {
    const { computerTurn } = prepareComputerTurn(services, body);
    if (!computerTurn) throw new Error('A turn with no move to choose has no parts.');
    return computerParts(computerTurn);
  },
  run: takeComputerTurn,
});

export const viewGameJob = defineJob({
  name: 'viewGame',
  cost: savedGameCost,
  run(services, body: GameRequest): GameResumed {
    const { game, terms, config } = openGame(services, body.game);
    const { variant, notes } = config;
    const tally = game.ending && tallyGame(game, game.ending);
    if (tally) notes.push(...forfeitNotes(tally));
    // Viewing a game judges no words, so it works even if the game's lexicon has been removed.
    const lexiconName = services.catalog.find(terms.lexicon)?.metadata.name ?? terms.lexicon;
    return {
      ...presentViews(game),
      events: presentEvents(game, 0),
      result: tally && presentTally(variant, tally),
      ...presentRules(game, terms),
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

/**
 * The GCG text to review. The caller may send a GCG record, a bare `game` string, or JSON with the
 * field `game`.
 */
function recordIn(services: Services, file: string | ReviewRequest): string {
  if (typeof file !== 'string') return writeRecord(services, file.game);
  return /^\s*tj\d+\.\S*\s*$/.test(file) ? writeRecord(services, file) : file;
}
