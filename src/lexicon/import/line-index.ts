import { withRoom } from '../graph/nodes';
import { MAX_ENTRIES, MAX_LINE_LENGTH, requireAtMost } from './limits';

/** The lines of a text, each cut out when it is asked for, since millions of strings take too much memory. */
export class Lines {
  length = 0;
  private starts = new Int32Array(1024);

  /** Its lines end in line feeds. */
  constructor(private readonly text: string) {
    for (let start = 0; start < text.length; this.starts[this.length] = start) {
      this.starts = withRoom(this.starts, ++this.length + 1);
      const next = text.indexOf('\n', start) + 1 || text.length + 1;
      requireAtMost(this.length, MAX_ENTRIES, 'lines');
      if (next - start > MAX_LINE_LENGTH)
        requireAtMost(next - start - 1, MAX_LINE_LENGTH, `characters on line ${this.length}`);
      start = next;
    }
  }

  /** Empty past the end. */
  at(index: number): string {
    return index < this.length
      ? this.text.slice(this.starts[index], this.starts[index + 1] - 1)
      : '';
  }

  slice(from: number, to = this.length): string[] {
    return Array.from({ length: Math.min(to, this.length) - from }, (_, at) => this.at(from + at));
  }

  textFrom(index: number): string {
    return this.text.slice(this.starts[index]);
  }
}
