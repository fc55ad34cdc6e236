import { withRoom } from '../graph/nodes';

/** The lines of a text, each cut out when it is asked for, since millions of strings take too much memory. */
export class Lines {
  length = 0;
  private starts = new Int32Array(1024);

  /** The lines of `text` must end in line feeds, with no carriage returns. */
  constructor(private readonly text: string) {
    for (let start = 0; start < text.length; this.starts[this.length] = start) {
      this.starts = withRoom(this.starts, ++this.length + 1);
      start = text.indexOf('\n', start) + 1 || text.length + 1;
    }
  }

  /** Gives an empty string for an index before the first line or after the last. */
  at(index: number): string {
    return index >= 0 && index < this.length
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
