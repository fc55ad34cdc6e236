// A computer player. It is given a `Turn`, and so sees only what a player sees.
import { crc32 } from 'node:zlib';
import { tilesOf } from '../rules/board';
import { layTiles } from '../rules/placement';
import { unseenTiles } from '../rules/supply';
import { BLANK, type Tile } from '../rules/tile';
import { solveEndgame } from './endgame/solve';
import { planEquity } from './equity';
import { listKeys, readPage } from './play-list';
import { generatePlays } from './search';
import { PASS, type Choice } from './choice';
import { exchangeLimitOf, findChoices, planTurn, toChoice, type Turn } from './turn';

export type Level = 'easy' | 'medium' | 'hard';

/** A beginner is content with a score in this range. */
const EASY_SCORES = { from: 10, to: 26 };
/** A good player at home knows the words of up to this length, besides the common ones. */
const MEDIUM_SHORT_WORDS = 3;
/** And this share of the rest. It is always the same ones. */
const MEDIUM_RARE_SHARE = 0.35;
/** The chance of seeing any one play. */
const MEDIUM_SIGHT = 0.9;
/** Without frequencies, the words of up to this length stand in for the common ones. */
const PLAIN_LENGTH = 4;
const PAGE = 100;
const MOST_PLAYS_TRIED = 3000;

/** The opponent's rack, once the bag is empty and one rack can hold all that is unseen. */
export function knownOpponentRack({ board, rack, bag }: Turn): Tile[] | undefined {
  const unseen = bag === 0 ? unseenTiles(board.variant, [...board.tiles(), ...rack]) : [];
  return unseen.length > 0 && unseen.length <= board.variant.rackSize ? unseen : undefined;
}

/** `random` gives a number from 0 up to 1. `milliseconds` is for an endgame. */
export function chooseMove(
  turn: Turn,
  level: Level,
  random: () => number,
  milliseconds: number,
): Choice {
  if (level === 'hard') return chooseHard(turn, milliseconds) ?? giveUpTurn(turn);
  const isCommon = (word: readonly Tile[]): boolean =>
    turn.lexicon.isCommon(turn.board.variant.alphabet.spell(word)) ?? word.length <= PLAIN_LENGTH;
  const search = planTurn(turn, { limit: Infinity, exhaustive: true });
  generatePlays(search, turn.checkpoint);
  const scores = listKeys();

  /** The first of the plays from that rank on whose words all pass. */
  const firstFrom = (
    rank: number,
    passes: (word: readonly Tile[]) => boolean,
    sight = 1,
  ): Choice | undefined => {
    for (
      let offset = rank;
      offset < Math.min(scores.length, rank + MOST_PLAYS_TRIED);
      offset += PAGE
    ) {
      turn.checkpoint?.();
      for (const play of readPage(offset, PAGE)) {
        const choice = toChoice(search, turn.board, play);
        const { words } = layTiles(turn.board, choice.placed);
        if (words.every(({ tiles }) => passes(tilesOf(tiles))) && random() < sight) return choice;
      }
    }
    return undefined;
  };
  if (level === 'easy') {
    const enough = EASY_SCORES.from + random() * (EASY_SCORES.to - EASY_SCORES.from);
    const higher = scores.filter((score) => score > enough).length;
    return firstFrom(higher, isCommon) ?? firstFrom(0, isCommon) ?? giveUpTurn(turn);
  }
  const isKnown = (word: readonly Tile[]): boolean =>
    word.length <= MEDIUM_SHORT_WORDS ||
    isCommon(word) ||
    crc32(turn.board.variant.alphabet.spell(word)) < MEDIUM_RARE_SHARE * 2 ** 32;
  return firstFrom(0, isKnown, MEDIUM_SIGHT) ?? firstFrom(0, isKnown) ?? giveUpTurn(turn);
}

function chooseHard(turn: Turn, milliseconds: number): Choice | undefined {
  const opponentRack = knownOpponentRack(turn);
  if (opponentRack)
    return solveEndgame({ ...turn, opponentRack }, performance.now() + milliseconds).line[0];
  return findChoices(turn, {
    limit: 1,
    equity: planEquity(turn.board, turn.rack, turn.bag, exchangeLimitOf(turn)),
  }).at(0);
}

/** With no play, everything but the blanks goes back, as far as the bag allows. */
const giveUpTurn = (turn: Turn): Choice => ({
  ...PASS,
  exchanged: turn.rack.filter((tile) => tile !== BLANK).slice(0, exchangeLimitOf(turn)),
});
