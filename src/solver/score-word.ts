// Scores each word that the walk finds, once for every way to place the blanks in it.
import * as graphNodes from '../lexicon/graph/nodes';
import { MAX_SIDE } from '../rules/square';
import { MAX_LETTERS } from '../rules/tile';
import { directionOf, indexOf, lines } from './lines';
import * as list from './play-list';
import * as ranks from './ranking';
import type { PlaySearch } from './task';

// Local constants let V8 inline these.
const { follow, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { addPlay, playList, HEAD_LETTERS } = list;
const { BLANK_PLACE } = ranks;
const { strides, worths, bestWorthAfter } = ranks.ranking;
const { letterAt, tilePoints, letterMultiplier, wordMultiplier, crossLength, crossPoints } = lines;

/** The rack's letters, less those in the word. Below 0, blanks make up the lack. */
const stock = new Int32Array(MAX_LETTERS);
/** The letter that the walk has put on each square. */
const chosen = new Int8Array(letterAt.length);

export const walkState = { stock, chosen };

const pointsOf = new Int32Array(MAX_LETTERS);
const onRack = new Int32Array(MAX_LETTERS);
/** For each new tile of the word: its letter, and what making it a blank takes off the score. */
const tileLetter = new Int32Array(MAX_SIDE);
const tileWorth = new Int32Array(MAX_SIDE);
/** The stretch that the main word must span, in each direction. */
const mustStartBy = new Int32Array(2);
const mustEndAfter = new Int32Array(2);
let firstDown = 0;
let rackBlanks = 0;
let rackSize = 0;
let bingoBonus = 0;
let exhaustive = false;
let scale = 1;
let hidden: Uint32Array | undefined;

// The word that is being scored.
let first = 0;
let count = 0;
let head = 0;
let tail = 0;

export function loadRack(search: PlaySearch): void {
  ranks.loadRanking(search);
  ({ scale } = ranks.ranking);
  holdTiles(search.rack, search.blanks);
  pointsOf.set(search.letters.points);
  ({ rackSize, bingoBonus, exhaustive, hidden } = search);
  firstDown = indexOf({ row: -1, column: -1 }, 'down');
  [0, firstDown].forEach((origin, down) => {
    const covering = search.covering.map((square) => indexOf(square, directionOf(origin)));
    mustStartBy[down] = Math.min(letterAt.length, ...covering);
    mustEndAfter[down] = Math.max(0, ...covering);
  });
}

/** Changes the rack, and nothing else of the search. */
export function holdTiles(letters: readonly number[], blanks: number): void {
  stock.fill(0);
  for (const letter of letters) stock[letter]++;
  onRack.set(stock);
  rackBlanks = blanks;
}

export function holdBlanks(blanks: number): void {
  rackBlanks = blanks;
}

/** Takes the word on the squares from `start` up to `end`, which left `optionalBlanks` blanks unused. */
export function scoreWord(start: number, end: number, optionalBlanks: number): void {
  const down = start < firstDown ? 0 : 1;
  if (start > mustStartBy[down] || end <= mustEndAfter[down]) return;
  if (hidden !== undefined && isWordOf(hidden, start, end)) return;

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
  if (rackBlanks === 0) {
    addPlay(score * scale + worths[used], 0, firstNew, placed, headLetters, tailLetters);
  } else if (exhaustive || score * scale + bestWorthAfter[placed] >= playList.floor) {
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
      used += strides[BLANK_PLACE];
      blanks |= 1 << tile;
      open--;
    }
    tileLetter[tile] = letter;
    tileWorth[tile++] = worth;
  }
  if (open + optionalBlanks === 0)
    addPlay(score * scale + worths[used], blanks, first, count, head, tail);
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
  if (!exhaustive && score * scale + bestWorthAfter[count] < playList.floor) return;
  if (requiredBlanks === 0) addPlay(score * scale + worths[used], blanks, first, count, head, tail);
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
