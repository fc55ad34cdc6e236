// Checks the lines at the end of a record that score the leftover tiles: that they name the tiles
// really left, and that no such line is missing.
import { rackAdjustments } from '../rules/endgame';
import { unseenTiles } from '../rules/supply';
import { sortTiles, takeTiles, type Tile } from '../rules/tile';
import { faceValue, type Variant } from '../rules/variant';
import { signed } from '../rules/wording';
import type { Ledger } from './ledger';
import type { RecordedState } from './recorded-game';
import { describeShortage, sameTiles } from './racks';
import {
  isEntry,
  type AuditTerms,
  type EndAction,
  type Entry,
  type Expectation,
  type Findings,
  type GameRecord,
} from './record';

type EndEntry = Entry & { readonly action: EndAction };

/** Who went out (played their last tile with the bag empty), as deduced from the board. */
interface WentOut {
  readonly seat: number;
  /** The tiles left on all the opponents' racks together. */
  readonly tiles: readonly Tile[];
}

export class EndLines {
  private readonly variant: Variant;
  private readonly goingOutLine?: EndEntry;
  private readonly penaltyLine?: EndEntry;
  private readonly goingOut: 'transfer' | 'double';
  /**
   * By seat, the player's rack, if the player's last turn showed the rack and did not change it.
   */
  private readonly kept: (readonly Tile[] | undefined)[] = [];
  /** By seat, the player's going-out or rack-penalty line, once it has been checked. */
  private readonly counted = new Map<number, EndAction & { readonly line: number }>();

  constructor(
    private readonly record: GameRecord,
    private readonly terms: AuditTerms,
    private readonly findings: Findings,
  ) {
    const find = (kind: EndAction['kind']): EndEntry | undefined =>
      record.lines.find((line): line is EndEntry => isEntry(line) && line.action.kind === kind);
    this.variant = record.board.variant;
    this.goingOutLine = find('going-out');
    this.penaltyLine = find('rack-penalty');
    // Unless the rule for going out is stated, it is inferred. A line that subtracts an opponent's
    // rack means `transfer`, and otherwise the finisher's points are doubled. An unreadable line
    // after undoubled points may be that subtraction.
    const { line = Infinity, action, score } = this.goingOutLine ?? {};
    const mayHidePenalty =
      record.lines.some((other) => other.line > line && 'message' in other) &&
      score === faceValue(this.variant, action?.tiles ?? []);
    const usual = this.penaltyLine || mayHidePenalty ? 'transfer' : 'double';
    this.goingOut = terms.stated.goingOut ? terms.settings.goingOut : usual;
  }

  /**
   * Records what a player holds after a turn. After a pass or a withdrawn play, that is the rack
   * shown. After any other turn it is unknown.
   */
  keep(seat: number, rack: readonly Tile[] | undefined): void {
    this.kept[seat] = rack;
  }

  expect(
    { line, rack }: Entry,
    action: EndAction,
    seat: number,
    table: RecordedState,
  ): Expectation {
    const out = this.provenOut(table);
    const none = this.whyNothing(action, seat, out);
    if (none) return { scores: [0], why: none };
    const tiles = this.tilesMeant(action, seat, rack, out);
    const others = [...this.counted.values()].filter(({ kind }) => kind === action.kind);
    const shortage = describeShortage(table.board, table.doubtful, [
      ...others.flatMap((other) => other.tiles),
      ...tiles,
    ]);
    this.counted.set(seat, { line, kind: action.kind, tiles });
    const wrongTiles = sameTiles(tiles, action.tiles)
      ? shortage && `The tiles counted and the board hold ${shortage}.`
      : `It counts ${this.write(action.tiles)}, but the tiles left are ${this.write(tiles)}.`;
    return { ...this.score(action.kind, tiles), wrongTiles };
  }

  /** Reports each end-of-game line that is missing, and adds its score if its tiles are known. */
  finish(table: RecordedState, ledgers: readonly Ledger[]): void {
    if (this.record.isBrokenOff) return;
    if (!this.goingOutLine && !this.penaltyLine) return this.noteUnsettled(table);
    const line = Math.max(...[...this.counted.values()].map((count) => count.line));
    const { discrepancies } = this.findings;
    // A line that is wrong or unreadable may be the one that seems to be missing.
    const firstLine = Math.min(
      this.goingOutLine?.line ?? Infinity,
      this.penaltyLine?.line ?? Infinity,
    );
    const isBlamed = discrepancies.some(
      (fault) =>
        (fault.code === 'unreadable-line' && fault.line >= firstLine - 1) ||
        (fault.code === 'wrong-adjustment' && this.goingOutLine !== undefined),
    );
    if (isBlamed || this.counted.size === 0) return;
    for (const [seat, { name }] of this.record.players.entries()) {
      const kind = this.counted.has(seat) ? undefined : this.lineOwed(seat, table);
      if (!kind) continue;
      const tiles = this.tilesMeant({ kind, tiles: [] }, seat, [], this.provenOut(table));
      const { scores, why } = this.score(kind, tiles);
      const what = kind === 'going-out' ? 'for going out' : 'that subtracts their rack';
      const sum =
        tiles.length > 0 ? `It would be ${signed(scores[0])}: ${why}.` : 'Its tiles are not known.';
      discrepancies.push({
        line,
        code: 'missing-adjustment',
        message: `${name} has no line ${what}. ${sum}`,
      });
      if (tiles.length > 0) ledgers[seat].computed += scores[0];
      else ledgers[seat].loseTrack();
    }
  }

