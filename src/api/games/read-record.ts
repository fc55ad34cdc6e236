// Reads a GCG record, and the terms under which it is audited. The query outranks the file.
import type { Lexicon } from '../../lexicon/lexicon';
import { readEntries } from '../../notation/gcg/entries';
import { withUnknownTiles } from '../../notation/gcg/foreign-letters';
import { readHeader } from '../../notation/gcg/header';
import { findPlayers, type RecordedPlayer } from '../../notation/gcg/players';
import { scanGcg } from '../../notation/gcg/scan';
import { parseBoard } from '../../notation/board';
import type { AuditTerms, GameRecord } from '../../rules/audit/record';
import { withHouseWords } from '../../rules/dictionary';
import { inField, badRequest } from '../shared/problem';
import type { Services } from '../shared/services';
import type { ConfigQuery } from '../shared/types';
import { readGameConfig } from '../shared/context';
import { chooseLexicon, chooseVariant } from './record-language';

export interface RecordToAudit {
  readonly players: readonly RecordedPlayer[];
  readonly record: GameRecord;
  readonly terms: AuditTerms;
  readonly lexicon?: Lexicon;
  readonly notes: string[];
}

export function readRecord(services: Services, text: string, query: ConfigQuery): RecordToAudit {
  const lines = inField('body', () => scanGcg(text));
  const players = findPlayers(lines);
  if (players.length === 0 || lines.scored.length === 0) requireGcg(text, players);
  const header = readHeader(lines.pragmas, players.length);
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

  const isStated = (...values: unknown[]): boolean =>
    [fields.rules, ...values].some((value) => value !== undefined);
  return {
    players,
    record: {
      board: inField('body', () => parseBoard(variant, header.board ?? '', 'blank', notes)),
      players: players.map(({ name }, seat) => ({
        name,
        openingScore: header.scores?.[seat] ?? 0,
      })),
      lines: readEntries(variant, players, scanned, notes, services.budget.checkpoint),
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

function requireGcg(text: string, players: readonly RecordedPlayer[]): void {
  const advice = 'send the file with curl --data-binary @game.gcg';
  if (/\S>[^\s:]{1,50}: /.test(text) && !/[\r\n]/.test(text.trim())) {
    throw badRequest('body', `its line breaks are gone, as curl's -d drops them; ${advice}`);
  }
  if (players.length === 0)
    throw badRequest(
      'body',
      `it is not a GCG record, since it has no #player line and no turn; ${advice}`,
    );
}
