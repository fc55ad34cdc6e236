// Shares a job's parts among threads. Each helper makes the function that does a part from the job's
// own input, by `Job.parts`. From then on only the parts and their results pass between the threads.
import { on } from 'node:events';
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { withoutHelpers } from '../../../solver/split';

interface Batch {
  readonly id: number;
  readonly inputs: readonly unknown[];
  /** Shared: how many of the inputs have been claimed. */
  readonly claimed: Int32Array;
}

interface Part {
  readonly id: number;
  readonly index: number;
  readonly result: unknown;
}

type Work = (input: never) => unknown;

function* claim({ inputs, claimed }: Batch): Generator<number> {
  for (let index; (index = Atomics.add(claimed, 0, 1)) < inputs.length;) yield index;
}

const ALREADY_DONE = new Error('A helper has finished this part.');

/** The side of the thread that owns the job. It never waits for a helper, which may be slow or dead. */
export class SplitOwner {
  private readonly ports: MessagePort[] = [];
  private batches = 0;
  private results = new Map<number, unknown>();
  /** A part that a helper has claimed, and that this thread is doing too. */
  private repeated?: number;

  constructor(
    private readonly helpers: number,
    private readonly askForHelp: (ports: MessagePort[]) => void,
  ) {}

  run<Input, Result>(work: (input: Input) => Result, inputs: readonly Input[]): Result[] {
    if (this.helpers === 0 || inputs.length < 2) return withoutHelpers(work)(inputs);
    if (this.ports.length === 0) this.connect();
    const batch = { id: ++this.batches, inputs, claimed: new Int32Array(new SharedArrayBuffer(4)) };
    this.results = new Map();
    for (const port of this.ports) port.postMessage(batch);
    for (const index of claim(batch)) this.results.set(index, work(inputs[index]));
    return inputs.map((input, index) => this.finish(index, () => work(input)));
  }

  /** Gives up a repeated part once the helper's result has come. */
  checkpoint(): void {
    if (this.repeated !== undefined && this.hasResult(this.repeated)) throw ALREADY_DONE;
  }

  close(): void {
    for (const port of this.ports) port.close();
  }

  private connect(): void {
    const channels = Array.from({ length: this.helpers }, () => new MessageChannel());
    this.ports.push(...channels.map(({ port1 }) => port1));
    this.askForHelp(channels.map(({ port2 }) => port2));
  }

  private finish<Result>(index: number, work: () => Result): Result {
    try {
      this.repeated = index;
      if (!this.hasResult(index)) return work();
    } catch (error) {
      if (error !== ALREADY_DONE) throw error;
    } finally {
      this.repeated = undefined;
    }
    return this.results.get(index) as Result;
  }

  private hasResult(wanted: number): boolean {
    for (const port of this.ports)
      for (let received; (received = receiveMessageOnPort(port));) {
        const { id, index, result } = received.message as Part;
        if (id === this.batches) this.results.set(index, result);
      }
    return this.results.has(wanted);
  }
}

/** The helper's side. It ends when the owner closes the port. `onWork` hears how long each part took. */
export async function takeParts(
  owner: MessagePort,
  work: Work,
  onWork: (milliseconds: number) => void,
): Promise<void> {
  for await (const [batch] of on(owner, 'message', { close: ['close'] }) as AsyncIterable<[Batch]>)
    for (const index of claim(batch)) {
      const started = performance.now();
      try {
        const result = work(batch.inputs[index] as never);
        owner.postMessage({ id: batch.id, index, result } satisfies Part);
      } finally {
        onWork(performance.now() - started);
      }
    }
}
