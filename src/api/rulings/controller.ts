import { Body, Get, Post, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { parseRack } from '../../notation/rack';
import { parseTypedRack } from '../../notation/typed-rack';
import { ruleOnChallenge } from '../../rules/challenge';
import { bestDraws, returnExtraTiles } from '../../rules/draws';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted, quoted } from '../../rules/wording';
import { FieldsOf, TextForm } from '../http/decorators';
import { readConfigOnly } from '../shared/readers/context';
import { ageNotes, laterWordNotes } from '../shared/presenters/later-words';
import { hasMove } from '../shared/readers/move';
import { presentNotes } from '../shared/presenters/note-wording';
import { readNames } from '../shared/readers/players';
import { readPositionInContext } from '../shared/readers/position';
import { judgedBy, presentTally } from '../shared/presenters/present';
import { badRequest, inField } from '../shared/errors/problem';
import { readRack, requireSupply } from '../shared/readers/racks';
import { ServiceController } from '../shared/services';
import { makeSecret, shuffleWith } from '../shared/shuffle';
import { forfeitNotes, tallyClaim } from '../shared/readers/tally';
import { tallyText } from '../shared/presenters/tally-text';
import type { Tally } from '../shared/types/tally';
import { checkClocks } from './check-clocks';
import { readChallenge } from './read-challenge';
import { challengeText, firstPlayerText, overdrawText } from './text';
import type {
  ChallengeQuery,
  ChallengeRequest,
  ChallengeRuling,
  FirstPlayerRequest,
  FirstPlayerRuling,
  OverdrawRequest,
  OverdrawRuling,
  TallyQuery,
  TallyRequest,
} from './types';

@Route('v1')
@Security('key')
@Tags('Rulings')
export class RulingsController extends ServiceController {
  /**
   * Settles the racks, the clocks and any tie, and ranks the players. An impossible ending is a 422 `impossible-ending`.
   * @summary Tally a finished game
   */
  @Post('endgame/tally')
  @TextForm(tallyText)
  tallyEndgame(@Body() body: TallyRequest): Tally {
    const config = readConfigOnly(this.services, body);
    const { variant, preset, notes } = config;
    const given = body.players.map(({ name }, seat) => name ?? `Player ${seat + 1}`);
    const names = readNames(preset, given, (seat) => `players[${seat}].name`);
    const players = body.players.map((player, seat) => ({
      ...player,
      name: names[seat],
      rack: readRack(config, player.rack, `players[${seat}].rack`, 'left'),
    }));
    const result = tallyClaim(config, players, body.ending, body.bag);
    notes.push(...checkClocks(config, players, result), ...forfeitNotes(result));
    return presentTally(variant, result, notes);
  }

  @Get('endgame/tally')
  @FieldsOf('TallyRequest')
  @TextForm(tallyText)
  tallyEndgameByQuery(@Queries() query: TallyQuery): Tally {
    return this.tallyEndgame(query as unknown as TallyRequest);
  }

  /**
   * Rules on a challenge of a play, of some words, or of some words of a play, and says who loses a turn or points.
   * @summary Rule on a challenge
   */
  @Post('challenges')
  @TextForm(challengeText)
  ruleOnChallenge(@Body() body: ChallengeRequest): ChallengeRuling {
    if (!hasMove(body) && !body.words)
      throw badRequest('words', 'give the words challenged, or the play as move or tiles');
    const { context, position } = readPositionInContext(this.services, body, 'score');
    const { words, play } = readChallenge(context, position, body);
    const outcome = ruleOnChallenge(context.settings, context.dictionary, words);
    // Without `reveal`, no note may tell which word is bad.
    const noteOn = body.reveal ? laterWordNotes : ageNotes;
    context.notes.push(...noteOn(context.lexicon, outcome.invalidWords));
    return {
      playRemoved: outcome.playRemoved,
      rule: context.settings.challenge,
      words,
      playerLosesTurn: outcome.playerLosesTurn,
      challengerLosesTurn: outcome.challengerLosesTurn,
      pointsChange: outcome.playRemoved ? play && 0 - play.score.total : outcome.bonus,
      challengerPointsChange: outcome.challengerPoints,
      invalidWords: body.reveal ? [...outcome.invalidWords] : undefined,
      ...judgedBy(context),
    };
  }

  @Get('challenges')
  @TextForm(challengeText)
  ruleOnChallengeByQuery(@Queries() query: ChallengeQuery): ChallengeRuling {
    return this.ruleOnChallenge(query);
  }

  /**
   * The tile nearest to A starts, and a blank beats A. Players who tie for best draw again.
   * @summary Decide who starts
   */
  @Post('rulings/first-player')
  @TextForm(firstPlayerText)
  decideFirstPlayer(@Body() body: FirstPlayerRequest): FirstPlayerRuling {
    const { variant, preset, notes } = readConfigOnly(this.services, body);
    const given = body.draws.map(({ name }) => name);
    const names = readNames(preset, given, (seat) => `draws[${seat}].name`, 'draws');
    const drawn = body.draws.map(({ tile }, seat) =>
      readTile(variant, tile, `draws[${seat}].tile`),
    );
    requireSupply(variant, drawn, 'draws', 'the players drew');
    const best = bestDraws(drawn).map((seat) => names[seat]);
    return best.length === 1
      ? { first: best[0], ...presentNotes(notes) }
      : { redraw: best, ...presentNotes(notes) };
  }

  /**
   * Picks at random the tiles that go back in the bag when a player has drawn too many.
   * @summary Settle an overdraw
   */
  @Post('rulings/overdraw')
  @TextForm(overdrawText)
  settleOverdraw(@Body() body: OverdrawRequest): OverdrawRuling {
    const { variant, preset, notes } = readConfigOnly(this.services, body);
    const { alphabet, rackSize } = variant;
    const rack = inField('rack', () => parseTypedRack(alphabet, body.rack, notes));
    requireSupply(variant, rack, 'rack', 'it holds');
    if (rack.length <= rackSize) notes.push({ code: 'no-overdraw', rackSize, count: rack.length });
    else if (preset.association)
      notes.push({ code: 'overdraw-procedure', association: preset.association });
    const { returned, kept } = returnExtraTiles(rack, rackSize, (tiles) =>
      shuffleWith(makeSecret(body.seed), tiles),
    );
    return {
      returned: alphabet.write(returned),
      rack: alphabet.write(kept),
      ...presentNotes(notes),
    };
  }
}

function readTile({ alphabet }: Variant, text: string, field: string): Tile {
  const tiles = inField(field, () => parseRack(alphabet, /^\s*blank\s*$/i.test(text) ? '?' : text));
  if (tiles.length === 1) return tiles[0];
  const count = counted(tiles.length, 'tile');
  throw badRequest(field, `${quoted(text)} is ${count}; give one letter, or ? for a blank`);
}
