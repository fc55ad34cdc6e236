import type { Schemas } from '../../client';
import { bringIntoView } from '../in-view';
import { change } from '../store';
import { tilesOf, writePlay } from '../tiles';

/** Lays a suggested move on the board, and brings the board into view. */
export function preview({ move, tiles }: Pick<Schemas['RankedMove'], 'move' | 'tiles'>): void {
  change({ tiles: writePlay(tilesOf(tiles)), move: tiles.length === 0 ? move : '', edit: '' });
  bringIntoView('.frame');
}
