import { MAX_SIDE } from '../rules/square';
import { lines } from './lines';
import type { PlaySearch } from './task';

const {
  letterAt,
  tilePoints,
  letterMultiplier,
  wordMultiplier,
  allowed,
  crossLength,
  crossPoints,
  reach,
} = lines;

/** The rack's values, dearest first. */
const values = new Int32Array(MAX_SIDE);
const weights = new Int32Array(MAX_SIDE);
let rackCount = 0;
let bonus = 0;

export function loadBounds({ rack, blanks, letters, rackSize, bingoBonus }: PlaySearch): void {
  values.fill(0).set(rack.map((letter) => letters.points[letter]).sort((a, b) => b - a));
  rackCount = rack.length + blanks;
  bonus = rackCount === rackSize ? bingoBonus : 0;
}

/**
 * A score that no play from this anchor beats. One more tile never lowers a score, so for each
 * first square it is enough to take the longest span, with the dearest tiles on its best squares.
 */
export function boundOf(anchor: number): number {
  let best = 0;
  for (let first = Math.max(reach[anchor], anchor - rackCount + 1); first <= anchor; first++) {
    best = Math.max(best, boundOfSpan(first));
  }
  return best;
}

function boundOfSpan(first: number): number {
  let lying = 0;
  for (let at = first - 1; letterAt[at] >= 0; at--) lying += tilePoints[at];
  let multiplier = 1;
  let end = first;
  for (let placed = 0; letterAt[end] >= 0 || (placed < rackCount && allowed[end] !== 0); end++) {
    if (letterAt[end] >= 0) {
      lying += tilePoints[end];
    } else {
      multiplier *= wordMultiplier[end];
      placed++;
    }
  }

  let score = lying * multiplier;
  let count = 0;
  for (let at = first; at < end; at++) {
    if (letterAt[at] >= 0) continue;
    const crossMultiplier = crossLength[at] === 0 ? 0 : wordMultiplier[at];
    const weight = letterMultiplier[at] * (multiplier + crossMultiplier);
    score += crossPoints[at] * crossMultiplier;
    let place = count++;
    for (; place > 0 && weights[place - 1] < weight; place--) weights[place] = weights[place - 1];
    weights[place] = weight;
  }
  for (let place = 0; place < count; place++) score += weights[place] * values[place];
  return count === rackCount ? score + bonus : score;
}
