// A lexicon's graph and the indexes made from it, in memory that a worker's threads share.
// A part takes no memory until it is filled, so each has room for the most that it could need.
import { MAX_SIDE } from '../../rules/square';
import type { Metadata } from '../format';
import { indexLength } from './anagram-index';
import { ARC_SIZE } from './forward-arcs';
import type { WordTable } from './word-table';

export interface GraphMemory {
  /** Tells one content of a file from the next. */
  readonly checksum: string;
  readonly buffer: SharedArrayBuffer;
}

export interface GraphParts {
  /** 1 once the rest is filled, but for `anagramIndex`, which has a flag of its own. */
  readonly loadedFlag: Int32Array;
  readonly nodes: Uint32Array;
  readonly anagramIndex: Int32Array;
  readonly forwardArcs: Int32Array;
  readonly words: WordTable;
}

/** Uses the memory that another thread has made, unless the file has been replaced since. */
export function layOutGraphMemory(
  metadata: Metadata,
  shared?: GraphMemory,
): { memory: GraphMemory; parts: GraphParts } {
  const { graphBytes, graphSha256, frequencies, wordCount } = metadata;
  const checksum = graphSha256 + (frequencies?.sha256 ?? '');
  const integers =
    1 + ((1 + ARC_SIZE) * graphBytes) / 4 + indexLength(wordCount) + 2 * wordCount + 1;
  const bytes = 4 * integers + (3 + 3 * MAX_SIDE) * wordCount + 2;
  const memory =
    shared?.checksum === checksum ? shared : { checksum, buffer: new SharedArrayBuffer(bytes) };
  let offset = 0;
  const take = <View extends ArrayBufferView>(
    Kind: new (buffer: SharedArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View => {
    const view = new Kind(memory.buffer, offset, length);
    offset += view.byteLength;
    return view;
  };
  const parts: GraphParts = {
    loadedFlag: take(Int32Array, 1),
    nodes: take(Uint32Array, graphBytes / 4),
    anagramIndex: take(Int32Array, indexLength(wordCount)),
    forwardArcs: take(Int32Array, (ARC_SIZE * graphBytes) / 4),
    words: {
      starts: take(Int32Array, wordCount + 1),
      masks: take(Int32Array, wordCount),
      levels: take(Uint16Array, wordCount),
      steps: take(Uint16Array, wordCount * MAX_SIDE + 1),
      letters: take(Uint8Array, wordCount * MAX_SIDE),
      marks: take(Uint8Array, wordCount),
    },
  };
  return { memory, parts };
}
