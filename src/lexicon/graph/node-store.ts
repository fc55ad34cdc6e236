import { countBits, HEADER_SIZE, NOWHERE, withRoom } from './nodes';

/**
 * Stores each distinct node only once. Children are added before their parents, so equal subtrees
 * are merged and the graph is minimal.
 */
export class NodeStore {
  nodes = new Uint32Array(1 << 16);
  size = HEADER_SIZE;
  private slots = new Uint32Array(1 << 16);
  private count = 0;

  /**
   * Adds the node at the start of `integers`, in the layout of `nodes.ts`, and returns its offset
   * in the store.
   */
  add(integers: Uint32Array): number {
    const length = 2 + countBits(integers[0]);
    if (length === 2 && integers[1] === 0) return NOWHERE;
    const slot = this.slotOf(integers, 0, length);
    if (this.slots[slot] !== NOWHERE) return this.slots[slot];

    const node = this.size;
    this.nodes = withRoom(this.nodes, node + length);
    for (let at = 0; at < length; at++) this.nodes[node + at] = integers[at];
    this.size += length;
    this.slots[slot] = node;
    if (++this.count * 2 > this.slots.length) this.rehash();
    return node;
  }

  /** The slot that holds an equal node, or the free one where it belongs. */
  private slotOf(integers: Uint32Array, from: number, length: number): number {
    const { nodes, slots } = this;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ integers[from + at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const node = slots[slot];
      if (node === NOWHERE) return slot;
      let same = 0;
      while (same < length && nodes[node + same] === integers[from + same]) same++;
      if (same === length) return slot;
    }
  }

  private rehash(): void {
    this.slots = new Uint32Array(this.slots.length * 4);
    for (let node = HEADER_SIZE; node < this.size;) {
      const length = 2 + countBits(this.nodes[node]);
      this.slots[this.slotOf(this.nodes, node, length)] = node;
      node += length;
    }
  }
}
