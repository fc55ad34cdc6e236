// Reads and writes the score pad's turns as text, such as `24,96~wQUIZ~pT..d,-3,challenge~b2`.
// Commas separate the turns, and `~` separates a turn's parts. The state, links and saved games all
// use this format.

/** Each part of a turn, with the letter that marks it. The move comes first, and has no letter. */
const PARTS = {
  /** The words that a turn formed, or that a challenge names. */
  words: 'w',
  premiums: 'p',
  blanks: 'k',
  bingo: 'g',
  /** The points for cross-words, when the main word was scored by tapping its premium squares. */
  extra: 'x',
  /** The new tiles of a play that was laid on the board. */
  tiles: 't',
  /**
   * Earlier tiles that the player added for this play, because their turns were entered without the
   * board.
   */
  down: 'd',
  /** The challenger's seat, counted from 1. The default is the next player. */
  by: 'b',
} as const;

type Part = keyof typeof PARTS;
const PART_NAMES = Object.keys(PARTS) as Part[];

/**
 * `move` is what the service's score sheet is sent, such as `24` or `-3`. The other parts record
 * how the player entered the turn.
 */
export type Turn = Readonly<Record<Part | 'move', string>>;

export function readTurn(text: string): Turn {
  const [move, ...parts] = text.split('~');
  const read = (name: Part): string =>
    parts.find((part) => part.startsWith(PARTS[name]))?.slice(1) ?? '';
  return { move, ...Object.fromEntries(PART_NAMES.map((name) => [name, read(name)])) } as Turn;
}

export const writeTurn = (turn: Partial<Turn>): string =>
  [turn.move ?? '', ...PART_NAMES.flatMap((name) => (turn[name] ? PARTS[name] + turn[name] : []))]
    .map((part) => part.replace(/[,~]/g, ' '))
    .join('~');

export const readTurns = (text: string): Turn[] => text.split(',').filter(Boolean).map(readTurn);
export const writeTurns = (turns: readonly Partial<Turn>[]): string => turns.map(writeTurn).join();

export const isScore = (move: string): boolean => /^\d+$/.test(move);
export const isChallenge = (turn?: Turn): boolean => turn?.move.startsWith('challenge') === true;

/**
 * The turns as the `moves` of a score sheet request. The service does not know the words of a turn
 * that is sent only as points, so a challenge lists the words that the score pad has stored.
 */
export const linesOf = (turns: readonly Turn[], names: readonly string[]): string[] =>
  turns.map((turn, at) => {
    if (!isChallenge(turn)) return turn.move;
    const challenged = at > 0 ? turns[at - 1] : undefined;
    const words = turn.words || challenged?.words;
    const challenger = turn.by && names.at(Number(turn.by) - 1);
    return `${challenger ? `${challenger}: ` : ''}${turn.move}${words ? ` of ${words}` : ''}`;
  });
