import { createHash, randomBytes } from 'node:crypto';
import type { Tile } from '../../rules/tile';

const SECRET_BYTES = 32;
/** 48 bits for each pick leave a bias far too small to matter. */
const PICK_BYTES = 6;

/** Every shuffle of a game follows from this, so the same game and action give the same result. */
export function makeSecret(seed?: string): string {
  return (
    seed === undefined ? randomBytes(SECRET_BYTES) : createHash('sha256').update(seed).digest()
  ).toString('base64url');
}

/** Fisher–Yates over a SHAKE256 stream, so the tiles seen tell nothing of those to come. */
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
