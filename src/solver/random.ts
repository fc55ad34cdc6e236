import { createHash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/**
 * Repeatable random numbers from 0 up to 1. Anyone who knows the seed can predict the numbers, so
 * they must never shuffle a real game's bag.
 */
export function seededRandom(seed: string): () => number {
  const generator = xoroshiro128plus(createHash('sha256').update(seed).digest().readInt32BE());
  // Similar starting states give similar first numbers, so the generator skips far ahead.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Takes items at random out of the pool. */
export function draw<Item>(pool: Item[], count: number, random: () => number): Item[] {
  const drawn: Item[] = [];
  while (drawn.length < count && pool.length > 0)
    drawn.push(pool.splice(Math.floor(random() * pool.length), 1)[0]);
  return drawn;
}
