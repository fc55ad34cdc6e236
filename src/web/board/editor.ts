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

/** After the cursor in the state: a tile has just been laid, one has been played through, or the next is a blank. */
const [JUST_TYPED, PLAYED_THROUGH, NEXT_IS_BLANK] = ['-', '=', '*'];
/** What a word can hold. One that is no tile is laid all the same, so that the ruling is on what was typed. */
const IN_A_WORD = /[\p{L}\p{M}'·•∙-]/u;
const LARGEST = { width: MAX_SIDE, height: MAX_SIDE };

/** The last keys, which the next may join, as H joins C in Spanish; and where the cursor was before them. */
interface OpenKeys {
  readonly from: Square;
  readonly text: string;
}

/** A board that is being edited, as text: the tiles that are down, the new ones, the cursor, and which of the two layers an edit changes. */
export type Layout = Pick<State, 'board' | 'tiles' | 'cursor' | 'edit'>;

/** One edit of a board. It knows no rule: the service does the ruling. */
export class Editor {
  readonly tiles: Tiles;
  readonly fresh: Tiles;
  direction: Direction;
  private cursor: Square;
  private mark: string;
  private openKeys?: OpenKeys;
  private isEdited = false;

  /** `typed` are the tiles of a typed move, which an edit takes over. */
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

  /** What to put in the state. Tiles that this variant's board has no room for are kept. */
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

  /** The tile that is already down on the square that the player has picked. */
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

  /** Tiles that were typed past the edge could not be reached again, so they go when the cursor leaves them. */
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
   * A tile that is played through may be typed or left out, unless it is the one picked: another letter
   * there is more likely meant to replace it. A play may run off the board, so that it is ruled out and not cut short.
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

  /** Text from a keyboard, spelled in tiles as the service spells it. A question mark is the Blank button. */
  typeText(text: string): void {
    const alphabet = alphabetOf(this.variant);
    for (const character of normalise(text)) {
      if (character === '?') this.toggleBlank();
      else if (IN_A_WORD.test(character)) this.typeKey(alphabet, character);
    }
  }

  private typeKey(alphabet: Alphabet, key: string): void {
    // Letter case marks no blank here, and could only split a tile.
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

  /** Takes the tile just typed, or else the one under the cursor, or else the one before it. */
  erase(): void {
    const here = squareName(this.cursor);
    if (this.mark === JUST_TYPED || !this.layerAt(here).has(here))
      this.cursor = this.previous ?? this.cursor;
    this.lift(this.cursor);
    this.mark = '';
    this.openKeys = undefined;
  }

  /** Turns the tile just typed, or the one under the cursor, into a blank or back. On an empty square, the next tile. */
  toggleBlank(): void {
    const square = squareName((this.mark === JUST_TYPED && this.previous) || this.cursor);
    const tile = this.layerAt(square).get(square);
    if (tile !== undefined)
      return this.set(square, isBlank(tile) ? tile.toUpperCase() : tile.toLowerCase());
    this.mark = this.nextIsBlank ? '' : NEXT_IS_BLANK;
    this.openKeys = undefined;
  }

  /** The board with the new tiles down. The cursor has picked none of them. */
  keepPlay(): Omit<Layout, 'edit'> {
    const tiles = new Map([...this.tiles, ...this.fresh]);
    return {
      board: writeCgp(sizeFor(this.variant, tiles), tiles),
      tiles: '',
      cursor: startName(squareOf(this.square), this.direction) + PLAYED_THROUGH,
    };
  }
}

/** A character that is on no tile keeps its length: the spelling may yet turn ß into SS. */
function capitalOf(alphabet: Alphabet, character: string): string {
  const letter = alphabet.find(character);
  if (letter !== undefined) return alphabet.forms[letter].letter;
  return character.toUpperCase().length === character.length ? character.toUpperCase() : character;
}
