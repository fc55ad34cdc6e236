// Reads a GCG record and the settings for its audit. Where the query and the file both give a
// setting, the query wins.
import type { Note } from '../../rules/note';
import type { Lexicon } from '../../lexicon/lexicon';
import { readEntries, withDescribedRacks } from '../../notation/gcg/entries';
import { withUnknownTiles } from '../../notation/gcg/foreign-letters';
import { readHeader } from '../../notation/gcg/header';
import {
  findPlayers,
  PLAYER_PRAGMA,
  seatsOf,
  type RecordedPlayer,
} from '../../notation/gcg/players';
import { scanGcg } from '../../notation/gcg/scan';
import { parseBoard } from '../../notation/board';
import { isEntry, type AuditTerms, type GameRecord } from '../../audit/record';
import { withHouseWords } from '../../rules/dictionary';
import { inField, badRequest } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import type { ConfigQuery } from '../shared/types/common';
import { readGameConfig } from '../shared/readers/context';
import { chooseLexicon, chooseVariant } from './record-language';

export interface RecordToAudit {
  readonly players: readonly RecordedPlayer[];
  readonly record: GameRecord;
  readonly terms: AuditTerms;
  readonly lexicon?: Lexicon;
  readonly notes: Note[];
}

export function readRecord(services: Services, text: string, query: ConfigQuery): RecordToAudit {
  if (text.includes('\0')) throw notARecord('it is not text');
  const lines = inField('body', () => scanGcg(text));
  const players = findPlayers(lines);
  if (players.length === 0 || lines.scored.length === 0) requireGcg(text, players);
  const header = readHeader(lines.pragmas, players);
  const scanned = { ...lines, bad: [...lines.bad, ...header.bad] };

  const {
    variant: chosen,
    notes: variantNotes,
    scoresKnown,
    foreign,
  } = chooseVariant(services, query, header, scanned);
  const fields: ConfigQuery = {
    rules: header.rules,
    ...header.houseRules,
    ...query,
    variant: chosen.id,
  };
  const config = readGameConfig(services, fields);
  const { settings, notes } = config;
  notes.push(...variantNotes, ...header.notes);
  const variant = scoresKnown ? chosen : withUnknownTiles(chosen, foreign);
  const lexicon = scoresKnown ? chooseLexicon(services, config, query, header) : undefined;

  const entries = readEntries(variant, players, scanned, notes, services.checkpoint);
  // A record with no turns is accepted if this service wrote it, since a game can be exported
  // before its first turn.
  const hasSlip =
    scanned.pragmas.some(({ name }) => PLAYER_PRAGMA.test(name)) &&
    entries.some((line) => 'message' in line && line.seats.length > 0);
  if (!entries.some(isEntry) && !header.isOwn && !hasSlip) throw notARecord('it has no turn');

  const isStated = (...values: unknown[]): boolean =>
    [fields.rules, ...values].some((value) => value !== undefined);
  return {
    players,
    record: {
      board: inField('body', () => parseBoard(variant, header.board ?? '', 'blank', notes)),
      players: players.map(({ name }, seat) => ({
        name,
        openingScore: header.scores?.[seat] ?? 0,
        openingRackSize: header.rackSizes?.[seat],
      })),
      lines: withDescribedRacks(variant, entries, header, scanned),
      departures: (header.left ?? []).map(({ player, after, pending = false }) => ({
        seat: seatsOf(players, player)[0],
        beforeLine: scanned.turnLines.at(after) ?? Infinity,
        isPlayPending: pending,
      })),
      hasWholeRacks: header.isOwn,
      isBrokenOff: (header.resigned ?? header.timeout) !== undefined,
    },
    terms: {
      settings,
      stated: { challenge: isStated(fields.challenge), goingOut: isStated(fields.goingOut) },
      scoresKnown,
      dictionary: lexicon && withHouseWords(lexicon, settings),
    },
    lexicon,
    notes,
  };
}

const ADVICE = 'send the file with curl --data-binary @game.gcg';

const notARecord = (why: string): Error =>
  badRequest(
    'body',
    `it is not a GCG record, since ${why}; ${ADVICE}`,
    `this file is not a game record (GCG): ${why}`,
  );

function requireGcg(text: string, players: readonly RecordedPlayer[]): void {
  if (/\S>[^\s:]{1,50}: /.test(text) && !/[\r\n]/.test(text.trim()))
    throw badRequest(
      'body',
      `its line breaks are gone, as curl's -d drops them; ${ADVICE}`,
      'its line breaks are gone',
    );
  if (players.length === 0) throw notARecord('it has no players and no turns');
}
