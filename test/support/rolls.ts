import fc from 'fast-check';

/** A seeded die with any number of sides, good for `count` rolls. */
export function seededRolls(seed, count) {
  const rolls = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: count });
  return (sides) => Math.floor((rolls.pop() / 10_000) * sides);
}
