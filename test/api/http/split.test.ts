import { Worker } from 'node:worker_threads';
import { SplitOwner } from '../../../src/api/http/scheduler/split';
import { inPackage } from '../../../src/paths';
import { PATIENCE_MS } from '../../support/processes';

/**
 * Doubles each number and signs the result. At 13 the helper dies, and at 66 it hangs. `parts` holds
 * the count of the helper's parts, and then a flag that lets the helper start.
 */
const HELPER = `
  const { workerData: { port, file, parts } } = require('node:worker_threads');
  Atomics.wait(parts, 1, 0);
  require(file).takeParts(port, (number) => {
    Atomics.add(parts, 0, 1);
    Atomics.notify(parts, 0);
    if (number === 13) process.exit(1);
    if (number === 66) Atomics.wait(parts, 1, 1);
    return 'helper ' + 2 * number;
  }, () => {});`;

/** The owner claims the very first input, and holds each batch until the helper has claimed an input. */
async function withHelper(use) {
  const parts = new Int32Array(new SharedArrayBuffer(8));
  const file = inPackage('dist', 'api', 'http', 'scheduler', 'split.js');
  let helper;
  const owner = new SplitOwner(1, ([port]) => {
    helper = new Worker(HELPER, {
      eval: true,
      workerData: { port, file, parts },
      transferList: [port],
    });
  });
  const run = (inputs, ownWork = () => undefined) => {
    const before = parts[0];
    return owner.run((number) => {
      Atomics.store(parts, 1, 1);
      Atomics.notify(parts, 1);
      expect(Atomics.wait(parts, 0, before, PATIENCE_MS)).not.toBe('timed-out');
      ownWork(number, owner);
      return `owner ${2 * number}`;
    }, inputs);
  };
  try {
    use(run);
  } finally {
    owner.close();
    await helper.terminate();
  }
}

const numbersIn = (results) => results.map((result) => Number(result.split(' ')[1]));

test('each batch comes back whole and in order, whichever thread did each part', () =>
  withHelper((run) => {
    expect(numbersIn(run([1, 2, 3, 4, 5]))).toEqual([2, 4, 6, 8, 10]);
    expect(numbersIn(run([7, 8, 9]))).toEqual([14, 16, 18]);
  }));

test("a part that the owner repeats is given up when the helper's result comes", () =>
  withHelper((run) => {
    const waitForHelper = (number, owner) => {
      while (number === 2) owner.checkpoint();
    };
    expect(run([1, 2], waitForHelper)).toEqual(['owner 2', 'helper 4']);
  }));

test.each([13, 66])('the owner does the part of a helper that dies or hangs at %i', (number) =>
  withHelper((run) => {
    expect(run([1, number])).toEqual(['owner 2', `owner ${2 * number}`]);
  }),
);
