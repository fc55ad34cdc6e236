// The turns of an audited record, each with what its player knew.
import { tilesOf, type Board } from '../rules/board';
import { isPlay } from '../rules/move';
import { findExcess } from '../rules/supply';
import { takeTiles } from '../rules/tile';
import type { AuditedEntry } from './audit';
import type { GameRecord } from './record';

export interface RecordedTurn {
  readonly audited: AuditedEntry;
  /** `board` and `bag` are as they were before the move. */
  readonly board: Board;
  readonly bag: number;
  readonly isWithdrawn: boolean;
  /** Before the move: the player's lead over each of the others, and the scoreless turns in a row. */
  readonly leads: readonly number[];
  readonly scorelessTurns: number;
  /** Why the turn cannot be reviewed. */
  readonly flaw?: 'partial-rack' | 'impossible';
}

export function listTurns(record: GameRecord, entries: readonly AuditedEntry[]): RecordedTurn[] {
  const { variant } = record.board;
  const { rackSize, tileSet } = variant;
  const inBag = (board: Board): number =>
    Math.max(0, tileSet.length - board.tiles().length - record.players.length * rackSize);
  // A rack is full until its player cannot draw as many tiles as were played.
  const sizes = record.players.map(() => rackSize);
  const totals = record.players.map(({ openingScore }) => openingScore);
  let run = 0;
  return entries.flatMap((audited, at): RecordedTurn[] => {
    const {
      entry: { action, rack },
      seat,
      play,
      countsBefore,
    } = audited;
    const isRival = (other: number): boolean =>
      other !== seat && !countsBefore.left.includes(other);
    const leads = totals.filter((_, other) => isRival(other)).map((total) => totals[seat] - total);
    totals[seat] = audited.computedTotal;
    if (action.kind !== 'move') return [];
    const board = at === 0 ? record.board : entries[at - 1].board;
    const bag = record.hasWholeRacks ? countsBefore.bag : inBag(board);
    const isWhole = rack.length >= sizes[seat] || (record.hasWholeRacks && rack.length > 0);
    const isWithdrawn = entries.at(at + 1)?.entry.action.kind === 'withdrawal';
    const placed = tilesOf(play?.placement.tiles ?? []);
    if (!isWithdrawn) sizes[seat] = Math.max(1, sizes[seat] - Math.max(0, placed.length - bag));
    const used = action.move.kind === 'exchange' ? action.move.tiles : placed;
    const isImpossible =
      (isPlay(action.move) && !play) ||
      rack.length > rackSize ||
      takeTiles(rack, used).missing.length > 0 ||
      findExcess(variant, rack).length > 0;
    const flaw = !isWhole ? 'partial-rack' : isImpossible ? 'impossible' : undefined;
    const scorelessTurns = run;
    run = isPlay(action.move) && !isWithdrawn ? 0 : run + 1;
    return [{ audited, board, bag, isWithdrawn, leads, scorelessTurns, flaw }];
  });
}
