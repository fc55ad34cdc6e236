import { FairQueue } from '../../../src/api/http/scheduler/fair-queue';

/** Its name is its caller's letter and a number. */
const job = (name, cost, more = {}) => ({
  name,
  callerId: name[0],
  cost,
  arrivedAt: 0,
  startBy: Infinity,
  isSearch: true,
  bytes: 0,
  ...more,
});

function queueOf(jobs, mostWaiting = 64) {
  const queue = new FairQueue(mostWaiting);
  for (const one of jobs) queue.add(one);
  return queue;
}

function runAll(queue) {
  const order = [];
  for (let next; (next = queue.takeNext()); queue.account(next.callerId, next.cost))
    order.push(next.name);
  return order.join(' ');
}

const namesOf = (jobs) => jobs.map(({ name }) => name);

test('callers take turns, however many jobs each has sent', () => {
  const jobs = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'].map((name) => job(name, 10));
  expect(runAll(queueOf(jobs))).toBe('a1 b1 c1 a2 b2 a3 a4');
});

test('they share time, not turns', () => {
  const jobs = [job('a1', 30), job('a2', 30), ...[1, 2, 3, 4].map((n) => job(`b${n}`, 11))];
  expect(runAll(queueOf(jobs))).toBe('b1 a1 b2 b3 a2 b4');
});

test('time that nobody else wanted is not held against a caller', () => {
  const queue = queueOf([job('a1', 1000)]);
  runAll(queue);
  for (const name of ['a2', 'b1']) queue.add(job(name, 10));
  expect(runAll(queue)).toBe('a2 b1');
});

test("a caller's short job passes their long one, but not for ever", () => {
  const jobs = [job('a1', 100), job('a2', 5, { arrivedAt: 10 }), job('a3', 5, { arrivedAt: 200 })];
  expect(runAll(queueOf(jobs))).toBe('a2 a1 a3');
});

test('when time or room runs out, it is the greedy caller who is refused', () => {
  const running = job('a0', 10);
  const late = ['a1', 'a2', 'b1'].map((name) => job(name, 10, { startBy: 20 }));
  // The thread is free at 10: b1 then starts, a1 at 20, and a2 only at 30.
  expect(namesOf(queueOf(late).takeHopeless(running, 10))).toEqual(['a2']);
  const many = ['a1', 'a2', 'b1'].map((name) => job(name, 10));
  expect(namesOf(queueOf(many, 1).takeHopeless(running, 10))).toEqual(['a1', 'a2']);
  const large = ['a1', 'b1'].map((name) => job(name, 10, { bytes: 20 * 2 ** 20 }));
  expect(namesOf(queueOf(large).takeHopeless(running, 10))).toEqual(['a1']);
});
