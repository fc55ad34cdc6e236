import type { Note } from '../../rules/note';
import { NO_FORFEIT } from '../../rules/settings';
import { quoted } from '../../rules/wording';
import { lexiconOfOldFormat } from '../game-envelope';
import { NotationError } from '../notation-error';
import { isKnownBoard, type PeerNames } from '../peer-names';
import { mayHoldScores, readExtensions, type Extensions, type ReadExtensions } from './extensions';
import { PLAYER_PRAGMA, seatsOf, type RecordedPlayer } from './players';
import type { Pragma } from './scan';
import type { BadLine } from './scored-line';

/** What a record's `#` lines say about how the game was played. */
export interface GcgHeader extends Extensions {
  /** The number of the line that has `racks`. */
  readonly racksLine: number;
  /** Whether the record has lines that only this service writes. */
  readonly isOwn: boolean;
  readonly notes: readonly Note[];
  /** The record's board and tile set, by the names that other programs use. */
  readonly names: PeerNames;
  readonly bad: readonly BadLine[];
}

/**
 * These lines say nothing about the rules. The encoding has already been applied: see
 * `decodeRecord`.
 */
const IGNORED_PRAGMAS = /^(?:character-encoding|title|id|style|tile|incomplete|rack[1-4])$/;

export function readHeader(
  pragmas: readonly Pragma[],
  players: readonly RecordedPlayer[],
): GcgHeader {
  const notes: Note[] = [];
  const bad: BadLine[] = [];
  const named: { lexicon?: string; board?: string; tiles?: string } = {};
  const seen = new Set<string>();
  let own: ReadExtensions | undefined;
  let racksLine = 0;

  const read = ({ line, name, value }: Pragma): void => {
    const fields = readExtensions(name, value);
    const lists = {
      score: fields?.scores,
      rack: fields?.racks?.tiles,
      'rack size': fields?.rackSizes,
    };
    for (const [item, list] of Object.entries(lists))
      if (list && list.length !== players.length)
        throw new NotationError(`It needs one ${item} for each player.`);
    const stranger = fields?.left?.find(({ player }) => seatsOf(players, player).length === 0);
    if (stranger)
      throw new NotationError(`It says that ${quoted(stranger.player)} left, who is not a player.`);
    if (fields?.racks) racksLine = line;
    if (fields) own = { ...own, ...fields };
    else if (PLAYER_PRAGMA.test(name)) {
      if (value === '' || seen.has(name))
        throw new NotationError(`A record has one #${name} line, with a nickname and a name.`);
    } else if (name === 'lexicon') named.lexicon = value || undefined;
    else if (name === 'tile-distribution') named.tiles = value;
    else if (name === 'board-layout') named.board = value;
    // Woogles gives the game type as classic on either board, so `#board-layout` takes precedence.
    else if (name === 'game-type' && isKnownBoard(value))
      named.board ??= /super/i.test(value) ? value : undefined;
    else if (!IGNORED_PRAGMAS.test(name))
      notes.push({ code: 'line-not-understood', line, text: `#${name} ${value}`.trim() });
  };
  for (const pragma of pragmas) {
    try {
      read(pragma);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      // An empty nickname says that the line may have changed any player's total.
      const nick = mayHoldScores(pragma.name) ? '' : undefined;
      bad.push({ line: pragma.line, message: error.message, nick });
    }
    seen.add(pragma.name);
  }

  for (const { player, by } of own?.left ?? [])
    notes.push({ code: 'left-game', player, isOnTime: by === 'timeout' });
  if (own?.resigned !== undefined) notes.push({ code: 'resigned', player: own.resigned });
  if (own?.timeout !== undefined) notes.push({ code: 'lost-on-time', player: own.timeout });
  const isOld = own !== undefined && own.format < 3;
  const lexicon =
    own?.lexicon ?? (isOld && named.lexicon ? lexiconOfOldFormat(named.lexicon) : named.lexicon);
  // Before format 3, no preset made a player forfeit for too much overtime, so older records keep
  // that rule.
  const houseRules = isOld
    ? { maxOvertimeMinutes: NO_FORFEIT, ...own?.houseRules }
    : own?.houseRules;
  return {
    ...own,
    houseRules,
    names: named,
    lexicon,
    racksLine,
    isOwn: own !== undefined,
    notes,
    bad,
  };
}
