import { readStart } from '../../notation/square';
import {
  crossing,
  MAX_SIDE,
  squareName,
  startName,
  step,
  type Direction,
  type Square,
} from '../../rules/square';
import type { Variant } from '../selectors';
import type { Change, State } from '../state';
import {
  faceOf,
  isBlank,
  isInside,
  readCgp,
  readPlay,
  sizeFor,
  squareOf,
  writeCgp,
  writePlay,
  type Tiles,
} from '../tiles';

/** After the cursor in the state: a letter has just been typed, or the next one is a blank. */
const [JUST_TYPED, NEXT_IS_BLANK] = ['-', '*'];
const LARGEST = { width: MAX_SIDE, height: MAX_SIDE };

/** One edit of the board in the state. It knows no rule: the service does the ruling. */
export class Editor {
  readonly tiles: Tiles;
  readonly fresh: Tiles;
  direction: Direction;
  private cursor: Square;
  private mark: string;
  private isEdited = false;

  /** `typed` are the tiles of a typed move, which an edit takes over. */
  constructor(
    private readonly state: State,
    readonly variant: Variant,
    typed?: Tiles,
  ) {
    this.tiles = readCgp(state.board);
    this.fresh = new Map(typed ?? readPlay(state.tiles));
    const [, name = '', mark = ''] = /^(\w*)(.?)/.exec(state.cursor) ?? [];
    const start = readStart(name);
    this.cursor = start?.square ?? squareOf(variant.centre);
    this.direction = start?.direction ?? 'across';
    this.mark = mark;
  }

  /** What to put in the state. Tiles that this variant's board has no room for are kept. */
  get change(): Change {
    const cursor = startName(this.cursor, this.direction) + this.mark;
    if (!this.isEdited) return { cursor };
    const board = writeCgp(sizeFor(this.variant, this.tiles), this.tiles);
    const keepsMove = this.editsBoard && board !== this.state.board;
    return keepsMove
      ? { cursor, board }
      : { cursor, board, tiles: writePlay(this.fresh), move: '' };
  }

  /** Where the cursor is drawn. A word that runs off the board takes it outside. */
  get square(): string {
    const { width, height } = this.variant;
    return squareName({
      row: Math.min(this.cursor.row, height - 1),
      column: Math.min(this.cursor.column, width - 1),
    });
  }

  get nextIsBlank(): boolean {
    return this.mark === NEXT_IS_BLANK;
  }

  private get editsBoard(): boolean {
    return this.state.edit !== '';
  }

  /** The tiles that an edit on that square changes. */
  private layerAt(square: string): Tiles {
    return this.editsBoard && !this.fresh.has(square) ? this.tiles : this.fresh;
  }

  private set(square: string, tile?: string): void {
    if (tile === undefined) this.layerAt(square).delete(square);
    else this.layerAt(square).set(square, tile);
    this.isEdited = true;
  }

  /** The square before the cursor, over any tiles that are played through. */
  private get previous(): Square | undefined {
    let square = step(this.cursor, this.direction, -1);
    while (!this.editsBoard && this.tiles.has(squareName(square)))
      square = step(square, this.direction, -1);
    return isInside(LARGEST, square) ? square : undefined;
  }

  /** The first tap picks a square even if the cursor starts there. A second turns. */
  tap(square: string): void {
    if (this.state.cursor !== '' && square === squareName(this.cursor)) this.turn();
    this.cursor = squareOf(square);
    this.forgetTyping();
  }

  turn(): void {
    this.direction = crossing(this.direction);
    this.forgetTyping();
  }

  move(direction: Direction, distance: number): void {
    const next = step(squareOf(this.square), direction, distance);
    this.cursor = isInside(this.variant, next) ? next : squareOf(this.square);
    this.forgetTyping();
  }

  private forgetTyping(): void {
    if (this.mark === JUST_TYPED) this.mark = '';
  }

  /**
   * A tile that is played through may be typed or left out. A play may run off the board, so that
   * it is ruled out and not cut short.
   */
  type(letter: string): void {
    const lying = (): string | undefined =>
      this.editsBoard ? undefined : this.tiles.get(squareName(this.cursor))?.toUpperCase();
    while (lying() !== undefined && lying() !== letter)
      this.cursor = step(this.cursor, this.direction, 1);
    if (!isInside(this.editsBoard ? this.variant : LARGEST, this.cursor)) return;
    const isNew = lying() === undefined;
    if (isNew) this.set(squareName(this.cursor), this.nextIsBlank ? letter.toLowerCase() : letter);
    this.mark = isNew ? JUST_TYPED : this.mark.replace(JUST_TYPED, '');
    this.cursor = step(this.cursor, this.direction, 1);
  }

  /** From a keyboard, C and then H make one tile where the set has it, and Q alone makes QU. */
  typeKey(key: string): void {
    const letters = this.variant.tiles.map(({ letter }) => letter);
    const before = this.mark === JUST_TYPED && this.previous ? squareName(this.previous) : '';
    const last = this.layerAt(before).get(before) ?? '';
    const joined = last && letters.find((letter) => faceOf(letter) === faceOf(last) + key);
    if (joined) return this.set(before, isBlank(last) ? joined.toLowerCase() : joined);
    const [head, ...tail] = faceOf(last);
    if (tail.join('') === key && !letters.includes(head)) return this.forgetTyping();
    const letter =
      letters.find((other) => other === key) ??
      letters.find((other) => faceOf(other).startsWith(key));
    if (letter) this.type(letter);
  }

  /** Takes the tile just typed, or else the one under the cursor, or else the one before it. */
  erase(): void {
    const here = squareName(this.cursor);
    if (this.mark === JUST_TYPED || !this.layerAt(here).has(here))
      this.cursor = this.previous ?? this.cursor;
    const square = squareName(this.cursor);
    if (this.layerAt(square).has(square)) this.set(square);
    this.mark = '';
  }

  /** Turns the tile just typed, or the one under the cursor, into a blank or back. On an empty square, the next tile. */
  toggleBlank(): void {
    const square = squareName((this.mark === JUST_TYPED && this.previous) || this.cursor);
    const tile = this.layerAt(square).get(square);
    if (tile === undefined) this.mark = this.nextIsBlank ? '' : NEXT_IS_BLANK;
    else this.set(square, isBlank(tile) ? tile.toUpperCase() : tile.toLowerCase());
  }

  /** The next play is another player's, from another rack. */
  keepPlay(): Change {
    const tiles = new Map([...this.tiles, ...this.fresh]);
    const cursor = startName(squareOf(this.square), this.direction);
    return {
      board: writeCgp(sizeFor(this.variant, tiles), tiles),
      tiles: '',
      move: '',
      rack: '',
      plays: '',
      cursor,
    };
  }
}
