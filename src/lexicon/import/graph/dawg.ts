// Quackle's word graph, version 1: a header that lists its letters, then nodes of seven bytes.
import type { Alphabet } from '../../../rules/alphabet';
import { languageOf } from '../../../rules/language';
import { listed, quoted } from '../../../rules/wording';
import { FormatError, type Reading } from '../reading';
import type { Source } from '../source';
import { askForTiles, isEnglish } from './tiles';
import { checkGraph, damaged, readGraph, sampleGraph, type Nodes } from './walk';

const COUNT_AT = 17;
const LETTERS_AT = 21;
const NODE_BYTES = 7;
const SPACE = 0x20;

export function readDawgHeader(bytes: Buffer): { letters: string[]; end: number } {
  if (bytes[0] !== 1)
    throw new FormatError(
      "it is not version 1 of Quackle's format; use a file from a recent Quackle",
    );
  if (bytes.length <= LETTERS_AT) throw damaged('its header is cut short');
  const letters: string[] = [];
  let end = LETTERS_AT;
  while (letters.length < bytes[LETTERS_AT - 1]) {
    const space = bytes.indexOf(SPACE, end);
    if (space <= end || space > end + 12) throw damaged('its header does not list its letters');
    // Quackle's alphabets put bars around a tile of several letters.
    letters.push(bytes.toString('utf8', end, space).replaceAll('|', '').normalize());
    end = space + 1;
  }
  return { letters, end };
}

export function readDawg(source: Source): Reading {
  const { letters, end } = readDawgHeader(source.file.bytes);
  const wordCount = source.file.bytes.readUIntBE(COUNT_AT, 3);
  const bytes = source.file.bytes.subarray(end);
  if (bytes.length % NODE_BYTES !== 0)
    throw damaged('it ends inside a node, so it may be cut short');
  const nodes: Nodes = {
    count: bytes.length / NODE_BYTES,
    childOf: (node) => bytes.readUIntBE(node * NODE_BYTES, 3),
    letterOf: (node) => bytes[node * NODE_BYTES + 3] & 63,
    isLast: (node) => (bytes[node * NODE_BYTES + 3] & 64) !== 0,
    endsWord: (node) => bytes.readUIntBE(node * NODE_BYTES + 4, 3) !== 0,
  };
  const found = checkGraph(nodes);
  if (found.wordCount !== wordCount)
    throw damaged(`it has ${found.wordCount} words, and its header says ${wordCount}`);
  if ([...found.letters].some((letter) => letter >= letters.length))
    throw damaged('it has a letter that its header does not list');
  if (new Set(letters).size < letters.length) throw damaged('its header lists a letter twice');
  const { alphabet, areTilesChosen, force, variants = [] } = source.context;
  if (force) return readGraph(nodes, letters);

  const used = [...found.letters].map((letter) => letters[letter]);
  const lackedBy = (tiles: Alphabet): string[] =>
    used.filter((letter) => tiles.find(letter) === undefined);
  const fitting = variants.filter((variant) => lackedBy(variant.alphabet).length === 0);
  const ask = (why: string): Error =>
    askForTiles(why, fitting, (variant) => `a ${languageOf(variant)} list`);
  const lacking = lackedBy(alphabet).slice(0, 8).map(quoted);
  if (lacking.length > 0) throw ask(`it has the tiles ${listed(lacking)}, which the set lacks`);
  const sample = sampleGraph(nodes, wordCount).map((word) =>
    word.map((at) => letters[at]).join(''),
  );
  // Several languages share the letters A to Z.
  if (!areTilesChosen && !isEnglish(sample, source.context))
    throw ask('its words are not English, and its name does not tell their language');
  return readGraph(nodes, letters);
}
