import { createHash, randomBytes } from 'node:crypto';
import type { Tile } from '../../rules/tile';

const SECRET_BYTES = 32;
/** Each random pick reduces 48 bits by a modulo, which leaves a bias far too small to matter. */
const PICK_BYTES = 6;

/**
 * Makes the secret that determines every shuffle of a game, so that the same game and action always
 * give the same result.
 */
export function makeSecret(seed?: string): string {
  return (
    seed === undefined ? randomBytes(SECRET_BYTES) : createHash('sha256').update(seed).digest()
  ).toString('base64url');
}

/**
 * A Fisher–Yates shuffle whose random numbers come from SHAKE256. The hash is cryptographic, so a
 * player cannot predict the coming tiles from those already seen.
 */
export function shuffleWith(secret: string, tiles: readonly Tile[], nth = 0): Tile[] {
  const stream = createHash('shake256', { outputLength: tiles.length * PICK_BYTES })
    .update(`${secret}.${nth}`)
    .digest();
  const mixed = [...tiles];
  for (let last = mixed.length - 1; last > 0; last--) {
    const pick = stream.readUIntBE(last * PICK_BYTES, PICK_BYTES) % (last + 1);
    [mixed[last], mixed[pick]] = [mixed[pick], mixed[last]];
  }
  return mixed;
}
