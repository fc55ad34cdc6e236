// The pad's turns as the state holds them: `24,96~wQUIZ~pT..d,-3,challenge~b2`. Links and saved games have this form.

/** Each part of a turn, with the letter that marks it. The move comes first, and has no letter. */
const PARTS = {
  /** The words that a turn formed, or that a challenge names. */
  words: 'w',
  premiums: 'p',
  blanks: 'k',
  bingo: 'g',
  /** What the words across a tapped word scored. */
  extra: 'x',
  /** The new tiles of a play that was laid on the board. */
  tiles: 't',
  /** The tiles that were added to the board for that play, since their own turns were not laid. */
  down: 'd',
  /** The challenger's seat, from 1. Left out, it is the next player's. */
  by: 'b',
} as const;

type Part = keyof typeof PARTS;
const PART_NAMES = Object.keys(PARTS) as Part[];

/** `move` is a line of the service's score sheet. The other parts say how the player came to it. */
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

/** The sheet knows no word of a turn that it has as a number, so a challenge names those that the pad knows. */
export const linesOf = (turns: readonly Turn[], names: readonly string[]): string[] =>
  turns.map((turn, at) => {
    if (!isChallenge(turn)) return turn.move;
    const challenged = at > 0 ? turns[at - 1] : undefined;
    const words = turn.words || challenged?.words;
    const challenger = turn.by && names.at(Number(turn.by) - 1);
    return `${challenger ? `${challenger}: ` : ''}${turn.move}${words ? ` of ${words}` : ''}`;
  });
