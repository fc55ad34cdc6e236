import type { Alphabet } from '../../rules/alphabet';
import type { RecordedAction, Entry, GameRecord, UnreadableLine } from '../../rules/audit/record';
import { Board } from '../../rules/board';
import { MAX_PLAYERS } from '../../rules/settings';
import { makeVariant, type Variant } from '../../rules/variant';
import { listed, quoted } from '../../rules/wording';
import { parseMove } from '../move';
import { NotationError } from '../notation-error';
import { parseRack } from '../rack';
import { readStart } from '../square';
import { splitSymbols } from '../text';
import { seatsOf, type RecordedPlayer } from './players';
import type { ScannedGcg, ScoredLine } from './scan';

const KEYWORDS = new Map<string, 'withdrawal' | 'challenge' | 'time'>([
  ['--', 'withdrawal'],
  ['(challenge)', 'challenge'],
  ['(time)', 'time'],
]);

/** Each scanned line in a variant's tiles, or why it cannot be read. `checkpoint` may throw to stop. */
export function readEntries(
  variant: Variant,
  players: readonly RecordedPlayer[],
  scanned: ScannedGcg,
  checkpoint: () => void,
): GameRecord['lines'] {
  const everyone = players.map((_, seat) => seat);
  const suspects = (nick: string): number[] =>
    seatsOf(players, nick).length > 0 ? seatsOf(players, nick) : everyone;
  // The board only helps to tell what lower case means, and in GCG it always means a blank.
  const board = new Board(variant);
  const read = (scored: ScoredLine): Entry | UnreadableLine => {
    checkpoint();
    const { line, nick, score, total } = scored;
    const seats = seatsOf(players, nick);
    try {
      if (seats.length === 0)
        throw new NotationError(
          `${quoted(nick)} is not ${listed(
            players.map((player) => quoted(player.nick)),
            'or',
          )}`,
        );
      return { line, seats, score, total, ...readAction(board, scored) };
    } catch (error) {
      if (error instanceof NotationError)
        return { line, seats: suspects(nick), message: `${error.message}.` };
      throw error;
    }
  };
  const bad = scanned.bad.map(({ line, message, nick }) => ({
    line,
    message,
    seats: nick === undefined ? [] : suspects(nick),
  }));
  return [...scanned.scored.map(read), ...bad].sort((a, b) => a.line - b.line);
}

/** The rack, if there is one, and the fields that say what was done. */
function splitRack(fields: readonly string[]): { rack: string; rest: readonly string[] } {
  const hasRack = !/^[-(]/.test(fields[0]) && !readStart(fields[0]);
  return { rack: hasRack ? fields[0] : '', rest: fields.slice(hasRack ? 1 : 0) };
}

function readAction(board: Board, { fields, score }: ScoredLine): Pick<Entry, 'rack' | 'action'> {
  const { alphabet, rackSize } = board.variant;
  const { rack: rackText, rest } = splitRack(fields);
  const rack = parseRack(alphabet, rackText);
  if (rack.length > rackSize)
    throw new NotationError(`The rack ${quoted(rackText)} has more than ${rackSize} tiles`);
  const written = rest.join(' ');
  const keyword = KEYWORDS.get(written.toLowerCase());
  // In capitals, TIME may also be four tiles, which are never worth a multiple of 10.
  if (keyword && !(written === '(TIME)' && score % 10 !== 0))
    return { rack, action: { kind: keyword } };
  if (!/^\(\S+\)$/.test(written)) {
    return {
      rack,
      action: {
        kind: 'move',
        written,
        move: parseMove(written, { board, lowercase: 'blank', notes: [] }),
      },
    };
  }
  const tiles = parseRack(alphabet, written.slice(1, -1));
  if (tiles.length > rackSize * (MAX_PLAYERS - 1) || /^\([a-z]{4,}\)$/.test(written)) {
    throw new NotationError(
      `${quoted(written)} is not (challenge), (time) or the tiles left at the end`,
    );
  }
  const isOwn =
    score < 0 || (rack.length > 0 && tiles.toSorted().join() === rack.toSorted().join());
  const action: RecordedAction = { kind: isOwn ? 'rack-penalty' : 'going-out', tiles };
  return { rack, action };
}

/** The letters that a line uses as tiles, in capitals. */
function lettersOf({ fields }: ScoredLine): string[] {
  const text = fields
    .filter((field) => !KEYWORDS.has(field.toLowerCase()) && !readStart(field))
    .join('');
  return [...new Set(splitSymbols(text))]
    .map((symbol) => symbol.replace(/^\[|\]$/g, ''))
    .filter((letter) => /^[\p{L}·]+$/u.test(letter))
    .map((letter) =>
      letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
    );
}

/** The letters of a record that an alphabet lacks, unless they are so rare as to be a slip. */
export function foreignLetters(alphabet: Alphabet, { scored }: ScannedGcg): string[] {
  const byLine = scored.map((line) =>
    lettersOf(line).filter((letter) => alphabet.find(letter) === undefined),
  );
  const lines = byLine.filter(({ length }) => length > 0).length;
  return lines > 1 || lines * 4 >= scored.length ? [...new Set(byLine.flat())] : [];
}

/** The most letters that fit in the bits of a `Tile`. */
const MOST_LETTERS = 62;

/** The same board with a set of unknown counts and values, on which a record can still be laid out. */
export function withUnknownTiles(variant: Variant, foreign: readonly string[]): Variant {
  const letters = [...variant.tiles.map(({ letter }) => letter), ...foreign].slice(0, MOST_LETTERS);
  const plenty = variant.width * variant.height;
  const { id, name, layout, centre, rackSize, bingoBonus } = variant;
  return makeVariant({
    id,
    name,
    layout,
    centre,
    rackSize,
    bingoBonus,
    blanks: plenty,
    tiles: letters.map((letter) => ({ letter, count: plenty, points: 0 })),
  });
}
