import { splitTiles } from '../../notation/letter';
import { readStart } from '../../notation/square';
import { normalise } from '../../notation/text';
import type { Alphabet } from '../../rules/alphabet';
import {
  crossing,
  MAX_SIDE,
  squareName,
  startName,
  step,
  type Direction,
  type Square,
} from '../../rules/square';
import type { Variant } from '../choice';
import type { State } from '../state';
import {
  alphabetOf,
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

/**
 * Marks that may follow the square in the state's `cursor` field. In order, they mean that the last
 * key placed a tile, that the last key matched a tile already on the board, and that the next tile
 * will be a blank.
 */
const [JUST_TYPED, PLAYED_THROUGH, NEXT_IS_BLANK] = ['-', '=', '*'];
/**
 * The characters that can be typed in a word. A character that is on no tile is still placed, so
 * that the service rules on exactly what was typed.
 */
const IN_A_WORD = /[\p{L}\p{M}'·•∙-]/u;
const LARGEST = { width: MAX_SIDE, height: MAX_SIDE };

/**
 * The last keys typed, which the next key may join to make one tile, as H joins C to make the
 * Spanish CH. `from` is where the cursor was before those keys.
 */
interface OpenKeys {
  readonly from: Square;
  readonly text: string;
}

/**
 * The state fields of a board that is being edited. `board` has the tiles already played, and
 * `tiles` has the new tiles. If `edit` is not empty, edits change `board` rather than `tiles`.
 */
export type Layout = Pick<State, 'board' | 'tiles' | 'cursor' | 'edit'>;

/**
 * Applies one edit to a board: create an editor from the state, call a method, and read `change`.
 * The editor checks no game rules, because the service rules on the play.
 */
export class Editor {
  readonly tiles: Tiles;
  /** The new tiles of the play being entered. `tiles` has the tiles already played. */
  readonly fresh: Tiles;
  direction: Direction;
  private cursor: Square;
  private mark: string;
  private openKeys?: OpenKeys;
  private isEdited = false;

  /** `typed` has the tiles of a move that was typed as text. They replace the state's new tiles. */
  constructor(
    private readonly state: Layout,
    readonly variant: Variant,
    typed?: Tiles,
  ) {
    this.tiles = readCgp(state.board);
    this.fresh = new Map(typed ?? readPlay(state.tiles));
    const [cursor, from, text] = state.cursor.split('~');
    const [, name = '', mark = ''] = /^(\w*)(.?)/.exec(cursor) ?? [];
    this.openKeys = text ? { from: squareOf(from), text } : undefined;
    const start = readStart(name);
    this.cursor = start?.square ?? squareOf(variant.centre);
    this.direction = start?.direction ?? 'across';
    this.mark = mark;
  }

  /** The state fields to update. Tiles outside this variant's board are kept. */
  get change(): Partial<Layout & Pick<State, 'move'>> {
    const open = this.openKeys ? `~${squareName(this.openKeys.from)}~${this.openKeys.text}` : '';
    const cursor = startName(this.cursor, this.direction) + this.mark + open;
    if (!this.isEdited) return { cursor };
    const board = writeCgp(sizeFor(this.variant, this.tiles), this.tiles);
    const keepsMove = this.editsBoard && board !== this.state.board;
    return keepsMove
      ? { cursor, board }
      : { cursor, board, tiles: writePlay(this.fresh), move: '' };
  }

  /**
   * The square on which the cursor is drawn. Typing can move the real cursor past the board's edge,
   * and the cursor is then drawn on the edge.
   */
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

  /**
   * The already played tile under the cursor, if the player moved there by a tap or an arrow key
   * rather than by typing.
   */
  get pickedTile(): string | undefined {
    return this.editsBoard || this.mark !== ''
      ? undefined
      : this.tiles.get(squareName(this.cursor));
  }

  /** The squares of the tiles that this board has no room for. */
  get outside(): string[] {
    const squares = [...this.tiles.keys(), ...this.fresh.keys()];
    return squares.filter((square) => !isInside(this.variant, squareOf(square)));
  }

  private get editsBoard(): boolean {
    return this.state.edit !== '';
  }

  /** The map that an edit on `square` changes: either the tiles already played or the new tiles. */
  private layerAt(square: string): Tiles {
    return this.editsBoard && !this.fresh.has(square) ? this.tiles : this.fresh;
  }

  private set(square: string, tile?: string): void {
    if (tile === undefined) this.layerAt(square).delete(square);
    else this.layerAt(square).set(square, tile);
    this.isEdited = true;
  }

  /**
   * The square before the cursor. Tiles already played are skipped, unless they are being edited.
   */
  private get previous(): Square | undefined {
    let square = step(this.cursor, this.direction, -1);
    while (!this.editsBoard && this.tiles.has(squareName(square)))
      square = step(square, this.direction, -1);
    return isInside(LARGEST, square) ? square : undefined;
  }

  /**
   * Moves the cursor to `square`. A tap on the cursor's own square switches between across and
   * down, unless the player has not yet placed the cursor.
   */
  tap(square: string): void {
    if (this.state.cursor !== '' && square === squareName(this.cursor)) this.turn();
    this.forgetTyping();
    this.cursor = squareOf(square);
  }

  turn(): void {
    this.forgetTyping();
    this.direction = crossing(this.direction);
  }

  move(direction: Direction, distance: number): void {
    this.forgetTyping();
    const next = step(this.cursor, direction, distance);
    if (isInside(this.variant, next)) this.cursor = next;
  }

  /**
   * Ends a run of typing before the cursor moves or turns. Tiles that were typed past the board's
   * edge are removed, because the player could not reach them again.
   */
  private forgetTyping(): void {
    const last = squareOf(this.square);
    for (; !isInside(this.variant, this.cursor) && this.previous; this.cursor = this.previous)
      if (!isInside(this.variant, this.previous)) this.lift(this.previous);
    this.cursor = last;
    this.openKeys = undefined;
    if (!this.nextIsBlank) this.mark = '';
  }

  private lift(square: Square): void {
    if (this.layerAt(squareName(square)).has(squareName(square))) this.set(squareName(square));
  }

  removeOutside(): void {
    for (const square of this.outside)
      for (const layer of [this.tiles, this.fresh]) layer.delete(square);
    this.isEdited = true;
    this.forgetTyping();
  }

  /**
   * Places a tile and advances the cursor. The player may type or omit the letters of tiles already
   * on the board. But if the player has just picked such a tile, a different letter is ignored,
   * since the player probably meant to replace the tile. Typing may run off the board, so that the
   * service rejects the whole word rather than scoring a shortened word.
   */
  type(letter: string): void {
    this.openKeys = undefined;
    if (this.pickedTile && !faceOf(this.pickedTile).startsWith(faceOf(letter))) return;
    const lying = (): string | undefined =>
      this.editsBoard ? undefined : this.tiles.get(squareName(this.cursor))?.toUpperCase();
    while (lying() !== undefined && lying() !== letter)
      this.cursor = step(this.cursor, this.direction, 1);
    if (!isInside(this.editsBoard ? this.variant : LARGEST, this.cursor)) return;
    const isNew = lying() === undefined;
    if (isNew) this.set(squareName(this.cursor), this.nextIsBlank ? letter.toLowerCase() : letter);
    if (isNew || !this.nextIsBlank) this.mark = isNew ? JUST_TYPED : PLAYED_THROUGH;
    this.cursor = step(this.cursor, this.direction, 1);
  }

  /**
   * Types text from a keyboard, splitting the text into tiles as the service does. A question mark
   * acts as the Blank button.
   */
  typeText(text: string): void {
    const alphabet = alphabetOf(this.variant);
    for (const character of normalise(text)) {
      if (character === '?') this.toggleBlank();
      else if (IN_A_WORD.test(character)) this.typeKey(alphabet, character);
    }
  }

  private typeKey(alphabet: Alphabet, key: string): void {
    // The text is put in capitals. Lower case does not mean a blank here, and mixed case could
    // split a tile such as CH into two.
    const spell = (text: string): string[] =>
      splitTiles(
        alphabet,
        normalise(text).replace(/./gu, (one) => capitalOf(alphabet, one)),
        true,
      );
    const open = this.openKeys;
    const joined = (open?.text ?? '') + key;
    const spelled = spell(joined).join('');
    const startsTile = alphabet.forms.some(({ letter }) => letter.startsWith(spelled));
    const joins = open && (startsTile || /\p{M}/u.test(key));
    if (joins) this.takeBackTo(open.from);
    const keys = { from: this.cursor, text: joins ? joined : key };
    for (const symbol of spell(keys.text)) {
      const letter = alphabet.find(symbol);
      this.type(letter === undefined ? symbol : alphabet.label(letter));
    }
    this.openKeys = this.mark === JUST_TYPED && this.isEdited ? keys : undefined;
  }

  private takeBackTo(from: Square): void {
    let wasBlank = false;
    for (let at = from; at.row + at.column < this.cursor.row + this.cursor.column;) {
      wasBlank ||= isBlank(this.layerAt(squareName(at)).get(squareName(at)) ?? '');
      this.lift(at);
      at = step(at, this.direction, 1);
    }
    this.cursor = from;
    this.mark = wasBlank ? NEXT_IS_BLANK : PLAYED_THROUGH;
  }

  /**
   * Removes the tile just typed, or else the tile under the cursor, or else the tile before the
   * cursor.
   */
  erase(): void {
    const here = squareName(this.cursor);
    if (this.mark === JUST_TYPED || !this.layerAt(here).has(here))
      this.cursor = this.previous ?? this.cursor;
    this.lift(this.cursor);
    this.mark = '';
    this.openKeys = undefined;
  }

  /**
   * Turns the tile just typed, or else the tile under the cursor, into a blank or back. If there is
   * no such tile, toggles whether the next tile typed will be a blank.
   */
  toggleBlank(): void {
    const square = squareName((this.mark === JUST_TYPED && this.previous) || this.cursor);
    const tile = this.layerAt(square).get(square);
    if (tile !== undefined)
      return this.set(square, isBlank(tile) ? tile.toUpperCase() : tile.toLowerCase());
    this.mark = this.nextIsBlank ? '' : NEXT_IS_BLANK;
    this.openKeys = undefined;
  }

  /**
   * The layout after the new tiles are added to the board. The cursor is marked as played through,
   * so that the tile under the cursor does not count as `pickedTile`.
   */
  keepPlay(): Omit<Layout, 'edit'> {
    const tiles = new Map([...this.tiles, ...this.fresh]);
    return {
      board: writeCgp(sizeFor(this.variant, tiles), tiles),
      tiles: '',
      cursor: startName(squareOf(this.square), this.direction) + PLAYED_THROUGH,
    };
  }
}

/**
 * The capital of a character. A character such as ß, which is on no tile and has a longer capital,
 * is left unchanged for the variant's spelling rules to handle.
 */
function capitalOf(alphabet: Alphabet, character: string): string {
  const letter = alphabet.find(character);
  if (letter !== undefined) return alphabet.forms[letter].letter;
  return character.toUpperCase().length === character.length ? character.toUpperCase() : character;
}