  private lineOwed(seat: number, table: RecordedState): EndAction['kind'] | undefined {
    if (table.counts.left.includes(seat)) return undefined;
    const finisher = this.provenOut(table)?.seat;
    if (seat === finisher) return 'going-out';
    if (this.goingOutLine || finisher !== undefined)
      return this.goingOut === 'transfer' ? 'rack-penalty' : undefined;
    // Without scoreless turns or an empty bag, the record may be only part of a game, and then no
    // end-of-game line is owed.
    return table.scorelessTurns > 0 || table.counts.bag === 0 ? 'rack-penalty' : undefined;
  }

  private noteUnsettled(table: RecordedState): void {
    const out = this.provenOut(table);
    const { notes } = this.findings;
    if (out) {
      const [tiles, points] = [this.write(out.tiles), faceValue(this.variant, out.tiles)];
      const player = this.record.players[out.seat].name;
      notes.push({ code: 'no-going-out-line', player, tiles, points });
    } else if (table.scorelessTurns >= this.terms.settings.scorelessTurns) {
      notes.push({ code: 'no-rack-lines', turns: table.scorelessTurns });
    }
  }

  /**
   * Deduces who went out, and which tiles were left. That is possible only if the board has every
   * play of a whole game.
   */
  private provenOut({
    board,
    counts,
    lastPlayer,
    doubtful,
    lacksPlay,
  }: RecordedState): WentOut | undefined {
    if (lastPlayer === undefined || lacksPlay || doubtful.length > 0) return undefined;
    if (counts.left.includes(lastPlayer)) return undefined;
    if (!this.goingOutLine && counts.racks[lastPlayer] > 0) return undefined;
    const { variant } = this;
    const onBoard = board.tiles();
    const tiles = unseenTiles(variant, onBoard);
    const addsUp = tiles.length + onBoard.length === variant.tileSet.length;
    const room = (this.record.players.length - counts.left.length - 1) * variant.rackSize;
    return addsUp && tiles.length <= room ? { seat: lastPlayer, tiles } : undefined;
  }

  private whyNothing({ kind }: EndAction, seat: number, out?: WentOut): string | undefined {
    const earlier = this.counted.get(seat);
    if (earlier?.kind === kind) return `line ${earlier.line} has counted these tiles`;
    if (kind === 'going-out')
      return out && out.seat !== seat
        ? 'this player did not go out, since another made the last play'
        : undefined;
    if (out?.seat === seat) return 'this player went out, and has no tiles left';
    const isDoubled = this.goingOut === 'double' && (this.goingOutLine ?? out);
    return isDoubled
      ? 'under these rules the finisher adds twice the tiles left, and nobody subtracts'
      : undefined;
  }

  /**
   * The tiles that an end-of-game line should count. The tiles that the line names are believed
   * only if neither the board nor another line shows what was left.
   */
  private tilesMeant(
    { kind, tiles }: EndAction,
    seat: number,
    rack: readonly Tile[],
    out?: WentOut,
  ): readonly Tile[] {
    const { goingOutLine, penaltyLine } = this;
    const isOwn = kind === 'rack-penalty';
    const isDuel = this.record.players.length === 2;
    if (out && (isDuel || !isOwn)) return out.tiles;
    if (!isDuel || !goingOutLine) return isOwn ? this.heldBy(seat, rack, tiles) : tiles;
    // With two players, the going-out line and the penalty line describe the same rack. If one
    // names fewer tiles, it is taken to have left some out.
    const [own, taken] = [penaltyLine?.action.tiles ?? [], goingOutLine.action.tiles];
    return this.heldBy(
      isOwn ? seat : 1 - seat,
      penaltyLine?.rack ?? [],
      taken.length > own.length ? taken : own,
    );
  }

  /**
   * A record may show only part of a rack. So a rack that was shown replaces the `named` tiles only
   * if the rack is full, or has a tile that is not among them.
   */
  private heldBy(seat: number, rack: readonly Tile[], named: readonly Tile[]): readonly Tile[] {
    const shown = [this.kept[seat] ?? [], rack].filter(
      ({ length }) => length <= this.variant.rackSize,
    );
    return (
      shown.find(({ length }) => length === this.variant.rackSize) ??
      shown.find((tiles) => takeTiles(named, tiles).missing.length > 0) ??
      named
    );
  }

  private score(kind: EndAction['kind'], tiles: readonly Tile[]): Expectation {
    const value = faceValue(this.variant, tiles);
    if (kind === 'rack-penalty') return { scores: [0 - value], why: this.worth(tiles) };
    const [score] = rackAdjustments([0, value], 0, this.goingOut);
    const doubled = this.goingOut === 'double' ? ', which is doubled' : '';
    return { scores: [score], why: `${this.worth(tiles)}${doubled}` };
  }

  private worth(tiles: readonly Tile[]): string {
    return `the tiles left, ${this.write(tiles)}, are worth ${faceValue(this.variant, tiles)}`;
  }

  private write(tiles: readonly Tile[]): string {
    return this.variant.alphabet.write(sortTiles(tiles));
  }
}
