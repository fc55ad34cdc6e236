// A game of two in progress: the board with its cross-checks, the racks and the bag.
import { amendGraph } from '../../lexicon/graph/amend';
import type { PlayableWords } from '../../lexicon/graph/playable-words';
import type { WordFilter } from '../../lexicon/graph/word-filter';
import { leadAtEnd } from '../../rules/endgame';
import type { Square } from '../../rules/square';
import { BLANK, blankAs, isBlank, letterOf, takeTiles, type Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { usedBy, type Choice } from '../choice';
import type { Turn, TurnSettings } from '../turn';
import { startCrossChecks } from './cross-checks';
import { indexOf, lines } from './lines';
import { loadTiles, markChanges, putTile, recheckEnds, takeBack } from './tiles';

/** All but the board, as the player to move has it. */
export interface Deal {
  readonly rack: readonly Tile[];
  readonly otherRack: readonly Tile[];
  /** The player to move draws from its start and the other from its end, so one's move does not change the other's tiles. */
  readonly bag: readonly Tile[];
}

interface State extends Deal {
  /** What the moves so far have added to the lead of the player to move. */
  readonly gain: number;
  readonly scorelessTurns: number;
  /** Whether the player to move draws from the end of the bag. */
  readonly isSecond: boolean;
  /** The moves since the deal. */
  readonly moves: readonly Choice[];
  readonly before?: State;
}

export class Position {
  readonly words: PlayableWords;
  readonly variant: Variant;
  readonly settings: TurnSettings;
  /** With the house words in it. */
  readonly graph: Uint32Array;
  readonly filter?: WordFilter;
  private state: State;
  /** The moves that are on the lines now, each with the mark that takes it back. */
  private readonly laid: { choice: Choice; mark: number }[] = [];

  private constructor({ words, board, settings, rack }: Turn, unseen: readonly Tile[]) {
    this.words = words;
    this.variant = board.variant;
    this.settings = settings;
    this.graph = amendGraph(words.source());
    this.filter = words.filter();
    this.state = stateOf({ rack, otherRack: [], bag: [] });
    let playable = 0;
    for (const tile of [...rack, ...unseen])
      playable |= tile === BLANK ? -1 : 1 << words.letters.toGraph[tile];
    startCrossChecks(this.graph, this.filter, playable, this.graph !== words.source().graph);
    loadTiles(board, words.letters);
  }

  private static isInUse = false;

  /** Loads a turn for as long as `work` runs. Its rack and the `unseen` tiles may then be dealt in any way. */
  static use<Result>(
    turn: Turn,
    unseen: readonly Tile[],
    work: (position: Position) => Result,
  ): Result {
    if (Position.isInUse) throw new Error('A search was started inside another.');
    Position.isInUse = true;
    try {
      return work(new Position(turn, unseen));
    } finally {
      Position.isInUse = false;
    }
  }

  get rack(): readonly Tile[] {
    return this.state.rack;
  }

  get otherRack(): readonly Tile[] {
    return this.state.otherRack;
  }

  get bag(): readonly Tile[] {
    return this.state.bag;
  }

  /** What the moves since the deal have added to the lead of the player to move. Once the game is over, the racks count. */
  get gain(): number {
    const { rack, otherRack, gain } = this.state;
    return this.isOver ? gain + leadAtEnd(this.variant, this.settings, [rack, otherRack]) : gain;
  }

  get isOver(): boolean {
    const { otherRack, scorelessTurns, before } = this.state;
    return (!!before && otherRack.length === 0) || scorelessTurns >= this.settings.scorelessTurns;
  }

  /**
   * Brings the lines up to date; call it before reading them. A rollout's last move is never read, and
   * its first may be that of the rollout before, so `play` and `unplay` leave the lines until then.
   */
  layOut(): void {
    const { laid } = this;
    const { moves } = this.state;
    let same = 0;
    while (same < laid.length && laid[same].choice === moves[same]) same++;
    if (same < laid.length) takeBack(laid.splice(same)[0].mark);
    for (; same < moves.length; same++) {
      laid.push({ choice: moves[same], mark: markChanges() });
      this.putDown(moves[same]);
    }
  }

  isOccupied(square: Square): boolean {
    this.layOut();
    return lines.letterAt[indexOf(square, 'across')] >= 0;
  }

  /** Takes back every move, and hands out the tiles anew. */
  deal(deal: Deal): void {
    this.state = stateOf(deal);
  }

  /** Makes a legal move and draws for it. `random` puts exchanged tiles back in the bag. */
  play(choice: Choice, random: () => number): void {
    const before = this.state;
    const { isSecond } = before;
    const rack = takeTiles(before.rack, usedBy(choice)).left;
    const bag = before.bag.slice();
    while (rack.length < this.variant.rackSize && bag.length > 0)
      rack.push((isSecond ? bag.pop() : bag.shift()) as Tile);
    for (const tile of choice.exchanged)
      bag.splice(Math.floor(random() * (bag.length + 1)), 0, tile);
    this.state = {
      rack: before.otherRack,
      otherRack: rack,
      bag,
      gain: 0 - before.gain - choice.score,
      scorelessTurns: choice.placed.length > 0 ? 0 : before.scorelessTurns + 1,
      isSecond: !isSecond,
      moves: [...before.moves, choice],
      before,
    };
  }

  unplay(): void {
    const { before } = this.state;
    if (!before) throw new Error('No move has been made.');
    this.state = before;
  }

  private putDown({ placed }: Choice): void {
    if (placed.length === 0) return;
    const direction = placed[0].square.row === placed.at(-1)?.square.row ? 'across' : 'down';
    for (const { square, tile } of placed) {
      const letter = this.words.letters.toGraph[letterOf(tile)];
      putTile(indexOf(square, direction), isBlank(tile) ? blankAs(letter) : letter);
    }
    recheckEnds(indexOf(placed[0].square, direction));
  }
}

const stateOf = ({ rack, otherRack, bag }: Deal): State => ({
  rack,
  otherRack,
  bag,
  gain: 0,
  scorelessTurns: 0,
  isSecond: false,
  moves: [],
  before: undefined,
});
