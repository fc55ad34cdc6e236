// Chooses the computer's move, both for `/v1/moves/choose` and for a turn in a refereed game.
import type { Choice } from '../../solver/choice';
import { chooseMove, type Level } from '../../solver/players/levels';
import { analysisParts, DEFAULT_PLIES } from '../../solver/simulation/analyse';
import { isGameOfTwo, knownOpponentRack, type Turn } from '../../solver/turn';
import { chanceNotes, weightNotes } from './presenters/turn';
import type { SearchContext } from './readers/context';
import type { Selection } from './readers/hidden-words';
import { DEFAULT_MILLISECONDS } from './search-cost';
import type { Services } from './services';
import { makeSecret } from './shuffle';
import { deadlineFor } from './solver-turn';

/**
 * With a seed, `expert` must repeat its choice, so it stops after a number of rollouts rather than
 * at a time. Any recent machine is faster than this rate, so the rollouts finish within the time
 * limit.
 */
const SEEDED_ROLLOUTS_EACH_MS = 2;

export interface ComputerTurn {
  readonly context: SearchContext;
  readonly turn: Turn;
  /** The computer's lead in points. Only the level `expert` uses it. */
  readonly lead: number;
}

export const isAmateur = (level: Level): boolean => level === 'easy' || level === 'medium';

/**
 * Beginners and children play against `easy` and `medium`, so those levels also avoid sensitive
 * words.
 */
export const selectionOf = (level: Level): Selection => (isAmateur(level) ? 'offered' : 'picked');

export function chooseAsComputer(
  services: Services,
  { context, turn, lead }: ComputerTurn,
  asked: Level,
  { milliseconds = DEFAULT_MILLISECONDS, seed }: { milliseconds?: number; seed?: string },
): Choice {
  const { variant, lexicon, notes } = context;
  const level = asked === 'expert' && !isGameOfTwo(turn) ? 'hard' : asked;
  if (level !== asked) notes.push({ code: 'expert-needs-two' });
  if (isAmateur(level)) {
    if (!lexicon.metadata.frequencies)
      notes.push({ code: 'short-words-as-common', lexicon: lexicon.id });
  } else if (!knownOpponentRack(turn)) {
    notes.push(...(level === 'hard' ? weightNotes(variant) : chanceNotes(variant)));
  }
  return chooseMove(turn, level, {
    lead,
    rollouts: seed === undefined ? Infinity : SEEDED_ROLLOUTS_EACH_MS * milliseconds,
    seed: makeSecret(seed),
    deadline:
      level === 'expert' && !knownOpponentRack(turn)
        ? deadlineFor(services, turn, milliseconds)
        : performance.now() + milliseconds,
    split: services.split,
  });
}

/**
 * Makes the function with which a helper thread does its share of an `expert` turn's simulation.
 */
export const computerParts = ({ turn, lead }: ComputerTurn): ((part: never) => unknown) =>
  analysisParts({ ...turn, lead, plies: DEFAULT_PLIES });
