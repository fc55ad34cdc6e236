// The computer player, at four levels of skill. It is given only a `Turn`, so it cannot see the
// opponent's rack or the order of the bag.
import { crc32 } from 'node:zlib';
import { tilesOf } from '../../rules/board';
import { layTiles } from '../../rules/placement';
import type { Tile } from '../../rules/tile';
import type { Choice } from '../choice';
import { planEquity } from '../equity/equity';
import { seededRandom } from '../random';
import { listMoves, searchMoves, solveEndgame } from '../search';
import { analyse, DEFAULT_PLIES, giveUpTurn } from '../simulation/analyse';
import type { Question } from '../simulation/question';
import type { Split } from '../split';
import { knownOpponentRack, type Turn } from '../turn';

export type Level = 'easy' | 'medium' | 'hard' | 'expert';

/** What a level may need besides the turn. Only `expert` uses `lead` and `rollouts`. */
export type Effort = Pick<Question, 'lead' | 'rollouts' | 'seed' | 'deadline'> & {
  readonly split: Split;
};

/** The easy player picks a random target in this range, and prefers a play that scores no more. */
const EASY_SCORES = { from: 10, to: 26 };
/** The medium player knows the common words, and every word of up to this length. */
const MEDIUM_SHORT_WORDS = 3;
/**
 * The medium player also knows this share of the other words. A hash of the word decides, so the
 * player knows the same words in every game.
 */
const MEDIUM_RARE_SHARE = 0.35;
/** The chance that the medium player notices any one play. */
const MEDIUM_SIGHT = 0.9;
/** If the lexicon has no word frequencies, the words of up to this length count as common. */
const PLAIN_LENGTH = 4;
const PAGE = 100;
const MOST_PLAYS_TRIED = 3000;

/** The level `expert` works only in a game of two players. */
export function chooseMove(turn: Turn, level: Level, { split, ...effort }: Effort): Choice {
  if (level === 'easy' || level === 'medium')
    return chooseAsAmateur(turn, level, seededRandom(effort.seed));
  const opponentRack = knownOpponentRack(turn);
  if (opponentRack) return solveEndgame({ ...turn, opponentRack }, effort.deadline).line[0];
  if (level === 'expert')
    return analyse({ ...turn, ...effort, plies: DEFAULT_PLIES }, split)[0].choice;
  return bestByEquity(turn) ?? giveUpTurn(turn);
}

export const bestByEquity = (turn: Turn): Choice | undefined =>
  searchMoves(turn, { limit: 1, equity: planEquity(turn) }).moves.at(0);

function chooseAsAmateur(turn: Turn, level: 'easy' | 'medium', random: () => number): Choice {
  const isCommon = (word: readonly Tile[]): boolean =>
    turn.words.isCommon(word) ?? word.length <= PLAIN_LENGTH;
  const list = listMoves(turn, { limit: Infinity, exhaustive: true });
  const scores = list.values();

  /**
   * Goes down the plays from `rank`, and returns the first whose words all satisfy `passes`. Each
   * such play is noticed with the chance `sight`, and is otherwise skipped.
   */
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
      for (const choice of list.page(offset, PAGE)) {
        const { words } = layTiles(turn.board, choice.placed);
        if (words.every(({ tiles }) => passes(tilesOf(tiles))) && random() < sight) return choice;
      }
    }
    return undefined;
  };
  /**
   * A player who finds no known word exchanges tiles. If no exchange is possible, the player makes
   * any legal play rather than pass.
   */
  const whenStuck = (): Choice => {
    const givenUp = giveUpTurn(turn);
    return givenUp.exchanged.length > 0 ? givenUp : (firstFrom(0, () => true) ?? givenUp);
  };
  if (level === 'easy') {
    const enough = EASY_SCORES.from + random() * (EASY_SCORES.to - EASY_SCORES.from);
    const higher = scores.filter((score) => score > enough).length;
    return firstFrom(higher, isCommon) ?? firstFrom(0, isCommon) ?? whenStuck();
  }
  const isKnown = (word: readonly Tile[]): boolean =>
    word.length <= MEDIUM_SHORT_WORDS ||
    isCommon(word) ||
    crc32(turn.board.variant.alphabet.spell(word)) < MEDIUM_RARE_SHARE * 2 ** 32;
  return firstFrom(0, isKnown, MEDIUM_SIGHT) ?? firstFrom(0, isKnown) ?? whenStuck();
}
