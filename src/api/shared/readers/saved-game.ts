// Turns a `game` string back into a game, with its rules and its lexicon.
import { unpackGame, type GameTerms, type SavedGame } from '../../../notation/game-envelope';
import { NotationError } from '../../../notation/notation-error';
import { restoreGame } from '../../../notation/saved-game';
import type { Game } from '../../../rules/game/game';
import { bagAfterDraw, scorelessTurnsLeft } from '../../../rules/game/view';
import { PRESETS } from '../../../rules/settings';
import { sortTiles } from '../../../rules/tile';
import type { Variant } from '../../../rules/variant';
import { quoted } from '../../../rules/wording';
import type { Turn } from '../../../solver/turn';
import { unprocessable } from '../errors/problem';
import type { Services } from '../services';
import { findVariant, withLexicon, type GameConfig, type RulingContext } from './context';
import { findSeat } from './players';

export interface OpenGame {
  readonly game: Game;
  readonly terms: GameTerms;
  readonly config: GameConfig;
}

export function openGame(services: Services, text: string): OpenGame {
  try {
    const saved = unpackGame(text);
    const variant = findVariant(services, saved.variant, 'game');
    const preset = PRESETS.find(({ id }) => id === saved.rules);
    if (!preset) throw new NotationError(`it names the unknown rules ${quoted(saved.rules)}`);
    const game = restoreOn(variant, saved);
    return { game, terms: saved, config: { variant, preset, settings: game.settings, notes: [] } };
  } catch (error) {
    if (error instanceof NotationError) throw unprocessable('game', error.message, 'invalid-game');
    throw error;
  }
}

/**
 * The string has passed its checksum by now. So if the game is inconsistent, the likeliest cause is
 * that the variant's file has changed since the game began, and the error says so.
 */
function restoreOn(variant: Variant, saved: SavedGame): Game {
  try {
    return restoreGame(saved, variant);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw new NotationError(
      `${error.message}. If the variant ${variant.id} has been changed since the game began, put its file back as it was`,
    );
  }
}

/**
 * The start of the lexicon's checksum. A game stores this, to notice if its lexicon is replaced.
 */
export const checksumOf = ({ lexicon }: RulingContext): string | undefined =>
  lexicon?.metadata.sha256.slice(0, 12);

/** A game, and the player who acts in it or asks for a hint. */
export interface GameSeat {
  readonly game: Game;
  readonly terms: GameTerms;
  readonly context: RulingContext;
  readonly seat: number;
}

export function openSeat(services: Services, text: string, player: string): GameSeat {
  const { game, terms, config } = openGame(services, text);
  const context = withLexicon(services, config, terms.lexicon, 'game');
  if (terms.checksum !== undefined && terms.checksum !== checksumOf(context))
    context.notes.push({ code: 'lexicon-replaced', lexicon: terms.lexicon });
  const names = game.seats.map(({ name }) => name);
  return { game, terms, context, seat: findSeat(names, player, 'player') };
}

export type SeenTurn = Pick<Turn, 'board' | 'rack' | 'bag' | 'scorelessLeft'>;

/**
 * What the solver is told about a game, which is no more than the player's view shows. The rack is
 * sorted, because its stored order would reveal the order in which tiles left the bag.
 */
export const seenBy = (game: Game, seat: number): SeenTurn => ({
  board: game.board,
  rack: sortTiles(game.seats[seat].rack),
  bag: bagAfterDraw(game),
  scorelessLeft: scorelessTurnsLeft(game),
});
