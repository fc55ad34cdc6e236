// Keeps the score pad's latest games in localStorage, so that the games survive closing the browser
// tab. Each game is stored as the URL fragment of a link to the game.
import { fieldsOf, hasScores, pick, readAddress, writeAddress, type State } from './state';
import { readStored, writeStored } from './storage';

const KEY = 'games';
const VERSION = 1;
const MOST_GAMES = 6;

const addressOfGame = (state: State): string =>
  writeAddress('game', pick(state, fieldsOf('tally')));

export const isSameGame = (one: State, other: State): boolean =>
  addressOfGame(one) === addressOfGame(other);

/** The game that was last changed comes first. */
export const savedGames = (): State[] =>
  (readStored<{ games?: string[] }>('localStorage', KEY)?.games ?? []).map(readAddress);

export const setSavedGames = (games: readonly State[]): void =>
  writeStored('localStorage', KEY, {
    version: VERSION,
    games: games.slice(0, MOST_GAMES).map(addressOfGame),
  });

/**
 * Saves `game` in place of `replaced`, the same game before the latest change. Other saved games
 * with scores are kept, so that two browser tabs do not overwrite each other's games.
 */
export function saveGame(game: State, replaced = game): void {
  const others = savedGames().filter(
    (other) => hasScores(other) && !isSameGame(other, game) && !isSameGame(other, replaced),
  );
  setSavedGames([game, ...others]);
}
