import { withRoom } from '../graph/nodes';

/** The lines of a text, each cut out when it is asked for, since millions of strings would not fit in memory. */
export class Lines {
  readonly length: number;
  private readonly starts: Int32Array;

  /** Its lines end in line feeds. */
  constructor(readonly text: string) {
    let starts = new Int32Array(1024);
    let count = 0;
    for (let start = 0; start < text.length; starts[count] = start) {
      starts = withRoom(starts, ++count + 1);
      start = text.indexOf('\n', start) + 1 || text.length + 1;
    }
    this.starts = starts;
    this.length = count;
  }

  at(index: number): string {
    return this.text.slice(this.starts[index], this.starts[index + 1] - 1);
  }

  /** The indexes of the lines that pass a test. */
  where(test: (line: string) => boolean): number[] {
    const found: number[] = [];
    for (let index = 0; index < this.length; index++) if (test(this.at(index))) found.push(index);
    return found;
  }
}
