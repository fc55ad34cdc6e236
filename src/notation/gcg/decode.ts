// From a record's bytes to its text. In a wrong encoding its tiles would give false faults.
import { encodingExists } from 'iconv-lite';
import type { Alphabet } from '../../rules/alphabet';
import { quoted } from '../../rules/wording';
import { decodeFile } from '../encoding';
import { NotationError } from '../notation-error';
import { findLikelierEncoding } from '../wrong-encoding';

/** `charset` is the one that the request names. `alphabets` are those of the installed variants. */
export function decodeRecord(
  bytes: Buffer,
  charset: string | undefined,
  alphabets: readonly Alphabet[],
): string {
  const raw = bytes.toString('latin1');
  const partsOf = (pattern: RegExp): Buffer =>
    Buffer.from(raw.match(pattern)?.join('\n') ?? '', 'latin1');
  const named = [charset, /^#character-encoding[ \t]+(\S{1,40})/im.exec(raw)?.[1]];
  // Programs write a fixed #character-encoding line, and clients a fixed charset, so either can be wrong.
  const declared = named.find(
    (name) =>
      name !== undefined &&
      /^(?!utf.?(?:7|16|32)|ucs|base64|hex)/i.test(name) &&
      encodingExists(name) &&
      !findLikelierEncoding(partsOf(/^>.*/gm), name, alphabets),
  );
  const { text, encoding, isUnicode } = decodeFile(bytes, declared);
  const likelier =
    !isUnicode && findLikelierEncoding(partsOf(/(?<=^>[^:\n]{0,99}:).*/gm), encoding, alphabets);
  if (!likelier) return text;
  throw new NotationError(
    `its text encoding is wrong: as ${encoding}, it has the tiles ${quoted(likelier.garbled)}, which ${likelier.encoding} reads as ${quoted(likelier.mended)}; ` +
      `start it with the line "#character-encoding ${likelier.encoding}", or give the Content-Type that charset`,
  );
}
