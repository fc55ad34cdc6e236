// Lays out a lexicon's word graph and its indexes in one buffer, which a worker's threads share.
// The system allocates memory only when it is first written, so each part can reserve the most room
// that it could need.
import { MAX_SIDE } from '../../rules/square';
import type { Metadata } from '../format';
import { indexLength } from './anagram-index';
import { ARC_SIZE } from './forward-arcs';
import type { WordTable } from './word-table';

export interface GraphMemory {
  /** Identifies the lexicon's content, so that the memory of a replaced file is not reused. */
  readonly checksum: string;
  readonly buffer: SharedArrayBuffer;
}

export interface GraphParts {
  /**
   * Set to 1 once the other parts are filled. `anagramIndex` is filled later, and has a flag of its
   * own.
   */
  readonly loadedFlag: Int32Array;
  readonly nodes: Uint32Array;
  readonly anagramIndex: Int32Array;
  readonly forwardArcs: Int32Array;
  readonly words: WordTable;
}

/**
 * Reuses the `shared` memory that another thread made, unless the lexicon's file has been replaced
 * since.
 */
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
