// Shares the parts of one job between the thread that owns the job and its helper threads. A
// function cannot be sent to another thread, so each helper builds the work function itself, by
// calling `Job.parts` with the job's input. After that, only the parts and their results are sent.
import { on } from 'node:events';
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { withoutHelpers } from '../../../solver/split';

interface Batch {
  readonly id: number;
  readonly inputs: readonly unknown[];
  /** A counter in shared memory of how many of the inputs the threads have claimed. */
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

/**
 * Runs on the thread that owns the job. A helper may be slow or dead, so the owner never waits for
 * one. When no part is left to claim, the owner repeats any part whose result has not arrived.
 */
export class SplitOwner {
  private readonly ports: MessagePort[] = [];
  private batches = 0;
  private results = new Map<number, unknown>();
  /**
   * The index of the part that this thread is repeating, because a helper has not yet finished it.
   */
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

  /** Throws to abandon the part that is being repeated, once the helper's result has arrived. */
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

/**
 * Runs on a helper thread, and does parts until the owner closes the port. `onWork` is called with
 * the time that each part took.
 */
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
