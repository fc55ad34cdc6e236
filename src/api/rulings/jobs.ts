import { parseRack } from '../../notation/rack';
import { parseTypedRack } from '../../notation/typed-rack';
import { ruleOnChallenge } from '../../rules/challenge';
import { bestDraws, returnExtraTiles } from '../../rules/draws';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted, quoted } from '../../rules/wording';
import { defineJob } from '../shared/job';
import { readConfigOnly } from '../shared/readers/context';
import { ageNotes, laterWordNotes } from '../shared/presenters/later-words';
import { hasMove } from '../shared/readers/move';
import { presentNotes } from '../shared/presenters/note-wording';
import { readNames } from '../shared/readers/players';
import { readPositionInContext } from '../shared/readers/position';
import { judgedBy, presentTally } from '../shared/presenters/present';
import { badRequest, inField } from '../shared/errors/problem';
import { readRack, requireSupply } from '../shared/readers/racks';
import { makeSecret, shuffleWith } from '../shared/shuffle';
import { checkClocks, forfeitNotes, tallyClaim } from '../shared/readers/tally';
import { tallyText } from '../shared/presenters/tally-text';
import type { Tally } from '../shared/types/tally';
import { readChallenge } from './read-challenge';
import { challengeText, firstPlayerText, overdrawText } from './text';
import type {
  ChallengeRequest,
  ChallengeRuling,
  FirstPlayerRequest,
  FirstPlayerRuling,
  OverdrawRequest,
  OverdrawRuling,
  TallyRequest,
} from './types';

export const tallyEndgameJob = defineJob({
  name: 'tallyEndgame',
  text: tallyText,
  run(services, body: TallyRequest): Tally {
    const config = readConfigOnly(services, body);
    const { variant, preset, notes } = config;
    const given = body.players.map(({ name }, seat) => name ?? `Player ${seat + 1}`);
    const names = readNames(preset, given, (seat) => `players[${seat}].name`);
    const players = body.players.map((player, seat) => ({
      ...player,
      name: names[seat],
      rack: readRack(config, player.rack, `players[${seat}].rack`, 'left'),
    }));
    const result = tallyClaim(config, players, body.ending, body.bag);
    notes.push(
      ...checkClocks(config, players, result, (seat) => `players[${seat}].secondsUsed`),
      ...forfeitNotes(result),
    );
    return presentTally(variant, result, notes);
  },
});

export const ruleOnChallengeJob = defineJob({
  name: 'ruleOnChallenge',
  text: challengeText,
  run(services, body: ChallengeRequest): ChallengeRuling {
    if (!hasMove(body) && !body.words)
      throw badRequest('words', 'give the words challenged, or the play as move or tiles');
    const { context, position } = readPositionInContext(services, body, 'score');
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
  },
});

export const decideFirstPlayerJob = defineJob({
  name: 'decideFirstPlayer',
  text: firstPlayerText,
  run(services, body: FirstPlayerRequest): FirstPlayerRuling {
    const { variant, preset, notes } = readConfigOnly(services, body);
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
  },
});

export const settleOverdrawJob = defineJob({
  name: 'settleOverdraw',
  text: overdrawText,
  run(services, body: OverdrawRequest): OverdrawRuling {
    const { variant, preset, notes } = readConfigOnly(services, body);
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
  },
});

function readTile({ alphabet }: Variant, text: string, field: string): Tile {
  const tiles = inField(field, () => parseRack(alphabet, /^\s*blank\s*$/i.test(text) ? '?' : text));
  if (tiles.length === 1) return tiles[0];
  const count = counted(tiles.length, 'tile');
  throw badRequest(field, `${quoted(text)} is ${count}; give one letter, or ? for a blank`);
}
