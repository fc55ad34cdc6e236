// Reads the score pad's game from the state, and requests the game's score sheet from the service.
import { useRef } from 'preact/hooks';
import type { Schemas } from '../../client';
import { sameLanguage } from '../../rules/language';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/settings';
import { api, useAnswer, type Asked, type Problem, type Reply } from '../api';
import { choiceOf, hasWordList, variantCalled, type Installed, type Variant } from '../choice';
import { chosenFor, readScore, SEATS, type Choice, type State } from '../state';
import { linesOf, readTurns, writeTurns, type Turn } from './turns';

export interface Game {
  readonly seats: typeof SEATS;
  readonly names: string[];
  readonly turns: readonly Turn[];
  readonly choice: Choice;
  readonly variant: Variant;
  readonly hasWordList: boolean;
  readonly preset: Schemas['PresetInfo'];
  /** All that a request for the sheet needs, except the moves. */
  readonly terms: Schemas['SheetRequest'];
}

export function gameIn(state: State, installed: Installed): Game {
  const count = Math.min(MAX_PLAYERS, Math.max(MIN_PLAYERS, Number.parseInt(state.players) || 0));
  const seats = SEATS.slice(0, count);
  const names = seats.map((seat) => state[`name${seat}`].trim() || `Player ${seat}`);
  const preset = installed.rules.find(({ id }) => id === state.rules) ?? installed.rules[0];
  const chosen = chosenFor(state, 'tally');
  const usual = choiceOf(installed, chosen);
  const variant = variantCalled(installed, usual.variant);
  // A rules preset such as NASPA's uses its own word list, unless the players choose another list.
  const own = installed.lexicons.find(
    (one) => one.id === preset.lexicon && sameLanguage(one, variant),
  );
  const choice = { ...usual, lexicon: chosen.lexicon || (own?.id ?? usual.lexicon) };
  // A starting score that is not a number is sent as typed, so that the service reports the error.
  const scores = seats.map((seat) => state[`score${seat}`].trim() || '0');
  return {
    seats,
    names,
    turns: readTurns(state.turns),
    choice,
    variant,
    hasWordList: hasWordList(installed, choice),
    preset,
    terms: {
      ...choice,
      players: names,
      scores: scores.map((score) => readScore(score) ?? score) as number[],
      rules: state.rules || undefined,
      houseRules: {
        challenge: (state.challenge || undefined) as Schemas['HouseRules']['challenge'],
      },
      lowercase: 'blank',
    },
  };
}

/**
 * The score sheet of the turns that the service could score. If the service rejected a turn,
 * `turns` and `sheet` stop before that turn, and `refusal` says why.
 */
export interface Scored {
  readonly terms: Game['terms'];
  readonly turns: readonly Turn[];
  readonly sheet: Schemas['ScoreSheet'];
  readonly refusal?: Problem;
}

async function askForSheet(
  { terms, turns }: Pick<Game, 'terms' | 'turns'>,
  signal: AbortSignal,
): Promise<Reply<Scored>> {
  const body = { ...terms, moves: linesOf(turns, terms.players) };
  const { data: sheet, error } = await api.POST('/v1/games/sheet', { body, signal });
  if (sheet) return { data: { terms, turns, sheet } };
  const refused = /^moves\[(\d+)\]/.exec(error.errors.at(0)?.field ?? '')?.[1];
  if (refused === undefined) return { error };
  const before = await askForSheet({ terms, turns: turns.slice(0, Number(refused)) }, signal);
  return { ...before, data: before.data && { refusal: error, ...before.data } };
}

/**
 * Requests the score sheet. While the service cannot be reached, the last sheet is still returned,
 * provided that the game's settings and the turns on that sheet have not changed.
 */
export function useSheet({ terms, turns }: Pick<Game, 'terms' | 'turns'>): Asked<Scored> {
  const asked = useAnswer({ terms, turns }, askForSheet, 0);
  const last = useRef<Scored>(undefined);
  if (!asked.hasFailed) last.current = asked.answer;
  const kept = last.current;
  const stands =
    asked.hasFailed &&
    JSON.stringify(kept?.terms) === JSON.stringify(terms) &&
    writeTurns(kept?.turns ?? []) === writeTurns(turns.slice(0, kept?.turns.length));
  return stands && kept ? { ...asked, answer: { ...kept, refusal: undefined } } : asked;
}

/** The score sheet if it is up to date and covers every turn, and otherwise undefined. */
export const wholeSheet = (
  { answer, isBusy }: Asked<Scored>,
  turns: readonly Turn[],
): Schemas['ScoreSheet'] | undefined =>
  !isBusy && answer?.turns.length === turns.length ? answer.sheet : undefined;
