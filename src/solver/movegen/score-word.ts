// Scores each word that a search finds, once for every way to place the blanks in it, and adds those
// plays to the list. A play's key is its score times a scale, plus the worth of the tiles kept.
import * as graphNodes from '../../lexicon/graph/nodes';
import type { WordFilter } from '../../lexicon/graph/word-filter';
import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS } from '../../rules/tile';
import * as boardLines from '../position/lines';
import type { Position } from '../position/position';
import type { Checkpoint } from '../turn';
import * as packed from './packed-play';
import { PlayList } from './play-list';

// Local constants let V8 inline these.
const { follow, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { HEAD_LETTERS, USED_BITS } = packed;
const { lines, DOWN, SQUARES } = boardLines;
const { letterAt, tilePoints, letterMultiplier, wordMultiplier, crossLength, crossPoints } = lines;

/** Where the blank's stride is, after those of the letters. */
export const BLANK_PLACE = MAX_LETTERS;
/** With many blanks, one anchor can have millions of plays, so the checkpoint also runs among them. */
const CHECKPOINT_MASK = 0xfff;

/** What the generator sets before it offers a word. */
export const scoring = {
  /** The letters held, less those in the word. Below 0, blanks make up the lack. */
  stock: new Int32Array(MAX_LETTERS),
  onRack: new Int32Array(MAX_LETTERS),
  /** The letter that has been put on each square. */
  chosen: new Int8Array(SQUARES),
  pointsOf: new Int32Array(MAX_LETTERS),
  /** Summed over a play's tiles, these number the part of the rack that it uses. */
  strides: new Int32Array(MAX_LETTERS + 1),
  /** By that number: the worth of the other tiles. */
  worths: new Int32Array(1 << USED_BITS),
  /** The highest worth after playing exactly so many tiles. */
  bestWorthAfter: new Int32Array(MAX_SIDE + 1),
  /** The stretch that the main word must span, across and down. */
  mustStartBy: new Int32Array(2),
  mustEndAfter: new Int32Array(2),
};

const { stock, onRack, chosen, pointsOf, strides, worths, bestWorthAfter } = scoring;
const { mustStartBy, mustEndAfter } = scoring;

/** For each new tile of the word: its letter, and what making it a blank takes off the score. */
const tileLetter = new Int32Array(MAX_SIDE);
const tileWorth = new Int32Array(MAX_SIDE);

let list = new PlayList();
let checkpoint: Checkpoint;
let rackBlanks = 0;
let rackSize = 0;
let bingoBonus = 0;
let countsAll = false;
let scale = 1;
let filter: WordFilter | undefined;

// The word that is being scored.
let first = 0;
let count = 0;
let head = 0;
let tail = 0;

/** With `exhaustive`, even plays below the list's floor are counted. */
export function startScoring(
  position: Position,
  into: PlayList,
  options: { scale: number; exhaustive: boolean; checkpoint: Checkpoint },
): void {
  list = into;
  ({ scale, checkpoint, exhaustive: countsAll } = options);
  ({ filter } = position);
  ({ rackSize } = position.variant);
  ({ bingoBonus } = position.settings);
  const { points } = position.words.letters;
  for (let letter = 0; letter < points.length; letter++) pointsOf[letter] = points[letter];
  mustStartBy[0] = mustStartBy[1] = SQUARES;
  mustEndAfter[0] = mustEndAfter[1] = 0;
}

/** `letters` are in the graph's numbers. */
export function holdTiles(letters: readonly number[], blanks: number): void {
  for (let letter = 0; letter < MAX_LETTERS; letter++) stock[letter] = onRack[letter] = 0;
  for (const letter of letters) onRack[letter] = ++stock[letter];
  rackBlanks = blanks;
}

export function holdBlanks(blanks: number): void {
  rackBlanks = blanks;
}

/** Takes the word on the squares from `start` up to `end`, which left `optionalBlanks` blanks unused. */
export function scoreWord(start: number, end: number, optionalBlanks: number): void {
  const down = start < DOWN ? 0 : 1;
  if (start > mustStartBy[down] || end <= mustEndAfter[down]) return;
  if (filter !== undefined && isWordOf(filter.graph, start, end) !== filter.isAllowList) return;

  let main = 0;
  let multiplier = 1;
  let crossing = 0;
  let placed = 0;
  let headLetters = 0;
  let tailLetters = 0;
  let firstNew = 0;
  let used = 0;
  for (let at = start; at < end; at++) {
    if (letterAt[at] >= 0) {
      main += tilePoints[at];
      continue;
    }
    const letter = chosen[at];
    const points = pointsOf[letter] * letterMultiplier[at];
    main += points;
    used += strides[letter];
    multiplier *= wordMultiplier[at];
    if (crossLength[at] !== 0) crossing += (crossPoints[at] + points) * wordMultiplier[at];
    if (placed === 0) firstNew = at;
    if (placed++ < HEAD_LETTERS) headLetters = (headLetters << 5) | letter;
    else tailLetters = (tailLetters << 5) | letter;
  }
  // A single tile that forms two words is found twice; it belongs to the longer, across if they are equal.
  if (placed === 1 && crossLength[firstNew] + down > end - start) return;

  const score = main * multiplier + crossing + (placed === rackSize ? bingoBonus : 0);
  tailLetters <<= USED_BITS;
  if (rackBlanks === 0) {
    list.add(score * scale + worths[used], 0, firstNew, placed, headLetters, tailLetters | used);
  } else if (countsAll || score * scale + bestWorthAfter[placed] >= list.floor) {
    first = firstNew;
    count = placed;
    head = headLetters;
    tail = tailLetters;
    placeBlanks(end, multiplier, score, used, optionalBlanks);
  }
}

function isWordOf(graph: Uint32Array, start: number, end: number): boolean {
  let node = graph[FORWARD_ROOT_SLOT] | 0;
  for (let at = start; at < end && node !== NOWHERE; at++)
    node = follow(graph, node, letterAt[at] >= 0 ? letterAt[at] : chosen[at]);
  return (graph[node + 1] & 1) === 1;
}

function addWithBlanks(score: number, used: number, blanks: number): void {
  list.add(score * scale + worths[used], blanks, first, count, head, tail | used);
  if ((list.total & CHECKPOINT_MASK) === 0) checkpoint();
}

function placeBlanks(
  end: number,
  multiplier: number,
  fullScore: number,
  allReal: number,
  optionalBlanks: number,
): void {
  // A letter that the rack never had is a blank for certain; only the others leave a choice.
  let score = fullScore;
  let used = allReal;
  let blanks = 0;
  let open = rackBlanks - optionalBlanks;
  for (let at = first, tile = 0; at < end; at++) {
    if (letterAt[at] >= 0) continue;
    const letter = chosen[at];
    const worth =
      pointsOf[letter] *
      letterMultiplier[at] *
      (multiplier + (crossLength[at] === 0 ? 0 : wordMultiplier[at]));
    if (onRack[letter] === 0) {
      score -= worth;
      used += strides[BLANK_PLACE] - strides[letter];
      blanks |= 1 << tile;
      open--;
    }
    tileLetter[tile] = letter;
    tileWorth[tile++] = worth;
  }
  if (open + optionalBlanks === 0) addWithBlanks(score, used, blanks);
  else chooseBlanks(0, score, used, blanks, open, optionalBlanks);
}

/** Makes more tiles blanks, from `from` on: `requiredBlanks` for letters that ran short, and up to `optionalBlanks` by choice. */
function chooseBlanks(
  from: number,
  score: number,
  used: number,
  blanks: number,
  requiredBlanks: number,
  optionalBlanks: number,
): void {
  if (!countsAll && score * scale + bestWorthAfter[count] < list.floor) return;
  if (requiredBlanks === 0) addWithBlanks(score, used, blanks);
  if (requiredBlanks + optionalBlanks === 0) return;
  for (let tile = from; tile < count; tile++) {
    const letter = tileLetter[tile];
    const short = stock[letter] < 0 ? 1 : 0;
    if (onRack[letter] === 0 || short + optionalBlanks === 0) continue;
    stock[letter]++;
    chooseBlanks(
      tile + 1,
      score - tileWorth[tile],
      used - strides[letter] + strides[BLANK_PLACE],
      blanks | (1 << tile),
      requiredBlanks - short,
      optionalBlanks - 1 + short,
    );
    stock[letter]--;
  }
}
