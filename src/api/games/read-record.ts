// Decides under which variant, rules and lexicon a GCG record is audited. The query outranks the file.
import type { Lexicon } from '../../lexicon/lexicon';
import { readEntries } from '../../notation/gcg/entries';
import { foreignLetters, withUnknownTiles } from '../../notation/gcg/foreign-letters';
import { readHeader, type GcgHeader } from '../../notation/gcg/header';
import { findPlayers, type RecordedPlayer } from '../../notation/gcg/players';
import { scanGcg, type ScannedGcg } from '../../notation/gcg/scan';
import { parseBoard } from '../../notation/board';
import type { AuditTerms, GameRecord } from '../../rules/audit/record';
import { withHouseWords } from '../../rules/dictionary';
import type { Variant } from '../../rules/variant';
import { listed, quoted } from '../../rules/wording';
import { inField, badRequest } from '../shared/problem';
import type { Services } from '../shared/services';
import type { ConfigQuery } from '../shared/types';
import {
  defaultLexicon,
  findLexicon,
  fits,
  installedLexicon,
  readGameConfig,
  requireFit,
  type GameConfig,
} from '../shared/context';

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
  const lexicon = scoresKnown
    ? chooseLexicon(services, config, query.lexicon, header.lexicon)
    : undefined;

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

interface VariantChoice {
  readonly variant: Variant;
  readonly scoresKnown: boolean;
  readonly foreign: readonly string[];
  readonly notes: readonly string[];
}

function chooseVariant(
  services: Services,
  query: ConfigQuery,
  header: GcgHeader,
  scanned: ScannedGcg,
): VariantChoice {
  const named = query.variant ?? header.variant;
  const isMissing =
    query.variant === undefined && named !== undefined && !services.variants.has(named);
  const { variant } = readGameConfig(services, { variant: isMissing ? undefined : named });
  const foreign = foreignLetters(variant.alphabet, scanned);
  if (!isMissing && foreign.length === 0) return { variant, scoresKnown: true, foreign, notes: [] };

  const fitting = [...services.variants.values()].filter(
    ({ alphabet }) => foreignLetters(alphabet, scanned).length === 0,
  );
  if (named === undefined && fitting.length === 1) {
    return {
      variant: fitting[0],
      scoresKnown: true,
      foreign: [],
      notes: [`The record's letters are those of the variant ${fitting[0].id}.`],
    };
  }
  const why = isMissing
    ? `The record's tile set, ${quoted(named)}, is not installed.`
    : `The record is in another language: it uses ${listed(foreign.slice(0, 10))}, and its tile set is not installed or not chosen with variant.`;
  return {
    variant,
    scoresKnown: false,
    foreign,
    notes: [`${why} Its sums, racks and placements were checked, but not its scores or words.`],
  };
}

function chooseLexicon(
  services: Services,
  { variant, preset, notes }: GameConfig,
  asked?: string,
  recorded?: string,
): Lexicon | undefined {
  if (asked !== undefined) {
    const lexicon = findLexicon(services, asked);
    requireFit(services, lexicon, variant);
    return lexicon;
  }
  const installed = recorded === undefined ? undefined : installedLexicon(services, recorded);
  const lexicon = installed ?? defaultLexicon(services, preset);
  const usable = fits(lexicon, variant);
  const missing = recorded !== undefined && !installed;
  if (missing)
    notes.push(
      `The record's lexicon, ${quoted(recorded)}, is not installed${usable ? `, so its words were judged by ${lexicon.id}` : ''}.`,
    );
  if (!usable)
    notes.push(
      `No word was judged, because ${lexicon.id} does not fit the variant ${variant.id}. Choose another lexicon.`,
    );
  return usable ? lexicon : undefined;
}
