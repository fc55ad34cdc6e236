// Decides which player each line of a record belongs to, and checks that the players take turns in
// order.
import type { Ledger } from './ledger';
import { isEntry, type AuditTerms, type Entry, type Findings, type GameRecord } from './record';

export interface Seating {
  readonly seat: number;
  /** Whether a turn that scored seems to be missing before this line. */
  readonly followsLostPlay: boolean;
}

const isTurn = ({ action }: Entry): boolean => action.kind === 'move';

/**
 * Whether a line belongs to whoever made the last play: a withdrawal, or a bonus for a failed
 * challenge.
 */
const followsPlay = ({ action: { kind }, score = 0 }: Entry): boolean =>
  kind === 'withdrawal' || (kind === 'challenge' && score > 0);

export class TurnOrder {
  private readonly entries: readonly Entry[];
  private readonly names: readonly string[];
  private readonly rotation: readonly number[];
  private readonly left: number[] = [];
  private lastMover = -1;
  private due?: number;
  /**
   * A player who may move out of turn without a fault, because that player's last turn was skipped
   * or taken back.
   */
  private extraTurn?: { readonly seat: number; readonly turnsLeft: number };
  private isGapExplained = false;

  constructor(
    record: GameRecord,
    private readonly terms: AuditTerms,
    private readonly ledgers: readonly Ledger[],
    private readonly findings: Findings,
  ) {
    this.entries = record.lines.filter(isEntry);
    this.names = record.players.map(({ name }) => name);
    this.rotation = findRotation(this.entries.filter(isTurn), this.names.length);
    this.due = findFirstMover(this.entries, record.players.at(0)?.openingScore ?? 0);
  }

  /**
   * Call after an unreadable line. That line may have been a turn, so a gap in the order is not
   * reported.
   */
  allowGap(): void {
    this.isGapExplained = true;
  }

  leave(seat: number): void {
    this.left.push(seat);
    if (this.due === seat) this.due = this.seatAfter(seat);
  }

  /** Returns undefined if the line has a `doubt` and does not fit any player. */
  seat(entry: Entry): Seating | undefined {
    const { doubt } = entry;
    const isRepeat = isTurn(entry) && entry.seats.every((seat) => seat === this.lastMover);
    const seats = doubt
      ? entry.seats.filter((seat) => this.ledgers[seat].fits(entry))
      : entry.seats;
    if (seats.length === 0 || (doubt && isRepeat)) return undefined;
    const named = this.likeliest(entry, seats);
    const seat = entry.seats.length === 1 ? this.mendNickname(entry, named) : named;
    const followsLostPlay = this.checkOrder(entry, seat);
    if (isTurn(entry)) this.endTurn(seat);
    const { stated, settings } = this.terms;
    // Under the void rule, a player whose play is refused tries again.
    if (entry.action.kind === 'withdrawal' && (!stated.challenge || settings.challenge === 'void'))
      this.extraTurn = { seat, turnsLeft: 1 };
    return { seat, followsLostPlay };
  }

  /**
   * Chooses among players who share a nickname. A turn goes to the next of them in order. A line
   * about the last play goes to its player, and any other line to the player whose total it fits
   * best.
   */
  private likeliest(entry: Entry, seats: readonly number[]): number {
    const { action, score = 0, total } = entry;
    const next = seats.find((seat) => seat > this.lastMover) ?? seats[0];
    if (isTurn(entry)) return next;
    if (followsPlay(entry) || action.kind === 'going-out')
      return seats.includes(this.lastMover) ? this.lastMover : next;
    const distance = (seat: number): number =>
      total === undefined ? 0 : Math.abs(this.ledgers[seat].running + score - total);
    return seats.reduce((best, seat) => (distance(seat) < distance(best) ? seat : best), next);
  }

