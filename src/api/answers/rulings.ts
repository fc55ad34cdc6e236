import { parseRack } from '../../notation/rack';
import { isSeveralWords } from '../../notation/word';
import { challengedWords, ruleOnChallenge } from '../../rules/challenge';
import { bestDraws, settleOverdraw } from '../../rules/draws';
import type { ScoredPlay } from '../../rules/legality';
import { counted, listed, quoted } from '../../rules/wording';
import { makeSecret, shuffleWith } from '../chance';
import { hasMove, moveField } from '../input/move';
import { readNames } from '../input/players';
import { readPosition, requireSupply, type Position } from '../input/position';
import { readEquipmentAlone, type Table, type TableFields } from '../input/table';
import { impossible, inField, unreadable } from '../problem';
import type { Services } from '../services';
import type { MoveOrTiles } from '../types/moves';
import type {
  ChallengeFields,
  ChallengeRuling,
  FirstPlayerRequest,
  FirstPlayerRuling,
  OverdrawRequest,
  OverdrawRuling,
} from '../types/rulings';
import { judgedBy } from './common';
import { layMove, readMoveAt } from './moves';
import { LIST_ADVICE, spellWord } from './words';

export function answerChallenge(
  services: Services,
  fields: ChallengeFields & MoveOrTiles & TableFields,
): ChallengeRuling {
  if (!hasMove(fields) && !fields.words)
    throw unreadable('words', 'give the words challenged, or the play as move or tiles');
  const position = readPosition(services, fields);
  const { table } = position;
  const play = hasMove(fields) ? readChallengedPlay(position, fields) : undefined;
  const named = fields.words?.map((word, index) => readNamedWord(table, word, index)) ?? [];
  const words = play ? wordsOfPlay(table, play, named) : eachOnce(table, named);
  const outcome = ruleOnChallenge(table.settings, table.dictionary, words);
  return {
    playRemoved: outcome.playRemoved,
    rule: table.settings.challenge,
    words,
    playerLosesTurn: outcome.playerLosesTurn,
    challengerLosesTurn: outcome.challengerLosesTurn,
    pointsChange: outcome.playRemoved ? play && 0 - play.score.total : outcome.bonus,
    challengerPointsChange: outcome.challengerPoints,
    invalidWords: fields.reveal ? [...outcome.invalidWords] : undefined,
    ...judgedBy(table),
  };
}

/** A slip in typing the list must not take a good play off the board. */
function readNamedWord(table: Table, typed: string, index: number): string {
  const word = spellWord(table, typed);
  const field = `words[${index}]`;
  if (word === '') throw unreadable(field, 'it is empty; give a word that the play formed');
  if (isSeveralWords(word))
    throw unreadable(field, `${quoted(word)} is more than one word; ${LIST_ADVICE}`);
  if (!table.variant.alphabet.readSpelled(word))
    table.notes.push(`Tiles cannot spell ${quoted(word)}. Was it typed as it lies on the board?`);
  return word;
}

function eachOnce({ notes }: Table, named: readonly string[]): string[] {
  const words = [...new Set(named)];
  if (words.length < named.length)
    notes.push('A repeated word was counted once. If the play formed it twice, give the play too.');
  return words;
}

function readChallengedPlay(position: Position, fields: MoveOrTiles): ScoredPlay {
  const play = layMove(
    position.table,
    position.board,
    readMoveAt(position, fields),
    moveField(fields),
  );
  if (play) return play;
  throw impossible('move', 'only a play can be challenged, not an exchange or a pass');
}

function wordsOfPlay(
  { settings, notes }: Table,
  { score }: ScoredPlay,
  named: readonly string[],
): string[] {
  const formed = score.words.map(({ word }) => word);
  const stranger = named.findIndex((word) => !formed.includes(word));
  if (stranger >= 0) {
    throw impossible(
      `words[${stranger}]`,
      `the play does not form ${quoted(named[stranger])}; it forms ${listed(formed)}`,
    );
  }
  const words = challengedWords(formed, named);
  if (settings.challenge !== 'void' || words.length === formed.length) return words;
  notes.push('Under the void rule every word of a play is judged, not only those named.');
  return formed;
}

export function answerFirstPlayer(
  services: Services,
  request: FirstPlayerRequest,
): FirstPlayerRuling {
  const { variant, preset, notes } = readEquipmentAlone(services, request);
  const names = readNames(
    preset,
    request.draws.map(({ name }) => name),
    (seat) => `draws[${seat}].name`,
    'draws',
  );
  const drawn = request.draws.map(({ tile }, seat) => {
    const field = `draws[${seat}].tile`;
    const tiles = inField(field, () =>
      parseRack(variant.alphabet, /^\s*blank\s*$/i.test(tile) ? '?' : tile),
    );
    if (tiles.length === 1) return tiles[0];
    throw unreadable(
      field,
      `${quoted(tile)} is ${counted(tiles.length, 'tile')}; give one letter, or ? for a blank`,
    );
  });
  requireSupply(variant, drawn, 'draws', 'the players drew');
  const best = bestDraws(drawn).map((seat) => names[seat]);
  return best.length === 1 ? { first: best[0], notes } : { redraw: best, notes };
}

export function answerOverdraw(services: Services, request: OverdrawRequest): OverdrawRuling {
  const { variant, notes } = readEquipmentAlone(services, request);
  const { alphabet, rackSize } = variant;
  const rack = inField('rack', () => parseRack(alphabet, request.rack));
  requireSupply(variant, rack, 'rack', 'it holds');
  if (rack.length <= rackSize)
    notes.push(`A rack holds ${rackSize} tiles and this has ${rack.length}, so none goes back.`);
  const { returned, kept } = settleOverdraw(rack, rackSize, (tiles) =>
    shuffleWith(makeSecret(request.seed), tiles),
  );
  return { returned: alphabet.write(returned), rack: alphabet.write(kept), notes };
}
