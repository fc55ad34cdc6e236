// Decodes a record's bytes to text. A wrong encoding is refused, because misread tiles would be
// reported as faults in the game.
import type { Alphabet } from '../../rules/alphabet';
import { quoted } from '../../rules/wording';
import { decodeFile, encodingCalled, findForeignWord } from '../encoding';
import { NotationError } from '../notation-error';

/** What follows the player's name on a line of play. */
const TILES = /(?<=^>[^:\n]{0,99}:).*/gm;

/** `charset` is the one that the request names. `alphabets` are those of the installed variants. */
export function decodeRecord(
  bytes: Buffer,
  charset: string | undefined,
  alphabets: readonly Alphabet[],
): string {
  const ownLine = /^#character-encoding[ \t]+(\S{1,40})/im.exec(bytes.toString('latin1'))?.[1];
  // A declared UTF encoding is ignored. Some programs declare UTF-8 whatever the bytes are, and
  // real UTF-8 is recognised without a declaration.
  const declared = [charset, ownLine]
    .map(encodingCalled)
    .find((name) => name && !name.startsWith('utf'));
  const { text, encoding } = decodeFile(bytes, declared);
  if (text.includes('\0#') || text.includes('\0>'))
    throw new NotationError(
      'its text encoding is wrong: it has zero bytes, as UTF-16 with no byte-order mark does; save it as UTF-8',
    );
  if (encoding.startsWith('utf')) return text;
  const tiles = text.match(TILES)?.join('\n') ?? '';
  const foreign = alphabets.map((alphabet) => findForeignWord(tiles, alphabet));
  if (foreign.includes(undefined)) return text;
  throw new NotationError(
    `its text encoding is wrong: as ${encoding}, it has the tiles ${quoted(foreign[0] ?? '')}, which no tile set has; ` +
      'save it as UTF-8, or name its encoding in a first line such as "#character-encoding windows-1250"',
  );
}