  /** A line with the wrong player's nickname goes to the player whose total it continues. */
  private mendNickname(entry: Entry, named: number): number {
    const fits = (seat: number): boolean => this.ledgers[seat].fits(entry);
    const meant = isTurn(entry)
      ? this.due
      : followsPlay(entry) || entry.action.kind === 'going-out'
        ? this.lastMover
        : this.rotation.find(fits);
    if (meant === undefined || meant < 0 || meant === named || !fits(meant)) return named;
    if (this.isGapExplained) return named;
    const goesAgain = isTurn(entry) && this.nextLine(entry, isTurn)?.seats[0] === named;
    if (fits(named) && !goesAgain) return named;
    const message = `It names ${this.names[named]}, but by its place and its total it is ${this.names[meant]}'s, and was counted so.`;
    this.findings.discrepancies.push({ line: entry.line, code: 'out-of-turn', message });
    return meant;
  }

  /**
   * Reports a line that is out of turn. Returns whether a turn that may have scored is missing
   * before it.
   */
  private checkOrder(entry: Entry, seat: number): boolean {
    const { due, names, ledgers } = this;
    if (due === undefined) return false;
    const lacksOwnPlay = followsPlay(entry) && seat === due && !ledgers[seat].fits(entry);
    if (!lacksOwnPlay && (!isTurn(entry) || seat === due)) return false;
    const next = lacksOwnPlay ? entry : this.nextLine(entry, ({ seats }) => seats.includes(due));
    const isInStep = next === undefined || ledgers[due].fits(next);
    if (isInStep && this.extraTurn?.seat === seat) return false;
    if (!this.isGapExplained) {
      const message = lacksOwnPlay
        ? `It is about a play by ${names[seat]} that the record lacks.`
        : `It is ${names[due]}'s turn, not ${names[seat]}'s. Is a line missing? A lost turn is written as a pass.`;
      this.findings.discrepancies.push({ line: entry.line, code: 'out-of-turn', message });
    }
    // If two lines were swapped, the skipped player's turn comes next, and must not be a second
    // fault.
    if (lacksOwnPlay) this.endTurn(seat);
    else this.extraTurn = { seat: due, turnsLeft: 3 };
    if (isInStep && next?.total !== undefined) return false;
    ledgers[due].loseTrack();
    return true;
  }

  private endTurn(seat: number): void {
    const { extraTurn } = this;
    this.lastMover = seat;
    this.due = this.seatAfter(seat);
    this.isGapExplained = false;
    this.extraTurn =
      extraTurn && extraTurn.turnsLeft > 1
        ? { ...extraTurn, turnsLeft: extraTurn.turnsLeft - 1 }
        : undefined;
  }

  private seatAfter(seat: number): number | undefined {
    const { rotation, left } = this;
    const from = rotation.indexOf(seat) + 1;
    return [...rotation.slice(from), ...rotation].find((next) => !left.includes(next));
  }

  private nextLine({ line }: Entry, test: (entry: Entry) => boolean): Entry | undefined {
    return this.entries.find((entry) => entry.line > line && test(entry));
  }
}

/**
 * The order of play is that of the `#player` lines, unless the first two rounds agree on another
 * order.
 */
function findRotation(turns: readonly Entry[], players: number): number[] {
  const seats = turns.slice(0, 2 * players).map((turn) => turn.seats[0]);
  const round = seats.slice(0, players);
  const isKept = new Set(round).size === players && round.join() === seats.slice(players).join();
  return isKept ? round : Array.from({ length: players }, (_, seat) => seat);
}

/**
 * Returns who really moved first, if the first turn has the wrong nickname. Any player may start,
 * so only the totals can reveal that mistake.
 */
function findFirstMover(entries: readonly Entry[], opening: number): number | undefined {
  const turns = entries.filter((entry) => isTurn(entry) && !entry.doubt);
  if (turns.length < 3) return undefined;
  const [first, second, third] = turns;
  const [seat] = first.seats;
  const isTakenBack = entries.some(
    ({ line, seats }) => line > first.line && line < second.line && seats[0] === seat,
  );
  const startsAfresh = (second.total ?? NaN) - (second.score ?? NaN) === opening;
  const isMisnamed =
    second.seats[0] === seat &&
    third.seats[0] !== seat &&
    startsAfresh &&
    second.total !== first.total;
  return isMisnamed && first.score && !isTakenBack ? third.seats[0] : undefined;
}
